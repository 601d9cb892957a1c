"""Deciding which WordNet sense a word has."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.classifier_terms import regular_singulars, words_of
from models.training.classifier.encoder import Encoder
from models.training.classifier.examples import Example
from models.training.classifier.wordnet import Sense, WordNet

_LEAST_LIKENESS = 0.5  # below this, WordNet lacks the sense that an example's gloss describes
_TRUST_IN_ENCODER = 5.0  # WordNet's counts are sparse, and the encoder knows how a word is mostly used


@dataclass(frozen=True)
class Reading:
    """A term in one of its senses."""

    term: str
    description: str
    ancestors: frozenset[str]
    weight: float = 1.0


class Senses:
    def __init__(self, wordnet: WordNet, encoder: Encoder) -> None:
        self._wordnet, self._encoder = wordnet, encoder
        self.things = wordnet.things()
        encoder([*self.things, *(sense.description for senses in self.things.values() for sense in senses)])

    def of_term(self, term: str) -> list[Reading]:
        """A term's senses, with weights that add up to 1."""
        senses = self.things[term]
        weights = np.array(list(senses.values())) * np.exp(
            _TRUST_IN_ENCODER * self._likeness(term, list(senses))
        )
        return [
            Reading(term, sense.description, self._wordnet.ancestors(sense.id), float(weight))
            for sense, weight in zip(senses, weights / weights.sum(), strict=True)
        ]

    def of_examples(self, examples: Sequence[Example]) -> list[Reading]:
        self._encoder([_description(example) for example in examples])  # in batches, which is faster
        return [self._of_example(example) for example in examples]

    def _of_example(self, example: Example) -> Reading:
        term, description = " ".join(words_of(example.name)), _description(example)
        for senses, is_exact in (
            (self._senses([term, *example.terms]), True),
            (self._senses(term.split()[-1:]), False),
        ):
            if senses:
                likeness = self._likeness(description, senses)
                sense = senses[int(likeness.argmax())]
                if likeness.max() >= _LEAST_LIKENESS:
                    text = sense.description if is_exact else description
                    return Reading(term, text, self._wordnet.ancestors(sense.id))
        return Reading(term, description, frozenset())

    def _senses(self, terms: list[str]) -> list[Sense]:
        forms = (form for term in terms for form in (term, *regular_singulars(term)))
        return [sense for form in forms for sense in self.things.get(form, ())]

    def _likeness(self, text: str, senses: list[Sense]) -> np.ndarray:
        vectors = self._encoder([text, *(sense.description for sense in senses)])
        return np.asarray(vectors[1:] @ vectors[0])


def _description(example: Example) -> str:
    return f"{example.name}: {example.gloss}" if example.gloss else example.name
