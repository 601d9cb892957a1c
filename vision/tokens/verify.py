"""Asking the verifier about proposed discs, and letting it walk each one onto its token."""

from dataclasses import replace

import numpy as np

from models import Verifier
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, size_of
from vision.imaging.suppression import suppress_non_maxima
from vision.tokens.detections import Candidate, Detections, Discs
from vision.tokens.patches import PatchCutter, contrast_of, face_colours
from vision.tokens.proposals import change_around, left_unexplained, propose_among
from vision.tokens.sets import MIN_SET, SURE_PIECE, of_one_colour, whole_toys, with_sets

# The verifier's probabilities.
MIN_ROUGH_PROBABILITY = 0.08  # a proposal may be off centre, so the first passes are generous
MIN_PROBABILITY = 0.1  # under this, even a board full of its peers leaves it hardly worth a question
LIKELY_PROBABILITY = 0.5  # more likely a token than not
SURE_PROBABILITY = 0.95  # so sure at the first pass that what lies within it need not be asked about
DISC_PROBABILITY = 0.995  # a toy's round paw or point stays under this, and most discs are over it
UNSURE_PIECE_SHARE = 1 / 3  # of its probability is left to a doubtful piece, unless a set vouches for it

FIRST_BATCH = 32  # proposals: more than a player has tokens
MAX_DETAIL_RADIUS = 0.7  # of a token's: a smaller disc on it is its glint or its print
PIECE_REACH = 1.2  # radii of the disc of its area: corners and limbs stick out
MIN_SEPARATION = 0.8  # radii between centres; even overlapping tokens are further apart
SIZE_TOLERANCE = 0.2  # log of a ratio of radii: tokens of one set measure within this
MIN_SURROUND_CHANGE = 0.45  # of a ring round it: more than a token's own shadow covers
RADIUS_RANGE = (0.0102, 0.062)  # of the sheet's width and long side: a little beyond tokens of 2.5% to 10%

# Levels, of 255.
PLAIN_CONTRAST = 20.0  # the verifier was never shown a token much fainter, so below this it guesses
PIGMENT_TOLERANCE = 25.0  # a face this near to the estimated pigment has no print showing through
OPAQUE_BELOW = 80.0  # no light would pass through so dark a pigment

FAINTNESS_EXPONENT = 4  # at half the plain contrast, the odds fall to a sixteenth


def verify(verifier: Verifier, comparison: Comparison, change: Array, proposed: Discs) -> list[Candidate]:
    """Every possible token whose centre is on the board."""
    cut = PatchCutter(comparison)
    found = _search(verifier, cut, change, proposed)
    if unexplained := left_unexplained(change, proposed, found.discs[found.p >= DISC_PROBABILITY]):
        found, pieces = _with_pieces(verifier, cut, found, unexplained)
        unsure = of_one_colour(pieces, found) & (found.p < DISC_PROBABILITY)
        in_sets = np.asarray((pieces.p_piece >= SURE_PIECE) & (unsure.sum(axis=1) >= MIN_SET))
        if toys := pieces[in_sets]:
            # Somebody plays with toys, so the net that knows them has the say on all of that colour.
            again = whole_toys(_search(verifier.of_pieces, cut, change, proposed))
            again = again[np.flatnonzero(of_one_colour(again, toys).any(axis=1))]
            others = _unrelated(np.hstack([of_one_colour(found, toys), _coincide(found.discs, again.discs)]))
            found = Detections.join(found[others], again)
        # Both lobes of a heart pass for discs, but no two discs overlap by so much.
        found = found[
            suppress_non_maxima(found.discs.distances(found.discs) < found.discs.radius, _rank(found))
        ]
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


def _search(verifier: Verifier, cut: PatchCutter, change: Array, proposed: Discs) -> Detections:
    found = _detect(verifier, cut, proposed, known=Discs.empty())
    if likely := found.discs[found.p_piece >= LIKELY_PROBABILITY]:
        # Now that the tokens' size is known, look again wherever none of that size explains the change.
        usual = likely[_is_of_size(likely, np.sort(likely.radius)[len(likely) // 2])]
        found = Detections.join(found, _detect(verifier, cut, propose_among(change, usual), known=usual))
        favoured = (found.p_piece >= LIKELY_PROBABILITY) & _is_of_size(
            found.discs, float(np.median(usual.radius))
        )
        found = _one_for_each_spot(found, _rank(found) + favoured)
    return found


def _detect(verifier: Verifier, cut: PatchCutter, discs: Discs, known: Discs) -> Detections:
    """Three passes, each centred by the one before. The last two are averaged, one of them upside down."""
    rough = _best_above(_infer(verifier.scout, cut, discs), MIN_ROUGH_PROBABILITY)
    rough = rough[_unrelated(_coincide(rough.discs, known))]
    centred = _best_above(_infer(verifier, cut, rough.discs), MIN_ROUGH_PROBABILITY)
    sure, unsure = centred[centred.p >= DISC_PROBABILITY], centred[centred.p < DISC_PROBABILITY]
    final = Detections.join(sure, unsure.averaged_with(_infer(verifier, cut, unsure.discs, sense=-1)))
    return _best_above(_weighed_against(final, cut(final.discs)), MIN_PROBABILITY)


def _with_pieces(
    verifier: Verifier, cut: PatchCutter, found: Detections, unexplained: Discs
) -> tuple[Detections, Detections]:
    """The net for other shapes looks at what no sure disc explains, and overrules the rest there.

    Gives all that is found, and the pieces among it.
    """
    pieces = _detect(verifier.of_pieces, cut, unexplained, known=Discs.empty())
    pieces = whole_toys(pieces[pieces.p_piece >= LIKELY_PROBABILITY])
    pieces = replace(
        pieces, p=np.where(pieces.p_piece >= SURE_PIECE, pieces.p, pieces.p * UNSURE_PIECE_SHARE)
    )
    radius = pieces.discs.radius
    within = found.discs.distances(pieces.discs) < np.maximum(
        PIECE_REACH * radius, found.discs.radius[:, None]
    )
    # A doubtful piece does not overrule a likelier disc.
    enough = np.where(pieces.p_piece >= SURE_PIECE, SURE_PROBABILITY, pieces.p_piece)
    whole = (found.p[:, None] >= enough) & (found.discs.radius[:, None] > MAX_DETAIL_RADIUS * radius)
    heap = within[found.p >= DISC_PROBABILITY].sum(axis=0) > 1  # discs that overlap look like one large toy
    new = _unrelated((within & (whole | heap)).T)
    return Detections.join(found[_unrelated(within[:, new])], pieces[new]), pieces[new]


def _infer(verifier: Verifier, cut: PatchCutter, discs: Discs, sense: int = 1) -> Detections:
    opinions = verifier(np.ascontiguousarray(cut(discs, verifier.side)[:, ::sense, ::sense]))
    sheet_xy = discs.sheet_xy + sense * opinions.offset * discs.radius[:, None]
    moved = Discs(sheet_xy, discs.radius * opinions.radius)
    p = opinions.p.astype(float)
    return Detections(moved, p, np.maximum(p, opinions.p_piece), opinions.pigment.astype(float))


def _weighed_against(found: Detections, patches: Array) -> Detections:
    """Where there is little to see, the net is believed less. Where a face can be measured, it is."""
    plainness = np.minimum(contrast_of(patches) / PLAIN_CONTRAST, 1) ** FAINTNESS_EXPONENT
    faces = face_colours(patches)
    opaque = np.abs(faces - found.pigment).max(axis=1) < PIGMENT_TOLERANCE
    opaque |= found.pigment.max(axis=1) < OPAQUE_BELOW
    p, p_piece = (p * plainness / (p * plainness + 1 - p + 1e-9) for p in (found.p, found.p_piece))
    return Detections(found.discs, p, p_piece, np.where(opaque[:, None], faces, found.pigment))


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
