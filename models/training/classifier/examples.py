"""The model-labelled words that the teacher learns from, and those kept back to measure it."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

from annotations.terms import Category, Label
from annotations.vocabulary import Entry, vocabulary
from models.classifier_terms import words_of

TARGETS = {Label.YES: 1.0, Label.ARGUABLE: 0.5, Label.NO: 0.0}
_ONE_HELD_OUT_IN = 8


@dataclass(frozen=True)
class Example:
    name: str
    gloss: str
    targets: tuple[float, ...]
    """In the order of `Category`."""
    terms: tuple[str, ...]
    """The names whose everyday meaning this is."""
    in_vocabulary: bool = True


def training_examples() -> list[Example]:
    examples = [_example(entry) for entry in vocabulary() if not _is_held_out(entry)]
    for row in read_table("extra_words.csv"):
        labels = dict.fromkeys(row["arguable"].split(), Label.ARGUABLE)
        labels |= dict.fromkeys(row["yes"].split(), Label.YES)
        targets = tuple(TARGETS[labels.get(category, Label.NO)] for category in Category)
        names = [name for name in row["names"].split(";") if not vocabulary().named(name, "en")]
        examples += [Example(name, "", targets, (_term(name),), in_vocabulary=False) for name in names]
    return examples


def held_out_examples() -> list[Example]:
    """Everyday meanings that no stage of training sees, under any of their names."""
    return [
        _example(entry)
        for entry in vocabulary()
        if _is_held_out(entry) and vocabulary().named(entry.nouns["en"].text, "en") == [entry]
    ]


def read_table(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _is_held_out(entry: Entry) -> bool:
    return zlib.crc32(entry.id.encode()) % _ONE_HELD_OUT_IN == 0


def _example(entry: Entry) -> Example:
    own = [name for name in entry.names["en"] if vocabulary().named(name, "en")[0] is entry]
    targets = tuple(TARGETS[entry.labels[category]] for category in Category)
    return Example(entry.nouns["en"].text, entry.gloss, targets, tuple(map(_term, own)))


def _term(name: str) -> str:
    return " ".join(words_of(name))
