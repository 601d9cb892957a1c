"""`backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()

Zip = Annotated[Path, typer.Argument(metavar="FILE.zip")]


@commands.command()
def backup(file: Zip) -> None:
    """Save your games, house rules, boards and tokens in one file."""
    from service.home import Home
    from service.store.backup import back_up

    back_up(Home.find(), file)
    print(f"The backup is in {file.resolve()}")


@commands.command()
def restore(file: Zip) -> None:
    """Bring a backup back. What it replaces is set aside, not deleted."""
    from service.home import Home
    from service.store import backup

    aside = backup.restore(Home.find(), file)
    print(f"{file} is restored." + (f" The data from before is in {aside}" if aside else ""))
