"""Parting discs that overlap. One look at such a disc is unsteady, so many looks vote for its centre."""

from collections.abc import Callable

import numpy as np

from vision.imaging.geometry import Array
from vision.imaging.suppression import suppress_non_maxima
from vision.tokens.detections import Detections, Discs
from vision.tokens.proposals import SURELY_CHANGED, change_at
from vision.tokens.sets import DISC_PROBABILITY, SURE_PIECE, of_one_colour

# In radii.
OVERLAP = 1.8  # between the centres of two that overlap
GAP = 1.2  # from each of two that touch to the spot between them
REACH = 2.6  # from one that was found to the far side of a neighbour's middle
STEP = 0.33  # between looks
AGREEMENT = 0.3  # between votes for one centre
MIN_APART = 1.1  # between centres: a disc that is more hidden shows too little to go by

MAX_GROWTH = 0.25  # log of a ratio of radii: a look that sees more sees the heap
MIN_VOTES = 2.5  # the sum of their probabilities: a plain disc gets about ten
BEST_LOOKS = 4  # whose mean is a disc's probability
MAX_LOOKS = 400  # it bounds the time


def with_heaps_parted(found: Detections, change: Array, look: Callable[[Discs], Detections]) -> Detections:
    found = _without_gaps(found)
    plain = found[found.p >= 1 / 2]
    apart = plain.discs.distances(plain.discs)
    overlapping = (apart > 0) & (apart < OVERLAP * plain.discs.radius) & of_one_colour(plain, plain)
    heap = plain[(plain.p < DISC_PROBABILITY) & (overlapping & (plain.p >= SURE_PIECE)).any(axis=1)]
    if not heap:
        return found
    sure = found.discs[found.p >= DISC_PROBABILITY]
    # In a heap, tokens measure too large.
    radius = float(np.median(sure.radius) if sure else plain.discs.radius[overlapping.any(axis=1)].min())
    spots = _spots_near(heap.discs, radius, change)
    searched = (found.discs.distances(spots) < STEP * radius).any(axis=1)
    searched &= of_one_colour(found, heap).any(axis=1)
    kept, parted = found[~searched | (found.p >= DISC_PROBABILITY)], _elected(look(spots), radius)
    new = (parted.discs.distances(kept.discs[kept.p >= 1 / 2]) > MIN_APART * radius).all(axis=1)
    return Detections.join(kept, parted[np.flatnonzero(new & of_one_colour(parted, heap).any(axis=1))])


def _without_gaps(found: Detections) -> Detections:
    """Between two sure discs that touch, the verifier may half see a third."""
    sure = found.discs[found.p >= SURE_PIECE]
    neighbours = (found.discs.distances(sure) < GAP * sure.radius).sum(axis=1)
    return found[(neighbours < 2) | (found.p >= 1 / 2)]


def _spots_near(heap: Discs, radius: float, change: Array) -> Discs:
    low, high = heap.sheet_xy.min(axis=0) - REACH * radius, heap.sheet_xy.max(axis=0) + REACH * radius
    xy = np.mgrid[low[0] : high[0] : STEP * radius, low[1] : high[1] : STEP * radius].reshape(2, -1).T
    spots = Discs(xy, np.full(len(xy), radius))
    spots = spots[change_at(change, xy) > SURELY_CHANGED / 2]
    spots = spots[spots.distances(heap).min(axis=1) < REACH * radius]
    return spots[np.argsort(spots.distances(heap).min(axis=1), kind="stable")[:MAX_LOOKS]]


def _elected(looks: Detections, radius: float) -> Detections:
    looks = looks[(looks.p > 0.1) & (np.abs(np.log(looks.discs.radius / radius)) < MAX_GROWTH)]
    apart = looks.discs.distances(looks.discs)
    votes = (apart < AGREEMENT * radius) * looks.p
    winners = suppress_non_maxima(apart < MIN_APART * radius, votes.sum(axis=1))
    votes = votes[winners][votes[winners].sum(axis=1) >= MIN_VOTES]
    shares, p = (
        votes / votes.sum(axis=1, keepdims=True),
        np.sort(votes)[:, -BEST_LOOKS:].sum(axis=1) / BEST_LOOKS,
    )
    return Detections(
        Discs(shares @ looks.discs.sheet_xy, shares @ looks.discs.radius), p, p, shares @ looks.pigment
    )
