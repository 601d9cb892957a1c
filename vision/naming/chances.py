"""From the vectors of a picture's outlines to calibrated chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from models.naming.calibration import Calibration, Words
from vision.naming.candidates import Candidate

Floats = NDArray[np.floating[Any]]

APART = 0.2  # of either's area: outlines that share more show one thing
FEW = 20  # outlines: the mean of fewer is their subject rather than the picture's style


@dataclass(frozen=True)
class Evidence:
    """All that is known of N named outlines, before any fitted number is applied."""

    vectors: Floats
    """N × framings × depth."""
    within: Floats
    """N × N: the share of the row's area that lies in the column's outline. The diagonal is 0."""
    sides: Floats
    """Of squares as large as the outlines, in spans."""
    merits: Floats
    """N × 4: score, stability, log of votes, and 1 for a patch of bare ground."""

    @classmethod
    def of(cls, named: Sequence[Candidate], span: float) -> Self:
        shapes = np.array([each.outline.shape for each in named])
        areas = shapely.area(shapes)
        pairs = shapely.STRtree(shapes).query(shapes, predicate="intersects")
        one, other = pairs[:, pairs[0] < pairs[1]]
        shared = np.zeros((len(named),) * 2, np.float32)
        shared[one, other] = shared[other, one] = shapely.area(
            shapely.intersection(shapes[one], shapes[other])
        )
        merits = [(it.outline.score, it.outline.stability, np.log1p(it.votes), not it.votes) for it in named]
        vectors = np.array([each.vectors for each in named], np.float32)
        return cls(
            vectors, shared / areas[:, None].astype(np.float32), np.sqrt(areas) / span, np.array(merits)
        )

    @cached_property
    def apart(self) -> NDArray[np.bool_]:
        """N × N: whether two outlines show different things."""
        return (np.maximum(self.within, self.within.T) <= APART) & ~np.eye(len(self.within), dtype=bool)

    @cached_property
    def sources(self) -> Floats:
        """Sources × N × depth: each framing, then the outlines around each one, then those within it."""
        own = self.vectors.mean(axis=1)
        # A neighbour counts by how much of the larger of the two they share, so a scene says little of a cup.
        closeness = np.minimum(self.within, self.within.T)
        around = closeness * (self.sides[:, None] < self.sides)
        pulls = [weights @ own - weights.sum(axis=1, keepdims=True) * own for weights in (around, around.T)]
        totals = [1 + weights.sum(axis=1, keepdims=True) for weights in (around, around.T)]
        return np.stack([*self.vectors.transpose(1, 0, 2), *np.divide(pulls, totals)])


def name_chances(evidence: Evidence, words: Words, calibration: Calibration) -> Floats:
    """N × words. What a row leaves of 1 is the chance that no word fits."""
    blend = np.tensordot(
        np.array([*calibration.framings, *calibration.overlaps], np.float32), evidence.sources, 1
    )
    blend -= calibration.style * blend.sum(axis=0) / (len(blend) + FEW)
    logits = blend @ words.vectors.T
    logits += words.traits @ np.array(calibration.traits, np.float32)
    logits -= calibration.unknown
    # Some words fit any scrap of a picture in a certain style, as "map" does in watercolour.
    elsewhere = evidence.apart.astype(np.float32) @ _softmax(logits)
    return _softmax(logits - calibration.ubiquity * np.log1p(2 * elsewhere))


def thing_features(evidence: Evidence, chances: Floats) -> Floats:
    """N × 9, for `Calibration.thing`."""
    size = np.log(evidence.sides / 0.05)
    sureness = np.log(np.square(chances).sum(axis=1) + 1e-3)
    rivals = np.log1p(np.minimum(evidence.within, evidence.within.T).sum(axis=1))
    return np.column_stack([np.ones_like(size), size, size**2, sureness, rivals, evidence.merits])


def alike_features(evidence: Evidence, chances: Floats) -> Floats:
    """N × N × 4, for `Calibration.alike`."""
    own = evidence.vectors.mean(axis=1)
    looks = _unit(own - own.sum(axis=0) / (len(own) + FEW))
    roots, sizes = np.sqrt(chances), np.log(evidence.sides)
    features = [
        np.ones_like(evidence.within),
        looks @ looks.T,
        roots @ roots.T,
        np.abs(sizes[:, None] - sizes),
    ]
    return np.stack(features, axis=-1)


def logistic(features: Floats, weights: Sequence[float]) -> Floats:
    return np.asarray((1 + np.tanh(features @ np.asarray(weights) / 2)) / 2)


def _softmax(logits: Floats) -> Floats:
    """Against a further class whose logit is 0."""
    odds = np.exp(np.clip(logits, -40, 60))
    return np.asarray(odds / (1 + odds.sum(axis=1, keepdims=True)))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
