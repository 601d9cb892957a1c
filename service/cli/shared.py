"""Options and output that several commands have in common."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from annotations import Language

if TYPE_CHECKING:
    from service.library import Library

PackOption = Annotated[
    Path | None,
    typer.Option(
        "--pack", metavar="DIR", help="Use only this pack, not the starter kit and your own boards."
    ),
]
LanguageOption = Annotated[
    Language | None, typer.Option("--language", case_sensitive=False, help="The language of names.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one line for each result.")]


def complain(message: str) -> None:
    print(message, file=sys.stderr)


def wrong_call(message: str) -> NoReturn:
    complain(message)
    raise typer.Exit(2)


def open_library(pack: Path | None, *, create: bool = False, language: Language = "en") -> "Library":
    from service.home import Home
    from service.library import Library

    library = Library(Home.find(), pack, create=create, language=language, progress=_show_progress)
    for damage in library.damaged().values():
        complain(damage)
    return library


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        ending = "\n" if done == total else ""
        print(f"\rDrawing the starter kit, once: {done} of {total}", end=ending, file=sys.stderr, flush=True)
