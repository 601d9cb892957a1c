"""`watch`."""

import os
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
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # the decoder's own complaints help nobody
    from service.cli.watching import Watch

    Watch(open_library(pack), source, language, as_json=json, send_to=send).run()
