"""Finding the spaces of a bought board, so that it can be enrolled from one picture."""

import cv2
import numpy as np

from vision.imaging.geometry import Floats, box
from vision.imaging.quads import as_corners
from vision.lotto.tiles import find_tiles
from vision.sightings import Corners, Pixels

ALIKE = 0.08  # spaces differ in size and alignment by less than this share of a side
MIN_SPACES = 4  # two rows of two: fewer make no grid
MIN_FILLED = 0.6  # of the grid's cells must be found as spaces; scattered squares fill fewer
COVERAGE = 0.35  # of the board, that its spaces take up at least; a row of printed windows takes less


def find_grid(pixels: Pixels) -> list[Corners]:
    """The spaces of a cropped, straight board in reading order, or none if it shows no grid."""
    boxes = np.array([_bounds(quad) for quad in find_tiles(pixels) if _is_upright(quad)]).reshape(-1, 4)
    sizes = boxes[:, 2:] - boxes[:, :2]
    grids = [_grid(boxes[(np.abs(sizes / size - 1) < ALIKE).all(axis=1)]) for size in sizes]
    area = pixels.shape[0] * pixels.shape[1]
    likely = [grid for grid in grids if sum(map(cv2.contourArea, grid)) > COVERAGE * area]
    # Of a ruled border's two edges the inner is the space, since it is what a card shows.
    best = max(likely, key=lambda grid: (len(grid), -cv2.contourArea(grid[0])), default=[])
    return [as_corners(_snapped(quad, pixels)) for quad in best]


def _snapped(quad: Floats, pixels: Pixels) -> Floats:
    """Each side moved to the sharpest step near it, since a busy picture blurs where its tile ends."""
    (left, top), (right, bottom) = quad[[0, 2]].round().astype(int).clip(0).tolist()
    reach = max(2, round(ALIKE / 2 * (right - left)))
    columns, rows = pixels[top:bottom], pixels.swapaxes(0, 1)[left:right]
    sides = ((columns, left), (rows, top), (columns, right), (rows, bottom))
    return box(*(_sharpest(band, near, reach) for band, near in sides))


def _sharpest(band: Pixels, near: int, reach: int) -> int:
    first = max(0, near - reach)
    steps = np.abs(np.diff(band[:, first : near + reach].astype(np.float32), axis=1)).mean(axis=(0, 2))
    return first + 1 + int(steps.argmax()) if steps.size else near


def _bounds(quad: Floats) -> Floats:
    """Left, top, right and bottom."""
    ordered = np.sort(quad, axis=0) + 0.5
    return np.concatenate([ordered[:2].mean(axis=0), ordered[2:].mean(axis=0)])


def _is_upright(quad: Floats) -> bool:
    ordered = np.sort(quad, axis=0)
    return bool(
        (np.maximum(ordered[1] - ordered[0], ordered[3] - ordered[2]) < ALIKE * np.ptp(quad, axis=0)).all()
    )


def _grid(boxes: Floats) -> list[Floats]:
    """Rows and columns of like boxes. A space whose edge was missed follows from its row and column."""
    columns, rows = _bands(boxes[:, 0::2]), _bands(boxes[:, 1::2])
    overlapping = any(
        (bands[1:, 0] < bands[:-1, 1] - ALIKE * np.ptp(bands[0])).any() for bands in (columns, rows)
    )
    middles = (boxes[:, :2] + boxes[:, 2:]) / 2
    cells = {(np.searchsorted(columns[:, 1], x), np.searchsorted(rows[:, 1], y)) for x, y in middles}
    if overlapping or len(cells) < max(MIN_SPACES, MIN_FILLED * len(columns) * len(rows)):
        return []
    return [box(left, top, right, bottom) for top, bottom in rows for left, right in columns]


def _bands(spans: Floats) -> Floats:
    """The distinct ones among spans along one axis, in order."""
    ordered = spans[spans[:, 0].argsort()]
    breaks = np.flatnonzero(np.diff(ordered[:, 0]) > 2 * ALIKE * np.ptp(ordered[0])) + 1
    return np.array([np.median(group, axis=0) for group in np.split(ordered, breaks)], np.float32)
