"""Made-up phrases, with the answers that modifiers.csv implies, from which the student learns to compose."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from annotations.terms import Category
from models.classifier_terms import NOTHING, Phrase, Terms
from models.training.classifier.examples import read_table
from models.training.classifier.teacher import Floats

_SURE = 4.6  # as a logit: 99%
_UNKNOWN_MODIFIER = 0.85  # a garden chair is a chair, but a little less surely so
_OF_CONTENTS = np.isin(list(Category), [Category.LIQUID, Category.EDIBLE, Category.SMELLS])
_OF_SUBSTANCE = np.isin(list(Category), [Category.WOOD, Category.PAPER, Category.EDIBLE, Category.LIQUID])


@dataclass(frozen=True)
class Cue:
    """A word that changes the answers for the noun beside it, by holding its logits within bounds."""

    word: str
    role: str
    lowest: Floats
    highest: Floats

    def apply(self, logits: Floats) -> Floats:
        return logits.clip(self.lowest, self.highest)


def read_cues() -> list[Cue]:
    """In modifiers.csv, `maybe` raises a no to arguable, and `doubt` lowers a yes to arguable."""
    cues = []
    for row in read_table("modifiers.csv"):
        has = {key: np.isin(list(Category), row[key].split()) for key in ("yes", "no", "maybe", "doubt")}
        lowest = np.select([has["yes"], has["maybe"]], [_SURE, 0], -np.inf).astype(np.float32)
        highest = np.select([has["no"], has["doubt"]], [-_SURE, 0], np.inf).astype(np.float32)
        cues += [Cue(word, row["role"], lowest, highest) for word in row["words"].split()]
    return cues


class Composer:
    def __init__(self, terms: Terms, logits: Floats, cues: Sequence[Cue], rng: np.random.Generator) -> None:
        """`logits` has a row for each of the term table's."""
        self._logits, self._rng = logits, rng
        self._everyday = len(terms.everyday_nouns)
        self._nouns = self._everyday + len(terms.other_nouns)
        self._before = {terms.rows[cue.word]: cue for cue in cues if cue.role in ("material", "adjective")}
        self._materials = {terms.rows[cue.word]: cue for cue in cues if cue.role == "material"}
        self._portions = {terms.rows[cue.word]: cue for cue in cues if cue.role == "portion"}
        self._containers = {terms.rows[cue.word] for cue in cues if cue.role == "container"}
        self._cue_rows = list(self._before)
        self._holder_rows = sorted({*self._portions, *self._containers})

    def sample(self, count: int) -> tuple[NDArray[np.int64], Floats]:
        phrases = [self._phrase() for _ in range(count)]
        return np.array(phrases), np.stack([self._answer(phrase) for phrase in phrases])

    def _phrase(self) -> Phrase:
        has_contents, has_holder, has_modifier, has_two = self._rng.random(4) < (0.3, 0.75, 0.2, 0.25)
        if has_contents:
            head = self._pick(self._holder_rows) if has_holder else self._noun()
            return Phrase(head, self._noun(), self._modifier() if has_modifier else NOTHING)
        # A rubber ball must be met as well as a ball of wool.
        head = self._pick(self._holder_rows) if self._rng.random() < 0.1 else self._noun()
        return Phrase(head, NOTHING, self._modifier(), self._modifier() if has_two else NOTHING)

    def _answer(self, phrase: Phrase) -> Floats:
        logits: Floats = self._logits[phrase.head]
        contents: Floats = self._logits[phrase.contents]
        is_portion = phrase.contents and phrase.head in self._portions
        if is_portion:
            logits = self._portions[phrase.head].apply(contents)
        for row in (phrase.modifier, phrase.further_modifier):
            if row in self._before:
                logits = self._before[row].apply(logits)
            elif row:
                logits = _UNKNOWN_MODIFIER * logits
        if not phrase.contents or is_portion:
            return logits
        arguably: Floats = np.maximum(logits, np.minimum(contents, 0))
        if phrase.head in self._containers:  # a glass of milk is fragile, and liquid too
            return np.where(_OF_CONTENTS, contents, arguably)
        if phrase.contents in self._materials:  # a wall of stone
            return self._materials[phrase.contents].apply(logits)
        return np.where(_OF_SUBSTANCE, arguably, logits)  # the leg of a table may be wooden

    def _noun(self) -> int:
        return 1 + int(self._rng.integers(self._everyday if self._rng.random() < 0.7 else self._nouns))

    def _modifier(self) -> int:
        return self._pick(self._cue_rows) if self._rng.random() < 0.85 else self._noun()

    def _pick(self, rows: list[int]) -> int:
        return rows[int(self._rng.integers(len(rows)))]
