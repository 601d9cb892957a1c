"""Which items a token may stand for, from where it lies."""

from dataclasses import dataclass
from functools import lru_cache, reduce

import shapely
from shapely.geometry.base import BaseGeometry

from annotations.board import Board, Guess, Item, Point, lineage
from annotations.shapes import enclosed_by


@dataclass(frozen=True)
class Spot:
    """What is at one place on a board."""

    under: Item | None
    """The topmost item under the token's centre."""
    meant: tuple[Item, ...]
    """That item with its wholes, topmost first, or the nearest if the centre is on none."""
    neighbours: tuple[Item, ...]
    """Other items that the token overlaps, the nearest first."""


def shape_of(item: Item | Guess) -> BaseGeometry:
    return reduce(shapely.symmetric_difference, map(enclosed_by, item.region))


class Regions:
    """A board's regions, indexed for looking up."""

    def __init__(self, board: Board) -> None:
        self._items = board.items
        self._positions = {item.id: position for position, item in enumerate(board.items)}
        self._wholes = {item.id: item.part_of for item in board.items}
        self._shapes = [shape_of(item) for item in board.items]
        self._index = shapely.STRtree(self._shapes)
        self._recent_spots = lru_cache(128)(self._spot)  # a token is looked up to be named, and to be judged

    def at(self, board_xy: Point, radius: float) -> Spot:
        return self._recent_spots(*board_xy, radius)

    def _spot(self, x: float, y: float, radius: float) -> Spot:
        near = self._index.query(shapely.box(x - radius, y - radius, x + radius, y + radius))
        distances = shapely.distance(self._index.geometries[near], shapely.points(x, y))
        within = zip(distances.tolist(), near.tolist(), strict=True)
        # Rounded, so that a part and its whole are equally near where they share an edge.
        ranked = sorted((round(distance, 3), -index) for distance, index in within if distance <= radius)
        reached = [self._items[-index] for _, index in ranked]
        nearest = [self._items[-index] for distance, index in ranked if distance == ranked[0][0]]
        meant = [item for item in nearest if self._related(item, nearest[0])]
        neighbours = tuple(item for item in reached if item not in meant)
        return Spot(nearest[0] if ranked and ranked[0][0] == 0 else None, tuple(meant), neighbours)

    def middle_of(self, item: Item | Guess) -> Point:
        """Where a token would surely mean this item: deep inside the part of it that shows."""
        position = self._positions[item.id] if isinstance(item, Item) else -1
        shape = self._shapes[position] if isinstance(item, Item) else shape_of(item)
        above = [self._shapes[index] for index in self._index.query(shape) if index > position]
        showing = shape.difference(shapely.union_all(above))
        area = showing if showing.area else shape
        if not area.area:
            return item.region[0][0]
        x, y = shapely.maximum_inscribed_circle(area).coords[0]
        return x, y

    def depth_at(self, item: Item, board_xy: Point) -> float:
        """How far a place is from the item's outline."""
        return float(self._shapes[self._positions[item.id]].boundary.distance(shapely.Point(board_xy)))

    def _related(self, one: Item, other: Item) -> bool:
        return one.id in lineage(self._wholes, other.id) or other.id in lineage(self._wholes, one.id)
