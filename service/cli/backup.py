"""`backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.shared import complain

commands = typer.Typer()

Zip = Annotated[Path, typer.Argument(metavar="FILE.zip")]


@commands.command()
def backup(file: Zip) -> None:
    """Save your games, house rules, word lists, boards and tokens in one file."""
    from service.home import Home
    from service.store.backup import back_up

    damage = back_up(Home.find(), file)
    for sentence in damage:
        complain(sentence)
    print(f"{'All that is not damaged' if damage else 'The backup'} is in {file.resolve()}")
    raise typer.Exit(int(bool(damage)))


@commands.command()
def restore(file: Zip) -> None:
    """Bring a backup back. What it replaces is set aside, not deleted."""
    from service.home import Home
    from service.store import backup

    aside = backup.restore(Home.find(), file)
    print(f"{file} is restored." + (f" The data from before is in {aside}" if aside else ""))
