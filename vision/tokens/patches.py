"""Cutting out what the verifier sees: the photo and the empty board round each disc, at one scale."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from models.verifier import PATCH, REACH
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, padded
from vision.tokens.detections import Discs

PYRAMID_STEPS = (
    1.7,
    3.4,
    6.8,
)  # sheet pixels to a patch's, past which sampling aliases and the sheet is halved

# Rings on which a patch is measured, in radii.
FACE = (0.35, 0.55, 0.72)  # clear of the glint in the middle and of the edge
RIM = (0.88, 1.0, 1.12)  # a patch pixel apart, so that a thin line cannot slip between them
OUTSIDE = 1.3  # past the edge's blur
SPOKES = 24  # samples on a ring: about one for each pixel of the smallest

ALL_ROUND = 0.25  # of the spokes: a quarter of an edge may be lost in the print
FACE_DISCOUNT = 2.5  # a changed face with no edge may be a stain, so it must be this many times stronger
RIM_SHARE = 0.5  # of the spokes: a lamp lights or shades half of a rim, and grazes the rest
HALO = 0.1  # of a printed edge's height, by which sharpening and uneven light overshoot it

_OFF_THE_BOARD = (128, 128, 128)


class PatchCutter:
    def __init__(self, comparison: Comparison) -> None:
        self._pyramid = [list(map(padded, sheets)) for sheets in comparison.pyramid]

    def __call__(self, discs: Discs, side: int = PATCH) -> Array:
        """N × side × side × 6 bytes: the photo's three channels, then the empty board's."""
        patches = np.empty((len(discs), side * side, 6), np.uint8)
        levels = np.searchsorted(PYRAMID_STEPS, discs.radius * 2 * REACH / side)
        for level in set(levels.tolist()):
            chosen = levels == level
            centre = ((discs.sheet_xy[chosen] + 0.5) / 2**level - 0.5).astype(np.float32)
            radius = (discs.radius[chosen, None] / 2**level).astype(np.float32)
            x, y = (centre[:, axis, None] + radius * _grid(side)[axis] for axis in (0, 1))
            cuts = [
                cv2.remap(s, x, y, cv2.INTER_LINEAR, borderValue=_OFF_THE_BOARD) for s in self._pyramid[level]
            ]
            patches[chosen] = cv2.merge([cv2.cvtColor(cut, cv2.COLOR_BGRA2BGR) for cut in cuts])
        return patches.reshape(-1, side, side, 6)


@cache
def _grid(side: int) -> Array:
    """2 × pixels: where a patch is sampled, in radii from its middle."""
    return np.asarray(
        (np.indices((side, side))[::-1].reshape(2, -1) + 0.5) * (2 * REACH / side) - REACH, np.float32
    )


def contrast_of(patches: Array) -> Array:
    """How plainly something lies there, in levels: by a step all round its edge, its face, or its rim."""
    seen, printed = np.split(_rings(patches, (*FACE, *RIM, OUTSIDE)), 2)
    change, edge = seen - printed, len(FACE) - 1
    step = _share_below(np.abs(change[:, edge] - change[:, -1]).max(axis=0), ALL_ROUND)
    face = _share_below(np.hstack(np.abs(change[:, : len(FACE)]).max(axis=0)), 0.5) / FACE_DISCOUNT
    return np.asarray(np.max([step, face, _rim_contrast(seen, printed[:, edge:])], axis=0))


def face_colours(patches: Array) -> Array:
    """N × 6: the colour of each face and of the print under it. Medians pass over glints and numbers."""
    return _share_below(np.concatenate(_rings(patches, FACE).swapaxes(0, 1), axis=2), 0.5).T


def _rim_contrast(seen: Array, printed: Array) -> Array:
    """On print of its own colour a token shows only its rim: a highlight, a shadow or a paper margin.

    A printed circle that is blurred or a little out of place changes its rim too, but only to levels that the
    print has along the same spoke. Off-colour ink or glare changes the face as much. Neither counts.
    """
    face, rim = seen[:, : len(FACE)], seen[:, len(FACE) : -1]
    usual = np.hstack([printed, face])
    brighter, darker = rim.max(axis=1) - usual.max(axis=1), usual.min(axis=1) - rim.min(axis=1)
    ridge = np.maximum(brighter, 0) + np.maximum(darker, 0) - HALO * np.ptp(printed, axis=1)
    return _share_below(ridge.max(axis=0), RIM_SHARE)


def _share_below(samples: Array, share: float) -> Array:
    """A quantile along the last axis. For so few samples, `np.quantile` takes ten times as long."""
    return np.asarray(np.sort(samples)[..., round(share * (samples.shape[-1] - 1))], float)


def _rings(patches: Array, radii: Sequence[float]) -> Array:
    """6 × radii × N × SPOKES, signed."""
    angles = np.arange(SPOKES) * np.pi / (SPOKES / 2)
    spokes = np.array([np.sin(angles), np.cos(angles)])[:, None]
    rows, columns = (PATCH / 2 * (1 + np.divide(radii, REACH)[:, None] * spokes)).astype(int)
    return patches[:, rows, columns].transpose(3, 1, 0, 2).astype(np.int16, order="C")
