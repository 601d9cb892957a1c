"""`read-list`."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.photos import Photos
from service.cli.shared import JsonOption, LanguageOption, PackOption, complain, open_library, wrong_call

if TYPE_CHECKING:
    from service.lists.reading import ListReader
    from service.lists.report import ListReport
    from service.scoring.referee import Referee

commands = typer.Typer()


@commands.command()
def read_list(
    photos: Photos,
    board: Annotated[str, typer.Option(metavar="ID", help="The picture that was searched.")],
    letter: Annotated[list[str], typer.Option(metavar="L", help="The round's letter. May be repeated.")],
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name to leave out. May be repeated.")
    ] = None,
    language: LanguageOption = None,
    pack: PackOption = None,
    json: JsonOption = False,
) -> None:
    """Read and judge the handwritten lists of a level 3 round, one list to a photo."""
    from service.cli.batch import files_in, scorer_of, with_progress
    from service.cli.tables import print_list
    from service.lists.reading import ListReader
    from service.rules.tasks import read_task
    from service.rules.values import IllegalMoveError

    library, files = open_library(pack), files_in(photos)
    language = language or library.language
    try:
        task = read_task((), letter, language)
    except IllegalMoveError as error:
        wrong_call(error.message)
    if library.board(board).kind == "lotto":
        wrong_call(f"'{board}' is a lotto board, so name the picture that was searched.")
    reader, referee, failed = ListReader(), scorer_of(library).referee(board, task, language), False
    for file in with_progress(files):
        report = _report(file, reader, referee, player or [])
        if json:
            print(report.model_dump_json(), flush=True)
        elif report.words:
            print_list(report)
        if report.error:
            complain(f"{report.photo}: {report.error.message}")
            failed = True
    if failed:
        raise typer.Exit(1)


def _report(file: Path, reader: "ListReader", referee: "Referee", players: list[str]) -> "ListReport":
    from service.cli.batch import ms_since, printable
    from service.errors import REFUSALS
    from service.lists.report import ListReport, word_reports
    from service.scoring.reports import Problem
    from vision import load_photo

    start = time.perf_counter()
    try:
        words = word_reports(reader.read(load_photo(file), referee, players=players), referee)
    except REFUSALS as error:
        problem = Problem(code=error.code, message=error.message)
        return ListReport(photo=printable(file), ms=ms_since(start), error=problem)
    return ListReport(photo=printable(file), ms=ms_since(start), words=words)
