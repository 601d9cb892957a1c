"""Asking the verifier about proposed discs, and letting it walk each one onto its token."""

from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from models.verifier import SCOUT_MODEL, Verifier
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, size_of
from vision.imaging.suppression import suppress_non_maxima
from vision.tokens.detections import Candidate, Detections, Discs
from vision.tokens.heaps import with_heaps_parted
from vision.tokens.patches import PatchCutter, contrast_of
from vision.tokens.pigments import with_measured_pigments
from vision.tokens.proposals import change_around, propose_among
from vision.tokens.sets import DISC_PROBABILITY, SURE_PIECE, with_halves_joined, with_sets
from vision.tokens.silhouettes import with_silhouettes

# The verifier's probabilities.
MIN_ROUGH_PROBABILITY = 0.08  # a proposal may be off centre, so the first passes are generous
MIN_PROBABILITY = 0.1  # under this, even a board full of its peers leaves it hardly worth a question
LIKELY_PROBABILITY = 0.5  # more likely a token than not
SURE_PROBABILITY = 0.9  # so sure at first sight that what lies within it need not be asked about

FIRST_BATCH = 32  # proposals: more than a player has tokens
MAX_DETAIL_RADIUS = 0.7  # of a token's: a smaller disc on it is its glint, its print or its rim
DETAIL_REACH = 1.1  # of its radii
SETTLED = 0.15  # radii by which a look may move and resize a disc, together
MIN_SEPARATION = 0.8  # radii between centres; even overlapping tokens are further apart
SIZE_TOLERANCE = 0.2  # log of a ratio of radii: tokens of one set measure within this
MIN_SURROUND_CHANGE = 0.45  # of a ring round it: more than a token's own shadow covers
RADIUS_RANGE = (0.0102, 0.062)  # of the sheet's width and long side: a little beyond tokens of 2.5% to 10%

PLAIN_CONTRAST = 18.0  # levels: the verifier was never shown a token much fainter, so below this it guesses
FAINTNESS_EXPONENT = 4  # at half the plain contrast, the odds fall to a sixteenth, and no further


@dataclass(frozen=True)
class Nets:
    scout: Verifier = field(default_factory=partial(Verifier, SCOUT_MODEL))
    verifier: Verifier = field(default_factory=Verifier)


def verify(nets: Nets, comparison: Comparison, change: Array, proposed: Discs) -> list[Candidate]:
    """Every possible token whose centre is on the board."""
    cut = PatchCutter(comparison)
    found = _search(nets, cut, change, proposed)
    found = with_halves_joined(with_heaps_parted(found, change, partial(_infer, nets.verifier, cut)))
    found = with_measured_pigments(found, cut(found.discs))
    found = with_silhouettes(found, comparison, change)
    found = found[_could_be_on(found.discs, np.array(size_of(comparison.seen)))]
    likely = found.discs[(found.p >= LIKELY_PROBABILITY) | (found.p_piece >= SURE_PIECE)]
    surrounded = change_around(change, found.discs, likely) > MIN_SURROUND_CHANGE
    found = with_sets(found, free=~surrounded)
    return [
        Candidate(np.array([x, y]), radius, float(p), float(p_piece), pigment, bool(changed), float(contrast))
        for (x, y, radius), p, p_piece, pigment, changed, contrast in zip(
            found.discs,
            found.p,
            found.p_piece,
            found.pigment,
            surrounded,
            contrast_of(cut(found.discs)),
            strict=True,
        )
    ]


def _search(nets: Nets, cut: PatchCutter, change: Array, proposed: Discs) -> Detections:
    found = _detect(nets.verifier, cut, _sift(nets.scout, cut, proposed))
    if likely := found.discs[found.p_piece >= LIKELY_PROBABILITY]:
        # Now that the tokens' size is known, look again wherever none of that size explains the change.
        usual = likely[_is_of_size(likely, np.sort(likely.radius)[len(likely) // 2])]
        among = _sift(nets.scout, cut, propose_among(change, usual))
        more = _detect(nets.verifier, cut, among[_unrelated(_coincide(among, usual))])
        found = Detections.join(found, more)
        favoured = (found.p_piece >= LIKELY_PROBABILITY) & _is_of_size(
            found.discs, float(np.median(usual.radius))
        )
        found = _one_for_each_spot(found, _rank(found) + favoured)
    return found


def _detect(verifier: Verifier, cut: PatchCutter, rough: Discs) -> Detections:
    """It looks a second time, centred and upside down, unless it is sure of a disc just where it was told."""
    centred = _infer(verifier, cut, rough)
    moved = np.linalg.norm(centred.discs.sheet_xy - rough.sheet_xy, axis=1) + np.abs(
        centred.discs.radius - rough.radius
    )
    settled = (centred.p >= DISC_PROBABILITY) & (moved < SETTLED * rough.radius)
    rest = _best_above(centred[~settled], MIN_ROUGH_PROBABILITY)
    rest = rest[_unrelated(_coincide(rest.discs, centred.discs[settled]))]
    final = Detections.join(centred[settled], rest.averaged_with(_infer(verifier, cut, rest.discs, sense=-1)))
    return _best_above(_weighed_against(final, cut(final.discs)), MIN_PROBABILITY)


def _sift(scout: Verifier, cut: PatchCutter, discs: Discs) -> Discs:
    """The likeliest go first, as most of the others are mere details of the tokens among them."""
    first, rest = _infer(scout, cut, discs[:FIRST_BATCH]), discs[FIRST_BATCH:]
    sure = first.discs[first.p > SURE_PROBABILITY]
    found = Detections.join(first, _infer(scout, cut, rest[_unrelated(_is_detail(rest, sure))]))
    found = found[(found.p_piece > MIN_ROUGH_PROBABILITY) & ~_is_detail(found.discs, sure).any(axis=1)]
    # It cannot tell a heap of discs from one large toy, so neither size rules out the other.
    ratio = found.discs.radius[:, None] / found.discs.radius
    rivals = _coincide(found.discs, found.discs) & (np.minimum(ratio, 1 / ratio) > MAX_DETAIL_RADIUS)
    return found.discs[suppress_non_maxima(rivals, _rank(found))]


def _is_detail(these: Discs, tokens: Discs) -> Array:
    within = these.distances(tokens) < DETAIL_REACH * tokens.radius
    return np.asarray(within & (these.radius[:, None] < MAX_DETAIL_RADIUS * tokens.radius))


def _infer(verifier: Verifier, cut: PatchCutter, discs: Discs, sense: int = 1) -> Detections:
    opinions = verifier(np.ascontiguousarray(cut(discs, verifier.side)[:, ::sense, ::sense]))
    sheet_xy = discs.sheet_xy + sense * opinions.offset * discs.radius[:, None]
    moved = Discs(sheet_xy, discs.radius * opinions.radius)
    p = opinions.p.astype(float)
    return Detections(moved, p, np.maximum(p, opinions.p_piece), opinions.pigment.astype(float))


def _weighed_against(found: Detections, patches: Array) -> Detections:
    """Where there is little to see, the net is believed less."""
    plainness = np.clip(contrast_of(patches) / PLAIN_CONTRAST, 1 / 2, 1) ** FAINTNESS_EXPONENT
    p, p_piece = (p * plainness / (p * plainness + 1 - p + 1e-9) for p in (found.p, found.p_piece))
    return replace(found, p=p, p_piece=p_piece)


def _best_above(found: Detections, p: float) -> Detections:
    found = found[found.p_piece > p]
    return _one_for_each_spot(found, _rank(found))


def _rank(found: Detections) -> Array:
    return np.asarray((found.p + found.p_piece) / 2)


def _one_for_each_spot(found: Detections, scores: Array) -> Detections:
    return found[suppress_non_maxima(_coincide(found.discs, found.discs), scores)]


def _coincide(these: Discs, those: Discs) -> Array:
    return np.asarray(
        these.distances(those) < MIN_SEPARATION * np.maximum(these.radius[:, None], those.radius)
    )


def _unrelated(pairs: Array) -> Array:
    """The rows of N × M booleans that hold for no column."""
    return np.flatnonzero(~pairs.any(axis=1))


def _is_of_size(discs: Discs, radius: float) -> Array:
    return np.asarray(np.abs(np.log(discs.radius / radius)) < SIZE_TOLERANCE)


def _could_be_on(discs: Discs, sheet_size: Array) -> Array:
    inside = (np.abs(discs.sheet_xy + 0.5 - sheet_size / 2) < sheet_size / 2).all(axis=1)
    smallest, largest = RADIUS_RANGE[0] * sheet_size[0], RADIUS_RANGE[1] * sheet_size.max()
    return np.asarray(inside & (smallest <= discs.radius) & (discs.radius <= largest))
