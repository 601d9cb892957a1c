"""What about a photo could hide a token: a hand, glare, blur, distance, or the edge of the frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import Array, disc, resize, size_of, smooth
from vision.light import Comparison
from vision.rectify import View
from vision.references import SHEET
from vision.sightings import Doubt, Place, Status, Trouble
from vision.verify import LIKELY, Find

CELL = 4  # sheet pixels to each one of the maps here

# Shares of the board's area. Dice, a pencil or a deck of cards are smaller than these.
HAND = 0.025  # reaching in over the edge
OBJECT = 0.09  # lying anywhere
OTHER_ART = 0.16  # patterned, and not with this picture's pattern
GLARE = 0.003  # about one token
CUT_OFF = 0.012

LEAST_RANGE = 0.12
MOST_BLUR = 2.6  # sheet pixels
LEAST_DETAIL = 0.36  # photo pixels for each sheet pixel: the smallest token is then 7 across


@dataclass(frozen=True, eq=False)
class Obstruction:
    """Where something other than a token or the light hides the print."""

    mask: Array
    patterned: float
    """The share of the board that it fills with a pattern of its own."""

    @property
    def is_another_picture(self) -> bool:
        return self.patterned > OTHER_ART


def find_obstruction(view: View, comparison: Comparison, finds: Sequence[Find]) -> Obstruction:
    size, likeness = size_of(view.visible), comparison.likeness
    seen, expected = (
        resize(sheet, size).astype(np.float32) + 12 for sheet in (comparison.seen, comparison.expected)
    )
    # A shadow scales all three channels alike and keeps the pattern; a thing changes the one or the other.
    red, green, blue = cv2.split(cv2.log(seen / expected))
    recoloured = cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue) > 0.16
    relit = np.abs(red + green + blue) > 3 * 0.15
    unlike = likeness.correlation < 0.5
    patterned = likeness.seen_contrast > 0.6 * np.median(
        likeness.known_contrast[likeness.telling >= likeness.telling.max()]
    )
    hidden = unlike & ((likeness.telling > 0.5) | recoloured | (relit & patterned))
    mask = (hidden & view.visible & ~_dazzled(view, comparison) & _inside_border(view)).astype(np.uint8)
    for find in finds:
        if find.p >= LIKELY:
            x, y = np.rint(find.sheet_xy / CELL).astype(int).tolist()
            cv2.circle(mask, (x, y), round(1.2 * find.radius / CELL) + 2, 0, cv2.FILLED)
    solid = cv2.morphologyEx(
        (smooth(mask.astype(np.float32), 1.5) > 0.5).astype(np.uint8), cv2.MORPH_OPEN, disc(5)
    )
    return Obstruction(solid, float((solid & patterned).mean()))


def find_troubles(view: View, comparison: Comparison, obstruction: Obstruction) -> list[Doubt]:
    inside = _inside_border(view)
    doubts = [
        Doubt(Trouble.HAND, _place(view, part))
        for part in _parts(obstruction.mask, HAND)
        if _covers(part, inside)
    ]
    lost = _dazzled(view, comparison) & (comparison.likeness.correlation < 0.6) & inside
    glare = cv2.morphologyEx(lost.astype(np.uint8), cv2.MORPH_OPEN, disc(5))
    doubts += [Doubt(Trouble.GLARE, _place(view, part)) for part in _parts(glare, GLARE)]
    if (missing := ~view.visible & inside).mean() > CUT_OFF:
        doubts.append(Doubt(Trouble.CUT_OFF, _place(view, missing)))
    if np.sqrt(view.fit.area / (view.visible.size * CELL**2)) < LEAST_DETAIL:
        doubts.append(Doubt(Trouble.TOO_FAR))
    elif comparison.blur > MOST_BLUR:
        doubts.append(Doubt(Trouble.BLUR))
    return doubts


def status_of(doubts: Sequence[Doubt]) -> Status:
    if any(doubt.trouble is Trouble.HAND for doubt in doubts):
        return Status.COVERED
    return Status.DOUBTFUL if doubts else Status.CLEAR


def _dazzled(view: View, comparison: Comparison) -> Array:
    """Where the photo is white and the picture is not."""
    size = size_of(view.visible)
    seen, known = (resize(sheet, size).min(axis=2) for sheet in (view.pixels, view.fit.reference.pixels))
    return np.asarray((comparison.range_left < LEAST_RANGE) | ((seen > 238) & (smooth(known, 3) < 190)))


def _inside_border(view: View) -> Array:
    border = view.fit.reference.border
    depth = (border.inner if border else SHEET // 100) // CELL + 1
    return np.pad(np.ones_like(view.visible)[depth:-depth, depth:-depth], depth)


def _parts(mask: Array, least_share: float) -> list[Array]:
    count, labels, measures, _ = cv2.connectedComponentsWithStats(mask)
    return [labels == n for n in range(1, count) if measures[n, cv2.CC_STAT_AREA] >= least_share * mask.size]


def _covers(part: Array, inside: Array) -> bool:
    at_the_edge = (cv2.dilate(part.astype(np.uint8), disc(9)) > 0) & ~inside
    return bool(at_the_edge.any() or part.mean() > OBJECT)


def _place(view: View, part: Array) -> Place:
    y, x = np.nonzero(part)
    return view.place(CELL * np.array([x.mean(), y.mean()]), CELL * np.sqrt(len(x) / np.pi))
