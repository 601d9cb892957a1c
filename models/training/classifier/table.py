"""Asking the teacher about every noun, to fill the student's table."""

from collections.abc import Sequence

import numpy as np
from wordfreq import zipf_frequency

from models.classifier_terms import Phrase, Terms, regular_singulars
from models.training.classifier.composition import Cue
from models.training.classifier.examples import Example
from models.training.classifier.senses import Senses
from models.training.classifier.teacher import Floats, Teacher
from models.training.classifier.wordnet import WordNet

_LABEL_WEIGHT = 2.0  # log-odds that an extra word's label adds to the teacher's opinion
_EVERYDAY_ZIPF = 3.6


def noun_logits(
    teacher: Teacher, senses: Senses, examples: Sequence[Example], cues: Sequence[Cue]
) -> dict[str, Floats]:
    """A vocabulary word gets the opinion formed without its label, so that the judge has a second one."""
    labelled: dict[str, Floats] = {}
    for example, logits in zip(examples, teacher.left_out_logits, strict=True):
        sides = 2 * np.array(example.targets, dtype=np.float32) - 1
        informed = np.where(sides == 0, 0, logits + _LABEL_WEIGHT * sides)
        labelled |= dict.fromkeys(example.terms, logits if example.in_vocabulary else informed)

    adjectives = {cue.word for cue in cues if cue.role == "adjective"}

    def is_everyday_word_in_disguise(term: str) -> bool:
        """To WordNet a white horse is a wave, and bones are a musical instrument."""
        first, _, rest = term.partition(" ")
        return (first in adjectives and rest in labelled) or any(
            each in labelled for each in regular_singulars(term)
        )

    terms = [
        term for term in senses.things if term not in labelled and not is_everyday_word_in_disguise(term)
    ]
    readings = [reading for term in terms for reading in senses.of_term(term)]
    mixed: dict[str, Floats] = {}
    for reading, logits in zip(readings, teacher.logits(readings), strict=True):
        mixed[reading.term] = mixed.get(reading.term, np.float32(0)) + reading.weight / (1 + np.exp(-logits))
    table = {term: np.log(p / (1 - p + 1e-6)) for term, p in mixed.items()} | labelled
    # "Pair" and "bunch" name nothing by themselves, but must be nouns to take an "of".
    undecided = np.zeros_like(teacher.left_out_logits[0])
    return {cue.word: undecided for cue in cues if cue.role != "adjective"} | table


def list_terms(nouns: Sequence[str], cues: Sequence[Cue], wordnet: WordNet) -> Terms:
    known = set(nouns)
    everyday = {noun for noun in nouns if " " not in noun and zipf_frequency(noun, "en") >= _EVERYDAY_ZIPF}
    plurals = wordnet.irregular_plurals().items()
    return Terms(
        everyday_nouns=sorted(everyday),
        other_nouns=sorted(known - everyday),
        modifiers=sorted({cue.word for cue in cues} - known),
        plain_words=sorted(wordnet.common_words()),
        irregular_plurals=sorted(f"{plural}>{singular}" for plural, singular in plurals if singular in known),
    )


def compounds(terms: Terms, cues: Sequence[Cue]) -> dict[str, Phrase]:
    """The table's own two-word nouns, taken apart: real cases of how far a compound follows its last word."""
    skipped = {cue.word for cue in cues}
    pairs = (words for noun in terms.other_nouns if len(words := noun.split()) == 2)
    return {
        f"{first} {last}": Phrase(terms.rows[last], modifier=terms.rows[first])
        for first, last in pairs
        if first in terms.rows and last in terms.rows and first not in skipped
    }
