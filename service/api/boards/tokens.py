"""Teaching and forgetting tokens. The photo is never kept."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from service.api.context import Shared
from service.api.uploads import photo_bytes
from service.boards import tokens
from service.rules.values import Value
from vision import load_looks, load_photo

router = APIRouter()


class Tokens(Value):
    colours: list[str]
    """Those that were taught."""


@router.get("/tokens")
def list_tokens(context: Shared) -> Tokens:
    return Tokens(colours=[look.colour for look in load_looks(context.library.own.tokens_file)])


@router.post("/tokens")
async def learn_tokens(context: Shared, photo: UploadFile, colour: Annotated[str, Form()]) -> Tokens:
    """Learn the look and size of tokens from a photo of a known board that carries only that colour."""
    content = await photo_bytes(photo)
    await context.vision.run(lambda: tokens.learn_tokens(context.library, load_photo(content), colour))
    return list_tokens(context)


@router.delete("/tokens/{colour:path}")
def forget_tokens(context: Shared, colour: str) -> Tokens:
    tokens.forget_tokens(context.library, colour)
    return list_tokens(context)
