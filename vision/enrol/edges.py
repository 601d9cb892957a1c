"""Where the colour of a picture changes."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.sightings import Pixels

Floats = NDArray[np.floating[Any]]

_CHROMA_WEIGHT = 2.0  # a border differs from the table in colour; a shadow or wood grain only in lightness


def weighted_lab(pixels: Pixels) -> Floats:
    lab = cv2.cvtColor(pixels.astype(np.float32) / 255, cv2.COLOR_BGR2Lab)
    return np.asarray(lab * np.array([1, _CHROMA_WEIGHT, _CHROMA_WEIGHT], np.float32), np.float32)


def sample(image: Floats, xy: Floats) -> Floats:
    """The image at rows × columns × 2 places."""
    places = xy.astype(np.float32)
    return np.asarray(
        cv2.remap(image, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), np.float32
    )


def colour_edges(lab: Floats) -> tuple[Floats, Floats]:
    """The strength of the colour change at each pixel, and its direction from 0 to π."""
    smooth = cv2.GaussianBlur(lab, (0, 0), 1.0)
    dx, dy = (cv2.Sobel(smooth, cv2.CV_32F, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))
    xx, yy, xy = (dx * dx).sum(axis=2), (dy * dy).sum(axis=2), (dx * dy).sum(axis=2)
    return np.sqrt(np.hypot(xx - yy, 2 * xy)), np.arctan2(2 * xy, xx - yy) / 2 % np.pi
