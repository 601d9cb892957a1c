"""What about a photo could hide a token: a hand, glare, blur, distance, or the edge of the frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, disc, resize, size_of, smooth
from vision.registration.rectify import View
from vision.registration.references import SHEET
from vision.sightings import Doubt, Place, Status, Trouble
from vision.tokens.counting import TRUSTED_PROBABILITY
from vision.tokens.detections import Candidate
from vision.tokens.leftovers import CELL, Leftover, find_leftovers

# Shares of the board's area. Dice, a pencil or a deck of cards are smaller than these.
HAND = 0.02  # reaching in over the edge
OBJECT = 0.12  # lying anywhere, in one piece or several
OTHER_ART = 0.17  # patterned, and not with this picture's pattern
MOSTLY_OTHER = 0.42  # more than an arm can hide
GLARE = 0.003  # about one token
CUT_OFF = 0.012  # out of the frame: more than the tip of a corner

# What hides the print. Tint is the spread of the three channels' log ratios to the expected colour.
DARK_OFFSET = 12  # levels added before a ratio is taken, or noise in black would be a tint
TINTED, STRONGLY_TINTED = 0.16, 0.3  # more than a shadow's own colour, and more than an off-colour ink's
RELIT = 0.15  # mean log ratio: more than the fit of the light leaves over
MIN_CORRELATION, MIN_TINTED_CORRELATION = 0.5, 0.8  # for the print to count as seen
TOKEN_REACH = 1.2  # radii that a token and its shadow account for

# Loose pieces.
PALM = 21  # cells across, a child's
MAX_BROAD = 0.5  # of what they hide may be as broad, where a few lie side by side
FINGERS = 0.17  # of the board: a hand that hides more shows its palm
MANY_PIECES, PIECE = 8, 0.003  # apart from each other, and the share of the board that each hides
MIN_BUSY = 0.55  # of the print's contrast, in their calmest quarter: a hand's has about a tenth

# Other art.
MIN_PATTERN = 0.6  # of the share that is patterned in the known picture: a hand has less
ALONG_THE_EDGE = 0.2  # of the way round the board, which is wider than a sleeve

# The photo.
MIN_RANGE = 0.12  # of the camera's, left above the glare: a token's colour is lost in less
CLIPPED, NOT_WHITE = 238, 190  # levels of the darkest channel, in the photo and in the picture
MAX_GLARE_CORRELATION = 0.6  # where more of the print shows through glare, a token would too
MAX_READABLE_BLUR = 2.6  # sheet pixels: a quarter of the smallest token's radius
MIN_RESOLUTION = 0.36  # photo pixels for each sheet pixel: the smallest token is then 7 across


@dataclass(frozen=True, eq=False)
class Obstruction:
    """Where something other than a token or the light hides the print."""

    mask: Array
    is_another_picture: bool
    """The board only shares some art with the known picture."""
    leftovers: list[Leftover]


def find_obstruction(
    view: View, comparison: Comparison, change: Array, candidates: Sequence[Candidate]
) -> Obstruction:
    size, similarity = size_of(view.visible), comparison.similarity
    seen, expected = (sheet.astype(np.float32) + DARK_OFFSET for sheet in comparison.pyramid[2])
    # A shadow scales all three channels alike and keeps the pattern; a thing changes the one or the other.
    blue, green, red = cv2.split(cv2.log(seen / expected))
    tint = cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue)
    relit = np.abs(red + green + blue) > 3 * RELIT
    unlike = similarity.correlation < np.where(
        smooth(tint, 2) > STRONGLY_TINTED, MIN_TINTED_CORRELATION, MIN_CORRELATION
    )
    bold = float(np.percentile(similarity.known_contrast[::2, ::2], 75)) / 2
    matched = similarity.correlation >= np.percentile(similarity.correlation[::2, ::2], 75)
    faded = similarity.seen_contrast[matched].mean() / (similarity.known_contrast[matched].mean() + 1e-3)
    patterned = similarity.seen_contrast > bold * faded
    hidden = unlike & ((similarity.texture_weight > 0.5) | (tint > TINTED) | (relit & patterned))
    mask = (hidden & view.visible & ~_blown_out(view, comparison) & _inside_border(comparison)).astype(
        np.uint8
    )
    leftovers = find_leftovers(
        resize(change, size) * _inside_border(comparison), mask, seen - DARK_OFFSET, candidates
    )
    for candidate in candidates:
        if candidate.p_piece >= TRUSTED_PROBABILITY and not candidate.surround_changed:
            x, y = np.rint(candidate.sheet_xy / CELL).astype(int).tolist()
            cv2.circle(mask, (x, y), round(TOKEN_REACH * candidate.radius / CELL) + 2, 0, cv2.FILLED)
    solid = cv2.morphologyEx(
        (smooth(mask.astype(np.float32), 1.5) > 0.5).astype(np.uint8), cv2.MORPH_OPEN, disc(5)
    )
    usual = float((similarity.known_contrast > bold).mean())
    other_art = _is_other_art(solid, patterned, usual, _inside_border(comparison))
    # Loose pieces are as busy as art, but leave print between them.
    other_art = other_art and (_is_broad(solid > 0) or not _is_busy(solid > 0, comparison))
    return Obstruction(solid, other_art, leftovers)


def find_troubles(view: View, comparison: Comparison, obstruction: Obstruction) -> list[Doubt]:
    inside = _inside_border(comparison)
    hiding = [part for part in _components(obstruction.mask, HAND) if _reaches_in(part, inside)]
    if not hiding and obstruction.mask.mean() > OBJECT:
        hiding = [obstruction.mask > 0]
    hands = [part for part in hiding if _is_hand(part, comparison, obstruction.mask)]
    doubts = [Doubt(Trouble.HAND, _place(view, part)) for part in hands]
    if len(hands) < len(hiding):
        doubts.append(Doubt(Trouble.OTHER_PIECES))
    lost = _blown_out(view, comparison) & (comparison.similarity.correlation < MAX_GLARE_CORRELATION) & inside
    glare = cv2.morphologyEx(lost.astype(np.uint8), cv2.MORPH_OPEN, disc(5))
    doubts += [Doubt(Trouble.GLARE, _place(view, part)) for part in _components(glare, GLARE)]
    if (missing := ~view.visible & inside).mean() > CUT_OFF:
        doubts.append(Doubt(Trouble.CUT_OFF, _place(view, missing)))
    if np.sqrt(view.fit.area / (view.visible.size * CELL**2)) < MIN_RESOLUTION:
        doubts.append(Doubt(Trouble.TOO_FAR))
    elif comparison.blur > MAX_READABLE_BLUR:
        doubts.append(Doubt(Trouble.BLUR))
    return doubts


def status_of(doubts: Sequence[Doubt]) -> Status:
    if any(doubt.trouble is Trouble.HAND for doubt in doubts):
        return Status.COVERED
    return Status.DOUBTFUL if doubts else Status.CLEAR


def _blown_out(view: View, comparison: Comparison) -> Array:
    """Where the photo is white and the picture is not."""
    seen, known = (np.minimum.reduce(cv2.split(each.quarter)) for each in (view, view.fit.reference))
    return np.asarray(
        (comparison.range_left < MIN_RANGE) | ((seen > CLIPPED) & (smooth(known, 3) < NOT_WHITE))
    )


def _inside_border(comparison: Comparison) -> Array:
    border = comparison.border
    depth = (border.inner if border else SHEET // 100) // CELL + 1
    inside = np.zeros(comparison.range_left.shape, bool)
    inside[depth:-depth, depth:-depth] = True
    return inside


def _components(mask: Array, least_share: float) -> list[Array]:
    if cv2.countNonZero(mask) < least_share * mask.size:
        return []
    count, labels, measures, _ = cv2.connectedComponentsWithStats(mask)
    return [labels == n for n in range(1, count) if measures[n, cv2.CC_STAT_AREA] >= least_share * mask.size]


def _is_other_art(hidden: Array, patterned: Array, usual: float, inside: Array) -> bool:
    """Hands are smoother than art, and game pieces keep to the middle of a board."""
    region = cv2.morphologyEx(hidden, cv2.MORPH_CLOSE, disc(11))
    heart = cv2.erode(region, disc(9)) > 0
    if region.mean() > MOSTLY_OTHER:
        return True
    if region.mean() < OTHER_ART or not heart.any() or patterned[heart].mean() < MIN_PATTERN * usual:
        return False
    rim = inside & (cv2.erode(inside.astype(np.uint8), disc(13)) == 0)
    return bool(region.mean() > 2 * OTHER_ART or region[rim].mean() > ALONG_THE_EDGE)


def _is_hand(part: Array, comparison: Comparison, hidden: Array) -> bool:
    """A hand is smooth. So are plain blocks, but they are narrower than a palm and have others about them."""
    if _is_busy(part, comparison):
        return False
    may_be_fingers = hidden.mean() < FINGERS and len(_components(hidden, PIECE)) < MANY_PIECES
    return _is_broad(part) or bool(may_be_fingers)


def _is_busy(part: Array, comparison: Comparison) -> bool:
    similarity = comparison.similarity
    return bool(
        np.percentile(similarity.seen_contrast[part], 25) > MIN_BUSY * similarity.known_contrast.mean()
    )


def _is_broad(part: Array) -> bool:
    return bool(cv2.morphologyEx(part.astype(np.uint8), cv2.MORPH_OPEN, disc(PALM))[part].mean() > MAX_BROAD)


def _reaches_in(part: Array, inside: Array) -> bool:
    at_the_edge = (cv2.dilate(part.astype(np.uint8), disc(9)) > 0) & ~inside
    return bool(at_the_edge.any())


def _place(view: View, part: Array) -> Place:
    y, x = np.nonzero(part)
    return view.place(CELL * np.array([x.mean(), y.mean()]), CELL * np.sqrt(len(x) / np.pi))
