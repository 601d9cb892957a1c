"""Where a known picture lies in a photo."""

from dataclasses import dataclass, field
from typing import Self

import cv2
import numpy as np

from vision.errors import PhotoError
from vision.imaging.geometry import Array, outline, project, size_of
from vision.photos import Photo
from vision.registration.references import Reference
from vision.sightings import Corners

SHORTEST_SIDE = 12  # pixels; nothing can be made out below this
MOST_UNEVEN = 3.5  # opposite sides differ by less, even in a very steep, close view


@dataclass(frozen=True, eq=False)
class Fit:
    reference: Reference
    to_photo: Array = field(repr=False)
    """The homography from `sheet_xy` to the photo's reduced pixels."""
    agreement: float = 1.0
    """The share of the picture's pattern that is seen where it should be."""

    @classmethod
    def from_corners(cls, reference: Reference, photo: Photo, corners: Corners) -> Self:
        quad = (np.array(corners) / photo.scale - 0.5).astype(np.float32)
        if (
            not _is_board_shaped(quad)
            or cv2.intersectConvexConvex(quad, outline(size_of(photo.pixels)))[0] <= 0
        ):
            message = "Those corners do not outline a board; place them in order, one on each corner."
            raise PhotoError("bad_corners", message)
        return cls(reference, cv2.getPerspectiveTransform(outline(reference.sheet_size), quad))

    @property
    def quad(self) -> Array:
        """4 × 2: the picture's corners in the photo's reduced pixels."""
        return project(self.to_photo, outline(self.reference.sheet_size)).astype(np.float32)

    @property
    def area(self) -> float:
        return cv2.contourArea(self.quad)

    @property
    def plausible(self) -> bool:
        """Whether a camera could see a flat board like this."""
        depths = outline(self.reference.sheet_size) @ self.to_photo[2, :2] + self.to_photo[2, 2]
        return bool((depths * depths[0] > 0).all()) and _is_board_shaped(self.quad)

    def overlaps(self, other: "Fit") -> bool:
        """Whether the two claim the same spot. Neighbours may overlap at their edges."""
        shared, _ = cv2.intersectConvexConvex(self.quad, other.quad)
        return shared > 0.4 * min(self.area, other.area)


def _is_board_shaped(quad: Array) -> bool:
    if not np.isfinite(quad).all() or not cv2.isContourConvex(quad):
        return False
    sides = np.linalg.norm(quad - np.roll(quad, 1, axis=0), axis=1)
    return bool(sides.min() >= SHORTEST_SIDE and (sides / np.roll(sides, 2)).max() < MOST_UNEVEN)
