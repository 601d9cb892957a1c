"""`spotscore boards name`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.shared import PackOption, open_library

if TYPE_CHECKING:
    from service.naming.guessing import Guesser

commands = typer.Typer()


@commands.command()
def name(boards: Annotated[list[str], typer.Argument(metavar="BOARD...")], pack: PackOption = None) -> None:
    """Have a model outline and name the things in your own pictures. Your own names always win."""
    from service.naming.guessing import Guesser

    guesser = Guesser(open_library(pack))
    for board_id in boards:
        guesser.nameable(board_id)
    if megabytes := guesser.megabytes_missing:
        needs = f"Naming needs {megabytes} MB of models from huggingface.co, in {guesser.store.folder}."
        print(needs, file=sys.stderr)
        if sys.stdin.isatty():
            typer.confirm("Download them now?", default=True, abort=True, err=True)
    for board_id in dict.fromkeys(boards):
        _name_with_progress(guesser, board_id)
        print(f"{board_id}: {len(guesser.library.board(board_id).guesses)} things are outlined and named.")


def _name_with_progress(guesser: "Guesser", board_id: str) -> None:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    from service.jobs import Job

    stages = {"downloading": "Downloading the models, once", "looking": f"Looking at {escape(board_id)}"}
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=1)
        job = Job(lambda status: bar.update(task, description=stages[status.stage], completed=status.done))
        guesser.name(job, board_id)
