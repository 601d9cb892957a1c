"""What every kind of task must be able to say."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from annotations.terms import Category, Label, Language
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.values import Value


class Evidence(Value):
    """What the pack and the classifier each say about one category."""

    category: Category
    pack: Label | None
    judge: Label
    p: float

    @property
    def label(self) -> Label:
        return self.pack or self.judge


class Thing(Value):
    """All that a criterion may go by."""

    name: str | None
    names: tuple[str, ...] = ()
    """Those accepted in the game's language."""
    meaning: str | None = None
    evidence: tuple[Evidence, ...] = ()
    colours: dict[str, Label] = {}
    """Whether its drawing has each colour that is asked for."""


@dataclass(frozen=True)
class Fit:
    """A criterion's answer for one thing."""

    why: Why
    name: str | None = None
    """The name that fits, where it is the word that counts."""
    p: float = 1
    """Of two answers with one verdict, the likelier gives the reason."""

    @classmethod
    def of(cls, label: Label, p: float = 1, *, name: str | None = None) -> "Fit":
        whys = {Label.YES: Why.FITS_CATEGORY, Label.ARGUABLE: Why.ARGUABLE, Label.NO: Why.WRONG_CATEGORY}
        return cls(whys[label], name, p)


class Criterion(Value):
    """One field of a wheel: round things, the letter B, what rhymes with "cat"."""

    kind: str

    by_letter: ClassVar[bool] = False
    """It is played in levels 2 and 3. All others are played in level 1."""
    takes_word: ClassVar[bool] = False
    """Its fields are whatever word is typed, and not a fixed set."""
    looks_at_drawing: ClassVar[bool] = False
    enough: ClassVar[int] = 1
    """How many fitting things a picture needs for the spinner to stop here."""

    @classmethod
    def kind_id(cls) -> str:
        return str(cls.model_fields["kind"].default)

    @classmethod
    def choices(cls, language: Language) -> Sequence[Self]:
        """The fixed set of this kind's fields."""
        return ()

    @classmethod
    def read(cls, text: str, language: Language) -> Self | None:
        """The field that a person means by `text`, if this kind has it."""
        return next((each for each in cls.choices(language) if each.field == text.strip().lower()), None)

    @property
    @abstractmethod
    def field(self) -> str:
        """Its id on a wheel and in requests."""

    @property
    def short_id(self) -> str:
        """What may be typed for it as a category."""
        return self.field

    @property
    def left_to_the_table(self) -> bool:
        """Every find is a question, and the table's answers are kept as house rules."""
        return False

    @property
    def pictogram(self) -> str | None:
        """The address of a picture for children who cannot read."""
        return None

    def topic(self, language: Language) -> str:
        """What ticks and house rules remember it as. It has no spaces."""
        return self.field

    @abstractmethod
    def assess(self, thing: Thing, language: Language) -> Fit: ...

    @abstractmethod
    def wording(self, book: Phrasebook) -> Wording: ...
