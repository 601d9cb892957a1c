"""Tasks as screens show them. Titles come in every language, since each screen has its own."""

from functools import lru_cache

from pydantic import Field

from annotations import LANGUAGES, Language
from service.phrases import phrasebook
from service.phrases.grammar import capitalised, listed
from service.rules.tasks import Criterion, Task
from service.rules.values import Value


class FieldView(Value):
    id: str
    kind: str
    title: dict[Language, str]
    pictogram: str | None = Field(description="A picture's address. A letter has none.")


class TaskView(Value):
    title: dict[Language, str]
    fields: tuple[FieldView, ...]


@lru_cache(256)
def field_view(criterion: Criterion) -> FieldView:
    title = {each: capitalised(criterion.wording(phrasebook(each)).name) for each in LANGUAGES}
    return FieldView(id=criterion.field, kind=criterion.kind, title=title, pictogram=criterion.pictogram)


@lru_cache(256)
def task_view(task: Task) -> TaskView:
    title = {language: task_title(task, language) for language in LANGUAGES}
    return TaskView(title=title, fields=tuple(map(field_view, task.criteria)))


def task_title(task: Task, language: Language) -> str:
    book = phrasebook(language)
    names = listed([each.wording(book).name for each in task.criteria], book.words.one_of)
    return capitalised(book.tasks[task.criteria[0].kind].title.format(names))
