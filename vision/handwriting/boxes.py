"""From the detector's map to one box for each line of writing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.imaging.geometry import Array

CORE_CHANCE = 0.2  # where the core of a line ends
BOX_CHANCE = 0.4  # the mean over a core that is taken for writing
UNCLIP = 1.5  # a core is widened by this times its area over its perimeter, as the detector was trained
LONG = 2.5  # heights: a shorter box does not show which way its writing runs
WORD_GAP = 0.8  # heights: boxes that are nearer than this along a line are one


@dataclass(frozen=True)
class Box:
    """In pixels, about its centre. `angle` is in radians, clockwise."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0

    @classmethod
    def around(cls, points: Array, angle: float) -> "Box":
        axes = _axes(angle)
        along = points @ axes.T
        centre = (along.min(axis=0) + along.max(axis=0)) / 2 @ axes
        (x, y), (width, height) = centre.tolist(), np.ptp(along, axis=0).tolist()
        return cls(x, y, width, height, angle)

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def corners(self) -> Array:
        unit = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
        return np.asarray(unit * (self.width, self.height) @ _axes(self.angle) + (self.x, self.y))

    def grown(self, along: float, across: float) -> "Box":
        """With so many pixels more at each end, and on each side."""
        return replace(self, width=self.width + 2 * along, height=self.height + 2 * across)

    def part(self, start: float, stop: float) -> "Box":
        """The piece between two shares of its width."""
        x, y = ((start + stop - 1) / 2 * self.width * _axes(self.angle)[0]).tolist()
        return replace(self, x=self.x + x, y=self.y + y, width=(stop - start) * self.width)

    def rows(self, count: int) -> list["Box"]:
        steps = (np.arange(count) - (count - 1) / 2)[:, None] * self.height / count * _axes(self.angle)[1]
        return [
            replace(self, x=self.x + x, y=self.y + y, height=self.height / count) for x, y in steps.tolist()
        ]

    def is_level_with(self, other: "Box") -> bool:
        return abs(self.y - other.y) < 0.4 * max(self.height, other.height)

    def matrix(self, scale: float) -> Array:
        """2 × 3, from the picture to a level cut-out of this box."""
        axes = scale * _axes(self.angle)
        return np.asarray(np.c_[axes, -axes @ self.corners[0]])

    def cut_from(self, pixels: Array, height: int) -> Array:
        """What is in the box, level and `height` pixels high. Beyond the picture all is white."""
        size = max(1, round(self.width)), max(1, round(self.height))
        level = cv2.warpAffine(pixels, self.matrix(1), size, borderValue=(255, 255, 255))
        how = cv2.INTER_AREA if height < size[1] else cv2.INTER_CUBIC
        return cv2.resize(level, (max(1, round(size[0] * height / size[1])), height), interpolation=how)


def find_boxes(chances: Array, scale: float, *, level: bool) -> list[Box]:
    """`scale` takes the map's pixels to the picture's. With `level`, the lines run roughly across."""
    boxes = []
    cores = (chances > CORE_CHANCE).astype(np.uint8)
    for contour in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        near = np.s_[y : y + height, x : x + width]
        if min(width, height) < 3 or chances[near][cores[near] > 0].mean() < BOX_CHANCE:
            continue
        _, sides, degrees = cv2.minAreaRect(contour)
        angle = np.radians((degrees + (90 if sides[0] < sides[1] else 0) + 90) % 180 - 90)
        if level and (max(sides) < LONG * min(sides) or abs(angle) > np.pi / 6):
            angle = 0
        core = Box.around(contour.reshape(-1, 2) * scale, angle).grown(scale / 2, scale / 2)
        margin = UNCLIP * core.width * core.height / (2 * (core.width + core.height))
        boxes.append(core.grown(margin, margin))
    return boxes


def direction(boxes: Sequence[Box]) -> float:
    """The angle along which most writing runs, one way or the other."""
    angles = np.array([box.angle for box in boxes])
    votes = np.array([box.width - box.height for box in boxes]) * np.exp(2j * angles)
    agreeing = np.cos(2 * (angles[:, None] - angles)) > np.cos(np.pi / 6)
    return float(np.angle(max(agreeing @ votes, key=abs)) / 2)


def join_lines(boxes: Sequence[Box]) -> list[Box]:
    """A young child's letters stand so far apart that the detector takes them for several words."""
    lines: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.left):
        for index, line in enumerate(lines):
            low, high = sorted((line.height, box.height))
            if line.is_level_with(box) and box.left - line.right < WORD_GAP * high and high < 2 * low:
                longer = max(line, box, key=lambda each: each.width)
                lines[index] = Box.around(np.r_[line.corners, box.corners], longer.angle)
                break
        else:
            lines.append(box)
    return lines


def _axes(angle: float) -> Array:
    """Unit vectors along a line and down across it, as rows."""
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
