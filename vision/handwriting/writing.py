"""A line of writing, or a piece of one: where it is, how it looks and what it may spell."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.lattice import Lattice
from vision.imaging.geometry import Array

STRIP_HEIGHT = 72  # pixels, of the cut-out that people are shown
# A strike makes a word hard to read, so one that reads well must be more surely struck.
LEGIBILITIES, STRUCK_CHANCES = (0.7, 1), (0.35, 0.9)


@dataclass(frozen=True, eq=False)
class Writing:
    page: Array = field(repr=False)
    """Upright and evenly lit. Boxes are in its pixels."""
    line_box: Box
    line: Lattice = field(repr=False)
    strikes: Array = field(repr=False)
    """For each frame of the line, the chance that the writing there is cancelled."""
    start: int
    stop: int
    """The frames of the line that this piece spans."""

    @classmethod
    def of(cls, page: Array, box: Box, line: Lattice, strikes: Array) -> Self:
        return cls(page, box, line, strikes, 0, len(line.chances))

    @cached_property
    def box(self) -> Box:
        frames = len(self.line.chances)
        return self.line_box.part(self.start / frames, self.stop / frames)

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.line.chances[self.start : self.stop])

    @property
    def text(self) -> str:
        return self.lattice.text

    @property
    def strip(self) -> Array:
        return self.box.grown(self.box.height / 4, self.box.height / 10).cut_from(self.page, STRIP_HEIGHT)

    @property
    def is_struck_out(self) -> bool:
        letters = [self.start + at for at, symbol in self.lattice.marks if symbol.isalpha()]
        first, last = (letters[0], letters[-1]) if len(letters) > 1 else (self.start, self.stop)
        least = np.interp(self.lattice.legibility, LEGIBILITIES, STRUCK_CHANCES)
        return bool(self.strikes[first : last + 1].mean() > least)

    def pieces(self, pattern: str) -> list[Self]:
        """The parts whose text matches a regular expression."""
        starts = [self.start + at for at, _ in self.lattice.marks]
        cuts = [self.start, *((before + after + 1) // 2 for before, after in pairwise(starts)), self.stop]
        matches = re.finditer(pattern, self.text)
        return [replace(self, start=cuts[found.start()], stop=cuts[found.end()]) for found in matches]

    def through(self, later: Self) -> Self:
        """From here to the end of a later piece of the same line."""
        return replace(self, stop=later.stop)

    def gap_to(self, later: Self) -> float:
        """From the last letter to the first of a later piece of the same line, in line heights."""
        last = self.start + max((at for at, _ in self.lattice.marks), default=0)
        first = later.start + min((at for at, _ in later.lattice.marks), default=0)
        return (first - last) / len(self.line.chances) * self.line_box.width / self.line_box.height
