"""Whether a board's frame looks as it should. It tells the two sides apart, and shows up a hand."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.lotto.deck import PLAN, Face, KnownBoard, centred
from vision.lotto.geometry import Floats, blurred, grown, mapping, project

_STRENGTHS = np.array([0.55, 0.7, 0.85, 1, 1.2], np.float32)  # from washed out by glare to a vivid camera
_SHADE = 0.7  # the share of a difference in brightness that is put down to shadow
_FOREIGN = 0.1  # log colour beyond the usual error, at which something else is on the frame
_HIDDEN = 0.2  # the share of the frame round a space that a card laid askew does not reach


def frame_errors(plan: Floats, board: KnownBoard) -> Floats:
    """For each pixel of a plan, how far its log colour is from the known board's."""
    seen, known = _against_paper(plan, board), _against_paper(board.plan, board)
    difference = seen - _STRENGTHS[:, None, None, None] * known
    errors = np.linalg.norm(difference - _SHADE * difference.mean(axis=-1, keepdims=True), axis=-1)
    return np.asarray(errors[errors[:, board.frame].sum(axis=1).argmin()], np.float32)


def frame_shade(plan: Floats, board: KnownBoard) -> float:
    """How much darker than the known picture this copy's frame is, where no card or shadow is on it."""
    darker = (_against_paper(board.plan, board) - _against_paper(plan, board)).mean(axis=2)[board.frame]
    return float(np.quantile(darker, 0.2)) if darker.size else 0.0


def _against_paper(plan: Floats, board: KnownBoard) -> Floats:
    """The palest of the spaces nearby shows the light at each place, whichever cards lie there."""
    spaces = (~board.frame).astype(np.float32)[..., None]
    palest = cv2.dilate(plan * spaces, np.ones((7, 7), np.uint8)) * spaces
    # Weights fall off steeply but never to nothing, so that even a wide banner has paper to go by.
    total, weight = (blurred(each, 2) + 1e-3 * blurred(each, PLAN / 6) for each in (palest, spaces))
    return np.asarray(plan - total / (weight[..., None] + 1e-12), np.float32)


def is_hidden(plan: Floats, board: KnownBoard, unknown: Sequence[Face]) -> bool:
    """Whether what covers these spaces reaches well over the frame, as a hand does and a card does not."""
    near, far = np.zeros((2, PLAN, PLAN), np.uint8)
    to_plan = mapping(board.board_quad, centred(PLAN, PLAN))
    for face in unknown:
        cv2.fillConvexPoly(far, project(to_plan, grown(face.board_quad, 1.45)).round().astype(np.int32), 1)
    for face in board.faces:
        cv2.fillConvexPoly(near, project(to_plan, grown(face.board_quad, 1.12)).round().astype(np.int32), 1)
    errors = frame_errors(plan, board)
    frame = board.frame & (near == 0)
    if not (frame & (far > 0)).any():
        return False
    return bool((errors[frame & (far > 0)] > np.quantile(errors[frame], 0.4) + _FOREIGN).mean() > _HIDDEN)
