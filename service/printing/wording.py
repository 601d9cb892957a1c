"""The words on the printed pages."""

import tomllib
from functools import cache
from pathlib import Path

from annotations.board import Record
from annotations.terms import Language


class Section(Record):
    heading: str
    paragraphs: tuple[str, ...]


class Wording(Record):
    credit: str
    colours: dict[str, str]
    tokens: str
    tokens_how: str
    spinner: str
    spinner_how: tuple[str, ...]
    name: str
    round: str
    letter: str
    points: str
    total: str
    cards_how: str
    rules_title: str
    rules: tuple[Section, ...]


@cache
def wording(language: Language) -> Wording:
    file = Path(__file__).with_name("languages") / f"{language}.toml"
    return Wording.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))
