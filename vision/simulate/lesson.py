"""A seeded lesson under a document camera: boards slide in and out, with hands, nudges and restless light."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.imaging.geometry import Array, Size, outline, project, scaled_size, size_of
from vision.live.sources import Frame
from vision.photos import Photo
from vision.sightings import Pixels
from vision.simulate import Conditions, Layout, simulate
from vision.simulate.camera import wooden_table
from vision.simulate.pieces import Spot, draw_hand

# Seconds into a board's visit.
ARRIVED, LETS_GO, HAND_GONE, DISTURBED, TAKEN, VISIT = 0.4, 0.9, 1.1, 2.1, 2.9, 3.2
EMPTY = 0.8
"""Seconds of bare desk at each end of the lesson."""
FILL = 0.74  # of the frame's height
PALM = 0.09  # half its width, as a share of the frame's height

_CODECS = {".avi": "MJPG", ".mp4": "mp4v", ".webm": "VP80"}


@dataclass(frozen=True, eq=False)
class _Visit:
    board: Array
    hand: Array
    """Blue, green, red and cover."""
    place: Array
    turn: float
    side: int
    """It comes from the left (-1) or the right (1), and leaves by the other."""
    nudge: Array
    """Where the camera points once it has been knocked: x, y and degrees."""


class Lesson:
    """Each board is pushed in, held, let go and taken away. Meanwhile the camera is knocked, or a hand
    passes over, or a light is switched. Throughout, the lamp flickers and the exposure hunts."""

    def __init__(self, layouts: Sequence[Layout], *, size: Size = (1920, 1080), seed: int = 0) -> None:
        rng = np.random.default_rng(seed)
        self.size, self.seconds = size, 2 * EMPTY + VISIT * len(layouts)
        self._desk = wooden_table(size, rng)
        self._visits = [self._prepare(layout, rng) for layout in layouts]
        self._noise = np.rint(3 * rng.standard_normal((size[1] + 64, size[0], 3), np.float32)).astype(np.int8)

    def hand_leaves(self, visit: int) -> float:
        """When the hand is out of the picture, and the board can first be called uncovered and at rest."""
        return EMPTY + VISIT * visit + HAND_GONE

    def frames(self, rate: float) -> Iterator[Frame]:
        for index in range(round(self.seconds * rate)):
            yield Frame(Photo.of(self.pixels(index / rate)), index / rate)

    def write(self, file: Path, rate: float) -> Path:
        """As .avi, .mp4 or .webm."""
        video = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*_CODECS[file.suffix]), rate, self.size)
        for frame in self.frames(rate):
            video.write(frame.photo.pixels)
        video.release()
        return file

    def pixels(self, at: float) -> Pixels:
        number = int(np.clip((at - EMPTY) // VISIT, 0, len(self._visits) - 1))
        visit, since = self._visits[number], at - EMPTY - number * VISIT
        camera = self._camera(number, since)
        scene = cv2.warpAffine(self._desk, camera[:2], self.size, borderMode=cv2.BORDER_REPLICATE)
        camera = camera @ self._keystone()
        away = 1 - _eased(since, 0, ARRIVED) - _eased(since, TAKEN, VISIT)
        middle = visit.place + np.array([visit.side * away * 0.9 * self.size[0], 0])
        _lay(scene, visit.board, camera @ _placed(visit.board, middle, visit.turn + 12 * away))
        withdrawn = _eased(since, LETS_GO, HAND_GONE) - _eased(since, TAKEN - 0.15, TAKEN)
        if number % 3 == 1:
            withdrawn -= _eased(since, DISTURBED, DISTURBED + 0.15) - _eased(since, TAKEN - 0.4, TAKEN - 0.2)
        palm = middle + self.size[1] * np.array([0.15 * visit.side, 0.22 + 0.65 * withdrawn])
        _lay(scene, visit.hand, camera @ _placed(visit.hand, palm, 15 * visit.side))
        return self._expose(scene, at, dimmed=(number + (since > DISTURBED)) // 3 % 2 == 1)

    def _prepare(self, layout: Layout, rng: np.random.Generator) -> _Visit:
        width, height = size_of(layout.picture)
        size = scaled_size((width, height), FILL * self.size[1] * max(width, height) / height)
        flat_on = Conditions(size, fill=1, tilt=0, turn=0, warmth=0, blur=0, noise=0)
        board = simulate([layout], flat_on, seed=int(rng.integers(2**31))).pixels
        return _Visit(
            board=cv2.cvtColor(board, cv2.COLOR_BGR2BGRA),
            hand=_hand(PALM * self.size[1], int(rng.integers(2**31))),
            place=np.multiply(self.size, 0.5 + rng.uniform(-0.015, 0.015, 2)),
            turn=rng.uniform(-4, 4) + 180 * (rng.random() < 0.25),
            side=int(rng.choice([-1, 1])),
            nudge=rng.choice([-1, 1], 3) * (0.03 * self.size[0], 0.02 * self.size[1], 1.5),
        )

    def _camera(self, number: int, since: float) -> Array:
        """Every third visit has a knock, after which the arm wobbles and stays where it ends up."""
        poses = [np.zeros(3), *(visit.nudge for visit in self._visits[: number + 1 : 3])]
        pose, after = poses[-1], since - DISTURBED
        if number % 3 == 0:
            swing = 1 if after < 0 else math.exp(-12 * after) * math.cos(25 * after)
            pose = pose + swing * (poses[-2] - pose)
        return _placed(self._desk, np.divide(self.size, 2) + pose[:2], pose[2])

    def _keystone(self) -> Array:
        frame = outline(self.size)
        leaning = frame + np.array([(0.03, 0), (-0.03, 0), (0, 0), (0, 0)], np.float32) * self.size[0]
        return cv2.getPerspectiveTransform(frame, leaning)

    def _expose(self, scene: Array, at: float, *, dimmed: bool) -> Pixels:
        rng, height = np.random.default_rng(round(1000 * at)), self.size[1]
        exposure = (0.7 if dimmed else 1) * (1 + 0.12 * math.sin(5 * at)) * rng.uniform(0.96, 1.04)
        bands = 1 + 0.05 * np.sin(np.linspace(0, 6 * np.pi, height) + rng.uniform(0, 2 * np.pi))
        tint = (0.84, 0.96, 1.04) if dimmed else (1, 1, 1)
        gain = np.rint(128 * exposure * bands[:, None, None] * tint).astype(np.uint8)
        lit = cv2.multiply(scene, cv2.repeat(gain, 1, self.size[0]), scale=1 / 128)
        noise = self._noise[rng.integers(64) :][:height]
        return np.asarray(cv2.add(lit, noise, dtype=cv2.CV_8U), np.uint8)


def _hand(unit: float, seed: int) -> Array:
    """With its palm in the middle and its fingers up. Drawing it on black and on white shows its cover."""
    width, height = round(7 * unit), round(16 * unit)
    spot = Spot(
        np.array([width, height]) / 2, unit * np.array([[0, 1], [-1, 0]]), np.zeros(2), np.zeros(2), 0
    )
    on_black, on_white = (np.full((height, width, 3), level, np.uint8) for level in (0, 255))
    for ground in (on_black, on_white):
        draw_hand(ground, spot, np.random.default_rng(seed))
    return np.dstack([on_black, 255 - cv2.subtract(on_white, on_black)[..., 0]])


def _eased(at: float, start: float, end: float) -> float:
    share = min(max((at - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


def _placed(sprite: Array, middle: Array, degrees: float) -> Array:
    centre = np.divide(size_of(sprite), 2)
    matrix = cv2.getRotationMatrix2D(centre.tolist(), float(degrees), 1)
    matrix[:, 2] += middle - centre
    return np.vstack([matrix, (0, 0, 1)])


def _lay(scene: Array, sprite: Array, to_scene: Array) -> None:
    quad = project(to_scene, outline(size_of(sprite)))
    (left, top), (right, bottom) = np.clip([quad.min(0), quad.max(0) + 2], 0, size_of(scene)).astype(int)
    if right > left and bottom > top:
        part = scene[top:bottom, left:right]
        to_part = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ to_scene
        laid = cv2.warpPerspective(sprite, to_part, size_of(part))
        bare = cv2.cvtColor(255 - cv2.extractChannel(laid, 3), cv2.COLOR_GRAY2BGR)
        part[:] = cv2.add(cv2.multiply(part, bare, scale=1 / 255), cv2.cvtColor(laid, cv2.COLOR_BGRA2BGR))
