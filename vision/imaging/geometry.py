"""Small pieces of plane geometry. Inside this package, a pixel's centre is at whole coordinates."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]
Size = tuple[int, int]
"""Width and height."""


def size_of(image: Array) -> Size:
    return image.shape[1], image.shape[0]


def scaled_size(size: Size, longest: float) -> Size:
    scale = longest / max(size)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def resize(image: Array, size: Size) -> Array:
    """Resize without aliasing. Exact halving is several times faster than any other area filter."""
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        if image.shape[1] % 2 or image.shape[0] % 2:
            return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return image if size_of(image) == size else cv2.resize(image, size, interpolation=cv2.INTER_LINEAR)


def scaling(source: Size, target: Size) -> Array:
    """The 3 × 3 matrix that follows a point through `resize`."""
    x, y = target[0] / source[0], target[1] / source[1]
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def project(matrix: Array, points: ArrayLike) -> Array:
    """N × 2 points through a homography."""
    xy = np.ascontiguousarray(points, np.float64).reshape(-1, 1, 2)
    return (cv2.perspectiveTransform(xy, matrix) if len(xy) else xy).reshape(-1, 2)


def box(left: float, top: float, right: float, bottom: float) -> Floats:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def outline(size: Size) -> Array:
    """An image's outer corners, clockwise from the top left."""
    return box(0, 0, *size) - 0.5


def grey(pixels: Array) -> Array:
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def padded(pixels: Array) -> Array:
    """With a fourth channel, since OpenCV remaps four in a third of the time that it takes for three."""
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2BGRA)


def smooth(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def disc(diameter: int) -> Array:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (diameter, diameter))
