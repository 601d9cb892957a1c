"""Asking the verifier about proposed discs, and letting it walk each one onto its token."""

from dataclasses import dataclass, field

import numpy as np

from models import Verifier
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, size_of
from vision.tokens.patches import PatchCutter, contrast_of, face_colours
from vision.tokens.proposals import change_around, propose_among

WORTH_A_LOOK = 0.08  # a proposal may be off centre, so the first glance is generous
POSSIBLE = 0.1
LIKELY = 0.5
BEYOND_DOUBT = 0.95
LIKELIEST = 32  # proposals: more than a player has tokens
DETAIL = 0.7  # of a token's radius
SAME_TOKEN = 0.8  # radii apart; overlapping tokens are further than this
USUAL_SIZE = 0.2  # in log
HEMMED_IN = 0.45  # the share of its surroundings
PLAIN_CONTRAST = 20.0  # levels
SAME_PIGMENT = 25.0  # levels
DARK = 80.0  # no light would pass through such a pigment
RADII = (0.0102, 0.062)  # of the sheet's width and long side: a little beyond tokens of 2.5% to 10%


@dataclass(frozen=True, eq=False)
class Find:
    """Something that may be a token."""

    sheet_xy: Array
    radius: float
    p: float
    pigment: Array = field(repr=False)
    hemmed_in: bool
    """Its surroundings have changed too, so it may be a detail of something larger, such as a card."""


def verify(verifier: Verifier, comparison: Comparison, change: Array, proposed: Array) -> list[Find]:
    """Every possible token whose centre is on the board."""
    cut = PatchCutter(comparison)
    rows = _settle(verifier, cut, proposed, settled=np.empty((0, 7)))
    if len(likely := rows[rows[:, 3] >= LIKELY]):
        # Now that the tokens' size is known, look again wherever none of that size explains the change.
        usual = likely[np.abs(np.log(likely[:, 2] / np.sort(likely[:, 2])[len(likely) // 2])) < USUAL_SIZE]
        more = _settle(verifier, cut, propose_among(change, usual[:, :3]), settled=usual)
        rows = _distinct(np.concatenate([rows, more]), radius=float(np.median(usual[:, 2])))
    size = np.array(size_of(comparison.seen))
    return [
        Find(row[:2], float(row[2]), float(row[3]), row[4:], bool(share > HEMMED_IN))
        for row, share in zip(rows, change_around(change, rows[:, :3], likely[:, :3]), strict=True)
        if (np.abs(row[:2] + 0.5 - size / 2) < size / 2).all()
        and RADII[0] * size[0] <= row[2] <= RADII[1] * size.max()
    ]


def _settle(verifier: Verifier, cut: PatchCutter, discs: Array, settled: Array) -> Array:
    """N × 7: disc, probability and pigment. The last two looks are averaged, one of them upside down."""
    rough = _glance(verifier, cut, discs)
    rough = _distinct(rough[rough[:, 3] > WORTH_A_LOOK])
    rough = rough[~_coincide(rough, settled).any(axis=1)]
    centred = _look(verifier, cut, rough[:, :3])
    centred = _distinct(centred[centred[:, 3] > WORTH_A_LOOK])
    rows = (centred + _look(verifier, cut, centred[:, :3], sense=-1)) / 2
    _weigh_against_pixels(rows, cut(rows[:, :3]))
    return _distinct(rows[rows[:, 3] > POSSIBLE])


def _glance(verifier: Verifier, cut: PatchCutter, discs: Array) -> Array:
    """The likeliest discs go first, as about half of the others are mere details of the tokens among them."""
    first, rest = _look(verifier, cut, discs[:LIKELIEST]), discs[LIKELIEST:]
    plain = first[first[:, 3] > BEYOND_DOUBT]
    detail = _coincide(rest, plain) & (rest[:, 2:3] < DETAIL * plain[:, 2])
    return np.concatenate([first, _look(verifier, cut, rest[~detail.any(axis=1)])])


def _weigh_against_pixels(rows: Array, patches: Array) -> None:
    """Where there is little to see, the net is believed less. Where a face can be measured, it is."""
    odds = rows[:, 3] * np.minimum(contrast_of(patches) / PLAIN_CONTRAST, 1) ** 4
    rows[:, 3] = odds / (odds + 1 - rows[:, 3] + 1e-9)
    faces = face_colours(patches)
    opaque = (np.abs(faces - rows[:, 4:]).max(axis=1) < SAME_PIGMENT) | (rows[:, 4:].max(axis=1) < DARK)
    rows[opaque, 4:] = faces[opaque]


def _look(verifier: Verifier, cut: PatchCutter, discs: Array, sense: int = 1) -> Array:
    opinions = verifier(np.ascontiguousarray(cut(discs)[:, ::sense, ::sense]))
    xy = discs[:, :2] + sense * opinions.offset * discs[:, 2:]
    return np.asarray(np.c_[xy, discs[:, 2] * opinions.radius, opinions.p, opinions.pigment])


def _distinct(rows: Array, radius: float | None = None) -> Array:
    """One row for each spot: the surest, or a likely one of the given size."""
    merit = rows[:, 3]
    if radius:
        merit = merit + (merit >= LIKELY) * (np.abs(np.log(rows[:, 2] / radius)) < USUAL_SIZE)
    rows = rows[np.argsort(-merit, kind="stable")]
    same, kept = _coincide(rows, rows), np.ones(len(rows), bool)
    for index in range(len(rows)):
        if kept[index]:
            kept[index + 1 :] &= ~same[index, index + 1 :]
    return rows[kept]


def _coincide(these: Array, those: Array) -> Array:
    distances = np.linalg.norm(these[:, None, :2] - those[:, :2], axis=2)
    return np.asarray(distances < SAME_TOKEN * np.maximum(these[:, 2:3], those[:, 2]))
