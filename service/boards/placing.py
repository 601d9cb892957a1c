"""Carrying regions from the picture that they were drawn on to the one that is stored."""

from annotations import PackError, Point
from annotations.exchange.marking import Placing
from annotations.exchange.markup import Markup
from annotations.messages import say
from vision.enrol import Cut

Size = tuple[float, float]

# By how much a picture's proportions differ after resizing, and after photographing.
_SAME_SHAPE, _NEAR_SHAPE = 0.01, 0.05


def scaling(old: Size, new: Size) -> Placing:
    if old == new:
        return lambda xy: xy
    return lambda xy: (round(xy[0] * new[0] / old[0], 2), round(xy[1] * new[1] / old[1], 2))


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
    if cut and is_near_in_shape(declared, board):
        return scaling(declared, board)
    drawn_on, given = (f"{width:g} × {height:g}" for width, height in (declared, photo))
    message = say("regions_other_size", source=markup.source, declared=drawn_on, size=given)
    raise PackError("bad_regions", message)


def is_near_in_shape(one: Size, other: Size) -> bool:
    return _alike(one, other, _NEAR_SHAPE)


def _alike(one: Size, other: Size, tolerance: float) -> bool:
    return abs(one[0] * other[1] / (one[1] * other[0]) - 1) <= tolerance


def _upright(stored_xy: Point, upright: Size, orientation: int) -> Point:
    """For an editor that ignored the camera's note that the photo lies on its side."""
    y, x = stored_xy
    return upright[0] - x if orientation in (6, 7) else x, upright[1] - y if orientation in (7, 8) else y
