"""What the image encoder is shown of a thing."""

from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from vision.naming.outlining import span_of
from vision.sightings import Pixels

SIDE = 160  # pixels: half the cost of the encoder's own 224, and few things have as many in the picture
WHITE = (255, 255, 255)


class Framing(NamedTuple):
    margin: float
    """The crop's side over the thing's longer side."""
    least: float
    """The crop's least side, in spans."""
    fade: float
    """How far all else fades to white."""
    blur: float
    """Of all else, in the crop's pixels."""


FRAMINGS = (Framing(1.2, 0.03, 0.75, 0.5), Framing(1.5, 0.06, 0.35, 2.5))
"""The thing by itself, and in its place."""


def crops_of(picture: Pixels, shape: BaseGeometry) -> Pixels:
    """One for each framing: N × SIDE × SIDE × 3, in red, green and blue."""
    return np.stack([_crop(picture, shape, framing)[..., ::-1] for framing in FRAMINGS])


def _crop(picture: Pixels, shape: BaseGeometry, framing: Framing) -> Pixels:
    low, high = np.reshape(shape.bounds, (2, 2))
    side = max(framing.margin * (high - low).max(), framing.least * span_of(picture), 2)
    corner = np.rint((low + high - side) / 2).astype(int)
    shift = np.hstack([np.eye(2), -corner[:, None]])
    square = cv2.warpAffine(picture, shift, (round(side),) * 2, flags=cv2.INTER_NEAREST, borderValue=WHITE)
    crop = cv2.resize(square, (SIDE, SIDE), interpolation=cv2.INTER_AREA if side > SIDE else cv2.INTER_CUBIC)

    rings = shapely.get_rings(shapely.get_parts(shape))
    mask = np.zeros((SIDE, SIDE), np.uint8)
    cv2.fillPoly(mask, [((ring.coords - corner) * SIDE / side).astype(np.int32) for ring in rings], 255)
    # Masks tend to stop inside a drawing's ink line.
    inside = cv2.GaussianBlur(cv2.dilate(mask, np.ones((5, 5), np.uint8)), (0, 0), 1.2)[..., None] / 255
    ground = cv2.GaussianBlur(crop, (0, 0), framing.blur) * (1 - framing.fade) + 255 * framing.fade
    return np.asarray(inside * crop + (1 - inside) * ground, np.uint8)
