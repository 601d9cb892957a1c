"""Quadrilaterals and homographies. A quad is four corners in order, as a 4 × 2 array."""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.sightings import Corners, Pixels

Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]

UNIT = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_OFFSET = 64  # tames the darks, which print and glare wash out by unknown amounts


def box(left: float, top: float, right: float, bottom: float) -> Floats:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def project(matrix: Matrix, points: Floats) -> Floats:
    moved = cv2.perspectiveTransform(np.asarray(points, np.float32).reshape(-1, 1, 2), matrix)
    return np.asarray(moved, np.float32).reshape(points.shape)


def mapping(source: Floats, target: Floats) -> Matrix:
    """The homography that takes one quad to another."""
    source, target = (np.ascontiguousarray(quad, np.float32) for quad in (source, target))
    return np.asarray(cv2.getPerspectiveTransform(source, target), np.float64)


def grown(quad: Floats, factor: float) -> Floats:
    """Enlarged about its middle, in its own perspective."""
    return project(mapping(UNIT, quad), np.asarray((UNIT - 0.5) * factor + 0.5, np.float32))


def side_of(quad: Floats) -> float:
    """The side of a square with the same area."""
    return float(np.sqrt(cv2.contourArea(quad)))


def contains(quad: Floats, point: Floats) -> bool:
    return cv2.pointPolygonTest(quad, (float(point[0]), float(point[1])), measureDist=False) >= 0


def overlap(one: Floats, other: Floats) -> bool:
    """Whether two quads are rivals for one place."""
    if (one.min(axis=0) > other.max(axis=0)).any() or (other.min(axis=0) > one.max(axis=0)).any():
        return False
    shared, _ = cv2.intersectConvexConvex(cv2.convexHull(one), cv2.convexHull(other))
    return shared > 0.25 * min(cv2.contourArea(one), cv2.contourArea(other))


def as_corners(quad: Floats) -> Corners:
    first, second, third, fourth = ((float(x), float(y)) for x, y in quad)
    return first, second, third, fourth


def cut(pixels: Pixels | Floats, quad: Floats, size: int | tuple[int, int]) -> Floats:
    """What lies inside a quad, straightened. Large reductions are averaged, so that thin lines survive."""
    width, height = (size, size) if isinstance(size, int) else size
    factor = int(np.clip(side_of(quad) / np.sqrt(width * height) + 0.5, 1, 6))
    matrix = mapping(box(0, 0, width * factor, height * factor) - 0.5, quad)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(
        pixels, matrix, (width * factor, height * factor), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA), np.float32)


def logarithm(pixels: Pixels | Floats) -> Floats:
    """Light multiplies colours, so here it only adds."""
    return np.asarray(cv2.log(pixels.astype(np.float32) + _OFFSET), np.float32)


def levels(colours: Floats) -> Floats:
    """The inverse of `logarithm`."""
    return np.asarray(cv2.exp(colours) - _OFFSET, np.float32)


def blurred(values: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(values, (0, 0), sigma), np.float32)
