"""The known lotto boards and the faces of their spaces, made ready for comparing."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lotto.geometry import Floats, blurred, box, cut, grown, logarithm, mapping, project, side_of
from vision.lotto.likeness import describe
from vision.photos import load_photo, shrink
from vision.sightings import KnownPicture

SIDE = 120  # pixels across a space when its edge is examined: enough to show a thin card's shadow
SURROUND = 1.5  # a space is cut out with this much round it, so that a card laid askew is whole
PATCH = round(SIDE * SURROUND)
INNER = 0.8  # the share of a face that names it; the rest may show an edge, a rim or a thumb
THUMBNAIL = 16
PLAN = 64  # pixels across a whole board when its frame is compared


def surroundings(pixels: NDArray[np.uint8], quad: Floats) -> Floats:
    """A space or card with what lies round it, straightened, in log colours."""
    return logarithm(cut(pixels, grown(quad, SURROUND), PATCH))


def centred(side: float, within: int) -> Floats:
    """A square in the middle of a patch."""
    near, far = (within - side) / 2 - 0.5, (within + side) / 2 - 0.5
    return box(near, near, far, far)


def thumbnail(patch: Floats | NDArray[np.uint8], quad: Floats) -> Floats:
    return blurred(cut(patch, grown(quad, INNER), THUMBNAIL), 0.6)


@dataclass(frozen=True, eq=False)
class Face:
    """What is printed on one space. On a colour side, that is also the face of its card."""

    board: str
    space: str
    card: tuple[str, str]
    """The card that belongs here."""
    board_quad: Floats
    patch: Floats
    """Its `surroundings` on the empty board."""

    @property
    def is_card(self) -> bool:
        return self.card[0] == self.board


@dataclass(frozen=True, eq=False)
class KnownBoard:
    id: str
    board_quad: Floats
    faces: tuple[Face, ...]
    plan: Floats
    """The whole board, PLAN × PLAN, in log colours."""
    frame: NDArray[np.bool_]
    """The pixels of the plan that are on no space."""


class Deck:
    def __init__(self, pictures: Sequence[KnownPicture]) -> None:
        self.boards = {picture.id: _prepare(picture) for picture in pictures}
        self.faces = [face for board in self.boards.values() for face in board.faces]
        self.is_card = np.array([face.is_card for face in self.faces])
        middle = centred(SIDE, PATCH)
        self.thumbnails = np.array([thumbnail(face.patch, middle) for face in self.faces])
        self.descriptions = describe(self.thumbnails)
        turned = np.stack([np.rot90(self.thumbnails, -turns, axes=(1, 2)) for turns in range(4)], axis=1)
        self.turned_descriptions = describe(turned.reshape(-1, THUMBNAIL, THUMBNAIL, 3))
        """Four for each face, a quarter turn apart."""


def _prepare(picture: KnownPicture) -> KnownBoard:
    photo = load_photo(picture.file)
    outlines = (np.array(space.outline_board_xy) for space in picture.spaces)
    quads = [
        box(*outline.min(axis=0), *np.maximum(outline.max(axis=0), outline.min(axis=0) + 1))
        for outline in outlines
    ]
    pixels = shrink(photo.pixels, round(max(photo.size) * SIDE / min(map(side_of, quads))))
    whole, reduced = box(0, 0, *photo.size), box(0, 0, pixels.shape[1], pixels.shape[0]) - 0.5
    faces = tuple(
        Face(
            picture.id,
            space.id,
            (picture.outline_of or picture.id, space.id),
            quad,
            surroundings(pixels, project(mapping(whole, reduced), quad)),
        )
        for space, quad in zip(picture.spaces, quads, strict=True)
    )
    spaces = np.zeros((PLAN, PLAN), np.uint8)
    for quad in quads:
        on_plan = project(mapping(whole, centred(PLAN, PLAN)), quad)
        cv2.fillConvexPoly(spaces, on_plan.round().astype(np.int32), 1)
    return KnownBoard(picture.id, whole, faces, logarithm(cut(pixels, reduced, PLAN)), spaces == 0)
