"""Whether a second reading of a board is news. A reading can waver, so the pictures must bear it out."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from vision.imaging.geometry import Array, outline, project, resize, scaled_size, size_of
from vision.live.change import differences
from vision.sightings import Place, Sighting, Token, Trouble

COMPARED_AT = 400  # long side
KEEN = 0.6  # of the usual tolerance, since only the spots where the readings differ are looked at
FEWEST_PIXELS = 6
UNMOVED = 0.5  # token radii
NEW_BORDER = 0.01  # of the picture

_BLINDING = {Trouble.BLUR, Trouble.CUT_OFF, Trouble.GLARE}


def is_news(before: Sighting, after: Sighting) -> bool:
    if _marks_differ(before, after):
        return True
    lost, gained = _only_on(before, after), _only_on(after, before)
    new_border = before.border != after.border and None not in (before.border, after.border)
    if _blinding(after) - _blinding(before):
        lost = []  # they may only be out of sight
    if not (lost or gained or new_border):
        return False
    if gained and _blinding(before) - _blinding(after):
        return True
    size = scaled_size(size_of(before.straightened), COMPARED_AT)
    changed = differences(resize(before.straightened, size), resize(after.straightened, size), tolerance=KEEN)
    return (
        bool(new_border and changed.mean() > NEW_BORDER)
        or any(_shows(changed, before, place) for place in lost)
        or any(_shows(changed, after, place) for place in gained)
    )


def is_same_board(before: Sighting, after: Sighting) -> bool:
    """Whether tokens were moved on one board, rather than another team's copy laid in its place."""
    if _marks_differ(before, after):
        return False
    kept = sum(_is_among(token, before.tokens) for token in after.tokens)
    return before.border == after.border and 2 * kept >= min(len(before.tokens), len(after.tokens))


def _marks_differ(one: Sighting, other: Sighting) -> bool:
    """A mark that is not read may only be hidden."""
    return one.mark != other.mark and None not in (one.mark, other.mark)


def _only_on(one: Sighting, other: Sighting) -> list[Place]:
    cards = {(card.space, card.belongs_to) for card in other.cards}
    return [token.place for token in one.tokens if not _is_among(token, other.tokens)] + [
        card.place for card in one.cards if (card.space, card.belongs_to) not in cards
    ]


def _is_among(token: Token, others: Sequence[Token]) -> bool:
    reach = UNMOVED * token.place.board_radius
    return any(
        other.colour == token.colour and math.dist(other.place.board_xy, token.place.board_xy) < reach
        for other in others
    )


def _blinding(sighting: Sighting) -> set[Trouble]:
    return {doubt.trouble for doubt in sighting.doubts} & _BLINDING


def _shows(changed: Array, sighting: Sighting, place: Place) -> bool:
    to_map = cv2.getPerspectiveTransform(np.array(sighting.corners, np.float32), outline(size_of(changed)))
    centre, rim = project(to_map, np.add(place.photo_xy, [(0, 0), (place.photo_radius, 0)]))
    y, x = np.nonzero(changed)
    return bool(
        (np.hypot(x - centre[0], y - centre[1]) <= 1.1 * math.dist(centre, rim)).sum() >= FEWEST_PIXELS
    )
