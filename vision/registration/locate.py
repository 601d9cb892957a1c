"""Finding every known picture in a photo, at any rotation, mirrored or not."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from vision.imaging.geometry import grey
from vision.photos import Photo
from vision.registration.clusters import homographies
from vision.registration.features import FeatureIndex, Features
from vision.registration.findings import Findings
from vision.registration.glance import Glancer
from vision.registration.homography import Registration
from vision.registration.references import Reference

AMPLE_SUPPORT = 50  # inliers: where a glance finds a board by so many, it misses none of its neighbours

# Searching by SIFT, where a glance is not enough.
SEARCHES = (400, 600, 1000)  # long sides in pixels; the first finds nearly every board
PIXELS_PER_FEATURE = 190  # of the long side squared; it bounds the matching on a patterned cloth
AMPLE_SIDE = 140  # pixels: where a board appears this large, a search misses none of its neighbours
BARE_SHARE = 0.15  # of a board's features: plain tables have under 0.1 in as much room, and boards over 0.4
SPOTS = 100  # tried as the middle of such a room; all pairs of features would take hundreds of MB
MIN_MATCHES = 7  # any four fit a homography, so it takes a few more to mean anything
SEEDS = 120  # matches tried as the start of a cluster
INLIER_DISTANCE = 3  # pixels of the searched copy: SIFT's own error, and some curl
MAX_FAILURES = 8  # guesses that may come to nothing in one search

_MIRROR = np.diag([-1.0, 1, 1])


class Locator:
    def __init__(self, references: Sequence[Reference]) -> None:
        self._references = references
        self._glancer = Glancer(references) if references else None

    @cached_property
    def _index(self) -> FeatureIndex:
        """Most photos never need it."""
        return FeatureIndex([reference.features for reference in self._references])

    def locate(self, photo: Photo) -> list[Registration]:
        *_, fits = [], *self.searches(photo)
        return fits

    def searches(self, photo: Photo, expected: Reference | None = None) -> Iterator[list[Registration]]:
        """All that has been found after each step, for as long as a closer look might find more."""
        if self._glancer is None:
            return
        findings = Findings(grey(photo.pixels))
        for _ in self._glancer.glances(findings, expected):
            yield findings.fits
        if findings.settled == findings.fits and max(findings.supports.values(), default=0) >= AMPLE_SUPPORT:
            return
        for longest in SEARCHES:
            # The first search takes in the boards too, to tell how busy a board is.
            taken = [fit.quad for fit in findings.settled if longest != SEARCHES[0]]
            features = Features.of(findings.image, longest, longest**2 // PIXELS_PER_FEATURE, outside=taken)
            pixel = max(findings.image.shape) / longest
            self._search(findings, _outside(features, findings.settled), pixel, mirrored=False)
            if not findings.settled:
                self._search(findings, features, pixel, mirrored=True)
            yield findings.fits
            ample = any(fit.area > (AMPLE_SIDE * pixel) ** 2 for fit in findings.fits)
            if ample or _rest_is_bare(features, findings.settled):
                return

    def _search(self, findings: Findings, features: Features, pixel: float, *, mirrored: bool) -> None:
        seen, tolerance = features.mirrored() if mirrored else features, INLIER_DISTANCE * pixel
        guesses = [
            (
                Registration(self._references[matches.picture], _MIRROR @ matrix if mirrored else matrix),
                support,
            )
            for matches in self._index.match(seen, at_least=MIN_MATCHES)
            for matrix, support in homographies(matches, tolerance, least=MIN_MATCHES, seeds=SEEDS)
        ]
        findings.start_over()
        failures = 0
        for guess, support in sorted(guesses, key=lambda pair: -pair[1]):
            if failures < MAX_FAILURES and guess.plausible and not findings.is_outmatched(guess, support):
                failures += findings.consider(guess, support) is None


def _rest_is_bare(features: Features, fits: Sequence[Registration]) -> bool:
    """Whether no spot beside these boards is busy enough to be another, so that a closer search is idle."""
    if not fits:
        return False
    rest = _outside(features, fits).xy @ (1, 1j)
    reach = np.sqrt(np.median([fit.area for fit in fits]) / np.pi)
    spots = rest[:: len(rest) // SPOTS + 1, None]
    busiest = (np.abs(spots - rest) < reach).sum(axis=1).max(initial=0)
    return bool(busiest < BARE_SHARE * (len(features) - len(rest)) / len(fits))


def _outside(features: Features, fits: Sequence[Registration]) -> Features:
    for fit in fits:
        features = features[~fit.covers(features.xy)]
    return features
