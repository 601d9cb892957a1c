"""From a picture, and perhaps a region file, to a board in the user's pack."""

from dataclasses import dataclass, field

from annotations import Board, Language, PackError
from annotations.exchange.marking import language_of, marked_up, moved
from annotations.exchange.markup import Markup
from annotations.messages import say
from service.boards import spaces
from service.boards.managing import outline_sides, save_with_sides
from service.boards.placing import is_near_in_shape, placing, scaling
from service.boards.turning import save_turned, turned, turned_picture
from service.boards.twins import enrolled_already, thumbnail
from service.library import Library
from vision import Corners, Photo, PhotoError, Pixels, encode_jpeg, shrink, size_of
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
_DECODED_LONGEST = 3600  # pixels: a picture of twice this is halved as it is decoded, to save memory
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
    """With `crop`, None asks for the print to be found. Given ones also say which way is up."""

    def photo(self) -> Photo:
        return self.pages.photo(self.page, at_least=_DECODED_LONGEST)


@dataclass(frozen=True)
class Wishes:
    language: Language
    replace: bool = False
    lotto: bool = False
    outline_of: str | None = None
    number: int | None = None
    title: str | None = None
    language_is_certain: bool = False
    """Otherwise the words of a region file may show that it is in another."""


@dataclass(frozen=True)
class Enrolled:
    board: Board
    flaws: list[Flaw] = field(default_factory=list)
    same_as: Board | None = None
    """Another board that shows the same picture."""
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def enrol(library: Library, board_id: str, source: Source, markup: Markup | None, wishes: Wishes) -> Enrolled:
    _check_id(library, board_id, wishes)  # before the slow part, and again under the lock
    photo = source.photo()
    cut = _cut(photo, source) if source.crop else None
    picture = cut_out(photo, cut) if cut else shrink(photo.pixels, _LONGEST)
    if min(size_of(picture)) < _SHORTEST:
        message = f"The picture for '{board_id}' is tiny; use one 1000 pixels wide or more."
        raise PhotoError("too_small", message)

    with library.changing() as change:
        _check_id(library, board_id, wishes)
        former = library.boards.get(board_id)
        turn = _turn_towards(library, former, picture) if former else None
        if not markup and (quarters := _turn_to_match(library, picture, turn, source, wishes)):
            picture, turn = turned_picture(picture, quarters), None if turn is None else 0
        board = Board(id=board_id, picture=f"{board_id}.jpg", size=size_of(picture), complete=False)
        skipped, notes = list[str](), list[str]()
        if markup:
            place = placing(markup, photo.size, board.size, cut, source.pages.orientation())
            language = wishes.language if wishes.language_is_certain else language_of(markup, wishes.language)
            board, skipped = marked_up(board, markup, language, place), markup.skipped
            if language != wishes.language:
                notes = [say("regions_language", source=markup.source, language=say(f"language_{language}"))]
        elif former and turn is not None:
            board = _inheriting(board, turned(former, -turn))
        elif former and (former.items or former.ticks):
            skipped = [say("names_dropped", board=board_id)]
        board = _as_wished(library, board, former, wishes, picture)
        for side in outline_sides(change.pack, board_id):
            # Without a former board, the side has only come first, as `farm-outline.jpg` does in a listing.
            if (former and turn is None) or board.kind != "lotto" or board.outline_of:
                message = (
                    f"'{side.id}' is the outline side of the present '{board_id}', so remove that first."
                )
                raise PackError("has_outline_side", message)
            if turn:
                save_turned(change, side, -turn)

        is_untouched = picture is photo.pixels and board.size == photo.size
        same_as = None if board.outline_of else enrolled_already(library, picture, apart_from=board_id)
        jpeg = (is_untouched and source.pages.plain_jpeg()) or encode_jpeg(picture, quality=_JPEG_QUALITY)
        save_with_sides(change, board, jpeg)
    return Enrolled(board, flaws(picture, source, lotto=board.kind == "lotto"), same_as, skipped, notes)


def print_in(photo: Photo) -> Corners | None:
    """In pixels of the full-size photo, as all corners are."""
    found = find_print(photo.pixels)
    return found and _scaled(found, photo.scale)


def cut_out(photo: Photo, cut: Cut) -> Pixels:
    return Cut(_scaled(cut.corners, 1 / photo.scale), cut.size).apply(photo.pixels)


def flaws(picture: Pixels, source: Source, *, lotto: bool) -> list[Flaw]:
    """A lotto board is read by its spaces, so it may be plain, and its pale paper would pass for glare."""
    found = flaws_of(picture, photographed=source.crop and not source.pages.is_pdf)
    return [flaw for flaw in found if flaw is Flaw.BLUR or not lotto]


def _check_id(library: Library, board_id: str, wishes: Wishes) -> None:
    if not 0 < len(board_id) <= _LONGEST_ID:
        raise PackError("bad_id", f"A board's id needs 1 to {_LONGEST_ID} letters, so rename the file.")
    if board_id in library.ids_in_use and not wishes.replace:
        message = (
            f"There is a board '{board_id}' already, so rename the file, or add --replace to replace it."
        )
        raise PackError("id_in_use", message)


def _turn_towards(library: Library, former: Board, picture: Pixels) -> int | None:
    """None for another picture. A damaged one cannot be compared, so only its shape is."""
    if former.id in library.damaged():
        return 0 if is_near_in_shape(former.size, size_of(picture)) else None
    return matching_turn(picture, thumbnail(library, former))


def _turn_to_match(
    library: Library, picture: Pixels, turn: int | None, source: Source, wishes: Wishes
) -> int:
    """A better copy lies as the former did, unless a person chose. An outline side lies as its front."""
    if wishes.outline_of and turn is None:
        return outline_turn(picture, thumbnail(library, library.board(wishes.outline_of)))
    return 0 if source.corners and not wishes.outline_of else turn or 0


def _inheriting(blank: Board, former: Board) -> Board:
    """A better copy keeps all that people taught. A model's guesses are made afresh from its pixels."""
    taught = former.model_copy(update={"guesses": (), "guessed_by": ""})
    return moved(taught, scaling(former.size, blank.size)).model_copy(
        update={"picture": blank.picture, "size": blank.size}
    )


def _cut(photo: Photo, source: Source) -> Cut:
    corners = source.corners or print_in(photo)
    if corners is None and not source.pages.is_pdf:
        message = "No print was found in the photo; lay it on a plain table with all four corners in view."
        raise PhotoError("no_print", message)
    return plan_cut(corners or frame_of(photo.size), photo.size, longest=_LONGEST_CUT)


def _scaled(corners: Corners, scale: float) -> Corners:
    one, two, three, four = ((x * scale, y * scale) for x, y in corners)
    return one, two, three, four


def _as_wished(
    library: Library, board: Board, former: Board | None, wishes: Wishes, picture: Pixels
) -> Board:
    title = board.title or (former.title if former else {})
    if wishes.title and wishes.title != title.get(wishes.language):
        title = {wishes.language: wishes.title}
    number = wishes.number or board.number or (former.number if former else None)
    board = board.model_copy(update={"title": title, "number": number})
    if wishes.outline_of:
        return spaces.as_new_outline_side(board, library.board(wishes.outline_of), picture)
    return spaces.as_lotto(board, picture) if wishes.lotto else board
