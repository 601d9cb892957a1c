"""SIFT features, and one index over those of every known picture."""

import itertools
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from vision.imaging.geometry import Array, Size, project, resize, scaled_size, scaling, size_of

CONTRAST_THRESHOLD = 0.02  # half of SIFT's usual threshold, for muted art and dim rooms
NEIGHBOURS = 6  # several pictures may share a drawing, so the second best match is often right too
LOWE_RATIO = 0.8  # a match must be this much nearer than the last neighbour
CHECKS = 40  # leaves visited for each query, however many pictures are known
TILE = 600  # pixels each way: SIFT's pyramid takes 240 bytes a pixel, so a larger picture goes in parts
TILE_MARGIN = 32  # pixels shared with the next tile: room to describe the small features that are sought

# A mirror reverses the rows of a descriptor's 4 × 4 cells and the sense of its 8 directions.
_MIRRORED = np.arange(128).reshape(4, 4, 8)[::-1, :, -np.arange(8)].ravel()


@dataclass(frozen=True)
class Features:
    xy: Array
    """N × 2."""
    pose: Array
    """N complex numbers: each feature's size and direction."""
    descriptors: Array
    """N × 128 bytes."""

    @classmethod
    def of(cls, grey: Array, longest: int, most: int, *, outside: Sequence[Array] = ()) -> Self:
        """Features found at another size, in the coordinates of `grey`, and in none of the given polygons."""
        small = resize(grey, scaled_size(size_of(grey), longest))
        mask = mask_outside(outside, size_of(grey), size_of(small))
        tiles = _tiles(size_of(small))
        quota = most if len(tiles) == 1 else most // 2  # the best are seldom spread evenly
        sift = cv2.SIFT.create(quota, 3, CONTRAST_THRESHOLD, 10, 1.6, cv2.CV_8U, True)
        parts, strengths = [cls.from_keypoints((), np.empty((0, 128), np.uint8))], []
        for core, (rows, columns) in tiles:
            wanted = np.zeros_like(mask)
            wanted[core] = mask[core]
            points, descriptors = sift.detectAndCompute(small[rows, columns], wanted[rows, columns])
            if points:
                part = cls.from_keypoints(points, descriptors)
                parts.append(replace(part, xy=part.xy + np.array([columns.start, rows.start])))
                strengths += [point.response for point in points]
        strongest = np.sort(np.argsort(strengths)[-most:])
        return cls.joined(parts)[strongest].resized(size_of(small), size_of(grey))

    @classmethod
    def from_keypoints(cls, points: Sequence[cv2.KeyPoint], descriptors: Array) -> Self:
        xy = np.array(cv2.KeyPoint.convert(points), np.float64).reshape(-1, 2)
        size, angle = np.array([point.size for point in points]), np.array([point.angle for point in points])
        return cls(xy, size * np.exp(1j * np.radians(angle)), descriptors)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*((p.xy, p.pose, p.descriptors) for p in parts), strict=True)))

    def resized(self, source: Size, target: Size) -> Self:
        matrix = scaling(source, target)
        return type(self)(project(matrix, self.xy), self.pose * matrix[0, 0], self.descriptors)

    def __len__(self) -> int:
        return len(self.xy)

    def __getitem__(self, chosen: Array) -> Self:
        return type(self)(self.xy[chosen], self.pose[chosen], self.descriptors[chosen])

    def mirrored(self) -> Self:
        """The features that the picture would have with x negated."""
        return type(self)(self.xy * (-1, 1), -self.pose.conj(), self.descriptors[:, _MIRRORED])


@dataclass(frozen=True)
class Matches:
    """Pairs of features between a photo and one known picture, the most distinctive first."""

    picture: int
    known: Features
    seen: Features

    def __getitem__(self, chosen: Array) -> Self:
        return type(self)(self.picture, self.known[chosen], self.seen[chosen])

    def explained_by(self, matrix: Array, tolerance: float) -> Array:
        """Which of them a homography fits."""
        return np.asarray(np.hypot(*(project(matrix, self.known.xy) - self.seen.xy).T) < tolerance)


class FeatureIndex:
    """Matches run from photo to picture, so that four copies of one picture do not compete."""

    def __init__(self, pictures: Sequence[Features]) -> None:
        self._pictures = pictures
        self._starts = np.cumsum([0, *map(len, pictures)])
        self._lock = threading.Lock()
        self._trees = None
        if self._starts[-1] > NEIGHBOURS:
            cv2.setRNGSeed(0)  # the trees are random, and a photo must read the same every time
            descriptors = _root_sift(np.concatenate([picture.descriptors for picture in pictures]))
            self._trees = cv2.flann.Index(descriptors, {"algorithm": 1, "trees": 2})

    def match(self, seen: Features, *, at_least: int) -> list[Matches]:
        if self._trees is None or not len(seen):
            return []
        with self._lock:
            found, squared = self._trees.knnSearch(
                _root_sift(seen.descriptors), NEIGHBOURS, params={"checks": CHECKS}
            )
        ratio = np.sqrt(squared / (squared[:, -1:] + 1e-9))
        good = ratio < LOWE_RATIO
        good[:, 0] = ratio[:, 0] < (1 + LOWE_RATIO) / 2
        order = np.argsort(ratio[good])
        queries, found = np.nonzero(good)[0][order], found[good][order]
        owners = np.searchsorted(self._starts, found, side="right") - 1
        matches = []
        for owner in np.flatnonzero(np.bincount(owners) >= at_least).tolist():
            own = owners == owner
            known = self._pictures[owner][found[own] - self._starts[owner]]
            matches.append(Matches(owner, known, seen[queries[own]]))
        return matches


def mask_outside(polygons: Sequence[Array], size: Size, reduced: Size) -> Array:
    """255 where none of the polygons is, for a picture of `size` that has been reduced."""
    mask, shrink = np.full(reduced[::-1], 255, np.uint8), scaling(size, reduced)
    for polygon in polygons:
        cv2.fillConvexPoly(mask, np.rint(project(shrink, polygon)).astype(np.int32), 0)
    return mask


def _tiles(size: Size) -> list[tuple[tuple[slice, ...], tuple[slice, ...]]]:
    """The rows and columns of each, without its margin and with it."""
    cuts = (np.linspace(0, side, math.ceil(side / TILE) + 1).astype(int).tolist() for side in size[::-1])
    return [
        (
            tuple(slice(*span) for span in spans),
            tuple(slice(max(start - TILE_MARGIN, 0), stop + TILE_MARGIN) for start, stop in spans),
        )
        for spans in itertools.product(*map(itertools.pairwise, cuts))
    ]


def _root_sift(descriptors: Array) -> Array:
    """Euclidean distance between these is Hellinger distance between the histograms."""
    values = descriptors.astype(np.float32)
    return np.ascontiguousarray(np.sqrt(values / (values.sum(axis=1, keepdims=True) + 1)))
