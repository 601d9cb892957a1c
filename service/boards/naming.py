"""Name as you play: a word for a spot becomes an item for the board. Nothing is saved here."""

import shapely
from shapely.geometry.base import BaseGeometry

from annotations import Board, Item, Language, PackError, Point, Regions
from annotations.board import LONGEST_NAME, Guess
from annotations.exchange.geometry import Outline, rings_of
from annotations.exchange.names import free_id, names_for, plain_meaning, tidy
from annotations.regions import shape_of
from annotations.vocabulary import vocabulary
from service.library import Library
from vision import load_picture
from vision.enrol import suggest_outline

_OUTLINING_LONGEST = 1000  # pixels
_PART_SHARE = 0.6  # what lies on a known thing is smaller than it


def item_at_spot(
    library: Library,
    board_id: str,
    board_xy: Point,
    radius: float,
    name: str,
    language: Language,
    meaning: str | None = None,
    *,
    guess: Guess | None = None,
) -> Item:
    """The item that the spot would stand for. `radius` is the token's; `meaning` is a vocabulary id.

    A new name on a named thing makes an item on top, since it may be a part or a neighbour.
    `renamed_item` mends a wrong name. The outline is that of `guess`, if a model has made one.
    """
    board, regions = library.own_board(board_id), library.regions(board_id)
    under = regions.at(board_xy, radius).under
    if under and not under.names:
        return _named(under, name, language, meaning)
    reach = radius * (_PART_SHARE if under else 1)
    core = shapely.Point(board_xy).buffer(reach, quad_segs=4)
    item = _named(Item(id="new", region=rings_of(core)), name, language, meaning)
    if under and _same_thing(under, item, language):
        return under
    if guess:
        shape = shape_of(guess)
    else:
        outline = outline_round(library, board_id, board_xy, reach)
        shape = _sparing_others(shapely.make_valid(shapely.Polygon(outline)), core, board, regions, under)
    new_id = free_id(item.names[language][0], {each.id for each in board.items})
    return item.model_copy(update={"id": new_id, "region": rings_of(shape)})


def renamed_item(
    board: Board, item_id: str, name: str, language: Language, meaning: str | None = None
) -> Item:
    """The item keeps its id and its region, and forgets what went with the former name."""
    if (former := board.item(item_id)) is None:
        raise PackError("unknown_item", f"'{board.id}' has no item '{item_id}' any more, so name it afresh.")
    return _named(former, name, language, meaning)


def with_item(board: Board, item: Item) -> Board:
    """The item takes the place of the one with its id, or else lies on top."""
    items = {each.id: each for each in (*board.items, item)}
    return board.model_copy(update={"items": tuple(items.values())})


def outline_round(library: Library, board_id: str, board_xy: Point, radius: float) -> Outline:
    picture = load_picture(library.picture_file(board_id), longest=_OUTLINING_LONGEST)
    scale = library.board(board_id).size[0] / picture.shape[1]
    outline = suggest_outline(picture, (board_xy[0] / scale, board_xy[1] / scale), radius / scale)
    return tuple((round(x * scale, 1), round(y * scale, 1)) for x, y in outline)


def _named(item: Item, name: str, language: Language, meaning: str | None) -> Item:
    name = tidy(name, language)
    if not 0 < len(name) <= LONGEST_NAME:
        raise PackError("bad_name", f"A name needs 1 to {LONGEST_NAME} letters, so type it again.")
    entry = vocabulary().get(meaning) or plain_meaning(name, language)
    return Item(
        id=item.id,
        names=names_for(name, language, entry),
        meaning=entry.id if entry else None,
        part_of=item.part_of,
        region=item.region,
    )


def _same_thing(known: Item, named: Item, language: Language) -> bool:
    if known.meaning and named.meaning:
        return known.meaning == named.meaning
    return named.name_in(language) in known.names_in(language)


def _sparing_others(
    guess: BaseGeometry, core: BaseGeometry, board: Board, regions: Regions, under: Item | None
) -> BaseGeometry:
    """A guess takes nothing from its neighbours, nor the heart of the thing that it lies on."""
    spot = core.centroid
    radius = spot.distance(core.exterior)
    spared = [shape_of(item) for item in board.items if not shape_of(item).contains(spot)]
    if under:
        spared.append(shapely.Point(regions.middle_of(under)).buffer(radius, quad_segs=4))
    free = guess.union(core).difference(shapely.union_all(spared)).union(spot.buffer(radius / 2, quad_segs=4))
    return min(shapely.get_parts(free), key=spot.distance)
