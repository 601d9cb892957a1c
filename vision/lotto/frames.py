"""Whether a board's frame looks as it should. It tells the two sides apart, and shows up a hand."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.imaging.geometry import Floats, smooth
from vision.imaging.log_colour import from_log
from vision.lotto.deck import PLAN, KnownBoard

_STRENGTHS = np.array([0.55, 0.7, 0.85, 1, 1.2], np.float32)  # from washed out by glare to a vivid camera
_SHADE = 0.7  # the share of a difference in brightness that is put down to shadow
_PALEST = -0.05  # a frame that seems paler still has glare on it, or is misplaced
_ARM = PLAN // 16  # pixels along the frame: the width of a finger or two


def frame_errors(plan: Floats, board: KnownBoard) -> Floats:
    """For each pixel of a plan, how far its log colour is from the known board's."""
    difference = _unshaded(plan, board) - _known_looks(board)
    errors = np.sqrt(np.einsum("syxc,syxc->syx", difference, difference))
    return np.asarray(errors[errors[:, board.frame].sum(axis=1).argmin()], np.float32)


def frame_shade(plan: Floats, board: KnownBoard) -> float:
    """How much darker this copy's frame is than the known one, as a share of the paper's brightness."""
    # Only the parts furthest from any space count, since cards cover the rest.
    inside = np.pad(board.frame, 1).astype(np.uint8)
    clearance = cv2.distanceTransform(inside, cv2.DIST_L2, 3)[1:-1, 1:-1]
    if not clearance.any():
        return 0.0
    clearest = clearance >= np.quantile(clearance[board.frame], 0.75)
    known, seen = (
        from_log(each).sum(axis=2) / from_log(_paper(each, board)).sum(axis=2).clip(1)
        for each in (board.plan, plan)
    )
    darker = known - seen
    return max(_PALEST, float(np.quantile(darker[clearest], 0.4)))


@lru_cache(32)
def _known_looks(board: KnownBoard) -> Floats:
    return _STRENGTHS[:, None, None, None] * _unshaded(board.plan, board)


def _unshaded(plan: Floats, board: KnownBoard) -> Floats:
    colours = plan - _paper(plan, board)
    return np.asarray(colours - _SHADE * colours.mean(axis=-1, keepdims=True), np.float32)


def _paper(plan: Floats, board: KnownBoard) -> Floats:
    """The palest of the spaces nearby shows the light at each place, whichever cards lie there."""
    spaces = (~board.frame).astype(np.float32)[..., None]
    palest = cv2.dilate(plan * spaces, np.ones((7, 7), np.uint8)) * spaces
    # Weights fall off steeply but never to nothing, so that even a wide banner has paper to go by.
    total, weight = (smooth(each, 2) + 1e-3 * smooth(each, PLAN / 6) for each in (palest, spaces))
    return np.asarray(total / (weight[..., None] + 1e-12), np.float32)


def intrusion(plan: Floats, board: KnownBoard) -> float:
    """The log colour by which something stands out that lies right across the outer frame, as an arm does.

    A card laid askew covers only the frame's inner part, and a table that is taken for the board its outer.
    """
    if not board.frame.any():
        return 0.0
    errors = frame_errors(plan, board)
    foreign = errors - np.quantile(errors[board.frame], 0.4)
    strongest = 0.0
    for turns in range(4):
        depth = int(np.rot90(board.frame, turns).all(axis=1).argmin())
        if depth > 0:
            across = np.rot90(foreign, turns)[:depth].min(axis=0)
            strongest = max(strongest, float(sliding_window_view(across, _ARM).min(axis=1).max()))
    return strongest
