"""The known lotto boards and the faces of their spaces, made ready for comparing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.imaging.geometry import Floats, box, project, smooth
from vision.imaging.log_colour import to_log
from vision.imaging.quads import cut, grown, homography_between, project_quad
from vision.lotto.likeness import describe
from vision.registration.features import FeatureIndex, Features
from vision.registration.references import SHEET, Reference
from vision.sightings import Space

SIDE = 120  # pixels across a space when its edge is examined: enough to show a thin card's shadow
SURROUND = 1.5  # a space is cut out with this much round it, so that a card laid askew is whole
PATCH = round(SIDE * SURROUND)
INNER = 0.8  # the share of a face that names it; the rest may show an edge, a rim or a thumb
THUMBNAIL = 16  # pixels across: coarse enough that a roughly traced tile still looks like its face
BUSY = 0.04  # the mean step in log colour along a face's margin; plain paper in a photo has a quarter of it
PLAN = 64  # pixels across a whole board when its frame is compared


def surroundings(pixels: NDArray[np.uint8], quad: Floats) -> Floats:
    """A space or card with what lies round it, straightened, in log colours."""
    return to_log(_patch(pixels, quad))


def _patch(pixels: NDArray[np.uint8], quad: Floats) -> Floats:
    return cut(pixels, grown(quad, SURROUND), PATCH)


def centred(side: float, within: int) -> Floats:
    """A square in the middle of a patch."""
    near, far = (within - side) / 2 - 0.5, (within + side) / 2 - 0.5
    return box(near, near, far, far)


def bounds(space: Space) -> Floats:
    outline = np.array(space.outline_board_xy)
    return box(*outline.min(axis=0), *np.maximum(outline.max(axis=0), outline.min(axis=0) + 1))


def thumbnail(patch: Floats | NDArray[np.uint8], quad: Floats) -> Floats:
    return smooth(cut(patch, grown(quad, INNER), THUMBNAIL), 0.6)


@dataclass(frozen=True, eq=False)
class Face:
    """What is printed on one space. On a colour side, that is also the face of its card."""

    board: str
    space: str
    card: tuple[str, str]
    """The card that belongs here."""
    board_quad: Floats
    pixels: NDArray[np.uint8]
    """The `patch` as bytes, which take a quarter of the memory."""
    features: Features
    """In `board_xy`."""

    @property
    def patch(self) -> Floats:
        """Its `surroundings` on the empty board."""
        return to_log(self.pixels)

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
    rimmed_cards: bool


class Deck:
    def __init__(self, references: Sequence[Reference]) -> None:
        self.boards = {reference.id: _prepare(reference) for reference in references}
        self.faces = [face for board in self.boards.values() for face in board.faces]
        self.is_card = np.array([face.is_card for face in self.faces])
        middle = centred(SIDE, PATCH)
        self.thumbnails = np.array([thumbnail(face.patch, middle) for face in self.faces])
        self.descriptions = describe(self.thumbnails)
        turned = np.stack([np.rot90(self.thumbnails, -turns, axes=(1, 2)) for turns in range(4)], axis=1)
        self.turned_descriptions = describe(turned.reshape(-1, THUMBNAIL, THUMBNAIL, 3))
        """Four for each face, a quarter turn apart."""

    @cached_property
    def index(self) -> FeatureIndex:
        return FeatureIndex([face.features for face in self.faces])

    @cached_property
    def is_busy(self) -> bool:
        """Whether most pictures of some board run right up to their edges, which breaks those up."""
        return any(
            np.median([_margin_detail(face) for face in each.faces]) > BUSY for each in self.boards.values()
        )


def _margin_detail(face: Face) -> float:
    margin = cut(face.patch, centred(0.94 * SIDE, PATCH), 24)
    steps = [np.abs(np.diff(np.rot90(margin, turns)[0], axis=0)).max(axis=1) for turns in range(4)]
    return float(np.mean(steps))


def _prepare(reference: Reference) -> KnownBoard:
    picture, pixels, features = reference.picture, reference.unpack(), reference.features
    whole, sheet = box(0, 0, *reference.size), box(0, 0, *reference.sheet_size) - 0.5
    board_xy = project(homography_between(sheet, whole), features.xy)
    features = Features(board_xy, features.pose * max(reference.size) / SHEET, features.descriptors)
    quads = [bounds(space) for space in picture.spaces]
    faces = tuple(
        Face(
            picture.id,
            space.id,
            (picture.outline_of or picture.id, space.id),
            quad,
            _patch(pixels, project_quad(homography_between(whole, sheet), quad)).astype(np.uint8),
            features[((board_xy > quad[0]) & (board_xy < quad[2])).all(axis=1)],
        )
        for space, quad in zip(picture.spaces, quads, strict=True)
    )
    spaces = np.zeros((PLAN, PLAN), np.uint8)
    for quad in quads:
        on_plan = project_quad(homography_between(whole, centred(PLAN, PLAN)), quad)
        cv2.fillConvexPoly(spaces, on_plan.round().astype(np.int32), 1)
    plan = to_log(cut(pixels, sheet, PLAN))
    return KnownBoard(picture.id, whole, faces, plan, spaces == 0, picture.rimmed_cards)
