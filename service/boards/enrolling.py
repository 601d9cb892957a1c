"""From a picture, and perhaps a region file, to a board in the user's pack."""

from dataclasses import dataclass, field

import numpy as np

from annotations import Board, Language, PackError
from annotations.exchange.marking import marked_up
from annotations.exchange.markup import Markup
from annotations.pack import Change
from service.boards import spaces
from service.boards.managing import outline_sides, save_with_sides
from service.boards.placing import moved, placing, scaling
from service.boards.twins import enrolled_already, thumbnail
from service.library import Library
from vision import Corners, PhotoError, Pixels, encode_jpeg, shrink, size_of
from vision.enrol import (
    Cut,
    Flaw,
    Pages,
    find_print,
    flaws_of,
    frame_of,
    matching_turn,
    outline_turn,
    plan_cut,
)

_LONGEST = 4096  # pixels: a 12 MP picture keeps its size, and with it the coordinates of its regions
_LONGEST_CUT = 2400  # pixels: more than a photo of a print resolves
_SHORTEST = 64  # pixels
_LONGEST_ID = 100  # leaves room in a file name for the suffix
_JPEG_QUALITY = 93


@dataclass(frozen=True)
class Source:
    """One picture of a file, and the print's corners in it if it is to be cut out."""

    pages: Pages
    page: int = 0
    crop: bool = False
    corners: Corners | None = None
    """With `crop`, None asks for the print to be found."""


@dataclass(frozen=True)
class Wishes:
    language: Language
    replace: bool = False
    lotto: bool = False
    outline_of: str | None = None
    number: int | None = None
    title: str | None = None


@dataclass(frozen=True)
class Enrolled:
    board: Board
    flaws: list[Flaw] = field(default_factory=list)
    same_as: Board | None = None
    """Another board that shows the same picture."""
    skipped: list[str] = field(default_factory=list)


def enrol(library: Library, board_id: str, source: Source, markup: Markup | None, wishes: Wishes) -> Enrolled:
    with library.changing() as change:
        return _enrol(library, change, board_id, source, markup, wishes)


def _enrol(
    library: Library, change: Change, board_id: str, source: Source, markup: Markup | None, wishes: Wishes
) -> Enrolled:
    _check_id(library, board_id, wishes)
    former = library.boards.get(board_id)
    photo = source.pages.pixels(source.page)
    cut = _cut(photo, source) if source.crop else None
    picture = cut.apply(photo) if cut else shrink(photo, _LONGEST)
    if min(size_of(picture)) < _SHORTEST:
        raise PhotoError(
            "too_small", f"The picture for '{board_id}' is tiny; use one 1000 pixels wide or more."
        )

    turn = matching_turn(picture, thumbnail(library, former)) if former else None
    if not markup:
        picture = _turned(library, picture, turn, wishes.outline_of)
    board = Board(id=board_id, picture=f"{board_id}.jpg", size=size_of(picture), complete=False)
    skipped = []
    if markup:
        place = placing(markup, size_of(photo), board.size, cut, source.pages.orientation())
        board, skipped = marked_up(board, markup, wishes.language, place), markup.skipped
    elif former and turn is not None:  # a better copy of the same picture keeps all that was learnt
        board = moved(former, scaling(former.size, board.size)).model_copy(
            update={"picture": board.picture, "size": board.size}
        )
    elif former and (former.items or former.ticks):
        skipped = [f"What was known of '{board_id}' was dropped, since the picture is another."]
    board = _as_wished(library, board, former, wishes, picture)
    for side in outline_sides(library.own, board_id):
        # Without a former board, the side has only come first, as `farm-outline.jpg` does in a listing.
        if (former and turn is None) or board.kind != "lotto" or board.outline_of:
            message = f"'{side.id}' is the outline side of the present '{board_id}', so remove that first."
            raise PackError("has_outline_side", message)

    untouched = source.pages.plain_jpeg() if picture is photo else None
    same_as = None if board.outline_of else enrolled_already(library, picture, apart_from=board_id)
    save_with_sides(change, board, untouched or encode_jpeg(picture, quality=_JPEG_QUALITY))
    return Enrolled(board, flaws(picture, source, lotto=board.kind == "lotto"), same_as, skipped)


def flaws(picture: Pixels, source: Source, *, lotto: bool) -> list[Flaw]:
    """A lotto board is read by its spaces, so it may be plain, and its pale paper would pass for glare."""
    found = flaws_of(picture, photographed=source.crop and not source.pages.is_pdf)
    return [flaw for flaw in found if flaw is Flaw.BLUR or not lotto]


def _check_id(library: Library, board_id: str, wishes: Wishes) -> None:
    if not 0 < len(board_id) <= _LONGEST_ID:
        raise PackError("bad_id", f"A board's id needs 1 to {_LONGEST_ID} letters, so rename the file.")
    if board_id in library.boards | library.own.damaged and not wishes.replace:
        message = (
            f"There is a board '{board_id}' already, so rename the file, or add --replace to replace it."
        )
        raise PackError("id_in_use", message)


def _turned(library: Library, picture: Pixels, turn: int | None, outline_of: str | None) -> Pixels:
    """The same way up as the picture whose regions it will take: its colour side's, or its former self."""
    if turn is None and outline_of:
        turn = outline_turn(picture, thumbnail(library, library.board(outline_of)))
    return np.ascontiguousarray(np.rot90(picture, -turn)) if turn else picture


def _cut(photo: Pixels, source: Source) -> Cut:
    corners = source.corners or find_print(photo)
    if corners is None and not source.pages.is_pdf:
        message = "No print was found in the photo; lay it on a plain table with all four corners in view."
        raise PhotoError("no_print", message)
    return plan_cut(corners or frame_of(size_of(photo)), size_of(photo), longest=_LONGEST_CUT)


def _as_wished(
    library: Library, board: Board, former: Board | None, wishes: Wishes, picture: Pixels
) -> Board:
    title = (
        {wishes.language: wishes.title} if wishes.title else board.title or (former.title if former else {})
    )
    number = wishes.number or board.number or (former.number if former else None)
    board = board.model_copy(update={"title": title, "number": number})
    if wishes.outline_of:
        return spaces.as_new_outline_side(board, library.board(wishes.outline_of), picture)
    return spaces.as_lotto(board, picture) if wishes.lotto else board
