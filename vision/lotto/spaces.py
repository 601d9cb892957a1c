"""What lies on each space of a board that has been placed."""

from dataclasses import dataclass

import numpy as np

from vision.lotto.deck import PATCH, SIDE, Deck, Face, centred, surroundings
from vision.lotto.edges import examine_edge
from vision.lotto.frames import frame_shade
from vision.lotto.geometry import Floats, mapping, project
from vision.lotto.locating import Placement
from vision.lotto.naming import RECOGNISED, Match, name_face
from vision.sightings import Pixels

COVERED_EDGE = 1.15  # an edge's strength, above which a card is likelier than none
EDGE_DOUBT = 0.2  # either side of that, a person should look
TIE = 0.015  # of likeness: two faces as close as this cannot be told apart
ASIDE = 0.05  # of a side: a picture this far from its place is on a card that may crowd its neighbours


@dataclass(frozen=True, eq=False)
class Reading:
    space: Face
    quad: Floats
    """Of the card or else the space, in the photo's pixels."""
    covered: bool
    card: tuple[str, str] | None
    sure: bool
    confidence: float

    @property
    def recognised(self) -> bool:
        return self.card is not None or not self.covered


@dataclass(frozen=True, eq=False)
class _Look:
    space: Face
    quad: Floats
    patch: Floats
    matches: list[Match]

    @property
    def shown_quad(self) -> Floats:
        return project(mapping(centred(SIDE, PATCH), self.quad), self.matches[0].patch_quad)

    @property
    def off_place(self) -> float:
        """How far the picture's corners are from the space's, in sides. A turned card is far off."""
        return float(np.linalg.norm(self.matches[0].patch_quad - centred(SIDE, PATCH), axis=1).max()) / SIDE


def read_spaces(pixels: Pixels, placement: Placement, deck: Deck) -> list[Reading]:
    looks = []
    for space in placement.board.faces:
        quad = project(placement.to_pixels, space.board_quad)
        patch = surroundings(pixels, quad)
        looks.append(_Look(space, quad, patch, name_face(patch, deck, space)))
    cards = [look for look in looks if look.matches[0].face is not look.space or look.off_place > ASIDE]
    shade = frame_shade(placement.plan(pixels), placement.board)
    return [_read(look, shade, [card.shown_quad for card in cards if card is not look]) for look in looks]


def _read(look: _Look, shade: float, others: list[Floats]) -> Reading:
    space, best = look.space, look.matches[0]
    if best.likeness < RECOGNISED:
        return Reading(space, look.quad, covered=True, card=None, sure=False, confidence=0)
    tied = [match for match in look.matches if match.likeness > best.likeness - TIE]
    printed = next((match for match in tied if match.face is space), None)
    if printed is None:
        card = space.card if any(match.face.card == space.card for match in tied) else best.face.card
        return Reading(
            space, look.shown_quad, True, card, card == space.card or len(tied) == 1, best.likeness
        )
    # An outline is on no card, unless the card's own drawing has next to no colour.
    if not space.is_card and not any(
        match.face.card == space.card
        for match in look.matches
        if match is not printed and match.likeness > printed.likeness - 0.1
    ):
        return Reading(space, look.quad, False, None, sure=True, confidence=best.likeness)
    if look.off_place > 0.5:
        return Reading(space, look.shown_quad, True, space.card, sure=True, confidence=best.likeness)
    to_patch = mapping(look.quad, centred(SIDE, PATCH))
    edge = examine_edge(look.patch, printed, [project(to_patch, quad) for quad in others], shade)
    lead = edge.strength - COVERED_EDGE
    confidence = float(1 / (1 + np.exp(-2 * abs(lead) / EDGE_DOUBT)))
    return Reading(
        space, look.shown_quad, lead > 0, space.card if lead > 0 else None, abs(lead) > EDGE_DOUBT, confidence
    )
