"""Turning a board by quarters, with all that is known of it."""

import numpy as np

from annotations import Board, Point
from annotations.exchange.marking import moved
from annotations.pack import Change
from service.boards.managing import outline_sides
from service.library import Library
from vision import Pixels, encode_jpeg, load_picture

_JPEG_QUALITY = 97  # so that going all the way round costs nothing that shows


def turn(library: Library, board_id: str, quarters: int) -> None:
    """Clockwise. The two sides of a lotto board turn together."""
    with library.changing() as change:
        board = library.own_board(board_id)
        front = change.pack.boards.get(board.outline_of or "", board)
        for side in (front, *outline_sides(change.pack, front.id)):
            save_turned(change, side, quarters)


def save_turned(change: Change, board: Board, quarters: int) -> None:
    picture = turned_picture(load_picture(change.pack.picture_file(board)), quarters)
    board = turned(board, quarters).model_copy(update={"picture": f"{board.id}.jpg"})
    change.save(board, encode_jpeg(picture, quality=_JPEG_QUALITY), keep_former=False)


def turned(board: Board, quarters: int) -> Board:
    width, height = board.size

    def place(board_xy: Point) -> Point:
        x, y = board_xy
        x, y = [(x, y), (height - y, x), (width - x, height - y), (y, width - x)][quarters % 4]
        return round(x, 2), round(y, 2)

    return moved(board, place).model_copy(update={"size": (height, width) if quarters % 2 else board.size})


def turned_picture(picture: Pixels, quarters: int) -> Pixels:
    return np.ascontiguousarray(np.rot90(picture, -quarters)) if quarters % 4 else picture
