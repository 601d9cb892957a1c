"""What lies on each space of a board that has been placed."""

from dataclasses import dataclass, replace

import numpy as np

from vision.imaging.geometry import Floats
from vision.imaging.quads import homography_between, project_quad
from vision.lotto.deck import PATCH, SIDE, Deck, Face, centred, surroundings
from vision.lotto.edges import examine_edge
from vision.lotto.frames import frame_shade
from vision.lotto.locating import Placement
from vision.lotto.naming import RECOGNISED, SURELY, TIE, Match, name_face
from vision.sightings import Pixels

COVERED_EDGE = 1.05  # an edge's strength, above which a card is likelier than none
COVERED_RIM = 0.6  # the same, where cards are known to have a rim and no other sign need be trusted
EDGE_DOUBT = 0.18  # either side of those, a person should look
PALE = 0.1  # of likeness: a card as close as this to its own outline is told by its edge
ASIDE = 0.05  # of a side: a picture this far from its place is on a card that may crowd its neighbours
NEAT = 0.02  # of a side: whoever lays cards within this of their places may lay one that leaves no sign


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
        return project_quad(homography_between(centred(SIDE, PATCH), self.quad), self.matches[0].patch_quad)


@dataclass(frozen=True)
class _Frame:
    shade: float
    rimmed_cards: bool


def read_spaces(pixels: Pixels, placement: Placement, deck: Deck) -> list[Reading]:
    looks = []
    for space in placement.board.faces:
        quad = project_quad(placement.to_pixels, space.board_quad)
        patch = surroundings(pixels, quad)
        looks.append(_Look(space, quad, patch, name_face(patch, deck, space)))
    cards = [
        look for look in looks if look.matches[0].face is not look.space or look.matches[0].off_place > ASIDE
    ]
    frame = _Frame(frame_shade(placement.plan(pixels), placement.board), placement.board.rimmed_cards)
    readings = [_read(look, frame, [each.shown_quad for each in cards if each is not look]) for look in looks]
    pairs = list(zip(looks, readings, strict=True))
    may_hide = not frame.rimmed_cards and _are_neat([look for look, reading in pairs if reading.covered])
    return [
        replace(reading, sure=False)
        if look.matches[0].likeness < SURELY or (may_hide and look.space.is_card and not reading.covered)
        else reading
        for look, reading in pairs
    ]


def _are_neat(cards: list[_Look]) -> bool:
    """A thin copy that lies exactly on its space is that space, to any camera.

    Only the cards that do show can tell that this is unlikely, by lying as carelessly as most hands lay them.
    """
    apart = (
        np.linalg.norm(card.matches[0].patch_quad[:, None] - centred(SIDE, PATCH), axis=2) for card in cards
    )
    return not cards or bool(np.median([corners.min(axis=1).mean() for corners in apart]) < NEAT * SIDE)


def _read(look: _Look, frame: _Frame, others: list[Floats]) -> Reading:
    space, best = look.space, look.matches[0]
    if best.likeness < RECOGNISED:
        return Reading(space, look.quad, covered=True, card=None, sure=False, confidence=0)
    tied = [match.face for match in look.matches if match.likeness > best.likeness - TIE]
    if all(face.card != space.card for face in tied):
        return Reading(space, look.shown_quad, True, best.face.card, len(tied) == 1, best.likeness)
    # A card is told from its outline by its colours, unless its drawing has next to none.
    own = [
        each for each in look.matches if each.face.card == space.card and each.likeness > best.likeness - PALE
    ]
    printed = next((match for match in own if match.face is space), None)
    if printed and not space.is_card and len(own) == 1:
        return Reading(space, look.quad, covered=False, card=None, sure=True, confidence=best.likeness)
    if printed is None or printed.turned:
        return Reading(space, look.shown_quad, True, space.card, sure=True, confidence=best.likeness)
    to_patch = homography_between(look.quad, centred(SIDE, PATCH))
    edge = examine_edge(look.patch, printed, [project_quad(to_patch, quad) for quad in others], frame.shade)
    lead = edge.rim - COVERED_RIM if frame.rimmed_cards else edge.strength - COVERED_EDGE
    confidence = float(1 / (1 + np.exp(-2 * abs(lead) / EDGE_DOUBT)))
    could_hide = (edge.blurred or edge.is_suspect) and space.is_card and not frame.rimmed_cards
    sure = (lead > EDGE_DOUBT and not edge.may_be_shade) or (lead < -EDGE_DOUBT and not could_hide)
    return Reading(space, look.shown_quad, lead > 0, space.card if lead > 0 else None, sure, confidence)
