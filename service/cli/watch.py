"""`watch`."""

import os
import sys
from typing import Annotated

import typer

from service.cli.shared import JsonOption, LanguageOption, PackOption, open_library

commands = typer.Typer()


@commands.command()
def watch(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="A video file, or a camera's number: the first is 0.")
    ],
    language: LanguageOption = None,
    pack: PackOption = None,
    json: JsonOption = False,
    send: Annotated[
        str | None, typer.Option(metavar="URL", help="Also post the boards to the game at this address.")
    ] = None,
) -> None:
    """Report each board that comes to rest under a camera, or in a video."""
    _silence_decoder()
    from service.cli.watching import Watch

    Watch(open_library(pack), source, language, as_json=json, send_to=send).run()


def _silence_decoder() -> None:
    """Its own complaints help nobody."""
    level = os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    if sys.platform == "win32":
        from ctypes import cdll

        # There it is built on an older C library, which keeps its own copy of the environment.
        cdll.msvcrt._wputenv(f"OPENCV_FFMPEG_LOGLEVEL={level}")
