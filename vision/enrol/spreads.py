"""Finding an open book, whose pages arch so that no straight line follows their top or bottom."""

import cv2
import numpy as np

from vision.enrol.edges import Floats
from vision.imaging.geometry import Array, disc

_EDGE = 2.5  # Lab units a pixel: more than wood grain has
_THINNEST = 15  # pixels: cracks in the table and the book's ribbon are thinner
_PLAIN = 0.02  # the share of the photo's rim that may be edges: a cloth or a scan has more
_LEAST_FILL = 0.93  # of the quad round it: the dip of a gutter takes a little


def find_spread(strength: Floats) -> Floats | None:
    """4 × 2 corners of the silhouette of what lies on a plain table, if that is about four-sided."""
    edges = cv2.morphologyEx((strength > _EDGE).astype(np.uint8), cv2.MORPH_CLOSE, disc(5))
    if np.concatenate([edges[0], edges[-1], edges[:, 0], edges[:, -1]]).mean() > _PLAIN:
        return None
    filled = np.zeros_like(edges)
    cv2.drawContours(filled, _outlines(edges), -1, 1, cv2.FILLED)
    things = _outlines(cv2.morphologyEx(filled, cv2.MORPH_OPEN, np.ones((_THINNEST, _THINNEST), np.uint8)))
    if not things:
        return None
    outline = max(things, key=cv2.contourArea)
    hull = cv2.convexHull(outline)
    corners = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, True), True).reshape(-1, 2).astype(np.float32)
    if len(corners) != 4 or cv2.contourArea(outline) < _LEAST_FILL * cv2.contourArea(corners):
        return None
    return corners if cv2.contourArea(corners) > _LEAST_FILL * cv2.contourArea(outline) else None


def _outlines(mask: Array) -> list[Array]:
    return list(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
