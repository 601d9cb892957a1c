"""Whether two straightened pictures show the same print, and which way up."""

import cv2
import numpy as np

from vision.enrol.edges import Floats, colour_edges, weighted_lab
from vision.imaging.geometry import smooth
from vision.photos import shrink
from vision.sightings import Pixels

_ALIKE = 0.7  # correlation of thumbnails
_CLEARLY_BETTER = 0.05  # by so much a turn must beat the way up that the user chose


def matching_turn(picture: Pixels, known: Pixels) -> int | None:
    """The clockwise quarter turns that make `picture` look like `known`, or None if it is another picture."""
    likeness = _by_turn(_colours(picture), _colours(known))
    return int(likeness.argmax()) if likeness.max() > _ALIKE else None


def outline_turn(outlines: Pixels, coloured: Pixels) -> int:
    """The clockwise quarter turns that lay a lotto board's outline side on its colour side."""
    likeness = _by_turn(_edges(outlines), _edges(coloured))
    return int(likeness.argmax()) if likeness.max() > likeness[0] + _CLEARLY_BETTER else 0


def _by_turn(mine: Floats, theirs: Floats) -> Floats:
    products = [(np.rot90(mine, -quarters) * theirs).sum() for quarters in range(4)]
    return np.asarray(np.array(products) / (np.linalg.norm(mine) * np.linalg.norm(theirs) + 1e-6))


def _square(picture: Pixels, side: int) -> Floats:
    square = cv2.resize(shrink(picture, 256), (side, side), interpolation=cv2.INTER_AREA)
    return weighted_lab(np.asarray(square, np.uint8))


def _colours(picture: Pixels) -> Floats:
    """The local colour differences, without the border, whose colour varies between copies."""
    lab = _square(picture, 40)[3:-3, 3:-3]
    detail = smooth(lab, 0.7) - smooth(lab, 3)
    # Each channel weighs alike, unless it holds only noise.
    return np.asarray(detail / (np.linalg.norm(detail, axis=(0, 1)) + 20))


def _edges(picture: Pixels) -> Floats:
    """Where things end, which is all that a drawing shares with its outline."""
    strength, _ = colour_edges(_square(picture, 128))
    edges = np.minimum(strength, 4)
    return np.asarray(smooth(edges, 1) - smooth(edges, 4))
