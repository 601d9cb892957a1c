"""A book's gutter or a sheet's crease: a bend along one line, too sharp for the smooth warp to follow."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Array, disc, resize, size_of, smooth
from vision.imaging.lines import median_along, turning
from vision.imaging.texture import correlate_locally, even_contrast
from vision.registration.references import Reference

# Noticing one.
ASTRAY = 2.0  # sheet pixels between an anchor and where the smooth warp puts it
STRIP = 48  # sheet pixels: about as wide as the steep part of a gutter
MIN_ASTRAY = 8  # more anchors in a strip astray than not: three tokens in a row spoil fewer
BORDER_REACH = 20  # sheet pixels in which anchors go astray because this copy's border is of another colour
NORMALS = np.radians(np.arange(0, 180, 5))

# Following it.
CELL = 4  # sheet pixels to each one of the map of shifts
LENGTH = 61  # cells along the gutter over which the shift is alike: several tokens
REACH = 200  # sheet pixels to each side, where the smooth warp was led astray too
ROUNDS = 3  # each sees the picture less sheared than the last
MIN_GAIN = 0.01  # of mean correlation; an arm also leads anchors astray, but no bend explains it


@dataclass(frozen=True, eq=False)
class Gutter:
    normal: float
    """The direction across it, in radians."""
    shifts: Array
    """Rows × columns × 2, in sheet pixels."""

    def __call__(self, sheet_xy: Array) -> Array:
        cells = ((sheet_xy[None] + 0.5) / CELL - 0.5).astype(np.float32)
        shifts = cv2.remap(self.shifts, cells, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(sheet_xy + shifts[0])


def find_gutter(reference: Reference, in_place: Array, half_grey: Callable[[], Array]) -> Gutter | None:
    """`in_place` are the anchors that the smooth warp explains, and `half_grey` gives the photo under it."""
    anchors = reference.anchors
    depths = np.minimum(anchors, np.subtract(reference.sheet_size, anchors)).min(axis=1)
    beyond = reference.border.inner + BORDER_REACH if reference.border else 0
    if not (strip := _strip_astray(anchors[depths > beyond], in_place)):
        return None
    normal, offset = strip
    known, first = reference.half_grey, half_grey()
    size, seen = size_of(known), first
    cells = size[0] // 2, size[1] // 2
    grid = np.moveaxis(np.indices(known.shape, np.float32)[::-1], 0, 2).copy()
    patterned = resize(correlate_locally(known, known).texture_weight, cells) > 0.5
    if reference.border:  # this copy's may be of another colour
        patterned &= cv2.dilate(resize(reference.border.mask(reference.sheet_size), cells), disc(7)) == 0
    distance = 2 * resize(grid, cells) @ np.array([np.cos(normal), np.sin(normal)]) - offset
    near = np.exp(-((distance[..., None] / REACH) ** 4))
    tracker = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    tracker.setFinestScale(0)
    shifts = np.zeros((*cells[::-1], 2), np.float32)
    for _ in range(ROUNDS):
        flow = resize(tracker.calc(reference.pattern, even_contrast(seen), np.zeros_like(grid)), cells)
        steps = [median_along(part, patterned, turning(normal), LENGTH) for part in cv2.split(flow)]
        shifts += near * smooth(cv2.merge(steps), 0.7)
        down, across = (np.asarray(np.gradient(shifts, axis=axis)) for axis in (0, 1))
        normal = float(np.angle(np.sum((across + 1j * down) ** 2))) / 2  # the anchors gave it only roughly
        seen = cv2.remap(
            first, grid + resize(shifts, size), None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
    before, after = (correlate_locally(each, known).correlation.mean() for each in (first, seen))
    return Gutter(normal, 2 * shifts) if after > before + MIN_GAIN else None


def _strip_astray(anchors: Array, in_place: Array) -> tuple[float, float] | None:
    """The normal and offset of the straight strip in which most anchors are astray, by a Hough transform."""
    if not len(anchors):
        return None
    votes = np.where(np.isin(anchors @ (1, 1j), in_place @ (1, 1j)), -1, 1)
    across = anchors @ np.array([np.cos(NORMALS), np.sin(NORMALS)])
    bins = ((across - across.min()) * 2 / STRIP).astype(int)
    count = bins.max() + 2
    halves = np.bincount(
        (bins + count * np.arange(len(NORMALS))).ravel(), np.repeat(votes, len(NORMALS)), count * len(NORMALS)
    ).reshape(-1, count)
    strips = halves[:, 1:] + halves[:, :-1]
    row, column = divmod(int(strips.argmax()), count - 1)
    return (NORMALS[row], across.min() + (column + 1) * STRIP / 2) if strips.max() >= MIN_ASTRAY else None
