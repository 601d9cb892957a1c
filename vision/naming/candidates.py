"""The distinct outlines that probes have found, and which of them are worth naming."""

import itertools
from dataclasses import dataclass, field

import numpy as np
import shapely
from numpy.typing import NDArray

from vision.naming.outlining import Outline

SAME_IOU = 0.7  # two outlines that overlap by more are one thing
MOST_NAMED = 860  # outlines of one picture: with fewer, a crowded one loses its small things
PATCH_SIDE = 0.1  # spans: ground that no outline covers is named in squares of this side
BARE_SHARE = 0.2  # of such a square: less is only the gaps between outlines
BACKDROP = 0.3  # of the picture: an outline that is larger says little about any one spot


@dataclass
class Candidate:
    outline: Outline
    votes: int = 1
    """How many probes found it. A patch of bare ground has none."""
    wanted: bool = False
    """Whether it is to be named."""
    vectors: NDArray[np.float16] | None = None
    """One row for each of its crops, once it is named."""


@dataclass
class Candidates:
    """They keep their places in the list, which gives things their ids."""

    all: list[Candidate] = field(default_factory=list)

    def add(self, outline: Outline) -> Candidate:
        """The candidate that it joins or founds. Until it is named, a candidate takes its best outline."""
        twin = self._twin(outline)
        if twin is None:
            self.all.append(Candidate(outline))
            return self.all[-1]
        twin.votes += 1
        if twin.vectors is None and _quality(outline) > _quality(twin.outline):
            twin.outline = outline
        return twin

    def choose(self, width: int, height: int) -> None:
        """Want the likeliest outlines, and patches of whatever ground they leave bare."""
        ranked = sorted(self.all, key=lambda each: -_quality(each.outline) * each.votes**0.5)
        for candidate in ranked[:MOST_NAMED]:
            candidate.wanted = True
        shapes = [each.outline.shape for each in self.all if each.wanted]
        covered = shapely.union_all([shape for shape in shapes if shape.area < BACKDROP * width * height])
        side = PATCH_SIDE * (width * height) ** 0.5
        columns, rows = (
            itertools.pairwise(np.linspace(0, length, 1 + max(round(length / side), 1)))
            for length in (width, height)
        )
        for (left, right), (top, bottom) in itertools.product(columns, rows):
            square = shapely.box(left, top, right, bottom)
            bare = (square - covered).buffer(-side / 20).buffer(side / 20, join_style="bevel") & square
            if bare.area > BARE_SHARE * square.area:
                self.all.append(Candidate(Outline(bare, 0, 0), votes=0, wanted=True))

    def _twin(self, outline: Outline) -> Candidate | None:
        shape = outline.shape
        others = np.array([each.outline.shape for each in self.all], object)
        areas, boxes = shapely.area(others), shapely.bounds(others).reshape(-1, 4)
        sides = np.minimum(boxes[:, 2:], shape.bounds[2:]) - np.maximum(boxes[:, :2], shape.bounds[:2])
        most_shared = np.minimum(sides.clip(0).prod(axis=1), np.minimum(areas, shape.area))
        near = np.flatnonzero(most_shared > SAME_IOU * np.maximum(areas, shape.area))
        shared = shapely.area(shapely.intersection(others[near], shape))
        ious = shared / (areas[near] + shape.area - shared)
        return self.all[near[ious.argmax()]] if ious.max(initial=0) > SAME_IOU else None


def _quality(outline: Outline) -> float:
    return outline.score * outline.stability
