"""Segmenting what changed, in HSV, and proposing a disc wherever a token might lie.

Missing a token here is final, while a false proposal only costs the verifier a glance, so every threshold is
low. The change map is half the sheet's size, and its pixels are called cells.
"""

import cv2
import numpy as np

from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, resize, size_of, smooth
from vision.imaging.suppression import suppress_non_maxima
from vision.tokens.detections import Discs

# Segmenting.
EDGE_FORGIVENESS = 0.7  # of a difference that the print has a cell away, as edges never line up exactly
VALUE_WEIGHT = 0.6  # beside chroma's 1, since shadows change brightness alone
MIN_NOISE = 7.0  # levels; even a perfect photo differs by this much
NOISE_PER_MEDIAN = 2.2  # most of a board is unchanged, so its median difference measures the noise
HALF_CHANGED = 1.6  # times the noise, at which the map reads 0.5
SURELY_CHANGED = 0.8  # on the map: twice that difference

# Blobs, by a centre-surround filter.
BOX_SIDES = (7, 11, 15, 21, 29, 39)  # cells: tokens from 2% to 11% of the sheet
COARSE_SIDE = 14  # cells: from here up, a map of half the size places a blob well enough
SURROUND_SIDE = 1.7  # of the box's: the surround then has twice its area
SURROUND_WEIGHT = 0.8  # under 1, so that a token beside another still stands out
CROWDED_SURROUND_WEIGHT = 0.3  # in the second search, which is for tokens that touch
RADIUS_PER_SIDE = 1.15  # sheet pixels for each cell: the disc of about the box's area
SIDE_PER_RADIUS = 0.7  # cells for each sheet pixel: the box that fits inside the disc
MIN_SCORE = 0.13  # on the map; a bare rim scores little more
MIN_CHANGED_SHARE = 0.22  # of a disc: even a token on its own colour shows its edge and its shadow
MAX_PROPOSALS = 200  # it bounds the verifier's time on a board that has changed all over

# The verifier walks to a token from this far off, so a better proposal stands for those within it.
CAPTURE_DISTANCE = 0.7  # its radii
CAPTURE_RATIOS = (0.6, 2.3)  # its radius over theirs

# Round a token, in its radii.
TOKEN_REACH = 1.1  # its blurred edge
SHADOW_REACH = 1.5  # its shadow
SURROUND_RING = 1.6  # just past that

_ANGLES = np.arange(256) * (2 * np.pi / 256)
_COS, _SIN = np.cos(_ANGLES).astype(np.float32), np.sin(_ANGLES).astype(np.float32)
_OVER_A_DISC = np.array([(x, y) for x in range(-4, 5) for y in range(-4, 5) if x * x + y * y <= 20]) / 4.5
_ROUND_A_DISC = SURROUND_RING * np.c_[_COS[::8], _SIN[::8]]
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def segment_change(comparison: Comparison) -> Array:
    """A map at half the sheet's size, from 0 (as printed) to 1 (surely changed)."""
    seen, expected = map(_hsv_cone, comparison.pyramid[1])
    beyond = cv2.max(seen - cv2.dilate(expected, _NEIGHBOURS), cv2.erode(expected, _NEIGHBOURS) - seen)
    difference = EDGE_FORGIVENESS * np.maximum(beyond, 0) + (1 - EDGE_FORGIVENESS) * cv2.absdiff(
        seen, expected
    )
    distance = np.sqrt(cv2.transform(difference * difference, np.array([[1, 1, VALUE_WEIGHT]], np.float32)))
    noise = max(MIN_NOISE, NOISE_PER_MEDIAN * float(np.median(distance[::4, ::4])))
    squared = np.square(distance / (HALF_CHANGED * noise))
    return np.asarray(squared / (1 + squared))


def propose_discs(change: Array) -> Discs:
    """Blobs of every token size that are more changed than their surroundings, the likeliest first."""
    maps = _softened(change)
    by_size, scores = zip(*(_blobs(maps, side, SURROUND_WEIGHT) for side in BOX_SIDES), strict=True)
    discs = Discs.join(*by_size)
    changed = _is_changed(change, discs)
    return _best(discs[changed], np.concatenate(scores)[changed])


def propose_among(change: Array, tokens: Discs) -> Discs:
    """Discs like the tokens in what those leave unexplained. This parts the ones that touch or overlap."""
    radius = float(np.quantile(tokens.radius, 0.25))  # in a heap, tokens measure too large
    rest = erased(change, Discs(tokens.sheet_xy, np.full(len(tokens), radius)), TOKEN_REACH)
    blobs = _best(*_blobs(_softened(rest), int(radius * SIDE_PER_RADIUS) | 1, CROWDED_SURROUND_WEIGHT))
    discs = Discs(blobs.sheet_xy, np.full(len(blobs), radius))[: MAX_PROPOSALS // 4]
    return discs[_is_changed(change, discs)]


def erased(cells: Array, discs: Discs, reach: float) -> Array:
    """A copy of a map, with nothing within `reach` radii of each disc."""
    rest = cells.copy()
    for x, y, radius in discs:
        cv2.circle(rest, (round(x / 2), round(y / 2)), round(reach * radius / 2), 0, cv2.FILLED)
    return rest


def change_around(change: Array, discs: Discs, tokens: Discs) -> Array:
    """The share of a ring round each disc that has surely changed, other than by those tokens."""
    points = discs.points(_ROUND_A_DISC)
    distances = np.linalg.norm(points[:, :, None] - tokens.sheet_xy, axis=3)
    free = (distances > SHADOW_REACH * tokens.radius).all(axis=2)
    free &= ((points >= 0) & (points < 2 * np.array(size_of(change)))).all(axis=2)
    return np.asarray((free & (change_at(change, points) > SURELY_CHANGED)).mean(axis=1))


def change_at(change: Array, sheet_xy: Array) -> Array:
    cells = np.clip(np.rint((sheet_xy - 0.5) / 2), 0, np.subtract(size_of(change), 1)).astype(int)
    return np.asarray(change[cells[..., 1], cells[..., 0]])


def _is_changed(change: Array, discs: Discs) -> Array:
    return np.asarray(change_at(change, discs.points(_OVER_A_DISC)).mean(axis=1) >= MIN_CHANGED_SHARE)


def _hsv_cone(pixels: Array) -> Array:
    """Hue as an angle and chroma as a radius, so that the hue of a grey or a black counts for nothing."""
    hue, saturation, value = cv2.split(cv2.cvtColor(pixels, cv2.COLOR_BGR2HSV_FULL))
    brightness = value.astype(np.float32)
    chroma = cv2.multiply(saturation, value, scale=1 / 255, dtype=cv2.CV_32F)
    return cv2.merge([chroma * cv2.LUT(hue, _COS), chroma * cv2.LUT(hue, _SIN), brightness])


def _softened(change: Array) -> tuple[Array, Array]:
    """Without single cells' noise, at its own size and at half of it."""
    soft = smooth(change, 1)
    return soft, resize(soft, (soft.shape[1] // 2, len(soft) // 2))


def _blobs(maps: tuple[Array, Array], side: int, surround_weight: float) -> tuple[Discs, Array]:
    """The local maxima of one centre-surround filter, and their scores."""
    step = 2 if side >= COARSE_SIDE else 1
    narrow, wide = side // step | 1, int(side * SURROUND_SIDE) // step | 1
    centre, whole = (cv2.blur(maps[step - 1], (each, each)) for each in (narrow, wide))
    share = (narrow / wide) ** 2
    weight = surround_weight / (1 - share)  # the surround is the whole less the centre's share of it
    score = cv2.addWeighted(centre, 1 + weight * share, whole, -weight, 0)
    peaks = (score >= cv2.dilate(score, np.ones((narrow, narrow), np.uint8))) & (score > MIN_SCORE)
    y, x = np.divmod(np.flatnonzero(peaks), score.shape[1])
    sheet_xy = 2 * step * (np.column_stack([x, y]) + 0.5) - 0.5
    return Discs(sheet_xy, np.full(len(x), RADIUS_PER_SIDE * side)), score[y, x]


def _best(discs: Discs, scores: Array) -> Discs:
    """Drop each disc that a better one of about its size already stands for."""
    discs = discs[np.argsort(-scores, kind="stable")[: 4 * MAX_PROPOSALS]]  # the comparison is quadratic
    ratio = discs.radius[:, None] / discs.radius
    captured = discs.distances(discs) < CAPTURE_DISTANCE * discs.radius[:, None]
    captured &= (ratio > CAPTURE_RATIOS[0]) & (ratio < CAPTURE_RATIOS[1])
    return discs[suppress_non_maxima(captured)[:MAX_PROPOSALS]]
