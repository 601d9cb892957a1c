"""Following a flat thing from frame to frame by how it looked when it was last read."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, outline, project, size_of
from vision.imaging.texture import even_contrast

MOST_ANCHORS = 80
FEWEST_ANCHORS = 5
LEAST_SHARE = 0.2  # of the anchors; two hands can hide the rest
REACH = 0.6  # of its own size: how far a thing is sought when it has jumped
COARSE = 3  # pixels to each one of that search
LEAST_IN_VIEW = 0.6
ON_ITS_WAY = 0.3  # of its own size: lost this far from where it lay, it was being taken away

_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)


class Follower:
    """It needs no known picture, so a board under any number of cards does as well as an empty one."""

    def __init__(self, grey: Array, quad: Array) -> None:
        """`quad` is 4 × 2, in the pixels of the grey thumbnail."""
        sides = np.linalg.norm(quad - np.roll(quad, -1, axis=0), axis=1)
        self._size = max(16, round(sides[::2].mean())), max(16, round(sides[1::2].mean()))
        self._to_frame = cv2.getPerspectiveTransform(outline(self._size), quad.astype(np.float32))
        self._home, self._frame_size = quad.mean(axis=0), size_of(grey)
        self._pattern = self._cut(grey, self._to_frame)
        anchors = cv2.goodFeaturesToTrack(self._pattern, MOST_ANCHORS, 0.03, max(self._size) / 16)
        self._anchors = np.empty((0, 1, 2), np.float32) if anchors is None else anchors
        self._last_seen = grey
        self.found = True

    @property
    def quad(self) -> Array:
        """Where it is, or was last seen."""
        return project(self._to_frame, outline(self._size)).astype(np.float32)

    @property
    def in_view(self) -> float:
        shared, _ = cv2.intersectConvexConvex(self.quad, outline(self._frame_size))
        return shared / max(cv2.contourArea(self.quad), 1)

    @property
    def has_left(self) -> bool:
        """Whether it was seen to go. One that vanished where it lay may only be hidden."""
        travelled = np.linalg.norm(self.quad.mean(axis=0) - self._home) / max(self._size)
        return bool(travelled > ON_ITS_WAY and (self.in_view < LEAST_IN_VIEW or not self.found))

    def lies_on(self, other: "Follower") -> bool:
        shared, _ = cv2.intersectConvexConvex(self.quad, other.quad)
        return shared > cv2.contourArea(self.quad) / 2

    def follow(self, grey: Array) -> None:
        to_frame = self._polish(grey, self._to_frame)
        if to_frame is None and (guess := self._search(grey)) is not None:
            to_frame = self._polish(grey, guess)
        self.found = to_frame is not None
        if to_frame is not None:
            self._to_frame, self._last_seen = to_frame, grey

    def _polish(self, grey: Array, to_frame: Array) -> Array | None:
        needed = max(FEWEST_ANCHORS, LEAST_SHARE * len(self._anchors))
        if len(self._anchors) < needed:
            return None
        start, seen = self._anchors, self._cut(grey, to_frame)
        end, found, error = cv2.calcOpticalFlowPyrLK(
            self._pattern, seen, start, start.copy(), winSize=(11, 11), maxLevel=2, criteria=_STOP
        )
        good = (found.ravel() > 0) & (error.ravel() < 28)
        if good.sum() < needed:
            return None
        # In its own plane a board can only slide and turn, which a few anchors are enough to fix.
        shift, agreeing = cv2.estimateAffinePartial2D(start[good], end[good], ransacReprojThreshold=1.5)
        if shift is None or agreeing.sum() < needed or not 0.8 < np.hypot(*shift[0, :2]) < 1.25:
            return None
        return np.asarray(to_frame @ np.vstack([shift, (0, 0, 1)]))

    def _search(self, grey: Array) -> Array | None:
        """Where its middle has jumped to, for a move too quick for optical flow."""
        before, now = (
            cv2.resize(each, None, fx=1 / COARSE, fy=1 / COARSE, interpolation=cv2.INTER_AREA)
            for each in (self._last_seen, grey)
        )
        middle, half = self.quad.mean(axis=0) / COARSE, 0.3 * min(self._size) / COARSE
        patch, patch_xy = _around(before, middle, half)
        window, window_xy = _around(now, middle, half + REACH * max(self._size) / COARSE)
        if min(patch.shape) < 4 or (np.array(window.shape) < patch.shape).any():
            return None
        *_, best = cv2.minMaxLoc(cv2.matchTemplate(window, patch, cv2.TM_CCOEFF_NORMED))
        x, y = COARSE * (window_xy + best - patch_xy)
        return np.asarray(np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ self._to_frame)

    def _cut(self, grey: Array, to_frame: Array) -> Array:
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        return even_contrast(
            cv2.warpPerspective(grey, to_frame, self._size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        )


def _around(image: Array, middle: Array, half: float) -> tuple[Array, Array]:
    """A square of the image, and its top left corner."""
    (left, top), (right, bottom) = np.clip([middle - half, middle + half], 0, size_of(image)).astype(int)
    return image[top:bottom, left:right], np.array([left, top])
