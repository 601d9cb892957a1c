"""The area that an outline encloses, however untidily it was drawn."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

_MOST_CROSSINGS = 200  # a shaky hand makes a few; the work of untangling grows faster than their number
_EDGES_AT_ONCE = 64  # so that counting stops early on a scribble


def enclosed_by(ring: Sequence[tuple[float, float]]) -> BaseGeometry:
    """A ring that crosses itself is untangled, and a scribble stands for all that it spans."""
    polygon = shapely.polygons(np.array(ring, float))  # `Polygon` would go through the points one by one
    if polygon.is_valid:
        return polygon
    return polygon.convex_hull if _is_scribble(polygon) else shapely.make_valid(polygon, method="structure")


def _is_scribble(polygon: BaseGeometry) -> bool:
    points = shapely.get_coordinates(polygon)
    edges = shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1))
    index, crossings = shapely.STRtree(edges), 0
    for start in range(0, len(edges), _EDGES_AT_ONCE):
        crossings += index.query(edges[start : start + _EDGES_AT_ONCE], predicate="crosses").shape[1]
        if crossings > 2 * _MOST_CROSSINGS:  # each is found from both of its edges
            return True
    return False
