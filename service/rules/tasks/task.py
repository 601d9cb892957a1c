"""A task: the criteria of one round. A thing needs to fit only one of them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Self, get_args

from pydantic import Field, model_validator

from annotations.terms import Category, Language
from service.rules.judging.verdicts import Verdict
from service.rules.tasks.category import InCategory
from service.rules.tasks.colour import OfColour
from service.rules.tasks.criterion import Criterion, Fit, Thing
from service.rules.tasks.kind import OfKind
from service.rules.tasks.letter import StartsWith
from service.rules.tasks.sound import RhymesWith, StartsLike
from service.rules.tasks.word_list import OnList
from service.rules.values import Value

AnyCriterion = Annotated[
    InCategory | StartsWith | OfKind | OfColour | StartsLike | RhymesWith | OnList,
    Field(discriminator="kind"),
]
KINDS: tuple[type[Criterion], ...] = get_args(get_args(AnyCriterion)[0])

_BEST_FIRST = (Verdict.VALID, Verdict.ASK, Verdict.INVALID)


class Criteria(Value):
    """Criteria as they are stored and sent: the box's own two kinds by their ids, and the others whole."""

    categories: tuple[Category, ...] = ()
    letters: tuple[str, ...] = ()
    others: tuple[AnyCriterion, ...] = Field((), exclude_if=lambda others: not others)

    @classmethod
    def of(cls, criteria: Iterable[Criterion], **more: Any) -> Self:
        unique = list(dict.fromkeys(criteria))
        stored = {
            "categories": [each.category for each in unique if isinstance(each, InCategory)],
            "letters": [each.letter for each in unique if isinstance(each, StartsWith)],
            "others": [each for each in unique if not isinstance(each, InCategory | StartsWith)],
        }
        return cls.model_validate(stored | more)

    @property
    def criteria(self) -> tuple[Criterion, ...]:
        categories = (InCategory(category=category) for category in self.categories)
        return (*categories, *(StartsWith(letter=letter) for letter in self.letters), *self.others)


class Task(Criteria):
    """Letters, or criteria of level 1, never both. An item needs to fit only one of them."""

    @model_validator(mode="after")
    def _one_level(self) -> Self:
        if len({each.by_letter for each in self.criteria}) != 1:
            raise ValueError("a task has letters or other criteria, and not both")
        return self

    @cached_property
    def criteria(self) -> tuple[Criterion, ...]:
        return super().criteria

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(each.field for each in self.criteria)

    def topics(self, language: Language) -> frozenset[str]:
        return frozenset(each.topic(language) for each in self.criteria)

    def assess(self, thing: Thing, language: Language) -> tuple[Fit, tuple[Criterion, ...]]:
        """The best answer for a thing, with the criteria that explain it: a refusal needs them all."""
        fit, criterion = min(
            ((each.assess(thing, language), each) for each in self.criteria),
            key=lambda pair: (
                _BEST_FIRST.index(pair[0].why.verdict),
                -pair[0].p,
                thing.names.index(pair[0].name) if pair[0].name else 0,
            ),
        )
        return fit, self.criteria if fit.why.verdict is Verdict.INVALID else (criterion,)
