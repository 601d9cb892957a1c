"""ORB features, and a hash index over them: several times quicker than SIFT, and enough for a fair photo."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.imaging.geometry import Array, resize, scaled_size, size_of
from vision.registration.features import Features, Matches, mask_outside

LEVEL_STEP = 1.2  # between the sizes of a pyramid; ORB bears half of it
PATCH = 23  # pixels described round a corner: under ORB's usual 31, as a board on a table is small
FAST_THRESHOLD = 14  # grey levels: under ORB's usual 20, for muted art and dim rooms
MAX_DISTANCE = 44  # bits of 256; unrelated corners seldom come under 60
CROWD_DISTANCE, MAX_CROWD = (
    12,
    5,
)  # a corner with more matches within so many bits of its best is a plain edge
RIVAL_DISTANCE = 3  # bits behind a corner's best match, as several pictures may share a drawing
MAX_BUCKET = 24  # corners with one key; a commoner key says little, and would slow a large pack

_WORDS = 16  # of 16 bits in a descriptor
_TABLES = np.arange(_WORDS) << 16


def find_corners(
    grey: Array, longest: int, most: int, *, levels: int, outside: Sequence[Array] = ()
) -> Features:
    """As `Features.of`, with descriptors of 32 bytes."""
    small = resize(grey, scaled_size(size_of(grey), longest))
    orb = cv2.ORB.create(most, LEVEL_STEP, levels, PATCH // 2, patchSize=PATCH, fastThreshold=FAST_THRESHOLD)
    mask = mask_outside(outside, size_of(grey), size_of(small)) if outside else None
    points, descriptors = orb.detectAndCompute(small, mask) if min(small.shape) > PATCH else ((), None)
    found = Features.from_keypoints(
        points, np.asarray(descriptors if points else (), np.uint8).reshape(-1, 32)
    )
    return found.resized(size_of(small), size_of(grey))


class CornerIndex:
    """Multi-index hashing: two descriptors that differ in few bits nearly always share one of their words."""

    def __init__(self, pictures: Sequence[Features]) -> None:
        self._known = Features.joined(pictures)
        self._owners = np.repeat(np.arange(len(pictures)), [len(picture) for picture in pictures])
        keys = _keys(self._known)
        self._corners = (np.argsort(keys, kind="stable") // _WORDS).astype(np.int32)
        sizes = np.bincount(keys, minlength=_WORDS << 16)
        self._starts = (np.cumsum(sizes) - sizes).astype(np.int32)
        self._sizes = np.where(sizes > MAX_BUCKET, 0, sizes).astype(np.uint8)

    def match(self, seen: Features, *, at_least: int) -> list[Matches]:
        queries, found = self._sharing_a_word(seen)
        differing = _bits(seen).take(queries, axis=0) ^ _bits(self._known).take(found, axis=0)
        distances = np.bitwise_count(differing) @ np.ones(4, np.int16)
        best = np.full(len(seen), MAX_DISTANCE, np.int16)
        np.minimum.at(best, queries, distances)
        behind = distances - best[queries]
        close = np.flatnonzero(behind <= CROWD_DISTANCE)
        close = close[np.unique(queries[close] * len(self._known) + found[close], return_index=True)[1]]
        crowds = np.bincount(queries[close])[queries[close]]
        good = (crowds <= MAX_CROWD) & (behind[close] <= RIVAL_DISTANCE) & (distances[close] < MAX_DISTANCE)
        pairs = close[good][np.argsort(crowds[good], kind="stable")]
        queries, found, owners = queries[pairs], found[pairs], self._owners[found[pairs]]
        return [
            Matches(owner, self._known[found[owners == owner]], seen[queries[owners == owner]])
            for owner in np.flatnonzero(np.bincount(owners) >= at_least).tolist()
        ]

    def _sharing_a_word(self, seen: Features) -> tuple[Array, Array]:
        """Pairs of a seen corner's number and a known one's."""
        keys = _keys(seen)
        sizes = self._sizes[keys].astype(np.intp)
        places = np.repeat(self._starts[keys] - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
        return np.repeat(np.arange(len(keys)) // _WORDS, sizes), self._corners[places]


def _keys(corners: Features) -> Array:
    return np.asarray(corners.descriptors.view(np.uint16) + _TABLES).ravel()


def _bits(corners: Features) -> Array:
    return corners.descriptors.view(np.uint64)
