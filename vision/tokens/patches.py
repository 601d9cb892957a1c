"""Cutting out what the verifier sees: the photo and the empty board round each disc, at one scale."""

import cv2
import numpy as np

from models.verifier import PATCH, REACH
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, resize

_FACE = (0.35, 0.55, 0.72)  # rings, in radii
_OFF_THE_BOARD = (128, 128, 128)
_GRID = ((np.indices((PATCH, PATCH))[::-1].reshape(2, -1) + 0.5) * (2 * REACH / PATCH) - REACH).astype(
    np.float32
)


class PatchCutter:
    def __init__(self, comparison: Comparison) -> None:
        self._levels = [[comparison.seen, comparison.expected]]
        for _ in range(2):
            self._levels.append([resize(s, (s.shape[1] // 2, s.shape[0] // 2)) for s in self._levels[-1]])

    def __call__(self, discs: Array) -> Array:
        """N × PATCH × PATCH × 6 bytes. Large discs come from a halved sheet, so that nothing aliases."""
        patches = np.empty((len(discs), PATCH * PATCH, 6), np.uint8)
        levels = np.digitize(discs[:, 2] * 2 * REACH / PATCH, (1.7, 3.4))
        for level in np.unique(levels):
            chosen = levels == level
            scaled = ((discs[chosen] + (0.5, 0.5, 0)) / 2**level - (0.5, 0.5, 0)).astype(np.float32)
            x, y = (scaled[:, axis, None] + scaled[:, 2:] * _GRID[axis] for axis in (0, 1))
            cuts = [
                cv2.remap(s, x, y, cv2.INTER_LINEAR, borderValue=_OFF_THE_BOARD) for s in self._levels[level]
            ]
            patches[chosen] = cv2.merge(cuts)
        return patches.reshape(-1, PATCH, PATCH, 6)


def contrast_of(patches: Array) -> Array:
    """How plainly something lies there, in levels: by a step all round its edge, or a changed face."""
    change = patches[..., :3].astype(np.int16) - patches[..., 3:]
    step = np.abs(change[_ring(0.72)] - change[_ring(1.3)]).max(axis=2)
    face = np.abs(np.concatenate([change[_ring(radius)] for radius in _FACE], axis=1)).max(axis=2)
    return np.asarray(np.maximum(np.percentile(step, 25, axis=1), np.median(face, axis=1) / 2.5))


def face_colours(patches: Array) -> Array:
    """N × 3: the usual colour of each face, which passes over glints and printed numbers."""
    return np.asarray(
        np.median(np.concatenate([patches[_ring(radius)] for radius in _FACE], axis=1), axis=1)[:, :3]
    )


def _ring(radius: float) -> tuple[slice, Array, Array]:
    angles = np.arange(24) * np.pi / 12
    rows, columns = (PATCH / 2 * (1 + radius / REACH * np.array([np.sin(angles), np.cos(angles)]))).astype(
        int
    )
    return slice(None), rows, columns
