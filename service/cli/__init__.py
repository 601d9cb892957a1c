"""The `spotscore` command. Each command imports what it needs when it runs, so that all start quickly."""

import atexit
import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from service.cli import backup, boards, judge, lessons, lists, photos, printing, serve, tokens, watch
from service.cli.shared import complain

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for group in (serve, photos, lists, watch, judge, printing, backup):
    app.add_typer(group.commands)
boards.commands.add_typer(lessons.boards)
app.add_typer(boards.commands, name="boards")
app.add_typer(lessons.tasks, name="tasks")
app.add_typer(tokens.commands, name="tokens")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"spotscore {version('spotscore')}")
        raise typer.Exit


@app.callback()
def spotscore(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A camera referee for children's picture games."""


def main() -> None:
    # Opening a pack makes many small objects, and collecting among them is half of the time that it takes.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # and a last sweep on the way out would only keep the user waiting
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe a code page that lacks most letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except Exception as error:
        from service.errors import REFUSALS, disk_trouble

        refusal = disk_trouble(error) if isinstance(error, OSError) else error
        if not isinstance(refusal, REFUSALS):
            raise
        complain(refusal.message)
        sys.exit(1)
