"""First sounds and rhymes. Knife starts like nose, and sheep not like sun."""

from abc import abstractmethod
from typing import ClassVar, Literal, Self

from annotations.spelling import bare
from annotations.terms import Label, Language
from annotations.vocabulary import Pronunciation, drawing_of, pronounce, vocabulary
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing
from service.rules.values import IllegalMoveError

LONGEST_WORD = 40
_EAR = "1F442"


class _SoundsLike(Criterion):
    word: str
    meaning: str | None = None
    """The word's everyday meaning, for its picture."""

    takes_word: ClassVar[bool] = True

    @classmethod
    def read(cls, text: str, language: Language) -> Self:
        word = " ".join(text.split())
        if not bare(word, language) or len(word) > LONGEST_WORD:
            message = f"A sound needs a word of 1 to {LONGEST_WORD} letters to go by, so give one."
            raise IllegalMoveError("bad_word", message)
        meaning = next((each.id for each in vocabulary().named(word, language)), None)
        return cls.model_validate({"word": word, "meaning": meaning})

    @property
    def field(self) -> str:
        return f"{self.kind}:{self.word}"

    @property
    def pictogram(self) -> str:
        drawing = drawing_of(self.meaning)
        return f"/art/{drawing.art if drawing else _EAR}.svg"

    def topic(self, language: Language) -> str:
        return f"{language}:{self.kind}:{'-'.join(self.word.casefold().split())}"

    def assess(self, thing: Thing, language: Language) -> Fit:
        """A word with no pronunciation is a question."""
        model, labels = pronounce(self.word, language), dict[Label, str]()
        for name in thing.names:
            said = pronounce(name, language)
            labels.setdefault(self._compare(said, model) if said and model else Label.ARGUABLE, name)
        for label in (Label.YES, Label.ARGUABLE):
            if label in labels:
                return Fit.of(label, name=labels[label])
        return Fit.of(Label.NO) if labels else Fit(Why.UNKNOWN_ITEM)

    def wording(self, book: Phrasebook) -> Wording:
        return book.tasks[self.kind].of_text(book.words.quoted.format(self.word)).but(of_word=True)

    @abstractmethod
    def _compare(self, said: Pronunciation, model: Pronunciation) -> Label: ...


class StartsLike(_SoundsLike):
    kind: Literal["starts-like"] = "starts-like"

    def _compare(self, said: Pronunciation, model: Pronunciation) -> Label:
        return said.starts_like(model)


class RhymesWith(_SoundsLike):
    kind: Literal["rhymes-with"] = "rhymes-with"

    def _compare(self, said: Pronunciation, model: Pronunciation) -> Label:
        return said.rhymes_with(model)
