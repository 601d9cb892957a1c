"""Counters of any shape. A lone brick or die is no token, but several alike of one colour are somebody's."""

from dataclasses import replace

import numpy as np

from vision.imaging.geometry import Array
from vision.tokens.detections import Detections, Discs

MIN_SET = 3  # two alike may be a pair of dice
SURE_PIECE = 0.85  # probability, for a piece to vouch for others
SURELY_PLAIN = 0.9  # probability of a plain token
SURELY_CLUTTER = (
    0.1  # the same: plain tokens do not vouch for a piece under this, such as a die of their colour
)
LIKE_SIZE = 0.3  # log of a ratio of radii: a bear on its side is smaller than one on its back
LIKE_PIGMENT = 0.25  # distance between pigments that are scaled to a length of 1: red to orange is more
LIKE_BRIGHTNESS = 0.6  # log of a ratio, which tells white from black
DARK_OFFSET = 20  # levels added to a pigment, since the hue of black is noise

# The verifier may settle on a part of a toy: a bear's paw, or half of a long brick.
MAX_LIMB_RADIUS = 0.8  # of the toy's
JOINED = 1.4  # of the larger one's radii: the centres of two that only touch are further apart
SURELY_WHOLE = 0.97  # probability of a plain token, which discs have even where they overlap


def whole_toys(found: Detections) -> Detections:
    """Without the limbs of toys, and with their halves joined."""
    xy, radius, p_piece = found.discs.sheet_xy.copy(), found.discs.radius.copy(), found.p_piece.copy()
    joined = of_one_colour(found, found) & (found.discs.distances(found.discs) < JOINED * radius[:, None])
    joined &= (radius[:, None] > radius) & (p_piece[:, None] > 0.5)
    kept = np.ones(len(found), bool)
    for toy, part in np.argwhere(joined):
        if not (kept[toy] and kept[part]):
            continue
        if radius[part] < MAX_LIMB_RADIUS * radius[toy] and p_piece[toy] >= SURE_PIECE:
            kept[part] = False
        elif p_piece[part] > 0.5 and min(found.p[toy], found.p[part]) < SURELY_WHOLE:
            kept[part] = False
            radius[toy] += np.linalg.norm(xy[toy] - xy[part]) / 4
            xy[toy] = (xy[toy] + xy[part]) / 2
            p_piece[toy] = 1 - (1 - p_piece[toy]) * (1 - p_piece[part])
    return replace(found, discs=Discs(xy, radius), p_piece=p_piece)[kept]


def with_sets(found: Detections, free: Array) -> Detections:
    """A member of a set is as surely a token as it is a piece. Only the `free` ones can make up a set."""
    sure = _alike(found) & (free & (found.p_piece >= SURE_PIECE))
    shaped = (sure & (found.p < SURELY_PLAIN)).sum(axis=1)
    in_set = (sure.sum(axis=1) >= MIN_SET) & ((shaped >= MIN_SET) | (found.p > SURELY_CLUTTER))
    return replace(found, p=np.where(in_set, np.maximum(found.p, found.p_piece), found.p))


def of_one_colour(these: Detections, those: Detections) -> Array:
    """N × M booleans."""
    a, b = these.pigment[:, None] + DARK_OFFSET, those.pigment[None] + DARK_OFFSET
    bright_a, bright_b = (np.linalg.norm(each, axis=2, keepdims=True) for each in (a, b))
    tint = np.linalg.norm(a / bright_a - b / bright_b, axis=2)
    return np.asarray((tint < LIKE_PIGMENT) & (np.abs(np.log(bright_a / bright_b)[..., 0]) < LIKE_BRIGHTNESS))


def _alike(found: Detections) -> Array:
    radius = found.discs.radius
    return np.asarray(of_one_colour(found, found) & (np.abs(np.log(radius[:, None] / radius)) < LIKE_SIZE))
