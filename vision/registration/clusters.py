"""From matches between a photo and one picture to a homography for each copy of it."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from vision.imaging.geometry import Array
from vision.registration.features import Matches

GROWTH_SLACKS = (3, 2, 1.5)  # times the tolerance, as a cluster grows to the whole board
PLACE_TOLERANCE = 0.4  # of the way from the seed: what perspective adds to a turn and a scale
POSE_TOLERANCE = 0.5  # of the seed's turn and scale, for the same reason


def homographies(
    matches: Matches, tolerance: float, *, least: int, seeds: int, patience: float = math.inf
) -> Iterator[tuple[Array, int]]:
    """One for each cluster of at `least` so many matches that agree, with its count of inliers.

    `seeds` matches are tried as the start of a cluster, and `patience` is how many clusters may fail.
    """
    known, seen = matches.known.xy, matches.seen.xy
    consistent = _consistency(matches, tolerance, seeds)
    free = np.ones(len(known), bool)
    while patience > 0 and (votes := np.count_nonzero(consistent & free, axis=1)).max() >= least:
        cluster = consistent[votes.argmax()] & free
        matrix, _ = cv2.findHomography(
            known[cluster], seen[cluster], cv2.USAC_DEFAULT, tolerance, maxIters=400
        )
        free &= ~cluster
        inliers = cluster
        for slack in GROWTH_SLACKS:
            if matrix is None:
                break
            inliers = matches.explained_by(matrix, slack * tolerance)
            matrix = cv2.findHomography(known[inliers], seen[inliers])[0] if inliers.sum() > 4 else None
        if matrix is not None and (support := len(np.unique(seen[inliers, 0]))) >= least:
            free &= ~inliers
            yield matrix, support
        else:
            patience -= 1


def _consistency(matches: Matches, tolerance: float, count: int) -> Array:
    """Seeds × matches. One match implies a turn and a scale; does another lie roughly where those predict?"""
    known, seen = ((side.xy @ (1, 1j)).astype(np.complex64) for side in (matches.known, matches.seen))
    turn = (matches.seen.pose / matches.known.pose).astype(np.complex64)
    seeds = np.arange(len(turn))[:: max(1, len(turn) // (2 * count))][:count, None]
    predicted = (known - known[seeds]) * turn[seeds]
    near = np.abs(seen - seen[seeds] - predicted) < PLACE_TOLERANCE * np.abs(predicted) + tolerance
    return np.asarray(near & (np.abs(turn - turn[seeds]) < POSE_TOLERANCE * np.abs(turn[seeds])))
