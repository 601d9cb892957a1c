"""A teacher's own task. It carries its words, so that a game outlives the list."""

from functools import cached_property
from typing import Literal

from annotations.terms import Label, Language
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing
from service.rules.words.matching import meanings_of, word_key

_CLIPBOARD = "1F4CB"


class OnList(Criterion):
    kind: Literal["list"] = "list"
    id: str
    title: str
    language: Language
    words: tuple[str, ...] = ()

    @property
    def field(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def short_id(self) -> str:
        return self.id

    @property
    def pictogram(self) -> str:
        """Never one of its words, which would give an answer away."""
        return f"/art/{_CLIPBOARD}.svg"

    @property
    def left_to_the_table(self) -> bool:
        return not self.words

    def assess(self, thing: Thing, language: Language) -> Fit:
        """A list in another language than the game's goes by what its words mean."""
        if thing.name is None:
            return Fit(Why.UNKNOWN_ITEM)
        if self.left_to_the_table:
            return Fit.of(Label.ARGUABLE)
        names = thing.names if language == self.language else ()
        if name := next((name for name in names if word_key(name, language) in self._keys), None):
            return Fit.of(Label.YES, name=name)
        if thing.meaning in self._meanings:
            return Fit.of(Label.YES)
        return Fit.of(Label.NO if names or thing.meaning else Label.ARGUABLE)

    def wording(self, book: Phrasebook) -> Wording:
        return book.tasks[self.kind].of_text(book.words.quoted.format(self.title)).but(name=self.title)

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(word_key(word, self.language) for word in self.words)

    @cached_property
    def _meanings(self) -> frozenset[str]:
        return frozenset(entry.id for word in self.words for entry in meanings_of(word, self.language))
