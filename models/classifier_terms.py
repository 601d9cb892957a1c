"""Splitting an English name into the terms that the classifier has vectors for."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import NamedTuple, Self

NOTHING = 0
"""The row of the term table that fills an empty place."""

_DETERMINERS = frozenset({"a", "an", "the", "some", "my", "your", "his", "her", "its", "our", "their"})
_AFTER_THE_THING = frozenset({"with", "in", "on", "for", "under", "at", "from", "near", "and", "behind"})
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f"), ("ves", "fe"))
_MOST_WORDS = 12
# Short words can be found in any nonsense, so a compound must be long and made of everyday words.
_SHORTEST_PART, _SHORTEST_COMPOUND = 3, 7


class Phrase(NamedTuple):
    """Rows of the term table. "A big paper cup of tea" is cup, tea, paper and big."""

    head: int
    contents: int = NOTHING
    modifier: int = NOTHING
    further_modifier: int = NOTHING


@dataclass(frozen=True)
class Terms:
    """The first three lists name the table's rows, in order, from row 1."""

    everyday_nouns: Sequence[str]
    other_nouns: Sequence[str]
    modifiers: Sequence[str]
    plain_words: Sequence[str]
    """Real words that say nothing about the categories, such as "birthday"."""
    irregular_plurals: Sequence[str]
    """Each as `plural>singular`."""

    @classmethod
    def from_metadata(cls, metadata: Mapping[str, str]) -> Self:
        return cls(*(metadata[field.name].splitlines() for field in fields(cls)))

    def metadata(self) -> dict[str, str]:
        return {name: "\n".join(terms) for name, terms in asdict(self).items()}

    @cached_property
    def names(self) -> list[str]:
        return ["", *self.everyday_nouns, *self.other_nouns, *self.modifiers]

    @cached_property
    def rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.names) if row != NOTHING}

    def parse(self, name: str) -> Phrase | None:
        """None unless every word that describes the thing is known."""
        words = [word for word in words_of(name) if word not in _DETERMINERS and not word.isdigit()]
        if not 0 < len(words) <= _MOST_WORDS:
            return None
        if whole := self._noun(" ".join(words)) or self._noun("".join(words)):
            return Phrase(whole)
        end = next((at for at, word in enumerate(words) if at and word in _AFTER_THE_THING), len(words))
        thing, _, rest = " ".join(words[:end]).partition(" of ")
        if thing.endswith((" made", " made out")):  # "a spoon made of wood" is a wood spoon
            return self._simple([*rest.split(), *thing.rpartition(" made")[0].split()])
        phrase = self._simple(thing.removesuffix(" full").split())
        if not phrase or not rest:
            return phrase
        contents = self._simple(rest.partition(" of ")[0].split())
        return contents and phrase._replace(contents=contents.head)

    def _simple(self, words: list[str]) -> Phrase | None:
        """A noun and the words before it. The longest known ending is the noun."""
        for start in range(len(words)):
            if head := self._noun(" ".join(words[start:])):
                before = words[:start][::-1]
                rows = [self.rows.get(word) or self._noun(word) for word in before]
                if not all(row or self._is_plain(word) for word, row in zip(before, rows, strict=True)):
                    return None
                return Phrase(head, NOTHING, *[row for row in rows if row][:2])
        halves = self._halves(words[-1]) if words else None
        return self._simple([*words[:-1], *halves]) if halves else None

    def _halves(self, word: str) -> tuple[str, str] | None:
        if len(word) < _SHORTEST_COMPOUND:
            return None
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            halves = word[:cut], word[cut:]
            if all(0 < self._noun(half) <= len(self.everyday_nouns) for half in halves):
                return halves
        return None

    def _noun(self, term: str) -> int:
        nouns = len(self.everyday_nouns) + len(self.other_nouns)
        forms = [term, self._singulars.get(term, term), *regular_singulars(term)]
        return next((row for form in forms if 0 < (row := self.rows.get(form, NOTHING)) <= nouns), NOTHING)

    def _is_plain(self, word: str) -> bool:
        stem = re.sub(r"(?:ing|ed|s)$", "", word)
        return not self._plain.isdisjoint((word, stem, f"{stem}e", stem[:-1]))

    @cached_property
    def _plain(self) -> frozenset[str]:
        return frozenset(self.plain_words)

    @cached_property
    def _singulars(self) -> dict[str, str]:
        return dict(pair.split(">") for pair in self.irregular_plurals)


def words_of(text: str) -> list[str]:
    """Lower-case words without accents, possessives or remarks in brackets."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", re.sub(r"['’]s?\b|(?<=\w) *\([^()]*\)", "", plain))


def regular_singulars(term: str) -> list[str]:
    return [term.removesuffix(plural) + singular for plural, singular in _PLURALS if term.endswith(plural)]
