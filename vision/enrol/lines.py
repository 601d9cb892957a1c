"""The long straight edges in a photo, and how much of each really shows."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.enrol.edges import Floats, sample

_FAINTEST = 0.7  # Lab units a pixel: a dark board on a dark table
_CLEAR = 2.5  # an edge this strong counts in full
_ANGLES = 360
_SLACK = 10  # steps of angle by which an edge pixel may disagree with its line
_MOST_LINES = 64


@dataclass(frozen=True)
class Lines:
    """Lines `normal · (xy - centre) = offset`. A place on one is its signed distance along it."""

    centre: Floats
    normals: Floats
    offsets: Floats
    shown: Floats
    """Lines × places: a running total of how clearly an edge shows, from 0 to 1 a pixel."""
    lengths: Floats
    """How much of each line is in the photo."""

    @property
    def directions(self) -> Floats:
        return self.normals[:, ::-1] * np.array([-1, 1], np.float32)

    def support(self, line: NDArray[np.intp], start: Floats, end: Floats) -> Floats:
        """The share of each stretch along which an edge shows."""
        reach = self.shown.shape[1] // 2
        first, last = (np.clip(np.rint(each) + reach, 0, 2 * reach - 1).astype(int) for each in (start, end))
        total = np.abs(self.shown[line, last] - self.shown[line, first])
        return np.asarray(total / np.maximum(np.abs(np.rint(end) - np.rint(start)), 1), np.float32)


def find_lines(strength: Floats, direction: Floats) -> Lines:
    height, width = strength.shape
    centre, reach = np.array([width - 1, height - 1], np.float32) / 2, int(np.hypot(width, height) / 2) + 2
    clarity = np.where(_ridges(strength, direction), np.minimum(strength / _CLEAR, 1), 0).astype(np.float32)
    angles, offsets = _peaks(_votes(clarity, direction, centre, reach), reach)
    normals = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    places = np.arange(-reach, reach)[None, :, None] * (normals[:, ::-1] * (-1, 1))[:, None]
    shown = np.zeros((len(angles), 2 * reach), np.float32)
    for aside in range(-2, 3):  # paper curls and lenses bend
        x, y = np.rint(centre + places + (normals * (offsets + aside)[:, None])[:, None]).astype(int).T
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        x, y = x * inside, y * inside
        aligned = np.abs(np.cos(direction[y, x] - angles)) > 0.96
        shown = np.maximum(shown, (clarity[y, x] * aligned * inside).T)
    return Lines(centre, normals, offsets, shown.cumsum(axis=1), inside.sum(axis=0, dtype=np.float32))


def _ridges(strength: Floats, direction: Floats) -> NDArray[np.bool_]:
    here = np.indices(strength.shape)[::-1].transpose(1, 2, 0)
    step = np.stack([np.cos(direction), np.sin(direction)], axis=2)
    beside = np.maximum(sample(strength, here + step), sample(strength, here - step))
    return (strength >= beside) & (strength > _FAINTEST)


def _votes(clarity: Floats, direction: Floats, centre: Floats, reach: int) -> Floats:
    """A Hough transform in which a pixel votes only for lines that run its way, so busy art adds little."""
    y, x = np.nonzero(clarity)
    steps = (
        np.rint(direction[y, x] * _ANGLES / np.pi).astype(int) + np.arange(-_SLACK, _SLACK + 1)[:, None]
    ) % _ANGLES
    angles = np.arange(_ANGLES) * np.pi / _ANGLES
    offsets = np.rint(
        (x - centre[0]) * np.cos(angles)[steps] + (y - centre[1]) * np.sin(angles)[steps]
    ).astype(int)
    weights = np.broadcast_to(clarity[y, x], steps.shape)
    votes = np.bincount((steps * 2 * reach + offsets + reach).ravel(), weights.ravel(), _ANGLES * 2 * reach)
    return np.asarray(cv2.blur(votes.reshape(_ANGLES, -1), (3, 1)), np.float32)


def _peaks(votes: Floats, reach: int) -> tuple[Floats, Floats]:
    """The best lines, with a share for each direction: wood grain must not crowd out the rest."""
    steps, offsets = np.nonzero(
        (votes == cv2.dilate(votes, np.ones((9, 7), np.uint8))) & (votes > reach / 60)
    )
    kept: list[tuple[int, int]] = []
    for index in np.argsort(-votes[steps, offsets]):
        step, offset = int(steps[index]), int(offsets[index]) - reach
        apart = [min(abs(step - other), _ANGLES - abs(step - other)) for other, _ in kept]
        if sum(gap < _ANGLES / 12 for gap in apart) < _MOST_LINES * 0.4:
            kept.append((step, offset))
        if len(kept) == _MOST_LINES:
            break
    found = np.array(kept, np.float32).reshape(-1, 2)
    return found[:, 0] * np.float32(np.pi / _ANGLES), found[:, 1]
