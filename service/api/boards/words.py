"""Completing a name from the vocabulary."""

from typing import Annotated

from fastapi import APIRouter, Query

from annotations import Language
from annotations.board import LONGEST_NAME
from annotations.exchange.names import names_for
from annotations.vocabulary import vocabulary
from service.api.context import Shared
from service.rules.values import Value

router = APIRouter()


class Suggestion(Value):
    name: str
    meaning: str
    hint: str | None
    """What tells this meaning from others of the same name."""
    names: dict[Language, tuple[str, ...]]


@router.get("/vocabulary")
def complete_name(
    context: Shared, start: Annotated[str, Query(max_length=LONGEST_NAME)], language: Language | None = None
) -> list[Suggestion]:
    """Names that begin with what was typed, shortest first."""
    spoken, words = language or context.library.language, vocabulary()
    suggestions = []
    for name, entry in words.complete(start, spoken) if start.strip() else []:
        names = names_for(name, spoken, entry)
        # Glosses are in English, so other languages get a synonym where there is one.
        hint = entry.gloss if spoken == "en" else next(iter(names[spoken][1:]), entry.names["en"][0])
        homonym = len(words.named(name, spoken)) > 1
        suggestions.append(
            Suggestion(name=name, meaning=entry.id, hint=hint if homonym else None, names=names)
        )
    return suggestions
