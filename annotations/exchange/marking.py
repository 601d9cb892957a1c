"""How the shapes of a region file become a board's items."""

import math
from collections.abc import Callable

import shapely
from pydantic import ValidationError

from annotations.board import LONGEST_NAME, Board, Guess, Item, Point, Tick
from annotations.errors import PackError
from annotations.exchange.geometry import Region, UnusableShapeError
from annotations.exchange.markup import OUR_KEY, Markup, Shape, text_of
from annotations.exchange.names import free_id, names_for, plain_meaning, squeezed, tidy
from annotations.messages import say
from annotations.regions import shape_of
from annotations.terms import LANGUAGES, Language
from annotations.vocabulary import vocabulary

_NOT_THINGS = ("_background_", "__ignore__")  # LabelMe's names for what is no object

Placing = Callable[[Point], Point]


def marked_up(board: Board, markup: Markup, language: Language, place: Placing) -> Board:
    """The board with the file's shapes as its items, later ones on top.

    `place` takes a point of the file to the board's picture. Unusable shapes join `markup.skipped`.
    """
    taken = {text_of(shape.details.get("id")) for shape in markup.shapes if shape.details}
    items: dict[str, Item] = {}
    for shape in markup.shapes:
        region = _moved_region(shape.region, place)
        try:
            item = _restored(shape, region) or _named(shape, region, language, taken)
            if not shape_of(item).intersection(shapely.box(0, 0, *board.size)).area:
                raise UnusableShapeError(say("shape_outside"))
        except UnusableShapeError as error:
            markup.skip(shape.number, shape.label, error.cause)
            continue
        if item.id in items:  # a copy made in the other editor
            item = item.model_copy(update={"id": free_id(item.id, taken)})
        items[item.id] = item
        taken.add(item.id)
    whole = [i if i.part_of in items else i.model_copy(update={"part_of": None}) for i in items.values()]
    ours = {"id": board.id, "picture": board.picture, "size": board.size, "items": whole}
    complete = bool(whole) or markup.details is not None
    try:
        marked = Board.model_validate({"complete": complete} | (markup.details or {}) | ours)
    except ValidationError as error:
        message = say("regions_entries_damaged", key=OUR_KEY, source=markup.source)
        raise PackError("bad_regions", message) from error
    return moved(marked.model_copy(update={"items": ()}), place).model_copy(update={"items": marked.items})


def language_of(markup: Markup, presumed: Language) -> Language:
    """The language of the labels. It is another than `presumed` only if their words clearly say so."""
    labels = {squeezed(shape.label) for shape in markup.shapes if shape.details is None}

    def known_in(language: Language) -> set[str]:
        return {label for label in labels if vocabulary().named(label, language)}

    if (ours := known_in(presumed)) == labels:
        return presumed
    likeliest = max(LANGUAGES, key=lambda language: len(known_in(language)))
    theirs = known_in(likeliest)
    # One foreign word among unknown ones may be chance.
    is_clear = len(theirs - ours) > 2 * len(ours - theirs) and (len(theirs - ours) > 1 or theirs == labels)
    return likeliest if is_clear else presumed


def moved(board: Board, place: Placing) -> Board:
    """The board with all that lies on its picture carried to another place."""
    lying: dict[str, tuple[Item | Guess, ...]] = {"items": board.items, "guesses": board.guesses}
    carried = {
        key: tuple(each.model_copy(update={"region": _moved_region(each.region, place)}) for each in things)
        for key, things in lying.items()
    }
    return board.model_copy(update=carried | {"ticks": tuple(_moved_tick(t, place) for t in board.ticks)})


def _moved_region(region: Region, place: Placing) -> Region:
    return tuple(tuple(map(place, ring)) for ring in region)


def _moved_tick(tick: Tick, place: Placing) -> Tick:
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
        raise UnusableShapeError(say("shape_entry_damaged", key=OUR_KEY)) from error
    exported = [names[0] for names in item.names.values() if names] or [item.id]
    return item if squeezed(shape.label).lower() in (squeezed(each).lower() for each in exported) else None


def _named(shape: Shape, region: Region, language: Language, taken: set[str]) -> Item:
    name = tidy(shape.label, language)
    if not name:
        raise UnusableShapeError(say("shape_no_name"))
    if name.lower() in _NOT_THINGS:
        raise UnusableShapeError(say("shape_no_thing"))
    if len(name) > LONGEST_NAME:
        raise UnusableShapeError(say("shape_name_too_long", most=LONGEST_NAME))
    entry, former = plain_meaning(name, language), shape.details or {}
    return Item(
        id=former.get("id") or free_id(name, taken),
        names=names_for(name, language, entry),
        meaning=entry.id if entry else None,
        part_of=former.get("part_of"),
        region=region,
    )
