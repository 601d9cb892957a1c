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


class TaskPhrases(Value):
    heading: str
    """What the kind is called where a task is picked."""
    title: str = "{}"
    """A task of this kind, round the names of its fields."""


class Phrasebook(Value):
    words: Words
    reasons: dict[Why, str]
    categories: dict[Category, CategoryPhrases]
    advice: dict[str, str]
    tasks: dict[str, TaskPhrases] = {}
    """By the kind of criterion."""


@cache
def phrasebook(language: Language) -> Phrasebook:
    text = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
    return Phrasebook.model_validate(tomllib.loads(text))
