"""The quick way to find boards: by ORB corners, the best matched first, until a glance adds nothing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from vision.imaging.geometry import Array
from vision.registration.clusters import homographies
from vision.registration.corners import CornerIndex, find_corners
from vision.registration.features import Matches
from vision.registration.findings import MIN_RIVAL_SUPPORT, Findings
from vision.registration.homography import Registration
from vision.registration.references import Reference

LONGEST = 672  # pixels: each board of four on a table is then some 200 wide
MOST_CORNERS = 1500  # about a hundred inliers for each of those
LEVELS = 2  # of the photo's pyramid; the pictures' own spans the other sizes
INLIER_DISTANCE = 3  # pixels of that copy
MIN_MATCHES = 12  # over SIFT's, since corners come in clumps and match by chance more often
SEEDS = 40  # a third of the best matches are right, so each board gets several
MAX_MISSES = 2  # clusters of one picture that may come to nothing: the rest are weaker still
LOOKALIKE_SHARE = 0.25  # of a picture's corners: another that has so many might be taken for it


class Glancer:
    def __init__(self, references: Sequence[Reference]) -> None:
        self._references = references
        self._index = CornerIndex([reference.corners for reference in references])
        self._narrowed = lru_cache(2)(self._narrow)

    def glances(self, findings: Findings, expected: Reference | None) -> Iterator[None]:
        """Pauses at each board. A later glance spends its corners on the rest, where a dim board may lie."""
        if expected:
            yield from _glance(findings, *self._narrowed(expected))
        before = -1
        while before < (before := len(findings.settled)):
            yield from _glance(findings, self._references, self._index)

    def _narrow(self, expected: Reference) -> tuple[Sequence[Reference], CornerIndex]:
        """The picture with its lookalikes, so that expecting it cannot make another pass for it."""
        shared = self._index.match(expected.corners, at_least=round(LOOKALIKE_SHARE * len(expected.corners)))
        few = list(dict.fromkeys([expected, *(self._references[each.picture] for each in shared)]))
        return few, CornerIndex([reference.corners for reference in few])


def _glance(findings: Findings, references: Sequence[Reference], index: CornerIndex) -> Iterator[None]:
    image, taken = findings.image, [fit.quad for fit in findings.settled]
    corners = find_corners(image, LONGEST, MOST_CORNERS, levels=LEVELS, outside=taken)
    tolerance = INLIER_DISTANCE * max(image.shape) / LONGEST
    held: list[tuple[Registration, int]] = []
    for everywhere in sorted(index.match(corners, at_least=MIN_MATCHES), key=lambda each: -len(each.seen)):
        matches, misses = _contending(everywhere, held), 0
        while len(matches.seen) >= MIN_MATCHES and misses < MAX_MISSES:
            cluster = next(homographies(matches, tolerance, least=MIN_MATCHES, seeds=SEEDS, patience=2), None)
            if cluster is None:
                break
            fit = findings.consider(Registration(references[matches.picture], cluster[0]), cluster[1])
            if fit is None:
                misses += 1
                matches = matches[~matches.explained_by(cluster[0], 2 * tolerance)]
                continue
            inside = fit.covers(matches.seen.xy) | matches.explained_by(cluster[0], 2 * tolerance)
            held.append((fit, int(inside.sum())))
            matches = matches[~inside]
            yield


def _contending(matches: Matches, held: Sequence[tuple[Registration, int]]) -> Matches:
    """Less those on a board that has far more matches with its own picture."""
    wanted: Array = np.ones(len(matches.seen), bool)
    for fit, count in held:
        if (inside := fit.covers(matches.seen.xy)).sum() < MIN_RIVAL_SUPPORT * count:
            wanted &= ~inside
    return matches[wanted]
