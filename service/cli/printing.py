"""`spotscore print`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.shared import LanguageOption, PackOption, open_library, wrong_call
from service.printing.order import MOST_PLAYERS, MOST_SCENES, KitSet, Order, Paper

commands = typer.Typer()


@commands.command("print")
def print_kit(
    kit_set: Annotated[
        KitSet,
        typer.Option(
            "--set",
            case_sensitive=False,
            help="A first evening (2 players, 3 scenes), the full box (4 and 8) or picture lotto.",
        ),
    ] = KitSet.EVENING,
    players: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_PLAYERS, help="Players or teams. Past 4 the colours repeat, and lotto stops at 6."
        ),
    ] = None,
    scenes: Annotated[
        int | None, typer.Option(min=1, max=MOST_SCENES, help="Scenes for each player.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of your paper.")] = Paper.A4,
    language: LanguageOption = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write, or a folder for it.")] = Path(),
    board: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Print this board in place of a set. More ids may follow."),
    ] = None,
    more_boards: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    marks: Annotated[
        bool | None, typer.Option(help="Team marks for the camera. On for boards past 4 players.")
    ] = None,
    words: Annotated[bool, typer.Option(help="List a made sheet's words under it.")] = True,
    extras: Annotated[bool | None, typer.Option(help="The spinner, lists and rules. On for a set.")] = None,
    pack: PackOption = None,
) -> None:
    """Make a PDF of the starter kit or of any boards, with tokens and all else that a game needs."""
    if more_boards and not board:
        wrong_call(f"'{more_boards[0]}' is not an option, so put --board before it if it is a board.")
    if pack and not board:
        wrong_call("A pack has no sets, so name its boards with --board.")
    from annotations.files import file_for, write_whole
    from service.printing.booklet import booklet
    from service.printing.choosing import language_of, select

    library, boards = open_library(pack), [*(board or ()), *(more_boards or ())]
    order = Order.of(
        kit_set,
        players=players,
        scenes=scenes,
        paper=paper,
        language=language or language_of(library, boards),
        boards=boards,
        marks=marks,
        words=words,
        extras=extras,
    )
    made = booklet(select(library, order), order)
    file = file_for(out, order.file_name)
    write_whole(file, made.pdf)
    print(f"Wrote {file}: {made.pages} pages.")
    if made.two_sided:
        print(f"Pages 1 to {made.two_sided} can be printed on both sides. Print the rest on one.")
