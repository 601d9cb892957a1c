"""Tasks and wheels as people type them. `own` holds the tasks that a teacher has saved."""

from collections.abc import Sequence

from annotations.terms import Language
from service.rules.tasks.criterion import Criterion
from service.rules.tasks.letter import StartsWith
from service.rules.tasks.task import KINDS, Task
from service.rules.tasks.wheels import usual_wheel, with_neighbours
from service.rules.values import IllegalMoveError


def read_task(
    categories: Sequence[str],
    letters: Sequence[str],
    language: Language,
    *,
    fields: Sequence[str] = (),
    easy: bool = False,
    wheel: Sequence[Criterion] = (),
    own: Sequence[Criterion] = (),
) -> Task:
    """In easy play, a single field brings its neighbours on the `wheel`, or else on the usual one."""
    own = [*wheel, *own]
    criteria = [
        *(_category(text, language, own) for text in categories),
        *(_letter(text, language) for text in letters),
        *(read_field(text, language, own) for text in fields),
    ]
    if len({each.by_letter for each in criteria}) != 1:
        raise IllegalMoveError("no_task", "A round needs a category or a letter, so give one or the other.")
    first, wheel = criteria[0], wheel or usual_wheel(language, by_letter=criteria[0].by_letter)
    alone = set(criteria) == {first}
    return Task.of(with_neighbours(first, wheel) if easy and alone and first in wheel else criteria)


def read_wheel(fields: Sequence[str], language: Language, own: Sequence[Criterion] = ()) -> list[Criterion]:
    return list(dict.fromkeys(read_field(text, language, own) for text in fields))


def read_field(text: str, language: Language, own: Sequence[Criterion] = ()) -> Criterion:
    """A letter, an id such as `round`, or a kind and its word as in `rhymes-with:cat`."""
    return StartsWith.read(text, language) or _category(text, language, own)


def _category(text: str, language: Language, own: Sequence[Criterion]) -> Criterion:
    kind_id, _, word = text.partition(":")
    for kind in KINDS:
        if kind.takes_word and kind.kind_id() == kind_id and (criterion := kind.read(word, language)):
            return criterion
    fixed = [each for kind in KINDS for each in kind.choices(language)]
    known = [each for each in (*fixed, *own) if not each.by_letter]
    if (
        criterion := next(
            (each for each in known if text.strip().lower() in (each.field, each.short_id)), None
        )
    ) is None:
        ids = ", ".join(dict.fromkeys(each.short_id for each in known))
        message = f"'{text}' is not a category, so choose one of: {ids}."
        raise IllegalMoveError("unknown_category", message)
    return criterion


def _letter(text: str, language: Language) -> Criterion:
    if (criterion := StartsWith.read(text, language)) is None:
        raise IllegalMoveError("unknown_letter", f"'{text}' is not a letter, so give one from A to Z.")
    return criterion
