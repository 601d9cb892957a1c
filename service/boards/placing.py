"""Carrying regions from the picture that they were drawn on to the one that is stored."""

from collections.abc import Callable

from annotations import Board, PackError, Point
from annotations.exchange.marking import moved_tick
from annotations.exchange.markup import Markup
from vision.enrol import Cut

Size = tuple[float, float]
Placing = Callable[[Point], Point]

# By how much a picture's proportions differ after resizing, and after photographing.
_SAME_SHAPE, _NEAR_SHAPE = 0.01, 0.05


def scaling(old: Size, new: Size) -> Placing:
    if old == new:
        return lambda xy: xy
    return lambda xy: (round(xy[0] * new[0] / old[0], 2), round(xy[1] * new[1] / old[1], 2))


def moved(board: Board, place: Placing) -> Board:
    items = (
        item.model_copy(update={"region": tuple(tuple(map(place, ring)) for ring in item.region)})
        for item in board.items
    )
    ticks = (moved_tick(tick, place) for tick in board.ticks)
    return board.model_copy(update={"items": tuple(items), "ticks": tuple(ticks)})


def placing(markup: Markup, photo: Size, board: Size, cut: Cut | None, orientation: int) -> Placing:
    """The declared size tells what was drawn on: the photo, the photo unturned, or the print alone."""
    declared = markup.size or photo
    to_board = cut.board_xy if cut else scaling(photo, board)
    if _alike(declared, photo, _SAME_SHAPE):
        to_photo = scaling(declared, photo)
        return lambda xy: to_board(to_photo(xy))
    if orientation in (5, 6, 7, 8) and _alike(declared[::-1], photo, _SAME_SHAPE):
        unturned = scaling(declared, photo[::-1])
        return lambda xy: to_board(_upright(unturned(xy), photo, orientation))
    if cut and _alike(declared, board, _NEAR_SHAPE):
        return scaling(declared, board)
    sizes = f"{declared[0]:g} × {declared[1]:g} pixels, not {photo[0]:g} × {photo[1]:g}"
    raise PackError(
        "bad_regions", f"{markup.source} is for a picture of {sizes}, so use the one it was drawn on."
    )


def _alike(one: Size, other: Size, tolerance: float) -> bool:
    return abs(one[0] * other[1] / (one[1] * other[0]) - 1) <= tolerance


def _upright(stored_xy: Point, upright: Size, orientation: int) -> Point:
    """For an editor that ignored the camera's note that the photo lies on its side."""
    y, x = stored_xy
    return upright[0] - x if orientation in (6, 7) else x, upright[1] - y if orientation in (7, 8) else y
