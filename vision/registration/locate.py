"""Finding every known picture in a photo, at any rotation, mirrored or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Array, grey, project
from vision.photos import Photo
from vision.registration.align import refine
from vision.registration.features import FeatureIndex, Features, Matches
from vision.registration.homography import Registration
from vision.registration.references import Reference

# Searching.
SEARCHES = (400, 600, 1000)  # long sides in pixels; the first finds nearly every board
PIXELS_PER_FEATURE = 190  # of the long side squared; it bounds the matching on a patterned cloth
AMPLE_SIDE = 140  # pixels: where a board appears this large, a search misses none of its neighbours
BARE_SHARE = 0.15  # of a board's features: plain tables have under 0.1 in as much room, and boards over 0.4

# Clustering matches into homographies.
MIN_MATCHES = 7  # any four fit a homography, so it takes a few more to mean anything
SEEDS = 120  # matches tried as the start of a cluster
INLIER_DISTANCE = 3  # pixels of the searched copy: SIFT's own error, and some curl
GROWTH_SLACKS = (3, 2, 1.5)  # times that distance, as a cluster grows to the whole board
PLACE_TOLERANCE = 0.4  # of the way from the seed: what perspective adds to a turn and a scale
POSE_TOLERANCE = 0.5  # of the seed's turn and scale, for the same reason

# Confirming. Agreement is the share of a picture's pattern that is seen in its place.
MIN_AGREEMENT = 0.4  # a hand may hide half of a board
SURE_AGREEMENT = 0.75  # tokens hide less than the rest, so no other picture need be tried there
MIN_RIVAL_SUPPORT = 0.5  # of the inliers of the board that holds the spot: fewer are not worth refining
MAX_FAILURES = 8  # hypotheses that may come to nothing in one search

_MIRROR = np.diag([-1.0, 1, 1])


@dataclass(frozen=True)
class _Hypothesis:
    fit: Registration
    support: int


class Locator:
    def __init__(self, references: Sequence[Reference]) -> None:
        self._references = references
        self._index = FeatureIndex([reference.features for reference in references])

    def locate(self, photo: Photo) -> list[Registration]:
        *_, fits = [], *self.searches(photo)
        return fits

    def searches(self, photo: Photo) -> Iterator[list[Registration]]:
        """All that has been found after each search, for as long as a closer one might find more."""
        if not self._references:
            return
        image = grey(photo.pixels)
        fits: list[Registration] = []
        for longest in SEARCHES:
            taken = [fit.quad for fit in _settled(fits)]
            features = Features.of(image, longest, longest**2 // PIXELS_PER_FEATURE, outside=taken)
            pixel = max(image.shape) / longest
            fits = _confirm(image, self._hypothesise(features, pixel, mirrored=False), fits)
            if not _settled(fits):
                fits = _confirm(image, self._hypothesise(features, pixel, mirrored=True), fits)
            yield fits
            if any(fit.area > (AMPLE_SIDE * pixel) ** 2 for fit in fits) or _rest_is_bare(
                features, _settled(fits)
            ):
                return

    def _hypothesise(self, features: Features, pixel: float, *, mirrored: bool) -> list[_Hypothesis]:
        hypotheses = []
        for matches in self._index.match(features.mirrored() if mirrored else features, at_least=MIN_MATCHES):
            for matrix, support in _homographies(matches, tolerance=INLIER_DISTANCE * pixel):
                fit = Registration(
                    self._references[matches.picture], _MIRROR @ matrix if mirrored else matrix
                )
                if fit.plausible:
                    hypotheses.append(_Hypothesis(fit, support))
        return sorted(hypotheses, key=lambda hypothesis: -hypothesis.support)


def _settled(fits: Sequence[Registration]) -> list[Registration]:
    return [fit for fit in fits if fit.agreement >= SURE_AGREEMENT]


def _rest_is_bare(features: Features, fits: Sequence[Registration]) -> bool:
    """Whether no spot beside these boards is busy enough to be another, so that a closer search is idle."""
    if not fits:
        return False
    rest = _outside(features, fits).xy @ (1, 1j)
    reach = np.sqrt(np.median([fit.area for fit in fits]) / np.pi)
    busiest = (np.abs(rest[:, None] - rest) < reach).sum(axis=1).max(initial=0)
    return bool(busiest < BARE_SHARE * (len(features) - len(rest)) / len(fits))


def _outside(features: Features, fits: Sequence[Registration]) -> Features:
    for fit in fits:
        sheet_xy = project(np.linalg.inv(fit.to_photo), features.xy)
        beyond = (sheet_xy < 0) | (sheet_xy > fit.reference.sheet_size)
        features = features[beyond[:, 0] | beyond[:, 1]]
    return features


def _homographies(matches: Matches, tolerance: float) -> Iterator[tuple[Array, int]]:
    """One homography for each cluster of matches that tell the same story, with its count of inliers."""
    known, seen = matches.known.xy, matches.seen.xy
    consistent = _consistency(matches, tolerance)
    free = np.ones(len(known), bool)
    while (votes := (consistent & free).sum(axis=1)).max() >= MIN_MATCHES:
        cluster = consistent[votes.argmax()] & free
        matrix, _ = cv2.findHomography(
            known[cluster], seen[cluster], cv2.USAC_DEFAULT, tolerance, maxIters=400
        )
        free &= ~cluster
        inliers = cluster
        for slack in GROWTH_SLACKS:
            if matrix is None:
                break
            inliers = np.linalg.norm(project(matrix, known) - seen, axis=1) < slack * tolerance
            matrix = cv2.findHomography(known[inliers], seen[inliers])[0] if inliers.sum() > 4 else None
        if matrix is not None and (support := len(np.unique(seen[inliers, 0]))) >= MIN_MATCHES:
            free &= ~inliers
            yield matrix, support


def _consistency(matches: Matches, tolerance: float) -> Array:
    """Seeds × matches. One match implies a turn and a scale; does another lie roughly where those predict?"""
    known, seen = ((side.xy @ (1, 1j)).astype(np.complex64) for side in (matches.known, matches.seen))
    turn = (matches.seen.pose / matches.known.pose).astype(np.complex64)
    seeds = np.arange(len(turn))[:: max(1, len(turn) // (2 * SEEDS))][:SEEDS, None]
    predicted = (known - known[seeds]) * turn[seeds]
    near = np.abs(seen - seen[seeds] - predicted) < PLACE_TOLERANCE * np.abs(predicted) + tolerance
    return np.asarray(near & (np.abs(turn - turn[seeds]) < POSE_TOLERANCE * np.abs(turn[seeds])))


def _confirm(
    image: Array, hypotheses: Sequence[_Hypothesis], fits: Sequence[Registration]
) -> list[Registration]:
    """Keep the hypotheses that look like their picture. Of two for one spot, the closer likeness wins."""
    kept = [_Hypothesis(fit, 0) for fit in fits]
    failures = 0
    for hypothesis in hypotheses:
        rivals = [other for other in kept if other.fit.overlaps(hypothesis.fit)]
        if any(hypothesis.support < MIN_RIVAL_SUPPORT * rival.support for rival in rivals):
            continue
        fit = refine(image, hypothesis.fit)
        if MIN_AGREEMENT / 3 < fit.agreement < SURE_AGREEMENT:
            fit = max(fit, refine(image, fit), key=lambda fit: fit.agreement)
        rivals = [other for other in kept if other.fit.overlaps(fit)]
        if fit.agreement >= MIN_AGREEMENT and all(fit.agreement > r.fit.agreement for r in rivals):
            kept = [*(other for other in kept if other not in rivals), _Hypothesis(fit, hypothesis.support)]
        elif (failures := failures + 1) == MAX_FAILURES:
            break
    return [hypothesis.fit for hypothesis in kept]
