"""A thing's name for a lesson in a second language: with its article, and in the language of home."""

from annotations import Language
from annotations.vocabulary import Noun, vocabulary
from service.phrases import subject
from service.rules.judging.claims import Reason

_GERMAN = {"m": "der", "f": "die", "n": "das"}


def with_article(reason: Reason, language: Language) -> str | None:
    """The vocabulary knows the gender of main names only, so any other name stays bare."""
    entry = vocabulary().get(reason.meaning)
    if entry is None or entry.nouns[language].text.casefold() != (reason.name or "").casefold():
        return reason.name
    return _as_taught(entry.nouns[language], language)


def home_name(reason: Reason, home: Language | None) -> str | None:
    entry = vocabulary().get(reason.meaning)
    return _as_taught(entry.nouns[home], home) if entry and home else None


def _as_taught(noun: Noun, language: Language) -> str:
    # "ein" would not tell der Hund from das Haus, nor "een" de hond from het huis.
    if language == "de" and noun.gender in _GERMAN:
        return f"{'die' if noun.plural else _GERMAN[noun.gender]} {noun.text}"
    if language == "nl":
        return f"{'het' if noun.gender == 'n' and not noun.plural else 'de'} {noun.text}"
    return subject(noun, language).text
