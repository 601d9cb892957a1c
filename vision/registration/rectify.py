"""Cutting a board from the photo so that it lies on its known picture, curl and lens distortion included."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from vision.imaging.geometry import Array, Size, grey, outline, padded, project, resize, scaling, size_of
from vision.imaging.quads import as_corners
from vision.photos import Photo
from vision.registration.align import MIN_ANCHORS, source_for, track_anchors, visible_part
from vision.registration.gutter import ASTRAY, Gutter, find_gutter
from vision.registration.homography import Registration
from vision.registration.references import SHEET
from vision.sightings import Corners, Pixels, Place, Point

RBF_SPACING = SHEET / 6  # sheet pixels: wide enough that no token can drag the picture after it
RIDGE = 0.05  # in anchors' weights: it holds the warp still where there are none
ROBUST_SCALES = (6, 3, 2, 1.2, 1)  # sheet pixels: anchors under tokens go astray, so trust narrows by steps
MAP_STEP = 8  # sheet pixels: the warp is smooth, so it is worked out on a coarse grid


@dataclass(frozen=True, eq=False)
class RbfWarp:
    """A smooth shift by Gaussian radial basis functions, which dies away where nothing was tracked."""

    centres: Array
    shifts: Array
    gutter: Gutter | None = None

    def __call__(self, sheet_xy: Array) -> Array:
        sheet_xy = self.gutter(sheet_xy) if self.gutter else sheet_xy
        return np.asarray(sheet_xy + gaussian_basis(sheet_xy, self.centres) @ self.shifts)


NO_WARP = RbfWarp(np.empty((0, 2)), np.empty((0, 2)))


@dataclass(frozen=True, eq=False)
class View:
    """A board as the photo shows it, laid over its sheet."""

    fit: Registration
    pixels: Pixels = field(repr=False)
    visible: Array = field(repr=False)
    """Booleans at a quarter of the sheet's size: what lies inside the photo's frame."""
    warp: RbfWarp = field(repr=False)
    photo_scale: float

    @property
    def corners(self) -> Corners:
        return as_corners(self.to_photo(outline(size_of(self.pixels))))

    @cached_property
    def quarter(self) -> Array:
        return resize(self.pixels, size_of(self.visible))

    def to_photo(self, sheet_xy: ArrayLike) -> Array:
        warped = self.warp(np.asarray(sheet_xy, np.float64).reshape(-1, 2))
        return (project(self.fit.to_photo, warped) + 0.5) * self.photo_scale

    def place(self, sheet_xy: ArrayLike, radius: float) -> Place:
        return self.places([sheet_xy], [radius])[0]

    def places(self, sheet_xy: Sequence[ArrayLike], radii: Sequence[float]) -> list[Place]:
        xy, radius = np.array(sheet_xy, float).reshape(-1, 2), np.array(radii, float)
        centre, *rim = (self.to_photo(xy + radius[:, None] * way) for way in ((0, 0), (1, 0), (0, 1)))
        photo_radius = np.linalg.norm(rim - centre, axis=2).mean(axis=0)
        to_board = np.divide(self.fit.reference.size, size_of(self.pixels))
        board_xy, board_radius = (xy + 0.5) * to_board, radius * to_board.mean()
        return list(
            map(
                Place,
                map(_point, centre),
                map(_point, board_xy),
                photo_radius.tolist(),
                board_radius.tolist(),
            )
        )


def rectify(photo: Photo, fit: Registration, *, flat: bool = False) -> View:
    size = width, height = fit.reference.sheet_size
    source, from_photo = source_for(photo.pixels, fit, size)
    local = Registration(fit.reference, from_photo @ fit.to_photo)
    warp = NO_WARP if flat else _follow(source, local)
    visible = visible_part(size_of(photo.pixels), fit, (width // 4, height // 4))
    return View(fit, np.asarray(_cut(source, local, warp), np.uint8), visible, warp, photo.scale)


def _follow(source: Array, local: Registration) -> RbfWarp:
    reference = local.reference
    anchors, moved = track_anchors(grey(source), local, levels=2)
    warp = _fit_warp(anchors, moved, reference.sheet_size)
    in_place = anchors[np.linalg.norm(warp(anchors) - moved, axis=1) < ASTRAY]
    half = size_of(reference.half_grey)
    gutter = find_gutter(reference, in_place, lambda: resize(grey(_cut(source, local, warp)), half))
    return replace(warp, gutter=gutter)


def _cut(source: Array, local: Registration, warp: RbfWarp) -> Array:
    width, height = local.reference.sheet_size
    # One cell beyond each edge, since resizing would hold the outermost values instead of continuing them.
    columns, rows = width // MAP_STEP + 2, height // MAP_STEP + 2
    grid = project(
        scaling((1, 1), (MAP_STEP, MAP_STEP)), np.indices((rows, columns))[::-1].reshape(2, -1).T - 1
    )
    coarse = project(local.to_photo, warp(grid)).astype(np.float32).reshape(rows, columns, 2)
    inner = np.s_[MAP_STEP:-MAP_STEP, MAP_STEP:-MAP_STEP]
    x, y = (cv2.resize(axis, None, fx=MAP_STEP, fy=MAP_STEP)[inner] for axis in cv2.split(coarse))
    cut = cv2.remap(padded(source), x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return cv2.cvtColor(cut, cv2.COLOR_BGRA2BGR)


def _fit_warp(anchors: Array, moved: Array, size: Size) -> RbfWarp:
    if len(anchors) < MIN_ANCHORS:
        return NO_WARP
    across, down = (np.linspace(0, side, round(side / RBF_SPACING) + 1) for side in size)
    centres = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    basis, wanted = gaussian_basis(anchors, centres), moved - anchors
    shifts = np.zeros_like(centres)
    for tolerance in ROBUST_SCALES:
        residuals = np.linalg.norm(basis @ shifts - wanted, axis=1)
        weighted = basis.T / (1 + (residuals / tolerance) ** 2) ** 2
        shifts = np.linalg.solve(weighted @ basis + RIDGE * np.eye(len(centres)), weighted @ wanted)
    return RbfWarp(centres, shifts)


def gaussian_basis(xy: Array, centres: Array) -> Array:
    """Points × centres."""
    (x, y), (u, v) = ((each.T / RBF_SPACING).astype(np.float32) for each in (xy, centres))
    return np.asarray(np.exp(-0.5 * ((u[:, None] - x) ** 2 + (v[:, None] - y) ** 2)).T)


def _point(xy: Array) -> Point:
    return float(xy[0]), float(xy[1])
