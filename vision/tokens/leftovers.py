"""What has surely changed on a board and is no token, and whether a person should look at it."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.imaging.geometry import Array, disc, size_of, smooth
from vision.registration.rectify import View
from vision.sightings import Doubt, Place, Token, Trouble
from vision.tokens.colours import Hsv, Palette
from vision.tokens.detections import Candidate
from vision.tokens.proposals import SHADOW_REACH, SURELY_CHANGED
from vision.tokens.sets import SURE_PIECE

CELL = 4  # sheet pixels to each one of the maps here
THINNEST = 3  # cells: crayon, creases and edges that do not line up are thinner
GAP = 7  # cells: parts nearer than this are one thing, which matches the print here and there
MIN_AREA = 18  # cells: the smallest token's
MIN_HIDDEN = 0.5  # of its area

# A few things that are plainly not tokens explain themselves by their look: a pencil, cards, dominoes.
MIN_SQUARENESS = 0.3  # a disc's outline has 0, and a rectangle's nearly 1
WHITE = 0.3  # saturation under which it is bone or paper, if it is light too
MANY = 8  # things
MUCH = 0.05  # of the board's area
TOKEN_SIZED = (0.75, 1.5)  # times the tokens' radius
PART_OR_HEAP = (0.45, 1.9)  # the same, for something of their colour
MAX_LENGTH = 5  # in radii of the disc of its area: a long brick has 3.5, and a pencil 7


@dataclass(frozen=True, eq=False)
class Leftover:
    sheet_xy: Array
    radius: float
    """Of the disc of its area."""
    is_compact: bool
    squareness: float
    """How far its sides are straight and at right angles."""
    hides_print: bool
    """If not, it is a shadow, an off-colour ink, or a clear token on its own colour."""
    colour: Array = field(repr=False)


def find_leftovers(
    change: Array, hidden: Array, seen: Array, candidates: Sequence[Candidate]
) -> list[Leftover]:
    """The maps are in cells: of change, of where the print's pattern or colour is gone, and of the photo."""
    mask: Array = (change > SURELY_CHANGED).astype(np.uint8)
    for candidate in candidates:
        if candidate.p_piece >= SURE_PIECE and not candidate.surround_changed:
            x, y = (candidate.sheet_xy // CELL).astype(int).tolist()
            cv2.circle(mask, (x, y), round(SHADOW_REACH * candidate.radius / CELL), 0, cv2.FILLED)
    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((THINNEST, THINNEST), np.uint8))
    if cv2.countNonZero(mask) < MIN_AREA:
        return []
    labels = mask * cv2.connectedComponents(cv2.dilate(mask, np.ones((GAP, GAP), np.uint8)))[1]
    leftovers = []
    for label in np.flatnonzero(np.bincount(labels.ravel())[1:] >= MIN_AREA) + 1:
        y, x = np.nonzero(labels == label)
        centre, radius = np.array([x.mean(), y.mean()]), np.sqrt(len(x) / np.pi)
        compact = np.hypot(x - centre[0], y - centre[1]).max() < MAX_LENGTH / 2 * radius
        hides, colour = hidden[y, x].mean() >= MIN_HIDDEN, np.median(seen[y, x], axis=0)
        squareness = _squareness(labels == label)
        leftovers.append(Leftover(CELL * (centre + 0.5), CELL * radius, compact, squareness, hides, colour))
    return leftovers


def _squareness(part: Array) -> float:
    """Directions at right angles are one direction once they are multiplied by four."""
    whole = cv2.morphologyEx(part.astype(np.uint8), cv2.MORPH_CLOSE, disc(GAP))
    down, across = np.gradient(smooth(whole.astype(np.float32), 1.5))
    slopes = (across + 1j * down)[(across != 0) | (down != 0)]
    return float(abs(np.sum(slopes**4 / abs(slopes) ** 2)) / (np.sum(abs(slopes) ** 2) + 1e-6))


def doubt_leftovers(
    leftovers: Sequence[Leftover],
    tokens: Sequence[Token],
    asked: Sequence[Doubt],
    view: View,
    palette: Palette,
) -> list[Doubt]:
    """Whatever might be a token is pointed at. So is what nothing explains, and clutter that may hide one."""
    width, height = size_of(view.pixels)
    things = [each for each in leftovers if each.hides_print]
    if len(things) >= MANY or np.pi * sum(each.radius**2 for each in things) > MUCH * width * height:
        return [Doubt(Trouble.OTHER_PIECES)]
    known = [token.place for token in tokens] + [doubt.place for doubt in asked if doubt.place]
    doubts = []
    for each in leftovers:
        place = view.place(each.sheet_xy, each.radius)
        if not each.is_compact or any(math.dist(place.board_xy, p.board_xy) < p.board_radius for p in known):
            continue
        if _may_be_token(each, place, tokens, palette):
            doubts.append(Doubt(Trouble.UNSURE_TOKEN, place))
        elif each.hides_print and not _is_game_piece(each):
            doubts.append(Doubt(Trouble.OTHER_PIECES, place))
    return doubts


def _is_game_piece(leftover: Leftover) -> bool:
    """Cards are cut square. Dice and dominoes are white, which blurs their outline on pale print."""
    colour = Hsv.of(leftover.colour)
    return leftover.squareness >= MIN_SQUARENESS or (colour.saturation < WHITE and colour.value > 1 / 2)


def _may_be_token(leftover: Leftover, place: Place, tokens: Sequence[Token], palette: Palette) -> bool:
    if not tokens:
        return leftover.hides_print
    size = place.board_radius / statistics.median(token.place.board_radius for token in tokens)
    in_play = palette.name(Hsv.of(leftover.colour)).colour in {token.colour for token in tokens}
    least, most = PART_OR_HEAP if in_play and leftover.hides_print else TOKEN_SIZED
    return (in_play or leftover.hides_print) and least < size < most
