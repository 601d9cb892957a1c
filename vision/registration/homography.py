"""Where a known picture lies in a photo."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from vision.errors import PhotoError
from vision.imaging.geometry import Array, outline, project, size_of
from vision.imaging.quads import as_corners, homography_between, overlap, project_quad, side_lengths
from vision.photos import Photo
from vision.registration.references import Reference
from vision.sightings import Corners

MIN_SIDE = 12  # pixels; nothing can be made out below this
MAX_FORESHORTENING = 3.5  # ratio of opposite sides: even a very steep, close view has less
MAX_OVERLAP = 0.4  # of the smaller board: neighbours may overlap at their edges


@dataclass(frozen=True, eq=False)
class Registration:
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
        return cls(reference, homography_between(outline(reference.sheet_size), quad))

    @cached_property
    def quad(self) -> Array:
        """4 × 2: the picture's corners in the photo's reduced pixels."""
        return project_quad(self.to_photo, outline(self.reference.sheet_size))

    @property
    def area(self) -> float:
        return cv2.contourArea(self.quad)

    @property
    def plausible(self) -> bool:
        """Whether a camera could see a flat board like this."""
        depths = outline(self.reference.sheet_size) @ self.to_photo[2, :2] + self.to_photo[2, 2]
        return bool((depths * depths[0] > 0).all()) and _is_board_shaped(self.quad)

    def corners_in(self, photo: Photo) -> Corners:
        return as_corners((self.quad + 0.5) * photo.scale)

    def covers(self, xy: Array) -> Array:
        """Which of N × 2 points in the photo's reduced pixels lie on the board."""
        x, y = project(np.linalg.inv(self.to_photo), xy).T
        width, height = self.reference.sheet_size
        return np.asarray((x >= 0) & (x <= width) & (y >= 0) & (y <= height))

    def overlaps(self, other: "Registration") -> bool:
        """Whether the two claim the same spot."""
        return overlap(self.quad, other.quad, MAX_OVERLAP)


def _is_board_shaped(quad: Array) -> bool:
    if not np.isfinite(quad).all() or not cv2.isContourConvex(quad):
        return False
    sides = side_lengths(quad)
    return bool(sides.min() >= MIN_SIDE and (sides / np.roll(sides, 2)).max() < MAX_FORESHORTENING)
