"""The categories of the box, judged by the pack's label or else by the classifier."""

from typing import Literal, Self

from annotations.terms import Category, Label, Language
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing


class InCategory(Criterion):
    kind: Literal["category"] = "category"
    category: Category

    @classmethod
    def choices(cls, language: Language) -> list[Self]:
        return [cls(category=category) for category in Category]

    @property
    def field(self) -> str:
        return self.category.value

    @property
    def pictogram(self) -> str:
        return f"/api/pictograms/{self.category}.svg"

    def assess(self, thing: Thing, language: Language) -> Fit:
        evidence = next((each for each in thing.evidence if each.category is self.category), None)
        if evidence is None or (thing.name is None and evidence.label is Label.ARGUABLE):
            return Fit(Why.UNKNOWN_ITEM)
        return Fit.of(evidence.label, evidence.p)

    def wording(self, book: Phrasebook) -> Wording:
        return book.categories[self.category]
