"""How the shapes of a region file become a board's items."""

import math
from collections.abc import Callable

import shapely
from pydantic import ValidationError

from annotations.board import Board, Item, Point, Tick
from annotations.errors import PackError
from annotations.exchange.geometry import Region, UnusableShapeError
from annotations.exchange.markup import OUR_KEY, Markup, Shape, text_of
from annotations.exchange.names import LONGEST_NAME, free_id, names_for, plain_meaning, squeezed, tidy
from annotations.regions import shape_of
from annotations.terms import Language

_NOT_THINGS = ("_background_", "__ignore__")  # LabelMe's names for what is no object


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
