"""The wheels that the spinner turns, unless the host makes another."""

from collections.abc import Sequence

from annotations.terms import Language
from service.rules.tasks.category import InCategory
from service.rules.tasks.criterion import Criterion
from service.rules.tasks.letter import StartsWith

_PRINTED = "square noise moves wood paper fragile soft pointed round smells liquid edible hard"
"""The order on the printed wheel. A new category is on no wheel until it is put here."""
CATEGORY_WHEEL = tuple(InCategory.model_validate({"category": each}) for each in _PRINTED.split())


def usual_wheel(language: Language, *, by_letter: bool) -> Sequence[Criterion]:
    return StartsWith.choices(language) if by_letter else CATEGORY_WHEEL


def with_neighbours(field: Criterion, wheel: Sequence[Criterion]) -> tuple[Criterion, Criterion, Criterion]:
    position = wheel.index(field)
    return wheel[position - 1], field, wheel[(position + 1) % len(wheel)]
