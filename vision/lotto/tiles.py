"""Finding tiles: the four-sided patches of a picture that may be lotto spaces or cards.

Plain drawings give too few features to match, but a space or card nearly always has an unbroken edge.
"""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.imaging.geometry import Floats, smooth
from vision.imaging.log_colour import to_log
from vision.imaging.quads import overlap, side_of
from vision.imaging.suppression import suppress_non_maxima
from vision.photos import shrink
from vision.sightings import Pixels

LONGEST = 800  # a table of six boards still has tiles 30 pixels wide
EDGE_STEPS = (0.012, 0.032, 0.08)  # log colour a pixel: a white card on a pale table, up to a noisy photo
PALE_STEP = 0.04  # log colour below the local mean, which paper stays within and ink does not
SMALLEST_SIDE = 17  # pixels: a smaller tile would not fill its thumbnail
FULLNESS = 0.88  # of its quad, that a tile's hull fills; a circle fills 0.79
LONGEST_TO_SHORTEST = 2.4  # sides: an oblong card in a steep view
SAME_TILE = 0.07  # of a side, in place and size together: one edge traced at two thresholds

_HALF_BAND = 2  # pixels from the foot of a steep edge to its middle


def find_tiles(pixels: Pixels, *, outside: Sequence[Floats] = ()) -> list[Floats]:
    """Clockwise quads, in the picture's own pixels. One tile may be found at two sizes."""
    small = _reduced(pixels)
    scale = pixels.shape[1] / small.shape[1]
    free = np.ones(small.shape[:2], np.uint8)
    for taken in outside:
        cv2.fillConvexPoly(free, (taken / scale).round().astype(np.int32), 0)
    colours = smooth(to_log(small), 0.7)
    steepness = _steepness(colours)
    found = [quad for step in EDGE_STEPS for quad in _quads(free * (steepness < step), _HALF_BAND)]
    found += _quads(free * _is_pale(colours), 0.5)
    quads = [(quad + 0.5) * scale - 0.5 for quad in _without_repeats(found)]
    return [quad for quad in quads if not any(overlap(quad, taken) for taken in outside)]


def _reduced(pixels: Pixels) -> Pixels:
    # Halving is several times quicker than averaging by an odd factor.
    while max(pixels.shape[:2]) >= 2 * LONGEST:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
    return shrink(pixels, LONGEST)


def _is_pale(colours: Floats) -> NDArray[np.bool_]:
    """Paper beside ink. It holds a small tile together where its drawing and frame nearly meet."""
    grey = cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY)
    return np.asarray(grey > cv2.blur(grey, (15, 15)) - PALE_STEP)


def _steepness(colours: Floats) -> Floats:
    across, down = (cv2.Sobel(colours, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    blue, green, red = cv2.split(cv2.magnitude(across, down))
    return np.asarray(cv2.max(cv2.max(blue, green), red), np.float32)


def _quads(flat: Pixels, short_by: float) -> Iterator[Floats]:
    """A tile is a flat background round its drawing or, if the drawing fills it, a hole in a flat frame."""
    contours, _ = cv2.findContours(flat, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        if len(contour) < 4:
            continue
        _, _, width, height = cv2.boundingRect(contour)
        if min(width, height) < SMALLEST_SIDE or width * height > 0.9 * flat.size:
            continue
        hull = cv2.convexHull(contour)
        area = cv2.contourArea(hull)
        if area < SMALLEST_SIDE**2 or len(hull) < 4:
            continue
        quad = np.asarray(cv2.approxPolyN(hull, 4), np.float32).reshape(-1, 2)
        corners = quad.tolist()
        sides = list(map(math.dist, corners, corners[1:] + corners[:1]))
        if len(quad) != 4 or max(sides) > LONGEST_TO_SHORTEST * min(sides):
            continue
        if area >= FULLNESS * cv2.contourArea(quad):
            quad = quad if cv2.contourArea(quad, oriented=True) > 0 else quad[::-1]
            # The mask stops short of the true edge, so a background is too small and a hole too large.
            is_hole = cv2.contourArea(contour, oriented=True) > 0
            yield _widened(quad, -short_by if is_hole else short_by)


def _widened(quad: Floats, pixels: float) -> Floats:
    middle = quad.sum(axis=0) / 4
    return np.asarray(middle + (quad - middle) * (1 + 2 * pixels / side_of(quad)), np.float32)


def _without_repeats(quads: list[Floats]) -> list[Floats]:
    if not quads:
        return []
    middles = np.array(quads).mean(axis=1).view(np.complex64)
    sides = np.array([side_of(quad) for quad in quads], np.float32)
    apart = np.abs(middles - middles.T) + np.abs(sides[:, None] - sides)
    return [quads[index] for index in suppress_non_maxima(apart < SAME_TILE * sides[:, None])]
