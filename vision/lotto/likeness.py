"""How alike two small pictures are, whatever the light."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from vision.imaging.geometry import Floats

# Brightness, then two colour differences. Colour counts for more, since shadows leave it alone.
_OPPONENTS = np.array([[0.58, 0.58, 0.58], [0, -1.1, 1.1], [-1.2, 0.6, 0.6]], np.float32)


def describe(patches: Floats) -> Floats:
    """N × side × side × 3 log colours to N unit vectors, whose dot product is a likeness of at most 1."""
    count, side = patches.shape[:2]
    planes = (_OPPONENTS @ patches.reshape(count, -1, 3).swapaxes(1, 2)).reshape(count, 3, side, side)
    smoothing = _smoothing(side)
    detail = (planes - smoothing @ planes @ smoothing.T).reshape(count, -1)
    return np.asarray(detail / (np.linalg.norm(detail, axis=1, keepdims=True) + 1e-3), np.float32)


def symmetries(patch: Floats) -> Floats:
    """A square patch in its four quarter turns, and then its mirror image in those."""
    return np.take(patch.reshape(-1, 3), _shuffles(len(patch)), axis=0)


@cache
def _shuffles(side: int) -> NDArray[np.intp]:
    places = np.arange(side * side).reshape(side, side)
    return np.array([np.rot90(each, turns) for each in (places, places.T) for turns in range(4)])


def reordered(quad: Floats, symmetry: int) -> Floats:
    """The quad that cuts out `symmetries(patch)[symmetry]`, where `quad` cuts out the patch."""
    corners = quad if symmetry < 4 else quad[[0, 3, 2, 1]]
    return np.roll(corners, -(symmetry % 4), axis=0)


@cache
def _smoothing(side: int) -> Floats:
    """A blur as a matrix. What it keeps is as broad as a soft shadow."""
    steps = np.arange(side)
    weights = np.exp(-0.5 * ((steps[:, None] - steps) / (side / 6)) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
