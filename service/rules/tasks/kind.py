"""A kind of thing, such as animals or clothes, as the vocabulary has it."""

from typing import Literal, Self

from annotations.terms import Label, Language
from annotations.vocabulary import Kind, kind_label, vocabulary
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing

_ART = {
    Kind.ANIMAL: "1F415",
    Kind.PLANT: "1FAB4",
    Kind.CLOTHES: "1F455",
    Kind.VEHICLE: "1F68C",
    Kind.TOY: "1F9F8",
    Kind.TOOL: "1F528",
    Kind.FURNITURE: "1FA91",
    Kind.BODY: "270B",
}


class OfKind(Criterion):
    kind: Literal["kind"] = "kind"
    of: Kind

    @classmethod
    def choices(cls, language: Language) -> list[Self]:
        return [cls(of=kind) for kind in Kind]

    @property
    def field(self) -> str:
        return self.of.value

    @property
    def pictogram(self) -> str:
        return f"/art/{_ART[self.of]}.svg"

    def assess(self, thing: Thing, language: Language) -> Fit:
        if entry := vocabulary().get(thing.meaning):
            return Fit.of(kind_label(entry, self.of))
        return Fit.of(Label.ARGUABLE) if thing.name else Fit(Why.UNKNOWN_ITEM)

    def wording(self, book: Phrasebook) -> Wording:
        return book.tasks[self.kind].of_field(self.field)
