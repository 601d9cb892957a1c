"""The values that pass between the token stages. Lengths are in sheet pixels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from vision.imaging.geometry import Array


@dataclass(frozen=True, eq=False)
class Discs:
    """N circles. Iterating gives the x, y and radius of each."""

    sheet_xy: Array
    """N × 2."""
    radius: Array

    @classmethod
    def empty(cls) -> Self:
        return cls(np.empty((0, 2)), np.empty(0))

    @classmethod
    def join(cls, *parts: "Discs") -> Self:
        return cls(np.concatenate([d.sheet_xy for d in parts]), np.concatenate([d.radius for d in parts]))

    def __len__(self) -> int:
        return len(self.radius)

    def __getitem__(self, chosen: Array | slice) -> Self:
        return type(self)(self.sheet_xy[chosen], self.radius[chosen])

    def __iter__(self) -> Iterator[tuple[float, float, float]]:
        return zip(*self.sheet_xy.T.tolist(), self.radius.tolist(), strict=True)

    def distances(self, others: "Discs") -> Array:
        """N × M, from centre to centre."""
        (x, y), (u, v) = (each.sheet_xy.T.astype(np.float32) for each in (self, others))
        return np.asarray(np.sqrt((x[:, None] - u) ** 2 + (y[:, None] - v) ** 2))

    def points(self, offsets: Array) -> Array:
        """N × M × 2 `sheet_xy`: the same M × 2 offsets, in radii, from every centre."""
        return np.asarray(self.sheet_xy[:, None] + self.radius[:, None, None] * offsets)


@dataclass(frozen=True, eq=False)
class Detections:
    """N discs, with what the verifier made of each."""

    discs: Discs
    p: Array
    """The probability that each is a token."""
    p_piece: Array
    """That it is a piece of any shape, which is never less."""
    pigment: Array
    """N × 3: blue, green and red from 0 to 255."""

    @classmethod
    def join(cls, *parts: "Detections") -> Self:
        return cls(
            Discs.join(*(part.discs for part in parts)),
            np.concatenate([part.p for part in parts]),
            np.concatenate([part.p_piece for part in parts]),
            np.concatenate([part.pigment for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.p)

    def __getitem__(self, chosen: Array | slice) -> Self:
        return type(self)(self.discs[chosen], self.p[chosen], self.p_piece[chosen], self.pigment[chosen])

    def averaged_with(self, other: "Detections") -> Self:
        """The mean of two opinions on the same N things."""
        a, b = self.discs, other.discs
        discs = Discs((a.sheet_xy + b.sheet_xy) / 2, (a.radius + b.radius) / 2)
        p, p_piece = (self.p + other.p) / 2, (self.p_piece + other.p_piece) / 2
        return type(self)(discs, p, p_piece, (self.pigment + other.pigment) / 2)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A detection that came through verification, for the rest of the board to confirm as a token."""

    sheet_xy: Array
    radius: float
    p: float
    p_piece: float
    pigment: Array = field(repr=False)
    surround_changed: bool
    """If so, it may be a detail of something larger, such as a card."""
    contrast: float
    """How plainly it differs from the print, in levels."""
