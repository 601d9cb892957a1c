"""Counters of any shape. A lone brick or die is no token, but several alike of one colour are somebody's."""

from dataclasses import replace

import numpy as np

from vision.imaging.geometry import Array
from vision.tokens.detections import Detections, Discs

MIN_SET = 3  # two alike may be a pair of dice
SURE_PIECE = 0.85  # probability, for a piece to vouch for others
DISC_PROBABILITY = 0.995  # a toy's round paw or point stays under this, and most discs are over it
SURELY_WHOLE = 0.97  # probability of a piece, which half of one seldom has
SURELY_PLAIN = 0.9  # probability of a plain token
SURELY_CLUTTER = (
    0.1  # the same: plain tokens do not vouch for a piece under this, such as a die of their colour
)
LIKE_SIZE = 0.3  # log of a ratio of radii: a bear on its side is smaller than one on its back
LIKE_PIGMENT = 0.25  # distance between pigments that are scaled to a length of 1: red to orange is more
LIKE_BRIGHTNESS = 0.6  # log of a ratio, which tells white from black
DARK_OFFSET = 20  # levels added to a pigment, since the hue of black is noise

JOINED = 1.15  # of the sum of their radii, between the centres of two halves


def with_halves_joined(found: Detections) -> Detections:
    """The verifier may take a long brick for two pieces, neither of which is like a plain token."""
    xy, radius, p_piece = found.discs.sheet_xy.copy(), found.discs.radius.copy(), found.p_piece.copy()
    half = (found.p < 1 / 2) & (p_piece > 1 / 2) & (p_piece < SURELY_WHOLE)
    touching = found.discs.distances(found.discs) < JOINED * (radius[:, None] + radius)
    kept = np.ones(len(found), bool)
    for a, b in np.argwhere(np.triu(touching & of_one_colour(found, found) & half & half[:, None], 1)):
        if kept[a] and kept[b]:
            xy[a], radius[a], kept[b] = (xy[a] + xy[b]) / 2, np.hypot(radius[a], radius[b]), False
            p_piece[a] = 1 - (1 - p_piece[a]) * (1 - p_piece[b])
    return replace(found, discs=Discs(xy, radius), p_piece=p_piece)[kept]


def with_sets(found: Detections, free: Array) -> Detections:
    """A member of a set is as surely a token as it is a piece. Only the `free` ones can make up a set."""
    sure = _alike(found) & (free & (found.p_piece >= SURE_PIECE))
    shaped = (sure & (found.p < SURELY_PLAIN)).sum(axis=1)
    in_set = (sure.sum(axis=1) >= MIN_SET) & ((shaped >= MIN_SET) | (found.p > SURELY_CLUTTER))
    return replace(found, p=np.where(in_set, np.maximum(found.p, found.p_piece), found.p))


def of_one_colour(these: Detections, those: Detections) -> Array:
    """N × M booleans."""
    return are_one_paint(these.pigment[:, None], those.pigment[None])


def are_one_paint(these: Array, those: Array) -> Array:
    """Colours lie along the last axis, and the other axes are broadcast."""
    a, b = these + DARK_OFFSET, those + DARK_OFFSET
    bright_a, bright_b = (np.linalg.norm(each, axis=-1, keepdims=True) for each in (a, b))
    tint = np.linalg.norm(a / bright_a - b / bright_b, axis=-1)
    return np.asarray((tint < LIKE_PIGMENT) & (np.abs(np.log(bright_a / bright_b)[..., 0]) < LIKE_BRIGHTNESS))


def _alike(found: Detections) -> Array:
    radius = found.discs.radius
    return np.asarray(of_one_colour(found, found) & (np.abs(np.log(radius[:, None] / radius)) < LIKE_SIZE))
