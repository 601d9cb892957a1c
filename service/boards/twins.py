"""Comparing a new picture with the boards that are enrolled already."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from annotations import Board
from service.library import Library
from vision import PhotoError, Pixels, load_picture, shrink
from vision.enrol import matching_turn

_THUMBNAIL = 128  # pixels


def enrolled_already(library: Library, picture: Pixels, *, apart_from: str | None = None) -> Board | None:
    small = shrink(picture, _THUMBNAIL)
    others = (board for board in library.boards.values() if board.id != apart_from and not board.outline_of)
    return next((each for each in others if matching_turn(small, thumbnail(library, each)) is not None), None)


def same_picture(one: Path, other: Path) -> bool:
    return matching_turn(_thumbnail_in(one), _thumbnail_in(other)) is not None


def thumbnail(library: Library, board: Board) -> Pixels:
    return _thumbnail_in(library.picture_file(board.id))


def _thumbnail_in(file: Path) -> Pixels:
    return _thumbnail_of(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=256)
def _thumbnail_of(file: Path, _stamp: int) -> Pixels:
    try:
        return load_picture(file, longest=_THUMBNAIL)
    except PhotoError:  # a damaged picture is like no other, and must not prevent its own replacement
        return np.zeros((_THUMBNAIL, _THUMBNAIL, 3), np.uint8)
