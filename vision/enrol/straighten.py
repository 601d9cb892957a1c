"""Cutting a print out of a photo, at the proportions that it has on the table."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.errors import PhotoError
from vision.sightings import Corners, Pixels, Point

_USUAL_FOCAL = 0.8  # of the photo's long side: a phone's main camera
_FOCAL_SPREAD = 0.35  # how far cameras stray from that, as a natural logarithm
_SQUARENESS = 0.004  # how far from zero the cosine of a right angle comes out, given errors in the corners
_SHORTEST_SIDE = 32  # pixels
_MOST_OBLONG = 8


@dataclass(frozen=True)
class Cut:
    """Where a print lies in a photo, and the width and height that it gets."""

    corners: Corners
    size: tuple[int, int]

    def apply(self, photo: Pixels) -> Pixels:
        # Warping does not average, so a photo with pixels to spare is first brought near to size.
        spare = min(np.linalg.norm(np.subtract(self.corners, np.roll(self.corners, 1, 0)), axis=1)) / min(
            self.size
        )
        scale = 1 / max(1.0, float(spare))
        smaller = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        matrix = _homography(np.multiply(self.corners, scale) - 0.5, np.subtract(frame_of(self.size), 0.5))
        cut = cv2.warpPerspective(
            smaller, matrix, self.size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(cut, np.uint8)

    def board_xy(self, photo_xy: Point) -> Point:
        x, y, w = _homography(np.array(self.corners), np.array(frame_of(self.size))) @ (*photo_xy, 1)
        return float(x / w), float(y / w)


def frame_of(size: tuple[float, float]) -> Corners:
    width, height = size
    return (0, 0), (width, 0), (width, height), (0, height)


def plan_cut(corners: Corners, photo_size: tuple[int, int], *, longest: int) -> Cut:
    """Corners run clockwise from the print's top left. The cut keeps the photo's detail, up to `longest`."""
    quad = np.array(corners, float)
    sides = np.roll(quad, -1, axis=0) - quad
    turns = sides[:, 0] * np.roll(sides[:, 1], -1) - sides[:, 1] * np.roll(sides[:, 0], -1)
    lengths = np.linalg.norm(sides, axis=1)
    near = np.abs(quad).max() <= 2 * max(photo_size)
    usable = near and (turns > 0).all() and lengths.min() >= _SHORTEST_SIDE
    aspect = _aspect(quad, photo_size) if usable else 0.0
    if not 1 / _MOST_OBLONG <= aspect <= _MOST_OBLONG:
        raise PhotoError(
            "bad_corners", "Those corners do not enclose a picture; put one on each of its corners."
        )
    width = max(lengths[0], lengths[2], aspect * lengths[1], aspect * lengths[3])
    width = min(width, longest, longest * aspect)
    return Cut(corners, (round(width), round(width / aspect)))


def _aspect(quad: NDArray[np.float64], photo_size: tuple[int, int]) -> float:
    """Width over height, at the focal length that best makes the print's corners square.

    A view that is straight on, or tilted about one axis only, says little about the focal length,
    so the usual one weighs in.
    """
    centred = (quad - np.divide(photo_size, 2)) / max(photo_size)
    across, down, _ = _homography(np.array(frame_of((1, 1))), centred).T
    strays = np.linspace(-1.2, 1.8, 301)
    focal = _USUAL_FOCAL * np.exp(strays)
    unproject = np.stack([1 / focal, 1 / focal, np.ones_like(focal)], axis=1)
    widths, heights = np.linalg.norm(unproject * across, axis=1), np.linalg.norm(unproject * down, axis=1)
    cosines = (unproject**2 * across * down).sum(axis=1) / (widths * heights)
    # The logarithm lets a skew that no focal length explains, such as a misplaced corner, count for little.
    best = (2 * np.log1p((cosines / _SQUARENESS) ** 2) + (strays / _FOCAL_SPREAD) ** 2).argmin()
    return float(widths[best] / heights[best])


def _homography(source: NDArray[np.float64], target: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(
        cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32)), float
    )
