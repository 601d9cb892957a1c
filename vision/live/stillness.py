"""Which parts of the view are moving, and whether something has stopped that has not been read yet."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from vision.imaging.geometry import Array
from vision.live.change import differences

REST = 0.25  # seconds: longer than a hand takes to turn round, and it leaves time to read within one second
BREATHER = 0.5  # seconds between readings while something still moves, so that marks keep up
OVERDUE = 1.5  # seconds after which a large change is read although a fidget touches it
SPECK = 6  # pixels; the smallest token changes more
STIR = 0.002  # the share of a region that may flicker while it counts as still
LARGE = 0.02  # of the frame

_NEARBY = np.ones((11, 11), np.uint8)


class Stillness:
    """Works on thumbnails of one size. Regions are 4 × 2 quads in their pixels."""

    def __init__(self, first: Array, at: float) -> None:
        self._recent = deque([(at, first)])
        self._last_read, self._read_at, self._calm_at = first, at - BREATHER, at
        self._moving = np.ones(first.shape[:2], bool)
        self._unread = self._moving.copy()

    @property
    def _calm(self) -> bool:
        """Whether all that has happened has been read."""
        return bool(np.count_nonzero(self._unread) < SPECK)

    def accepts(self, thumbnail: Array, at: float) -> bool:
        """False once the camera has changed its size, or its clock has started again."""
        return thumbnail.shape == self._last_read.shape and at > self._recent[-1][0] - REST

    def add(self, thumbnail: Array, at: float) -> None:
        if self._calm:
            self._calm_at = at
        self._recent.append((at, thumbnail))
        while self._recent[1][0] <= at - REST:
            self._recent.popleft()
        then, earlier = self._recent[0]
        if then <= at - REST:
            self._moving = differences(earlier, thumbnail)
            # Some changes are too slow to be movement: a lamp warming up, or the focus arriving.
            crept = differences(self._last_read, thumbnail)
            self._unread |= crept | self._moving

    def is_still(self, quad: Array) -> bool:
        return _is_clear(self._moving, self._region(quad))

    def is_read(self, quad: Array) -> bool:
        return _is_clear(self._unread, self._region(quad))

    def is_due(self, boards: Sequence[Array]) -> bool:
        """Whether a reading would be worth its cost. Movement away from the `boards` holds nothing up."""
        at = self._recent[-1][0]
        if self._calm:
            return False
        if np.count_nonzero(self._moving) < SPECK:
            return True
        if at - self._read_at < BREATHER:
            return False
        elsewhere = self._unread.copy()
        for quad in boards:
            if self.is_still(quad) and not self.is_read(quad):
                return True
            elsewhere &= ~self._region(quad)
        if at - max(self._calm_at, self._read_at) > OVERDUE:
            return bool((elsewhere & ~_grown(self._moving)).mean() > LARGE)
        return self._has_settled_patch(elsewhere)

    def mark_read(self, *, but: Sequence[Array]) -> None:
        self._read_at, self._last_read = self._recent[-1]
        self._unread = self._moving.copy()
        for quad in but:
            self._unread |= self._region(quad)

    def _has_settled_patch(self, within: Array) -> bool:
        count, patches = cv2.connectedComponents(_grown(self._unread).astype(np.uint8))
        unread, moving = (np.bincount(patches[mask], minlength=count) for mask in (within, self._moving))
        return bool(((unread >= LARGE / 10 * within.size) & (moving <= STIR * unread)).any())

    def _region(self, quad: Array) -> Array:
        region = np.zeros(self._moving.shape, np.uint8)
        cv2.fillConvexPoly(region, np.rint(quad).astype(np.int32), 1)
        return region > 0


def _is_clear(mask: Array, region: Array) -> bool:
    return bool(np.count_nonzero(mask & region) < max(SPECK, STIR * np.count_nonzero(region)))


def _grown(mask: Array) -> Array:
    return np.asarray(cv2.dilate(mask.astype(np.uint8), _NEARBY) > 0)
