"""What a round can ask for, so that no page has a list of its own."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from annotations import LANGUAGES, Language
from service.api.context import Shared
from service.boards.examples import Example, example_for
from service.lessons.word_lists import WordLists
from service.phrases import phrasebook
from service.rules.finding.setup import LEVELS
from service.rules.tasks import KINDS, read_field
from service.rules.tasks.wheels import usual_wheel
from service.rules.values import Value
from service.scoring.titles import FieldView, field_view

router = APIRouter(prefix="/api/tasks", tags=["Tasks"])


class LevelView(Value):
    level: int
    seconds: int
    writes_lists: bool
    wheel: tuple[str, ...]
    kinds: tuple[str, ...] = Field(description="The kinds of task that it is played with.")


class KindView(Value):
    kind: str
    title: dict[Language, str]
    takes_word: bool = Field(description="Any word makes a field, with the id `kind:word`.")
    fields: tuple[FieldView, ...]


class Offer(Value):
    levels: tuple[LevelView, ...]
    kinds: tuple[KindView, ...]


@router.get("")
def list_tasks(context: Shared, language: Language = "en") -> Offer:
    """All that can be picked in a game whose words are in `language`."""
    levels = (
        LevelView(
            level=number,
            seconds=level.seconds,
            writes_lists=level.writes_lists,
            wheel=tuple(each.field for each in usual_wheel(language, by_letter=level.by_letter)),
            kinds=tuple(kind.kind_id() for kind in KINDS if kind.by_letter == level.by_letter),
        )
        for number, level in LEVELS.items()
    )
    own = WordLists(context.library.home).as_tasks()
    kinds = (
        KindView(
            kind=kind.kind_id(),
            title={each: phrasebook(each).tasks[kind.kind_id()].heading for each in LANGUAGES},
            takes_word=kind.takes_word,
            fields=tuple(
                map(field_view, [*kind.choices(language), *(each for each in own if isinstance(each, kind))])
            ),
        )
        for kind in KINDS
    )
    return Offer(levels=tuple(levels), kinds=tuple(kinds))


@router.get("/field")
def read_one_field(
    context: Shared, field: Annotated[str, Query(alias="id")], language: Language = "en"
) -> FieldView:
    """A field by its id, such as `rhymes-with:cat`, or the reason why it cannot be played."""
    return field_view(read_field(field, language, WordLists(context.library.home).as_tasks()))


@router.get("/example")
def read_example(
    context: Shared, letter: Annotated[str, Query(max_length=1)], board: str, language: Language = "en"
) -> Example | None:
    """A drawn word that starts with a letter and is not on a board, if there is one."""
    return example_for(letter.upper(), language, context.library.board(board))
