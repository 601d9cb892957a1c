"""The outlines and faces of what a home has for counters: bricks, stars, beans, bears and the like."""

from dataclasses import dataclass
from typing import Literal, Self

import cv2
import numpy as np
from numpy.random import Generator

from vision.imaging.geometry import Array, smooth

Shape = Literal["cube", "brick", "star", "polygon", "bean", "bear", "pompom", "figure", "heart", "cross"]

_SIDE = 128  # pixels of the drawing
_UNIT = 28  # of them to a unit of the drawing

# Discs, as x, y and radius.
_BEAR = (
    *((0, 0.3, 0.75), (0, -0.65, 0.55)),
    *(
        (side * x, y, r)
        for side in (-1, 1)
        for x, y, r in ((0.45, -1.1, 0.22), (0.75, 0, 0.3), (0.55, 1, 0.35))
    ),
)


@dataclass(frozen=True, eq=False)
class Silhouette:
    """A piece seen from above. Lengths are in radii of the disc of its area, from its centroid."""

    distances: Array
    relief: Array
    """How bright each part of its top is, about 1."""
    half_length: float
    half_width: float

    @classmethod
    def of(cls, shape: Shape, rng: Generator) -> Self:
        mask, relief = _draw(shape, rng)
        moments = cv2.moments(mask, binaryImage=True)
        radius = np.sqrt(moments["m00"] / np.pi)
        centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
        reach = np.abs(np.argwhere(mask)[:, ::-1] - centre).max(axis=0) + 3
        outside, inside = (cv2.distanceTransform(part, cv2.DIST_L2, 3) for part in (1 - mask, mask))
        if shape in ("bean", "bear", "pompom", "figure"):  # rounded, so darker towards the edge
            relief *= 1 - rng.uniform(0, 0.35) * np.exp(-inside / (0.25 * radius))
        size, middle = np.rint(2 * reach).astype(int).tolist(), centre.tolist()
        distances = cv2.getRectSubPix(((outside - inside) / radius).astype(np.float32), size, middle)
        return cls(distances, cv2.getRectSubPix(relief, size, middle), *(reach / radius).tolist())

    def distance(self, u: Array, v: Array) -> Array:
        """From its edge; negative inside."""
        height, width = self.distances.shape
        x, y = (u / self.half_length + 1) / 2 * width - 0.5, (v / self.half_width + 1) / 2 * height - 0.5
        return cv2.remap(self.distances, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_CONSTANT, 1)


def _draw(shape: Shape, rng: Generator) -> tuple[Array, Array]:
    mask, relief = np.zeros((_SIDE, _SIDE), np.uint8), np.ones((_SIDE, _SIDE), np.float32)
    if shape in ("cube", "brick"):
        studs = 2 if shape == "cube" else int(rng.choice([2, 2, 3, 4]))
        _fill(mask, np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (0.4 * studs, 0.8))
        if shape == "brick":
            shade, light, way = rng.uniform(0.5, 0.9), rng.uniform(1, 1.2), rng.normal(0, 0.05, 2)
            for x, y in 0.8 * (np.indices((studs, 2)).reshape(2, -1).T - ((studs - 1) / 2, 0.5)):
                _dot(relief, x + way[0], y + way[1], 0.26, shade)
                _dot(relief, x, y, 0.23, light)
    elif shape in ("bear", "figure"):
        limbs = np.c_[rng.uniform(-0.75, 0.75, (5, 2)) * (1.3, 0.9), rng.uniform(0.3, 0.55, 5)]
        for x, y, radius in _BEAR if shape == "bear" else [(0, 0, 0.7), *limbs]:
            _dot(mask, x, y, radius, 1)
            _dot(relief, x, y, radius, rng.uniform(0.8, 1.1))
        relief = smooth(relief, 2)
    else:
        _fill(mask, _outline(shape, rng))
        if shape == "pompom":
            relief += smooth(rng.normal(0, 0.4, relief.shape).astype(np.float32), 1.5)
    return mask, relief


def _outline(shape: Shape, rng: Generator) -> Array:
    if shape == "star":
        return _ring(np.tile([1.5, rng.uniform(0.6, 1.05)], rng.choice([4, 5, 5, 5, 6, 8])))
    if shape == "polygon":
        return _ring(rng.uniform(1.1, 1.4, rng.choice([3, 3, 4, 5, 6])))
    if shape == "pompom":
        return _ring(rng.normal(1.2, 0.08, 70))
    if shape == "cross":
        arm = np.array([0.45 - 0.45j, 1.3 - 0.45j, 1.3 + 0.45j])
        corners = np.concatenate([arm * 1j**quarter for quarter in range(4)])
        return np.column_stack([corners.real, corners.imag])
    x, y = _ring(np.ones(48)).T
    if shape == "heart":
        return np.column_stack([1.2 * x, y - 0.8 * np.sqrt(np.abs(x)) + 0.4])
    return np.column_stack([rng.uniform(1, 1.6) * x, 0.8 * y + rng.uniform(0, 0.4) * x * x])


def _ring(radii: Array) -> Array:
    angles = np.arange(len(radii)) * 2 * np.pi / len(radii)
    return np.asarray(np.c_[np.cos(angles), np.sin(angles)] * radii[:, None])


def _fill(image: Array, outline: Array) -> None:
    cv2.fillPoly(image, [np.rint(outline * _UNIT + _SIDE / 2).astype(np.int32)], 1)


def _dot(image: Array, x: float, y: float, radius: float, value: float) -> None:
    centre = round(x * _UNIT + _SIDE / 2), round(y * _UNIT + _SIDE / 2)
    cv2.circle(image, centre, round(radius * _UNIT), float(value), cv2.FILLED)
