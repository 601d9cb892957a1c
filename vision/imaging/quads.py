"""Quadrilaterals. A quad is four corners in order, as 4 × 2 floats of the width that OpenCV wants."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, Floats, Matrix, Size, box, outline, project
from vision.sightings import Corners

RIVAL_OVERLAP = 0.25  # of the smaller quad: neighbours that were traced roughly share less
MAX_SUPERSAMPLING = 6  # samples each way for a pixel that is cut; more costs time and shows nothing new

UNIT = box(0, 0, 1, 1)


def project_quad(matrix: Matrix, quad: Array) -> Floats:
    """A quad, or a stack of them, through a homography."""
    return project(matrix, quad).astype(np.float32).reshape(quad.shape)


def homography_between(source: Floats, target: Floats) -> Matrix:
    """The homography that takes one quad to another."""
    source, target = (np.ascontiguousarray(quad, np.float32) for quad in (source, target))
    return np.asarray(cv2.getPerspectiveTransform(source, target), np.float64)


def grown(quad: Floats, factor: float) -> Floats:
    """Enlarged about its middle, in its own perspective."""
    return project_quad(homography_between(UNIT, quad), np.asarray((UNIT - 0.5) * factor + 0.5, np.float32))


def side_of(quad: Floats) -> float:
    """The side of a square with the same area."""
    return float(np.sqrt(cv2.contourArea(quad)))


def side_lengths(quad: Array) -> Array:
    """From each corner to the next."""
    return np.asarray(np.linalg.norm(quad - np.roll(quad, -1, axis=0), axis=1))


def contains(quad: Floats, point: Floats) -> bool:
    return cv2.pointPolygonTest(quad, (float(point[0]), float(point[1])), measureDist=False) >= 0


def overlap(one: Floats, other: Floats, share: float = RIVAL_OVERLAP) -> bool:
    """Whether two quads have more than this share of the smaller in common."""
    if (one.min(axis=0) > other.max(axis=0)).any() or (other.min(axis=0) > one.max(axis=0)).any():
        return False
    shared, _ = cv2.intersectConvexConvex(cv2.convexHull(one), cv2.convexHull(other))
    return shared > share * min(cv2.contourArea(one), cv2.contourArea(other))


def as_corners(quad: Array) -> Corners:
    first, second, third, fourth = ((float(x), float(y)) for x, y in quad)
    return first, second, third, fourth


def cut(pixels: Array, quad: Floats, size: int | Size) -> Floats:
    """What lies inside a quad, straightened. Large reductions are averaged, so that thin lines survive."""
    width, height = (size, size) if isinstance(size, int) else size
    factor = int(np.clip(side_of(quad) / np.sqrt(width * height) + 0.5, 1, MAX_SUPERSAMPLING))
    matrix = homography_between(outline((width * factor, height * factor)), quad)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(
        pixels, matrix, (width * factor, height * factor), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA), np.float32)
