"""Finding free room on a sheet, on a coarse grid."""

from dataclasses import dataclass
from functools import cache
from random import Random
from xml.etree.ElementTree import Element

import cv2
import numpy as np
from numpy.typing import NDArray

from annotations.kit.canvas import BORDER, HEIGHT, WIDTH
from annotations.kit.compose import document
from annotations.kit.drawings import openmoji
from annotations.kit.raster import render

CELL = 8
"""Picture pixels to a cell, which is about a millimetre."""
Y, X = (np.indices((HEIGHT // CELL, WIDTH // CELL)) + 0.5) * CELL
"""The middle of every cell, in picture pixels."""
Zone = NDArray[np.bool_]

_GAP = 2  # cells between things, so that a token on one does not mean its neighbour
_TRIES = 4  # the snuggest of this many free spots is taken: more would line things up along the edges


@dataclass(frozen=True, eq=False)
class Shape:
    """A drawing's convex outline, cut to its ink."""

    mask: NDArray[np.uint8]

    @property
    def aspect(self) -> float:
        return float(self.mask.shape[1] / self.mask.shape[0])

    @property
    def fullness(self) -> float:
        """The share of a square of its longer side that it covers."""
        return float(self.mask.sum() / max(self.mask.shape) ** 2)

    def cells(self, size: float, *, flip: bool = False) -> NDArray[np.uint8]:
        """With a longer side of `size` pixels."""
        scale = size / CELL / max(self.mask.shape)
        scaled = cv2.resize(self.mask * 255, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return np.asarray(scaled[:, :: -1 if flip else 1] > 0, np.uint8)


@cache
def shape_of(art: str, turn: int) -> Shape:
    turned = Element("g", transform=f"rotate({turn} 36 36)")
    turned.append(openmoji(art))
    inked = np.asarray(render(document(turned, "-16 -16 104 104"), 104).getchannel("A")) > 64
    hull = cv2.convexHull(np.argwhere(inked)[:, ::-1].astype(np.int32))
    left, top, width, height = cv2.boundingRect(hull)
    mask = cv2.fillConvexPoly(np.zeros(inked.shape, np.uint8), hull, 1)
    return Shape(np.asarray(mask[top : top + height, left : left + width], np.uint8))


def box(left: float, top: float, right: float, bottom: float) -> Zone:
    return np.asarray((left <= X) & (right >= X) & (top <= Y) & (bottom >= Y))


class Room:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._taken = ~box(BORDER, BORDER, WIDTH - BORDER, HEIGHT - BORDER)

    def take(self, zone: Zone) -> None:
        self._taken |= zone

    def claim(self, cells: NDArray[np.uint8], foot: Zone, body: Zone) -> tuple[float, float] | None:
        """Take a free spot where the shape lies within `body` and the middle of its foot in `foot`."""
        height, width = cells.shape
        padded = np.pad(cells, _GAP)
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * _GAP + 1,) * 2)
        halo = np.asarray(cv2.dilate(padded, disc), np.uint8)
        free = (_overlap(self._taken, halo, _GAP) < 0.5) & (_overlap(~body, cells, 0) < 0.5)
        spots = np.argwhere(free & foot)
        if not len(spots):
            return None
        clearance = cv2.distanceTransform(np.asarray(free, np.uint8), cv2.DIST_L1, 3)
        tried = (spots[self._dice.randrange(len(spots))] for _ in range(_TRIES))
        row, column = min(tried, key=lambda spot: clearance[spot[0], spot[1]]).tolist()
        top, left = row - height + 1, column - width // 2
        self._taken[top : top + height, left : left + width] |= cells > 0
        return (left + width / 2) * CELL, (row + 1) * CELL


def _overlap(zone: Zone, cells: NDArray[np.uint8], margin: int) -> NDArray[np.float32]:
    """How many cells of the zone the shape would cover, for each place of its foot."""
    foot = cells.shape[1] // 2, cells.shape[0] - 1 - margin
    return np.asarray(cv2.filter2D(zone.astype(np.float32), -1, cells.astype(np.float32), anchor=foot))
