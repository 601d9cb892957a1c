"""Whether a word belongs to each category."""

from dataclasses import dataclass

from annotations.terms import Category, Label, Language
from annotations.vocabulary import vocabulary
from service.rules.matching import meanings_of

_P = {Label.YES: 0.95, Label.ARGUABLE: 0.5, Label.NO: 0.03}


@dataclass(frozen=True)
class Opinion:
    p: float
    """The probability that the thing belongs to the category."""
    label: Label
    """`ARGUABLE` means that the table should be asked."""


class Judge:
    def opinions(
        self, word: str, language: Language, *, meaning: str | None = None
    ) -> dict[Category, Opinion]:
        entry = vocabulary().get(meaning) or next(iter(meanings_of(word, language)), None)
        labels = entry.labels if entry else dict.fromkeys(Category, Label.ARGUABLE)
        return {category: Opinion(_P[label], label) for category, label in labels.items()}
