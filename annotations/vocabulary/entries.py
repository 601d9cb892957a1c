"""Reading the word files, and looking things up in them."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from annotations.errors import PackError
from annotations.spelling import bare
from annotations.terms import LANGUAGES, Category, Label, Language

WORDS = Path(__file__).with_name("words")

_GRAMMAR = re.compile(r"(?P<text>.+?)(?: \((?P<tags>[a-z ]+)\))?")
_GENDERS = frozenset({"m", "f", "n"})
_OWN_MEANING = " (own)"


@dataclass(frozen=True)
class Noun:
    """A main name, with the grammar that a sentence about it needs."""

    text: str
    gender: str | None = None
    plural: bool = False
    mass: bool = False


@dataclass(frozen=True)
class Entry:
    """One meaning. Its id is what a board's item gives as its `meaning`."""

    id: str
    gloss: str
    labels: dict[Category, Label]
    names: dict[Language, tuple[str, ...]]
    nouns: dict[Language, Noun]
    topic: str = ""
    """The word file that it stands in."""
    homonyms: dict[Language, tuple[str, ...]] = field(default_factory=dict)
    """A second name is nearly always the word for a wider kind, as "bird" is for an owl. These are meanings
    of their own, as "bill" is for a beak. They cover the names that meet in one scene of the starter kit."""


class Vocabulary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries: dict[str, Entry] = {}
        self._by_name: dict[Language, dict[str, list[Entry]]] = {}
        for entry in entries:
            if self._entries.setdefault(entry.id, entry) is not entry:
                raise PackError("broken_vocabulary", f"Two words have the id '{entry.id}', so rename one.")

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, meaning: str | None) -> Entry | None:
        return self._entries.get(meaning or "")

    def named(self, name: str, language: Language) -> list[Entry]:
        """Every meaning of a name, with those that have it as their main name first."""
        return self._names(language).get(bare(name, language), [])

    def complete(self, start: str, language: Language, *, limit: int = 8) -> list[tuple[str, Entry]]:
        """Names that begin with what was typed, shortest first, each with its meaning."""
        typed, names = bare(start, language), self._names(language)
        keys = sorted((key for key in names if key.startswith(typed)), key=lambda key: (len(key), key))
        named = [
            (_spelling(entry, key, language), entry, rank)
            for key in keys[: 4 * limit]
            for rank, entry in enumerate(names[key])
        ]
        # Each name and its homonyms come before the kinds that share it: "balloon" before "football".
        named.sort(key=lambda each: each[2] > 0 and each[0] != each[1].names[language][0])
        found: dict[str, tuple[str, Entry]] = {}
        for name, entry, _ in named:
            found.setdefault(entry.id, (name, entry))
        return list(found.values())[:limit]

    def _names(self, language: Language) -> dict[str, list[Entry]]:
        if language not in self._by_name:
            index: dict[str, list[Entry]] = defaultdict(list)
            ranked = [(rank, name, each) for each in self for rank, name in enumerate(each.names[language])]
            # A plain id such as `mouse` is the everyday meaning; `mouse.computer` is a further one.
            for _, name, entry in sorted(ranked, key=lambda row: (row[0] > 0, "." in row[2].id)):
                meanings = index[bare(name, language)]
                if entry not in meanings:
                    meanings.append(entry)
            self._by_name[language] = dict(index)
        return self._by_name[language]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(entry for file in sorted(WORDS.glob("*.csv")) for entry in read_entries(file))


def read_entries(file: Path) -> Iterator[Entry]:
    rows = csv.DictReader(io.StringIO(file.read_text(encoding="utf-8-sig"), newline=""))
    for row in rows:
        try:
            yield _entry(row, file.stem)
        except (KeyError, ValueError) as error:
            message = f"Line {rows.line_num} of {file} cannot be used ({error}), so mend it."
            raise PackError("broken_vocabulary", message) from error


def _spelling(entry: Entry, key: str, language: Language) -> str:
    return next(name for name in entry.names[language] if bare(name, language) == key)


def _entry(row: dict[str, str], topic: str) -> Entry:
    if None in row or None in row.values():
        raise ValueError("it has the wrong number of columns")
    labels = dict.fromkeys(Category, Label.NO)
    for label in (Label.ARGUABLE, Label.YES):
        labels |= {Category(word): label for word in row[label].split()}
    names, nouns, homonyms = {}, {}, {}
    for language in LANGUAGES:
        main, *others = (name.strip() for name in row[language].split(";"))
        nouns[language] = _noun(main)
        names[language] = (nouns[language].text, *(name.removesuffix(_OWN_MEANING) for name in others))
        homonyms[language] = tuple(name for name in names[language][1:] if name not in others)
    return Entry(row["id"], row["gloss"], labels, names, nouns, topic, homonyms)


def _noun(tagged: str) -> Noun:
    match = _GRAMMAR.fullmatch(tagged)
    if match is None:
        raise ValueError("a name is missing")
    tags = set((match["tags"] or "").split())
    if tags - _GENDERS - {"pl", "mass"}:
        raise ValueError(f"'{tagged}' has an unknown tag")
    return Noun(match["text"], next(iter(tags & _GENDERS), None), "pl" in tags, "mass" in tags)
