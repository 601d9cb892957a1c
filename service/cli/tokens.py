"""`spotscore tokens`: teaching the look of a box's own tokens."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.shared import PackOption, open_library, wrong_call

commands = typer.Typer(help="Teach Spotscore your own tokens.", no_args_is_help=True)


@commands.command()
def learn(
    photo: Annotated[Path, typer.Argument(help="A known board with a few tokens on it, all of one colour.")],
    colour: Annotated[str, typer.Option(metavar="NAME", help="What to call these tokens.")],
    pack: PackOption = None,
) -> None:
    """Learn the look and size of tokens from one photo. Red, yellow, green and blue work without it."""
    if not colour.strip():
        wrong_call("--colour is empty, so give a name such as 'orange'.")
    from service.boards.tokens import learn_tokens
    from vision import load_photo

    pixels = load_photo(photo)
    print(f"Learnt the {learn_tokens(open_library(pack), pixels, colour)} tokens.")
