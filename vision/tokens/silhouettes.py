"""Counters of shapes that the verifier has never met, known by being several, alike and of one colour.

The verifier takes the arms of such a piece for small tokens, or sees none. Here each piece is a connected
patch of one paint. Maps are at half the sheet's size, in cells.
"""

from dataclasses import replace

import cv2
import numpy as np

from vision.appearance.border import Border
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, disc, size_of
from vision.tokens.detections import Detections, Discs
from vision.tokens.proposals import SHADOW_REACH, SURELY_CHANGED, erased
from vision.tokens.sets import DISC_PROBABILITY, MIN_SET, SURE_PIECE, are_one_paint, of_one_colour

MAX_PAINTS = 4  # one for each player
MIN_AREA, MAX_AREA = 100, 1800  # cells: from about the smallest token to the largest
MIN_LENGTH, MAX_LENGTH = 2.2, 6  # radii of the disc of its area: the verifier knows discs, and a pencil has 7
LIKE_SIZE = 0.2  # log of a ratio of radii, which allows for a side that shows
MIN_ALIKE = 0.6  # of a paint's area, so that a few chance patches among rags make no set
MIN_PART = 0.85  # of a piece's radius: a smaller find on it is an arm or a lobe
MAX_WHOLE = 1.3  # times a find's radius: a larger patch is two pieces that touch
PROBABILITY = 0.97  # of a member of such a set
MIN_CONTRAST = 40  # levels between the paint and the print under it: shade and off-colour inks have less
ONE_INK = 0.85  # of that print, if it is of one colour

_THINNEST = disc(3)  # crayon and creases are thinner
_GAP = disc(5)  # print of a piece's own colour leaves gaps in its change
_SHADOW = np.ones((15, 15), np.uint8)


def with_silhouettes(found: Detections, comparison: Comparison, change: Array) -> Detections:
    """With one find for each piece of a set, in place of whatever the verifier made of its parts."""
    seen, expected = comparison.pyramid[1]
    solid = cv2.morphologyEx((change > SURELY_CHANGED).astype(np.uint8), cv2.MORPH_OPEN, _THINNEST)
    if border := comparison.border:  # shade on a border of a player's colour looks like that paint
        solid[Border(0, border.inner // 2).mask(size_of(solid)) > 0] = 0
    discs = found[found.p >= DISC_PROBABILITY]
    unexplained = erased(solid, discs.discs, SHADOW_REACH)
    for _ in range(MAX_PAINTS):
        if (paint := _commonest_colour(seen, unexplained)) is None:
            break
        painted = _patches_of(paint, seen, solid)
        pieces, labels = _alike_pieces(painted, paint, expected)
        unexplained[cv2.dilate(painted, _SHADOW) > 0] = 0
        # Where a colour's tokens are plainly discs, other patches of it are heaps of them, or shade.
        if len(pieces) > 2 * are_one_paint(discs.pigment, paint).sum():
            found = _replace_parts(found, pieces, labels)
    return _with_toys_centred(found, seen, solid)


def _with_toys_centred(found: Detections, seen: Array, solid: Array) -> Detections:
    """The verifier may settle on one end of a long toy, while its patch shows the whole."""
    xy, radius = found.discs.sheet_xy.copy(), found.discs.radius.copy()
    for toy in np.flatnonzero((found.p_piece >= SURE_PIECE) & (found.p < SURE_PIECE)):
        _, _, measures, centres = cv2.connectedComponentsWithStats(
            _patches_of(found.pigment[toy], seen, solid)
        )
        patches = Discs(2 * centres[1:] + 0.5, 2 * np.sqrt(measures[1:, cv2.CC_STAT_AREA] / np.pi))
        for x, y, own in patches:
            if np.hypot(*(xy[toy] - (x, y))) < own and MIN_PART < own / radius[toy] < MAX_WHOLE:
                xy[toy], radius[toy] = (x, y), own
    return replace(found, discs=Discs(xy, radius))


def _commonest_colour(seen: Array, where: Array) -> Array | None:
    """None if there is too little of it for a set."""
    if cv2.countNonZero(where) < MIN_SET * MIN_AREA:
        return None
    colours = seen[where > 0].astype(np.float32)
    bins = (colours // 32 @ (1, 8, 64)).astype(int)
    paint = np.median(colours[bins == np.bincount(bins).argmax()], axis=0)
    return paint if are_one_paint(colours, paint).sum() >= MIN_SET * MIN_AREA else None


def _patches_of(paint: Array, seen: Array, solid: Array) -> Array:
    near = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, disc(9))
    near[near > 0] = are_one_paint(seen[near > 0].astype(np.float32), paint)
    return cv2.morphologyEx(cv2.morphologyEx(near, cv2.MORPH_OPEN, _THINNEST), cv2.MORPH_CLOSE, _GAP)


def _alike_pieces(painted: Array, paint: Array, expected: Array) -> tuple[Detections, Array]:
    """The patches of the usual size, if they are most of that paint, and a map of their numbers from 1."""
    count, labels, measures, centres = cv2.connectedComponentsWithStats(painted)
    owners, under = labels[painted > 0], expected[painted > 0].astype(np.float32)
    area = np.maximum(measures[:, cv2.CC_STAT_AREA], 1)
    radius = np.sqrt(area / np.pi)
    length = measures[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) / radius
    contrast = np.bincount(owners, np.abs(under - paint).max(axis=1), count) / area
    plain = np.flatnonzero((area >= MIN_AREA) & (contrast >= MIN_CONTRAST))
    compact = plain[(length[plain] < MAX_LENGTH) & (area[plain] < MAX_AREA)]
    peers = np.abs(np.log(radius[compact, None] / radius[compact])) < LIKE_SIZE
    alike = compact[peers[(peers @ area[compact]).argmax()]] if len(compact) else compact
    if (
        area[alike].sum() <= MIN_ALIKE * area[plain].sum()
        or (length[alike] > MIN_LENGTH).sum() < max(MIN_SET, len(alike) / 2)
        or _is_one_ink(under[np.isin(owners, alike)])
    ):
        alike = alike[:0]
    numbers = np.zeros(count, np.int32)
    numbers[alike] = np.arange(len(alike)) + 1
    p, pigment = np.full(len(alike), PROBABILITY), np.tile(paint.astype(float), (len(alike), 1))
    return Detections(Discs(2 * centres[alike] + 0.5, 2 * radius[alike]), p, p, pigment), numbers.take(
        labels.astype(int)
    )


def _is_one_ink(under: Array) -> bool:
    """Pieces lie on print of all sorts, while a failing printer turns one colour into another."""
    return bool(are_one_paint(under, np.median(under, axis=0)).mean() > ONE_INK)


def _replace_parts(found: Detections, pieces: Detections, labels: Array) -> Detections:
    """A piece that the verifier has found whole keeps that find."""
    x, y = np.clip(found.discs.sheet_xy // 2, 0, np.subtract(size_of(labels), 1)).astype(int).T
    on = labels[y, x, None] == np.arange(len(pieces)) + 1
    on |= found.discs.distances(pieces.discs) < pieces.discs.radius  # the middle of a ring is bare
    on &= of_one_colour(found, pieces)
    whole = on & (found.p_piece[:, None] >= SURE_PIECE)
    whole &= found.discs.radius[:, None] > MIN_PART * np.median(pieces.discs.radius)
    known = whole.any(axis=0)
    return Detections.join(found[~(on & ~(whole & known)).any(axis=1)], pieces[~known])
