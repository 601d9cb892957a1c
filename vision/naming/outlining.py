"""Outlines at a point of a picture, from close up or from afar."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from models.naming.segmenter import GRID, TILE, Features, Floats, Segmenter
from vision.sightings import Pixels, Point

# Lengths are in spans. A picture's span is the side of a square of the same area: 224 mm on A4.
TILE_SIDE = 0.66  # a token's width is then six cells of features
TILE_STRIDE = 0.6  # of a tile's side, at most, so that any small thing lies whole in some tile
WINDOW = 26  # cells of a tile that the decoder looks at: a fifth of the cost, for masks that are as good
CLOSE_SPACING = 0.027  # between probes: 6 mm, so that one falls on anything half as wide as a token
MIDDLE_SPACING = 0.06
FAR_SPACING = 0.13
SMALLEST = 0.009  # the side of a square as large as the least thing: 2 mm
MIN_SCORE = 0.25  # lenient, since a drawn whole often scores far below its plain parts
MIN_STABILITY = 0.4
SCRAP = 0.08  # of a mask's largest piece: a smaller piece is noise


@dataclass(frozen=True)
class Outline:
    shape: BaseGeometry
    """In the picture's pixels."""
    score: float
    """The segmenter's estimate of its IoU with a real thing."""
    stability: float
    """The share of the mask that stays when the threshold moves from a logit of -1 to 1."""


class Tile(NamedTuple):
    """A part of the picture that the segmenter sees at once."""

    left: int
    top: int
    width: int
    height: int


class Probe(NamedTuple):
    """One question to the segmenter."""

    tile: Tile
    board_xy: Point
    cells: int
    """The side of the decoder's window."""


def span_of(picture: Pixels) -> float:
    return math.sqrt(picture.shape[0] * picture.shape[1])


class Outliner:
    """Each tile is encoded when it is first needed, which takes seconds. A probe then takes milliseconds."""

    def __init__(self, picture: Pixels, segmenter: Segmenter) -> None:
        self._picture, self._segmenter = picture, segmenter
        self._features: dict[Tile, Features] = {}
        self._span = span_of(picture)
        height, width = picture.shape[:2]
        side = min(math.ceil(TILE_SIDE * self._span), height, width)
        self._overview = Tile(0, 0, width, height)
        self._tiles = [Tile(x, y, side, side) for y in _starts(height, side) for x in _starts(width, side)]

    def sweep(self) -> list[Probe]:
        """Probes for the whole picture: for backgrounds, large things, then small ones tile by tile."""
        far = [Probe(self._overview, point, GRID) for point in self._lattice(FAR_SPACING)]
        middle = [Probe(self._overview, point, WINDOW) for point in self._lattice(MIDDLE_SPACING)]
        return far + middle + sorted(map(self._close_up, self._lattice(CLOSE_SPACING)))

    def probes_at(self, board_xy: Point) -> list[Probe]:
        return [self._close_up(board_xy), Probe(self._overview, board_xy, GRID)]

    def outlines(self, probe: Probe) -> list[Outline]:
        """Up to three. A thing that runs out of the decoder's window is left to a wider probe."""
        corner, zoom = np.array(probe.tile[:2]), np.array(probe.tile[2:]) / TILE
        x, y = (probe.board_xy - corner) / zoom
        masks = self._segmenter.masks_at(self._encoded(probe.tile), (x, y), probe.cells)
        start, extent = corner + zoom * masks.window[:2], zoom * masks.window[2]
        # The picture's own edge cuts nothing off.
        low = np.where(start < 1, -np.inf, start + 4 * zoom)
        high = np.where(start + extent > np.array(self._overview[2:]) - 1, np.inf, start + extent - 4 * zoom)
        outlines = []
        for logits, score in zip(masks.logits, masks.scores.tolist(), strict=True):
            stability = float((logits > 1).sum() / max((logits > -1).sum(), 1))
            if score < MIN_SCORE or stability < MIN_STABILITY:
                continue
            shape = _traced(logits, start, extent, least_area := (SMALLEST * self._span) ** 2)
            if shape.area >= least_area and all(low < shape.bounds[:2]) and all(shape.bounds[2:] < high):
                outlines.append(Outline(shape, score, stability))
        return outlines

    def _close_up(self, board_xy: Point) -> Probe:
        def off_centre(tile: Tile) -> float:
            return math.dist(board_xy, (tile.left + tile.width / 2, tile.top + tile.height / 2))

        return Probe(min(self._tiles, key=off_centre), board_xy, WINDOW)

    def _lattice(self, spacing: float) -> list[Point]:
        """Hexagonal, which leaves the smallest gaps."""
        width, height = self._overview[2:]
        step = spacing * self._span
        columns, rows = math.ceil(width / step), math.ceil(height / (step * math.sqrt(3) / 2))
        return [
            ((column + 0.25 + row % 2 / 2) * width / columns, (row + 0.5) * height / rows)
            for row in range(rows)
            for column in range(columns)
        ]

    def _encoded(self, tile: Tile) -> Features:
        if tile not in self._features:
            part = self._picture[tile.top : tile.top + tile.height, tile.left : tile.left + tile.width]
            interpolation = cv2.INTER_AREA if min(part.shape[:2]) > TILE else cv2.INTER_CUBIC
            square = cv2.resize(part, (TILE, TILE), interpolation=interpolation)
            self._features[tile] = self._segmenter.encode(np.ascontiguousarray(square[..., ::-1], np.uint8))
        return self._features[tile]


def _starts(length: int, side: int) -> list[int]:
    count = 1 + math.ceil((length - side) / (TILE_STRIDE * side))
    return [round(start) for start in np.linspace(0, length - side, count)]


def _traced(logits: Floats, start: Floats, extent: Floats, least_area: float) -> BaseGeometry:
    """The mask as polygons, less its scraps and its smallest holes."""
    fine = cv2.resize(logits, None, fx=3, fy=3, interpolation=cv2.INTER_LINEAR)
    pixel = extent / len(fine)
    contours, hierarchy = cv2.findContours(
        (fine > 0).astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    rings = {
        index: start + (ring[:, 0] + 0.5) * pixel
        for index, contour in enumerate(contours)
        if cv2.contourArea(contour) * pixel.prod() > least_area / 2
        and len(ring := cv2.approxPolyDP(contour, 1.0, True)) >= 3
    }
    parents = {index: hierarchy[0, index, 3] for index in rings}
    pieces = [
        shapely.Polygon(ring, [rings[hole] for hole in rings if parents[hole] == index])
        for index, ring in rings.items()
        if parents[index] < 0
    ]
    largest = max((piece.area for piece in pieces), default=0)
    kept = shapely.MultiPolygon([piece for piece in pieces if piece.area >= SCRAP * largest])
    return shapely.make_valid(kept, method="structure", keep_collapsed=False)
