"""A first look at a photo: its tiles, each with the face that it seems to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from vision.imaging.geometry import Floats
from vision.imaging.log_colour import to_log
from vision.imaging.quads import grown, homography_between, overlap, project_quad
from vision.lotto.deck import PATCH, SIDE, Deck, Face, centred, surroundings, thumbnail
from vision.lotto.keypoints import guess_faces
from vision.lotto.likeness import describe, reordered, symmetries
from vision.lotto.naming import RECOGNISED, name_face
from vision.lotto.tiles import find_tiles
from vision.sightings import Pixels

NAMED = 0.62  # rough likeness at which a tile is worth following up
FAINT = 0.45  # and at which it may still be a card whose edge was traced badly
BLANK = 0.03  # spread of log colour, under which a tile is a check of the cloth or the back of a card
WITHIN_RIM = 0.87  # the share of a card that its face takes, if it has a rim that its space lacks


@dataclass(frozen=True, eq=False)
class Tile:
    quad: Floats
    """If it has a face, its corners are in the order of that face's own."""
    face: Face | None
    likeness: float


@dataclass(frozen=True, eq=False)
class Glance:
    quad: Floats
    colours: Floats
    """Its thumbnail, in log colours."""

    @classmethod
    def at(cls, pixels: Pixels, quad: Floats) -> Self:
        return cls(quad, to_log(thumbnail(pixels, quad)))


def pictured(pixels: Pixels, outside: Sequence[Floats]) -> list[Glance]:
    glances = (Glance.at(pixels, quad) for quad in find_tiles(pixels, outside=outside))
    return [glance for glance in glances if cv2.meanStdDev(glance.colours)[1].max() > BLANK]


def name_tiles(pixels: Pixels, glances: Sequence[Glance], deck: Deck) -> list[Tile]:
    """The likeliest first."""
    tiles = [_tile(glance, deck) for glance in glances]
    unknown = (tile for tile in tiles if tile.likeness < RECOGNISED)
    inner = (_tile(Glance.at(pixels, grown(tile.quad, WITHIN_RIM)), deck) for tile in unknown)
    return sorted(
        [*tiles, *(tile for tile in inner if tile.likeness >= FAINT)], key=lambda tile: -tile.likeness
    )


def tiles_by_features(pixels: Pixels, deck: Deck, outside: Sequence[Floats]) -> list[Tile]:
    guesses = (
        guess for guess in guess_faces(pixels, deck) if not any(overlap(guess[1], quad) for quad in outside)
    )
    tiles = (confirmed(pixels, quad, deck, face) for face, quad in guesses)
    return [tile for tile in tiles if tile.face]


def confirmed(pixels: Pixels, quad: Floats, deck: Deck, printed: Face | None = None) -> Tile:
    """The tile after a close look: of a card, or of what is `printed`, or of nothing known."""
    matches = name_face(surroundings(pixels, quad), deck, printed)
    if not matches or matches[0].likeness < RECOGNISED:
        return Tile(quad, None, 0)
    best = matches[0]
    return Tile(
        project_quad(homography_between(centred(SIDE, PATCH), quad), best.patch_quad),
        best.face,
        best.likeness,
    )


def _tile(glance: Glance, deck: Deck) -> Tile:
    likeness = describe(symmetries(glance.colours)) @ deck.descriptions.T
    likeness[4:] -= 0.02  # few photos are mirrored, but many drawings are symmetrical
    symmetry, index = np.unravel_index(likeness.argmax(), likeness.shape)
    best = float(likeness[symmetry, index])
    return Tile(reordered(glance.quad, int(symmetry)), deck.faces[index] if best >= NAMED else None, best)
