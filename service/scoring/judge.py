"""Whether a word belongs to each category: the vocabulary's label, weighed with the classifier's opinion."""

import math
from dataclasses import dataclass
from functools import cached_property

from annotations.spelling import bare
from annotations.terms import Category, Label, Language
from annotations.vocabulary import Entry, vocabulary
from models.classifier import YES_FROM, Classifier, Probabilities, log_odds, no_below
from service.rules.words.matching import meanings_of

# Log-odds that a label adds to the classifier's. Those are scaled down, since the same author taught it.
_LABEL_EVIDENCE = {Label.YES: 2.5, Label.ARGUABLE: 0.0, Label.NO: -1.6}
_CLASSIFIER_WEIGHT = 0.7
# A no counts double where the thing is plainly the opposite: a violin is hard, so surely not soft.
_OPPOSITES = {
    Category.SOFT: Category.HARD,
    Category.HARD: Category.SOFT,
    Category.POINTED: Category.ROUND,
    Category.SQUARE: Category.ROUND,
}
# How far the classifier may move a label: it can turn a no into a question, but overrule nothing.
_ASK = (0.1, 0.59)
_BOUNDS = {Label.YES: (YES_FROM, 1.0), Label.ARGUABLE: _ASK, Label.NO: (0.0, _ASK[1])}
_LABEL_ALONE = {Label.YES: 0.95, Label.ARGUABLE: 0.5, Label.NO: 0.03}


@dataclass(frozen=True)
class Opinion:
    p: float
    """The probability that the thing belongs to the category."""
    label: Label
    """`ARGUABLE` means that the table should be asked."""

    @classmethod
    def of(cls, category: Category, p: float) -> "Opinion":
        return cls(p, Label.YES if p >= YES_FROM else Label.NO if p < no_below(category) else Label.ARGUABLE)

    @classmethod
    def of_label(cls, label: Label) -> "Opinion":
        return cls(_LABEL_ALONE[label], label)


class Judge:
    """Thread-safe. The classifier is loaded for the first word."""

    def __init__(self) -> None:
        self._of_entries: dict[str, Probabilities] = {}

    def opinions(
        self, word: str, language: Language, *, meaning: str | None = None
    ) -> dict[Category, Opinion]:
        """`meaning` is a vocabulary id, which settles which sense of the word is meant."""
        entry = vocabulary().get(meaning)
        if entries := [entry] if entry else self.meanings(word, language):
            likeliest, *others = map(self._of_entry, entries)
            return {
                each: Opinion.of(each, _allowing(likeliest[each], [p[each] for p in others]))
                for each in Category
            }
        if net := self._of_word(word, language):
            return {each: Opinion.of(each, net[each]) for each in Category}
        return {each: Opinion(self._classifier.base_rates[each], Label.ARGUABLE) for each in Category}

    def knows(self, word: str, language: Language) -> bool:
        return bool(self.meanings(word, language) or self._of_word(word, language))

    def meanings(self, word: str, language: Language) -> list[Entry]:
        """The senses in which a word is judged, the likeliest first. "Ball" is not every kind of ball."""
        entries = meanings_of(word, language)
        names = [bare(entry.nouns[language].text, language) for entry in entries]
        return [entry for entry, name in zip(entries, names, strict=True) if name == names[0]]

    def _of_word(self, word: str, language: Language) -> Probabilities | None:
        """The classifier reads English only, and would take a German "Hose" for a hosepipe."""
        return self._classifier.probabilities(word, self._of_noun) if language == "en" else None

    def _of_noun(self, noun: str) -> Probabilities | None:
        return next(map(self._of_entry, vocabulary().named(noun, "en")), None)

    def _of_entry(self, entry: Entry) -> Probabilities:
        if entry.id not in self._of_entries:
            net = self._classify(entry)
            self._of_entries[entry.id] = {
                category: _weighed(entry, category, net[category]) if net else _LABEL_ALONE[label]
                for category, label in entry.labels.items()
            }
        return self._of_entries[entry.id]

    def _classify(self, entry: Entry) -> Probabilities | None:
        """The classifier knows each word's everyday sense only, so a sports bat goes in as "baseball bat"."""
        names = (name for name in entry.names["en"] if vocabulary().named(name, "en")[0] is entry)
        return next(filter(None, map(self._classifier.probabilities, names)), None)

    @cached_property
    def _classifier(self) -> Classifier:
        return Classifier()


def _weighed(entry: Entry, category: Category, net: float) -> float:
    label, opposite = entry.labels[category], _OPPOSITES.get(category)
    evidence = _LABEL_EVIDENCE[label]
    if label is Label.NO and opposite and entry.labels[opposite] is Label.YES:
        evidence *= 2
    odds = math.exp(evidence + _CLASSIFIER_WEIGHT * log_odds(net))
    lowest, highest = _BOUNDS[label]
    return min(max(odds / (1 + odds), lowest), highest)


def _allowing(p: float, other_senses: list[float]) -> float:
    """A bat is not wooden, but the child may mean the other kind, so that becomes a question."""
    return max(p, 0.5) if any(other >= YES_FROM for other in other_senses) else p
