"""The teacher: kernel ridge regression on a word, its WordNet gloss and its WordNet ancestors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from models.training.classifier.encoder import Encoder
from models.training.classifier.senses import Reading

Floats = NDArray[np.float32]

# Chosen by the leave-one-out loss on the training examples.
_WORD, _GLOSS, _ANCESTORS = 1.0, 1.0, 0.25
_SHARPNESS = 2.5
_RIDGE = 0.6
_CHUNK = 4000  # readings at a time, to bound the kernel's memory


@dataclass(frozen=True)
class _Features:
    words: Floats
    glosses: Floats
    ancestors: list[frozenset[str]]


class Teacher:
    def __init__(self, encoder: Encoder, readings: Sequence[Reading], targets: Floats) -> None:
        """`targets` is readings × categories, from 0 for no to 1 for yes."""
        self._encoder = encoder
        self._known = self._features(readings)
        self._kinds = TfidfVectorizer(analyzer=sorted, dtype=np.float32).fit(self._known.ancestors)
        self._mean = targets.mean(axis=0)
        inverse = np.linalg.inv(self._kernel(self._known).astype(np.float64) + _RIDGE * np.eye(len(targets)))
        self._weights = (inverse @ (targets - self._mean)).astype(np.float32)
        unseen = targets - self._weights / np.diag(inverse)[:, None]
        self._calibrations = [_calibration(unseen, column) for column in targets.T]
        self.left_out_logits = self._calibrated(unseen)
        """What the teacher would say of each example if it had not been told."""

    def logits(self, readings: Sequence[Reading]) -> Floats:
        chunks = (readings[start : start + _CHUNK] for start in range(0, len(readings), _CHUNK))
        scores = [self._kernel(self._features(chunk)) @ self._weights + self._mean for chunk in chunks]
        return self._calibrated(np.concatenate(scores))

    def _features(self, readings: Sequence[Reading]) -> _Features:
        return _Features(
            self._encoder([each.term for each in readings]),
            self._encoder([each.description for each in readings]),
            [each.ancestors for each in readings],
        )

    def _kernel(self, new: _Features) -> Floats:
        known = self._known
        kinship = self._kinds.transform(new.ancestors) @ self._kinds.transform(known.ancestors).T
        kernel: Floats = (
            _WORD * np.exp(_SHARPNESS * (new.words @ known.words.T - 1))
            + _GLOSS * np.exp(_SHARPNESS * (new.glosses @ known.glosses.T - 1))
            + _ANCESTORS * kinship.toarray()
        )
        return kernel

    def _calibrated(self, scores: Floats) -> Floats:
        return np.stack(
            [each.decision_function(scores) for each in self._calibrations], axis=1, dtype=np.float32
        )


def _calibration(scores: Floats, targets: Floats) -> LogisticRegression:
    """From all 13 scores to one probability. An arguable example counts as half a yes and half a no."""
    both_ways = np.concatenate([scores, scores])
    said_yes = np.repeat([True, False], len(scores))
    return LogisticRegression(C=30, max_iter=500).fit(
        both_ways, said_yes, np.concatenate([targets, 1 - targets])
    )
