"""Reading a language's phrases."""

import tomllib
from functools import cache
from pathlib import Path

from annotations.terms import Category, Language
from service.rules.judging.verdicts import Why
from service.rules.values import Value


class CategoryPhrases(Value):
    name: str
    yes: str
    no: str
    ask: str


class Words(Value):
    all_of: str
    one_of: str
    quoted: str
    this: str
    this_gender: str
    about: str


class Phrasebook(Value):
    words: Words
    reasons: dict[Why, str]
    categories: dict[Category, CategoryPhrases]
    advice: dict[str, str]


@cache
def phrasebook(language: Language) -> Phrasebook:
    text = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
    return Phrasebook.model_validate(tomllib.loads(text))
