"""A pinhole camera over a table, and what the room's light and the sensor do to its picture."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator

from vision.imaging.geometry import Array, Size, project, resize, size_of, smooth
from vision.simulate.setup import Conditions

DISTANCE = 1.3  # in widths of what is photographed, as with a phone's main lens
_FIELD = (128, 96)  # light varies slowly, so it is worked out at this size


@dataclass(frozen=True, eq=False)
class Camera:
    matrix: Array
    """3 × 4, from the table's x, y and height to pixels."""

    @classmethod
    def framing(cls, table_xy: Array, conditions: Conditions) -> Self:
        """A camera that has these points in the middle of its frame."""
        tilt, turn = np.radians([conditions.tilt, conditions.turn])
        turned = np.array([[np.cos(turn), -np.sin(turn), 0], [np.sin(turn), np.cos(turn), 0], [0, 0, -1]])
        tilted = np.array([[1, 0, 0], [0, np.cos(tilt), np.sin(tilt)], [0, -np.sin(tilt), np.cos(tilt)]])
        rotation = np.diag([-1 if conditions.mirrored else 1, 1, 1]) @ tilted @ turned
        back = np.array([0, 0, DISTANCE * np.ptp(table_xy, axis=0).max()])
        matrix = np.c_[rotation, back - rotation[:, :2] @ table_xy.mean(axis=0)]
        seen = project(matrix[:, [0, 1, 3]], table_xy)
        zoom = conditions.fill * (conditions.size / np.ptp(seen, axis=0)).min()
        x, y = np.divide(conditions.size, 2) - zoom * (seen.min(axis=0) + seen.max(axis=0)) / 2
        return cls(np.array([[zoom, 0, x], [0, zoom, y], [0, 0, 1]]) @ matrix)

    @property
    def homography(self) -> Array:
        return self.matrix[:, [0, 1, 3]]

    def see(self, table_xy: Array, height: Array) -> Array:
        points = np.c_[table_xy, height, np.ones(len(table_xy))] @ self.matrix.T
        return np.asarray(points[:, :2] / points[:, 2:])


def wooden_table(size: Size, rng: Generator) -> Array:
    grain = resize(rng.normal(size=(110, 5)).astype(np.float32), (320, 240))
    planks = resize(rng.normal(size=(9, 2)).astype(np.float32), (320, 240))
    wood = np.array([120, 165, 205]) * rng.uniform(0.8, 1.02)
    return resize(
        np.clip((1 + 0.03 * grain + 0.025 * planks)[..., None] * wood, 0, 255).astype(np.uint8), size
    )


def expose(scene: Array, conditions: Conditions, rng: Generator) -> Array:
    """Light the scene, then soften it and add the sensor's noise."""
    size = size_of(scene)
    y, x = np.indices(_FIELD[::-1], np.float32) / _FIELD[0]
    x, y = x - x.mean(), y - y.mean()
    slope = rng.uniform(-0.12, 0.12, 2)
    lamp = conditions.exposure * (1 + slope[0] * x + slope[1] * y - 0.3 * (x * x + y * y))
    gain = lamp[..., None] * (1 + conditions.warmth * np.array([-0.35, -0.1, 0.05]))
    gain *= 1 - conditions.shadow * _shadow(rng)[..., None] * (rng.uniform(0.88, 1), 0.97, 1)
    if conditions.sun:
        gain *= 1.1 - conditions.sun * _slats(x, y, rng)[..., None] * (0.85, 1, 1.1)  # the shade is bluish
    photo = cv2.multiply(scene, resize(np.clip(128 * gain, 0, 255).astype(np.uint8), size), scale=1 / 128)
    if conditions.glare:
        (across, down), (wide, tall) = rng.uniform(-0.17, 0.17, 2), rng.uniform(0.06, 0.16, 2)
        veil = conditions.glare * np.exp(-(((x - across) / wide) ** 2) - ((y - down) / tall) ** 2)
        white = resize(cv2.merge([np.clip(255 * veil, 0, 255).astype(np.uint8)] * 3), size)
        photo = cv2.add(cv2.multiply(photo, 255 - white // 2, scale=1 / 255), white)
    if conditions.blur:
        photo = smooth(photo, conditions.blur)
    grain = np.rint(conditions.noise * rng.standard_normal((193, 211, 3), np.float32)).astype(np.int8)
    noise = np.tile(grain, (size[1] // 193 + 1, size[0] // 211 + 1, 1))[: size[1], : size[0]]
    return cv2.add(photo, np.ascontiguousarray(noise), dtype=cv2.CV_8U)


def _slats(x: Array, y: Array, rng: Generator) -> Array:
    angle, period = rng.uniform(0, np.pi), rng.uniform(0.08, 0.25)
    wave = np.sin(2 * np.pi / period * (x * np.cos(angle) + y * np.sin(angle))) + rng.uniform(-0.4, 0.4)
    return np.asarray(np.clip(0.5 + 10 * period * wave, 0, 1))


def _shadow(rng: Generator) -> Array:
    """Of a phone and the arm that holds it."""
    shape = np.zeros(_FIELD[::-1], np.float32)
    phone = rng.uniform(0.3, 0.7, 2) * _FIELD
    angle = rng.uniform(0, 2 * np.pi)
    shoulder = phone + 200 * np.array([np.cos(angle), np.sin(angle)])
    cv2.line(shape, phone.astype(int).tolist(), shoulder.astype(int).tolist(), 1, int(rng.integers(10, 30)))
    body = cv2.boxPoints((phone.tolist(), rng.uniform(12, 45, 2).tolist(), rng.uniform(0, 180)))
    cv2.fillConvexPoly(shape, body.astype(np.int32), 1)
    return smooth(shape, float(np.exp(rng.uniform(-0.3, 2))))
