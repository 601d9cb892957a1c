"""What is said about a file that a user brings, in the six languages. Commands say it in English."""

import tomllib
from functools import cache
from pathlib import Path

from annotations.terms import Language


class Message(str):
    """English text that can be said again in another language."""

    key: str
    blanks: dict[str, object]


def say(key: str, /, **blanks: object) -> Message:
    """A blank may be a message itself."""
    message = Message(templates("en")[key].format(**blanks))
    message.key, message.blanks = key, blanks
    return message


def translated(text: object, language: Language | None) -> str:
    """Text that is no message stays as it is."""
    if language is None or not isinstance(text, Message):
        return str(text)
    blanks = {name: translated(value, language) for name, value in text.blanks.items()}
    return templates(language)[text.key].format(**blanks)


@cache
def templates(language: Language) -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8"))
