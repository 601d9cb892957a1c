"""Fingertips on the edge of a board. They are too small for a photo to be called covered, but they can
hide a token or pass for one, and a live camera can afford to wait until they have gone."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, disc, outline, smooth

SIDE = 240  # pixels along the board; a finger is then about ten wide
OUTSIDE, INSIDE = 10, 5  # how far it must run on each side of the edge: in all, more than any token
RIM = slice(2, 5)  # pixels in from the edge, where a border is
STEEP = 13  # levels across two pixels: more is an outline, and less is shading
OTHER_HUE, OTHER_SHADE = 0.22, 0.55  # logarithms of ratios of levels
GLARE = 190  # in every channel
PLAIN = 0.7  # the share of the rim that is of one colour, if the board has a border


def is_held(thumbnail: Array, quad: Array) -> bool:
    """Whether something of one colour lies across the board's edge, where that edge should show."""
    sides = np.linalg.norm(quad - np.roll(quad, -1, axis=0), axis=1)
    width, height = (max(4 * INSIDE, round(SIDE * sides[n::2].mean() / sides.max())) for n in (0, 1))
    to_cut = cv2.getPerspectiveTransform(quad, outline((width, height)) + OUTSIDE)
    size = width + 2 * OUTSIDE, height + 2 * OUTSIDE
    cut = smooth(cv2.warpPerspective(thumbnail, to_cut, size), 0.6)
    y, x = np.indices(size[::-1]) - OUTSIDE
    depth = np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y))

    # A white board on a white desk has no edge to show, so the thing must also be out of place there.
    rim = (depth >= RIM.start) & (depth < RIM.stop)
    strange = _unlike_most(cut, rim)
    if strange[rim].mean() > 1 - PLAIN:
        strange = _unlike_most(cut, depth < -RIM.stop)
    brightest = cut.max(axis=2)
    even = cv2.morphologyEx(cut, cv2.MORPH_GRADIENT, disc(3)).max(axis=2) < STEEP + brightest // 16
    solid = strange & even & (brightest > 0) & (cut.min(axis=2) < GLARE)
    _, patches = cv2.connectedComponents(solid.astype(np.uint8), connectivity=4)
    return bool(np.intersect1d(patches[depth == -OUTSIDE], patches[depth == INSIDE]).any())


def _unlike_most(cut: Array, region: Array) -> Array:
    """Where the colour is not the region's usual one, in light or in shade."""
    levels = np.log(cut + np.float32(10))
    shift = levels - np.median(levels[region], axis=0)
    return np.asarray((np.ptp(shift, axis=2) > OTHER_HUE) | (np.abs(shift.mean(axis=2)) > OTHER_SHADE))
