"""A first letter. It fits if any accepted name starts with it: sofa for S, couch for C."""

from string import ascii_uppercase
from typing import ClassVar, Literal, Self

from annotations.spelling import initial, without_accents
from annotations.terms import Language
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing


def alphabet(language: Language) -> tuple[str, ...]:
    return tuple(ascii_uppercase.replace("N", "NÑ") if language == "es" else ascii_uppercase)


class StartsWith(Criterion):
    kind: Literal["letter"] = "letter"
    letter: str

    by_letter: ClassVar[bool] = True
    enough: ClassVar[int] = 4

    @classmethod
    def choices(cls, language: Language) -> list[Self]:
        return [cls(letter=letter) for letter in alphabet(language)]

    @classmethod
    def read(cls, text: str, language: Language) -> Self | None:
        letter = without_accents(text.strip(), language).upper()
        return cls(letter=letter) if letter in alphabet(language) else None

    @property
    def field(self) -> str:
        return self.letter

    def topic(self, language: Language) -> str:
        return f"{language}:{self.letter}"

    def assess(self, thing: Thing, language: Language) -> Fit:
        if name := next((name for name in thing.names if initial(name, language) == self.letter), None):
            return Fit(Why.FITS_LETTER, name)
        return Fit(Why.WRONG_LETTER if thing.names else Why.UNKNOWN_ITEM)

    def wording(self, book: Phrasebook) -> Wording:
        """Its reasons are whole sentences, which list the letters by name."""
        return Wording(name=self.letter, yes="", no="", ask="")
