"""What a round asks for, and the wheels that decide it."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Self

from pydantic import model_validator

from annotations.spelling import without_accents
from annotations.terms import Category, Language
from service.rules.values import IllegalMoveError, Value

CATEGORY_WHEEL: tuple[str, ...] = tuple(category.value for category in Category)


class Task(Value):
    """Categories or letters, never both. An item needs to fit only one of them."""

    categories: tuple[Category, ...] = ()
    letters: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.categories) == bool(self.letters):
            raise ValueError("a task has categories or letters, and not both")
        return self

    def topics(self, language: Language) -> frozenset[str]:
        """The task as remembered answers name it. A letter means nothing without its language."""
        return frozenset([*map(str, self.categories), *(f"{language}:{letter}" for letter in self.letters)])


def letter_wheel(language: Language) -> tuple[str, ...]:
    return tuple(ascii_uppercase.replace("N", "NÑ") if language == "es" else ascii_uppercase)


def with_neighbours(field: str, wheel: Sequence[str]) -> tuple[str, str, str]:
    position = wheel.index(field)
    return wheel[position - 1], field, wheel[(position + 1) % len(wheel)]


def read_task(
    categories: Sequence[str], letters: Sequence[str], language: Language, *, easy: bool = False
) -> Task:
    """A task as people type it. In easy play, a single field brings its neighbours on our wheel."""
    if bool(categories) == bool(letters):
        raise IllegalMoveError("no_task", "A round needs a category or a letter, so give one or the other.")
    fields = [_category(text) for text in categories] or [_letter(text, language) for text in letters]
    fields = list(dict.fromkeys(fields))
    if easy and len(fields) == 1:
        fields = list(with_neighbours(fields[0], CATEGORY_WHEEL if categories else letter_wheel(language)))
    return Task(categories=tuple(map(Category, fields))) if categories else Task(letters=tuple(fields))


def recall(topics: frozenset[str], answers: Iterable[tuple[frozenset[str], bool]]) -> bool | None:
    """What earlier answers, oldest first, say about a task.

    A yes to several topics means that one of them fits, and a no means that none does.
    """
    refused: set[str] = set()
    for asked, fits in reversed(list(answers)):
        if not fits:
            refused |= asked
        elif asked <= topics and not asked <= refused:
            return True
    return False if topics <= refused else None


def _category(text: str) -> str:
    if (category := text.strip().lower()) not in CATEGORY_WHEEL:
        message = f"'{text}' is not a category, so choose one of: {', '.join(CATEGORY_WHEEL)}."
        raise IllegalMoveError("unknown_category", message)
    return category


def _letter(text: str, language: Language) -> str:
    if (letter := without_accents(text.strip(), language).upper()) not in letter_wheel(language):
        raise IllegalMoveError("unknown_letter", f"'{text}' is not a letter, so give one from A to Z.")
    return letter
