"""Cutting a board from the photo so that it lies on its known picture, curl and lens distortion included."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import ArrayLike

from vision.imaging.geometry import Array, Size, grey, outline, project, scaling, size_of
from vision.photos import Photo
from vision.registration.align import FEWEST_ANCHORS, source_for, track_anchors, visible_part
from vision.registration.fits import Fit
from vision.registration.references import SHEET
from vision.sightings import Corners, Pixels, Place, Point

KNOT_SPACING = SHEET / 6  # wide enough that no token can drag the picture after it
STIFFNESS = 0.05
MAP_STEP = 8  # the bend is smooth, so it is worked out on a coarse grid


@dataclass(frozen=True, eq=False)
class Bend:
    """A smooth shift over the sheet: a sum of broad bumps, which dies away where nothing was tracked."""

    knots: Array
    shifts: Array

    def __call__(self, sheet_xy: Array) -> Array:
        return np.asarray(sheet_xy + _bumps(sheet_xy, self.knots) @ self.shifts)


FLAT = Bend(np.empty((0, 2)), np.empty((0, 2)))


@dataclass(frozen=True, eq=False)
class View:
    """A board as the photo shows it, laid over its sheet."""

    fit: Fit
    pixels: Pixels = field(repr=False)
    visible: Array = field(repr=False)
    """Booleans at a quarter of the sheet's size: what lies inside the photo's frame."""
    bend: Bend = field(repr=False)
    photo_scale: float

    @property
    def corners(self) -> Corners:
        a, b, c, d = map(_point, self.to_photo(outline(size_of(self.pixels))))
        return a, b, c, d

    def to_photo(self, sheet_xy: ArrayLike) -> Array:
        bent = self.bend(np.asarray(sheet_xy, np.float64).reshape(-1, 2))
        return (project(self.fit.to_photo, bent) + 0.5) * self.photo_scale

    def place(self, sheet_xy: ArrayLike, radius: float) -> Place:
        xy = np.asarray(sheet_xy, np.float64)
        centre, *rim = self.to_photo(xy + np.array([(0, 0), (radius, 0), (0, radius)]))
        to_board = np.divide(self.fit.reference.size, size_of(self.pixels))
        return Place(
            photo_xy=_point(centre),
            board_xy=_point((xy + 0.5) * to_board),
            photo_radius=float(np.linalg.norm(rim - centre, axis=1).mean()),
            board_radius=float(radius * to_board.mean()),
        )


def rectify(photo: Photo, fit: Fit, *, bend: bool = True) -> View:
    size = width, height = fit.reference.sheet_size
    source, from_photo = source_for(photo.pixels, fit, size)
    local = Fit(fit.reference, from_photo @ fit.to_photo)
    shape = _fit_bend(*track_anchors(grey(source), local, levels=2), size) if bend else FLAT

    # One cell beyond each edge, since resizing would hold the outermost values instead of continuing them.
    columns, rows = width // MAP_STEP + 2, height // MAP_STEP + 2
    grid = project(
        scaling((1, 1), (MAP_STEP, MAP_STEP)), np.indices((rows, columns))[::-1].reshape(2, -1).T - 1
    )
    coarse = project(local.to_photo, shape(grid)).astype(np.float32).reshape(rows, columns, 2)
    fine = cv2.resize(coarse, None, fx=MAP_STEP, fy=MAP_STEP)[MAP_STEP:-MAP_STEP, MAP_STEP:-MAP_STEP]
    x, y = cv2.split(fine)
    pixels = cv2.remap(source, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    visible = visible_part(size_of(photo.pixels), fit, (width // 4, height // 4))
    return View(fit, np.asarray(pixels, np.uint8), visible, shape, photo.scale)


def _fit_bend(anchors: Array, moved: Array, size: Size) -> Bend:
    if len(anchors) < FEWEST_ANCHORS:
        return FLAT
    across, down = (np.linspace(0, side, round(side / KNOT_SPACING) + 1) for side in size)
    knots = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    bumps, wanted = _bumps(anchors, knots), moved - anchors
    shifts = np.zeros_like(knots)
    for tolerance in (6, 3, 2, 1.2, 1):  # anchors under tokens go astray, so trust is narrowed step by step
        misses = np.linalg.norm(bumps @ shifts - wanted, axis=1)
        weighted = bumps.T / (1 + (misses / tolerance) ** 2) ** 2
        shifts = np.linalg.solve(weighted @ bumps + STIFFNESS * np.eye(len(knots)), weighted @ wanted)
    return Bend(knots, shifts)


def _bumps(xy: Array, knots: Array) -> Array:
    squared = (xy[:, :1] - knots[:, 0]) ** 2 + (xy[:, 1:] - knots[:, 1]) ** 2
    return np.asarray(np.exp(squared.astype(np.float32) / (-2 * KNOT_SPACING**2)))


def _point(xy: Array) -> Point:
    return float(xy[0]), float(xy[1])
