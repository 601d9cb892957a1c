"""A guess at the outline of the thing at a point.

The neighbourhood is cut into patches of one colour. A thing is made of patches that end near the point,
while the background and larger things run on.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.enrol.edges import Floats, colour_edges, weighted_lab
from vision.sightings import Pixels, Point

_WINDOW = 224  # pixels: the neighbourhood is cut at this size, which keeps a tap instant
_SPAN = 4.0  # radii from the point to the window's edge
_NEAR = 1.2  # radii: a patch that lies mostly within this is part of the thing
_MOSTLY = 0.7
_FARTHEST = 3.0  # radii: where the point's own patch is cut off
_SAME_COLOUR = 16  # Lab units
_RUNS_ON = 0.25  # the share of a colour that lies beyond the farthest reach
_CORE = 0.4  # radii: always inside
_FLAT = 2.5  # Lab units a pixel: less change than this is one colour

_RADII = np.hypot(*(np.indices((_WINDOW, _WINDOW)) + 0.5 - _WINDOW / 2)) * (2 * _SPAN / _WINDOW)


def suggest_outline(picture: Pixels, board_xy: Point, radius: float) -> tuple[Point, ...]:
    """An outline that holds the point. `radius` is about that of a token: half a small thing's width."""
    height, width = picture.shape[:2]
    centre = np.clip(board_xy, 0, (width - 1, height - 1))
    side = max(8, round(2 * _SPAN * radius))
    around = cv2.getRectSubPix(picture, (side, side), (float(centre[0]), float(centre[1])))
    window = np.asarray(cv2.resize(around, (_WINDOW, _WINDOW), interpolation=cv2.INTER_AREA), np.uint8)
    contours, _ = cv2.findContours(_thing(weighted_lab(window)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    outline = cv2.approxPolyDP(max(contours, key=cv2.contourArea), 1.2, True).reshape(-1, 2)
    points = np.clip(centre + (outline + 0.5 - _WINDOW / 2) * (side / _WINDOW), 0, (width, height))
    return tuple((round(x, 1), round(y, 1)) for x, y in points.tolist())


def _patches(lab: Floats) -> NDArray[np.int32]:
    """A number for each pixel. Edges and thin lines go to the nearest flat area."""
    strength, _ = colour_edges(lab)
    busy = strength > max(_FLAT, float(np.percentile(strength, 35)))
    _, patches = cv2.distanceTransformWithLabels(busy.astype(np.uint8), cv2.DIST_L2, 3)
    return np.asarray(np.unique(patches, return_inverse=True)[1], np.int32).reshape(patches.shape)


def _thing(lab: Floats) -> NDArray[np.uint8]:
    patches, middle = _patches(lab), (_WINDOW // 2, _WINDOW // 2)
    own, areas = patches[middle], np.bincount(patches.ravel())

    def mean_of(values: NDArray[Any]) -> Floats:
        return np.bincount(patches.ravel(), values.ravel()) / areas

    flat = cv2.medianBlur(lab, 5)
    colours = np.stack([mean_of(flat[..., channel]) for channel in range(3)], axis=1)
    alike = np.linalg.norm(colours[:, None] - colours, axis=2) < _SAME_COLOUR
    far = mean_of(_RADII > _FARTHEST)
    # Stripes and tiles cut a background into small patches, but its colour still runs on.
    background = alike @ (far * areas) > _RUNS_ON * (alike @ areas)
    near = (mean_of(_RADII < _NEAR) > _MOSTLY) & (~background | alike[own])
    chosen = near | (alike[own] & ~background & (far < 0.1))
    reach = _FARTHEST if _RADII[patches == own].max() < _SPAN else _NEAR
    thing = chosen[patches] | ((patches == own) & (reach > _RADII)) | (_RADII < _CORE)
    wide, narrow = (cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)) for side in (15, 7))
    joined = cv2.morphologyEx(thing.astype(np.uint8), cv2.MORPH_CLOSE, wide)  # across thick ink lines
    solid = cv2.morphologyEx(joined, cv2.MORPH_OPEN, narrow)
    _, pieces = cv2.connectedComponents(solid, connectivity=4)
    return np.asarray(pieces == pieces[middle], np.uint8)
