"""The words' vectors, and the fitted numbers that turn the models' scores into chances."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Words:
    """What the text half of the model makes of each word, which saves downloading that half."""

    ids: NDArray[np.str_]
    vectors: NDArray[np.float32]
    """N × depth: unit vectors, less their mean."""
    traits: NDArray[np.float32]
    """N × 3, for a word's prior: how common it is, and how often the kit draws it whole and as a part."""

    @classmethod
    def read(cls, file: Path) -> Self:
        with np.load(file) as arrays:
            return cls(arrays["ids"], arrays["rounded"] * arrays["steps"], arrays["traits"])

    def write(self, file: Path) -> None:
        steps = np.abs(self.vectors).max(axis=1, keepdims=True) / 127
        rounded = np.rint(self.vectors / steps).astype(np.int8)
        np.savez_compressed(file, ids=self.ids, rounded=rounded, steps=steps, traits=self.traits)

    def among(self, wanted: Collection[str]) -> Self:
        kept = np.isin(self.ids, list(wanted))
        return type(self)(self.ids[kept], self.vectors[kept], self.traits[kept])


@dataclass(frozen=True)
class Calibration:
    """`vision.naming.chances` is the formula that they belong to."""

    framings: tuple[float, ...]
    """The weight of each crop of a thing, in logits for a cosine of 1."""
    overlaps: tuple[float, ...]
    """The like for the outlines around it, and for those within it."""
    style: float
    """How much of the picture's mean vector is taken off, as being its style and not its things."""
    traits: tuple[float, ...]
    """Logits for each of `Words.traits`."""
    unknown: float
    """The logit of "none of these words"."""
    ubiquity: float
    """How much it speaks against a word that it is also given all over the rest of the picture."""
    thing: tuple[float, ...]
    """A logistic model of whether an outline is a thing to aim at."""
    alike: tuple[float, ...]
    """A logistic model of whether two things are of one kind."""
