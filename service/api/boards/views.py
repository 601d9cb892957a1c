"""A board as the routes show it."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, Self
from urllib.parse import quote

from annotations import Board, Item, Language, PackError, Tick
from annotations.messages import translated
from service.library import Library
from service.rules.values import Value


class BoardSummary(Value):
    id: str
    title: str
    kind: Literal["finding", "lotto"]
    number: int | None
    outline_of: str | None
    size: tuple[int, int]
    complete: bool
    own: bool
    """False for the starter kit, which cannot be changed."""
    sought: tuple[str, ...] = ()
    """The meanings that it was made for, if it was made from words."""
    item_count: int
    picture_url: str
    """It changes when the picture does, and takes `&width=`."""

    @classmethod
    def of(cls, library: Library, board: Board, language: Language | None) -> Self:
        stamp = library.picture_file(board.id).stat().st_mtime_ns
        particulars = {
            "title": board.title_in(language or library.language),
            "own": library.is_own(board.id),
            "item_count": len(board.items),
            "picture_url": f"/api/boards/{quote(board.id, safe='')}/picture?v={stamp:x}",
        }
        if "revision" in cls.model_fields:
            particulars["revision"] = revision_of(library, board)
            particulars["picture_mark"] = library.picture_mark(board.id)
        return cls.model_validate(
            {key: value for key, value in board if key in cls.model_fields} | particulars
        )


class BoardDetail(BoardSummary):
    credit: str
    items: tuple[Item, ...]
    ticks: tuple[Tick, ...]
    revision: str
    """What an edit builds on."""
    picture_mark: str = ""
    """It changes with the picture. Outlines that were drawn on another do not belong on this one."""


def revision_of(library: Library, board: Board) -> str:
    content = board.model_dump_json(include={"size", "complete", "items", "ticks"})
    return hashlib.sha256((library.picture_mark(board.id) + content).encode()).hexdigest()[:16]


@contextmanager
def refusing_in(language: Language | None) -> Iterator[None]:
    """What is wrong with a file is said in the page's language."""
    try:
        yield
    except PackError as error:
        raise PackError(error.code, translated(error.message, language)) from error


def said_in(language: Language | None, sentences: Iterable[str]) -> list[str]:
    return [translated(sentence, language) for sentence in sentences]
