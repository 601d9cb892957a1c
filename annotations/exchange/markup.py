"""What a region file says about one picture, whatever its format, and how that becomes items.

Both formats let other keys through, so what they have no place for travels under a key of our own.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import shapely
from pydantic import ValidationError

from annotations.board import Board, Item, Point, Tick
from annotations.errors import PackError
from annotations.exchange.geometry import Region, UnusableShapeError
from annotations.exchange.names import LONGEST_NAME, free_id, names_for, plain_meaning, squeezed, tidy
from annotations.regions import shape_of
from annotations.terms import Language

OUR_KEY = "spotscore"

Json = dict[str, Any]

_NOT_THINGS = ("_background_", "__ignore__")  # LabelMe's names for what is no object


@dataclass(frozen=True)
class Shape:
    number: int
    """Its place in the file, from 1, for messages."""
    label: str
    region: Region
    details: Json | None = None
    """The rest of the item, if we exported it."""


@dataclass
class Markup:
    source: str
    """The file's name, for messages."""
    size: tuple[float, float] | None
    """The size of picture that the coordinates refer to, if the file says."""
    details: Json | None = None
    """The rest of the board, if we exported it."""
    shapes: list[Shape] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """One sentence for each shape that could not be used."""

    def skip(self, number: int, label: str, cause: object) -> None:
        named = f" ('{squeezed(label)[:40]}')" if label.strip() else ""
        self.skipped.append(f"Shape {number}{named} of {self.source} was left out: {cause}.")


def declared_size(width: object, height: object) -> tuple[float, float] | None:
    try:
        size = float(str(width)), float(str(height))
    except ValueError:
        return None
    return size if all(1 <= side < 1e6 for side in size) else None


def text_of(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def details_in(record: Json) -> Json | None:
    details = record.get(OUR_KEY)
    return details if isinstance(details, dict) else None


def label_of(item: Item, language: Language) -> str:
    return item.name_in(language) or item.id


def item_details(item: Item) -> Json:
    return item.model_dump(mode="json", exclude={"region"}, exclude_defaults=True)


def board_details(board: Board) -> Json:
    return board.model_dump(mode="json", exclude={"id", "picture", "size", "items"}, exclude_defaults=True)


def marked_up(board: Board, markup: Markup, language: Language, place: Callable[[Point], Point]) -> Board:
    """The board with the file's shapes as its items, later ones on top.

    `place` takes a point of the file to the board's picture. Unusable shapes join `markup.skipped`.
    """
    reserved = {text_of(shape.details.get("id")) for shape in markup.shapes if shape.details}
    items: dict[str, Item] = {}
    for shape in markup.shapes:
        region = tuple(tuple(map(place, ring)) for ring in shape.region)
        try:
            item = _restored(shape, region) or _named(shape, region, language, {*reserved, *items})
            if not shape_of(item).intersection(shapely.box(0, 0, *board.size)).area:
                raise UnusableShapeError("it lies outside the picture")
        except UnusableShapeError as error:
            markup.skip(shape.number, shape.label, error)
            continue
        if item.id in items:  # a copy made in the other editor
            item = item.model_copy(update={"id": free_id(item.id, {*reserved, *items})})
        items[item.id] = item
    whole = [i if i.part_of in items else i.model_copy(update={"part_of": None}) for i in items.values()]
    ours = {"id": board.id, "picture": board.picture, "size": board.size, "items": whole}
    complete = bool(whole) or markup.details is not None
    try:
        marked = Board.model_validate({"complete": complete} | (markup.details or {}) | ours)
    except ValidationError as error:
        message = (
            f"The '{OUR_KEY}' entries of {markup.source} are damaged, so export it again or remove them."
        )
        raise PackError("bad_regions", message) from error
    return marked.model_copy(update={"ticks": tuple(moved_tick(tick, place) for tick in marked.ticks)})


def moved_tick(tick: Tick, place: Callable[[Point], Point]) -> Tick:
    x, y = tick.board_xy
    centre, rim = place((x, y)), place((x + tick.radius, y))
    if (centre, rim) == ((x, y), (x + tick.radius, y)):
        return tick
    return tick.model_copy(update={"board_xy": centre, "radius": max(1, round(math.dist(centre, rim), 2))})


def _restored(shape: Shape, region: Region) -> Item | None:
    """The item that we exported, unless its label has been changed since."""
    if shape.details is None:
        return None
    try:
        item = Item.model_validate(shape.details | {"region": region})
    except ValidationError as error:
        raise UnusableShapeError(f"its '{OUR_KEY}' entry is damaged") from error
    exported = [names[0] for names in item.names.values() if names] or [item.id]
    return item if squeezed(shape.label).lower() in (squeezed(each).lower() for each in exported) else None


def _named(shape: Shape, region: Region, language: Language, taken: set[str]) -> Item:
    name = tidy(shape.label, language)
    if not name:
        raise UnusableShapeError("it has no name")
    if name.lower() in _NOT_THINGS:
        raise UnusableShapeError("it marks no thing")
    if len(name) > LONGEST_NAME:
        raise UnusableShapeError(f"its name is longer than {LONGEST_NAME} letters")
    entry, former = plain_meaning(name, language), shape.details or {}
    return Item(
        id=former.get("id") or free_id(name, taken),
        names=names_for(name, language, entry),
        meaning=entry.id if entry else None,
        part_of=former.get("part_of"),
        region=region,
    )
