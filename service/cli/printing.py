"""`spotscore print`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.shared import LanguageOption, open_library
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
) -> None:
    """Make a PDF of the starter kit: pictures, tokens, spinner, lists and rules."""
    from annotations.files import file_for, write_whole
    from service.library import STARTER
    from service.printing.kit import booklet

    order = Order.of(kit_set, players=players, scenes=scenes, paper=paper, language=language or "en")
    made = booklet(open_library(None).packs[STARTER], order)
    file = file_for(out, order.file_name)
    write_whole(file, made.pdf)
    print(f"Wrote {file}: {made.pages} pages.")
    if made.two_sided:
        print(f"Pages 1 to {made.two_sided} can be printed on both sides. Print the rest on one.")
