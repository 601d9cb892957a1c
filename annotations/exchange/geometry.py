"""Turning other tools' shapes into regions, and back.

In a pack, a ring inside another is a hole. In LabelMe and COCO, an object is the union of its polygons.
"""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from annotations.board import Item, Point
from annotations.messages import say
from annotations.regions import shape_of
from annotations.shapes import enclosed_by

Outline = tuple[Point, ...]
Region = tuple[Outline, ...]

LARGEST_MASK = 50_000_000  # pixels
_STAIR = 0.75  # pixels: enough to straighten the steps of a mask's edge
_FARTHEST = 1e6  # pixels: no picture is this large, and geometry overflows beyond it


class UnusableShapeError(ValueError):
    """One shape is of no use, though the rest of its file may be. The message says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def points_of(numbers: object) -> Outline:
    """Points from pairs, or from one flat list of x and y."""
    try:
        points = np.array(numbers, dtype=float).reshape(-1, 2)
    except (TypeError, ValueError, OverflowError) as error:
        raise UnusableShapeError(say("shape_not_numbers")) from error
    if not (np.abs(points) < _FARTHEST).all():
        raise UnusableShapeError(say("shape_not_places"))
    return tuple((x, y) for x, y in points.tolist())


def box(one: Point, opposite: Point) -> Outline:
    (left, right), (top, bottom) = sorted((one[0], opposite[0])), sorted((one[1], opposite[1]))
    return (left, top), (right, top), (right, bottom), (left, bottom)


def circle(centre: Point, radius: float) -> Region:
    return rings_of(shapely.Point(centre).buffer(radius, quad_segs=8))


def united(outlines: Iterable[Outline]) -> Region:
    """The region that some polygons cover together. Simple, separate ones keep their points."""
    kept = [outline for outline in outlines if len(outline) >= 3]
    polygons = [shapely.Polygon(outline) for outline in kept]
    if kept and shapely.MultiPolygon(polygons).is_valid:
        return tuple(kept)
    return rings_of(shapely.union_all([enclosed_by(outline) for outline in kept]))


def traced(mask: NDArray[np.bool_], origin: Point = (0, 0)) -> Region:
    """The outline of a mask (height × width) whose top left lies at `origin`."""
    steps = np.diff(np.pad(mask, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (rows, starts), (_, ends) = np.nonzero(steps == 1), np.nonzero(steps == -1)
    x, y = origin
    runs = shapely.box(starts + x, rows + y, ends + x, rows + y + 1)
    return rings_of(shapely.union_all(runs).simplify(_STAIR))


def rings_of(shape: BaseGeometry) -> Region:
    rings = [ring for polygon in _polygons(shape) for ring in (polygon.exterior, *polygon.interiors)]
    if not rings:
        raise UnusableShapeError(say("shape_no_area"))
    return tuple(tuple((round(x, 2), round(y, 2)) for x, y in ring.coords[:-1]) for ring in rings)


def solid_outlines(region: Region) -> Region:
    """A region as polygons without holes: a slit of no width joins each hole to the outside."""
    if shapely.MultiPolygon([shapely.Polygon(ring) for ring in region]).is_valid:
        return region
    shape = shape_of(Item(id="any", region=region))
    return tuple(_slit(shapely.orient_polygons(each)) for each in _polygons(shape)) or region


def _polygons(shape: BaseGeometry) -> Sequence[BaseGeometry]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area > 0]


def _slit(polygon: BaseGeometry) -> Outline:
    outline: list[Point] = list(polygon.exterior.coords[:-1])
    for hole in polygon.interiors:
        nearest = int(np.linalg.norm(np.subtract(outline, hole.coords[0]), axis=1).argmin())
        outline[nearest:nearest] = [outline[nearest], *hole.coords]
    return tuple(outline)
