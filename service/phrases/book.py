"""Reading a language's phrases."""

import tomllib
from functools import cache
from pathlib import Path

from annotations.terms import Category, Language
from service.rules.judging.verdicts import Why
from service.rules.values import Value


class Wording(Value):
    """How one criterion is spoken of."""

    name: str
    yes: str
    no: str
    ask: str
    text: str = ""
    """What a user typed. It fills `{text}` last of all, so that its brackets stay brackets."""
    of_word: bool = False
    """Its sentences are about a thing's name, and not about the thing."""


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
    name: str = ""
    yes: str = ""
    no: str = ""
    ask: str = ""
    fields: dict[str, tuple[str, ...]] = {}
    """Each field's name, then what stands for `{it}`, then the same for `no` if it differs."""

    def of_field(self, field: str) -> Wording:
        name, *forms = self.fields[field]
        yes, ask = (each.replace("{it}", forms[0] if forms else name) for each in (self.yes, self.ask))
        return Wording(name=name, yes=yes, no=self.no.replace("{it}", forms[-1] if forms else name), ask=ask)

    def of_text(self, text: str) -> Wording:
        return Wording(name=self.name.format(text=text), yes=self.yes, no=self.no, ask=self.ask, text=text)


class Phrasebook(Value):
    words: Words
    reasons: dict[Why, str]
    categories: dict[Category, Wording]
    advice: dict[str, str]
    tasks: dict[str, TaskPhrases] = {}
    """By the kind of criterion."""


@cache
def phrasebook(language: Language) -> Phrasebook:
    text = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
    return Phrasebook.model_validate(tomllib.loads(text))
