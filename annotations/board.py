"""A picture and what is in it, as a pack stores them.

Coordinates are pixels of the board's picture, border included.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    StringConstraints,
    ValidationError,
    model_validator,
)

from annotations.terms import Category, Label, Language

LONGEST_NAME = 120

Point = tuple[float, float]
Ring = Annotated[tuple[Point, ...], Field(min_length=3)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)]
Chance = Annotated[float, Field(ge=0, le=1)]


class Record(BaseModel):
    """A misspelt key in a hand-edited file is an error, so that no edit is ignored in silence."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def cause_of(error: ValidationError) -> str:
    """What is wrong with a record, as a clause."""
    first = error.errors()[0]
    if first["type"] == "extra_forbidden":
        return "there is no such key"
    cause = first["msg"].removeprefix("Value error, ")
    return cause[0].lower() + cause[1:]


class Item(Record):
    """One thing in a picture, or one space of a lotto board."""

    id: Name
    names: dict[Language, tuple[Name, ...]] = {}
    """The main name first, then the other accepted ones."""
    meaning: Name | None = None
    """A vocabulary id where there is one. Synonyms share a meaning and homonyms do not."""
    part_of: Name | None = None
    labels: dict[Category, Label] = {}
    clues: dict[Language, str] = {}
    """For a lotto card: a description that does not name it."""
    region: Annotated[tuple[Ring, ...], Field(min_length=1)]
    """The visible outline, parts included. A ring inside another is a hole."""

    def names_in(self, language: Language) -> tuple[str, ...]:
        """The accepted names, from the item's first language if it lacks this one."""
        return self.names.get(language) or next((names for names in self.names.values() if names), ())

    def name_in(self, language: Language) -> str | None:
        return next(iter(self.names_in(language)), None)


class Tick(Record):
    """The table's yes or no for a spot that has no name yet."""

    board_xy: Point
    radius: Annotated[float, Field(gt=0)]
    task: Name
    """Its topics, joined by spaces: category ids, or a language and a letter as in `en:B`."""
    fits: bool

    @classmethod
    def about(cls, topics: frozenset[str], board_xy: Point, radius: float, *, fits: bool) -> "Tick | None":
        """None for more topics than the format has room for, such as the whole alphabet at once."""
        task = " ".join(sorted(topics))
        return (
            cls(board_xy=board_xy, radius=radius, task=task, fits=fits) if len(task) <= LONGEST_NAME else None
        )

    @property
    def topics(self) -> frozenset[str]:
        return frozenset(self.task.split())


class AcceptedWord(Record):
    """A word from a list that a table accepted for this picture."""

    language: Language
    text: Name
    item: Name | None = None
    """The item that it was taken for. Without one, it names something that has no outline."""


class Guess(Record):
    """A thing that a model outlined and named. It is no item until a person names it."""

    id: Name
    region: Annotated[tuple[Ring, ...], Field(min_length=1)]
    chances: dict[Name, Chance]
    """By vocabulary id, the likeliest first. What they leave of 1 is the chance of anything else."""
    p: Chance = 1
    """The chance that the outline is a thing of its own that a player would aim at, and not a fragment."""
    alike: dict[Name, Chance] = {}
    """By the id of another guess: the chance that both show the same kind of thing."""


def lineage(wholes: Mapping[str, str | None], item_id: str | None) -> Iterator[str]:
    """Given each item's whole: the item, then its whole, and so on outwards."""
    while item_id:
        yield item_id
        item_id = wholes[item_id]


def own_part(wholes: dict[str, str | None]) -> str | None:
    """Given each item's whole: an item that is, in the end, part of itself."""
    reached_from: dict[str, str] = {}
    for start in wholes:
        step: str | None = start
        while step is not None and step not in reached_from:
            reached_from[step], step = start, wholes[step]
            if step is not None and reached_from.get(step) == start:
                return step
    return None


class Board(Record):
    """One printed picture. It stands for all its copies, whatever their border colour."""

    id: Name
    kind: Literal["finding", "lotto"] = "finding"
    number: PositiveInt | None = None
    title: dict[Language, Name] = {}
    credit: str = ""
    picture: Name
    """The picture's file name, beside the board's own file."""
    size: tuple[PositiveInt, PositiveInt]
    outline_of: Name | None = None
    """The lotto board whose outline side this is."""
    rimmed_cards: bool = False
    """Whether a lotto board's cards show a space's picture inside a dark rim, as those that we print do."""
    sought: tuple[Name, ...] = ()
    """The meanings that a sheet was made for. Its other things are decoys."""
    complete: bool = True
    """False while things are still being named, so that a mismatch asks rather than refuses."""
    items: tuple[Item, ...] = ()
    """From back to front."""
    ticks: tuple[Tick, ...] = ()
    words: tuple[AcceptedWord, ...] = ()
    guesses: tuple[Guess, ...] = ()
    """They may overlap each other. Where an item lies, the item wins."""
    guessed_by: str = ""
    """The models that made the guesses, once they have been over the whole picture."""

    @model_validator(mode="after")
    def _check_items(self) -> Self:
        wholes: dict[str, str | None] = {}
        for item in self.items:
            if item.id in wholes:
                raise ValueError(f"two items have the id '{item.id}'")
            wholes[item.id] = item.part_of
        for part, whole in wholes.items():
            if whole is not None and whole not in wholes:
                raise ValueError(f"'{part}' is part of '{whole}', which is not on the board")
        if looped := own_part(wholes):
            raise ValueError(f"'{looped}' is part of itself")
        return self

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)

    def title_in(self, language: Language) -> str:
        return self.title.get(language) or next(iter(self.title.values()), self.id)
