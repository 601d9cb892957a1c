"""Made-up pictures, for when no real one is at hand."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.imaging.geometry import Array, Size, resize
from vision.sightings import Pixels
from vision.simulate.setup import PAINTS

_INK = (35, 30, 30)


def busy_picture(seed: int, size: Size = (1120, 800), *, shapes: int = 260) -> Pixels:
    """A jumble of outlined shapes, many of them round and in the tokens' own colours."""
    rng = np.random.default_rng(seed)
    picture = resize(rng.integers(150, 250, (4, 5, 3), np.uint8), size)
    for _ in range(shapes):
        draw_shape(picture, rng.uniform(0, size), max(size) * rng.uniform(0.012, 0.045), rng)
    return np.asarray(picture, np.uint8)


def draw_shape(picture: Array, centre: Array, radius: float, rng: Generator) -> None:
    colour = (
        list(PAINTS.values())[rng.integers(len(PAINTS))] if rng.random() < 0.5 else rng.uniform(20, 255, 3)
    )
    corners = int(rng.choice([3, 4, 5, 7, 10, 32]))
    angles = rng.uniform(0, 2 * np.pi) + np.arange(corners) * 2 * np.pi / corners
    radii = radius * (rng.uniform(0.5, 1.3, corners) if 4 < corners < 32 else 1)
    points = [(16 * (centre + np.c_[radii * np.cos(angles), radii * np.sin(angles)])).astype(np.int32)]
    cv2.fillPoly(picture, points, [float(channel) for channel in colour], cv2.LINE_AA, 4)
    if rng.random() < 0.6:
        cv2.polylines(picture, points, True, _INK, 2, cv2.LINE_AA, 4)
    if radius > 12 and rng.random() < 0.6:
        draw_shape(picture, centre + rng.uniform(-0.4, 0.4, 2) * radius, 0.4 * radius, rng)
