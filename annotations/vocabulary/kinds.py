"""What kind of thing a meaning is: an animal, a toy, a part of the body."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path

from annotations.terms import Label
from annotations.vocabulary.entries import Entry, vocabulary

KINDS = Path(__file__).with_name("kinds.toml")


class Kind(StrEnum):
    ANIMAL = "animal"
    PLANT = "plant"
    CLOTHES = "clothes"
    VEHICLE = "vehicle"
    TOY = "toy"
    TOOL = "tool"
    FURNITURE = "furniture"
    BODY = "body"


def kind_label(entry: Entry, kind: Kind) -> Label:
    return _labels()[kind].get(entry.id, Label.NO)


@cache
def _labels() -> dict[Kind, dict[str, Label]]:
    tables = tomllib.loads(KINDS.read_text(encoding="utf-8"))
    return {kind: _read(tables[kind]) for kind in Kind}


def _read(table: dict[str, str]) -> dict[str, Label]:
    topics = dict.fromkeys(table["topics"].split(), Label.YES)
    topics |= dict.fromkeys(table.get("arguable_topics", "").split(), Label.ARGUABLE)
    labels = {entry.id: topics[entry.topic] for entry in vocabulary() if entry.topic in topics}
    return labels | {meaning: label for label in Label for meaning in table.get(label, "").split()}
