"""Taking boards from another pack into the user's, where their ids may be in use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count

from annotations import Board, Language, Pack, PackError
from annotations.board import LONGEST_NAME
from annotations.exchange.names import free_id
from annotations.exchange.spreadsheet import Renamed
from annotations.messages import say
from annotations.pack import DEVICE_NAMES, Change
from service.boards.managing import outline_sides
from service.boards.twins import same_picture
from service.library import Library
from vision import encode_jpeg, size_of
from vision.enrol import Pages


class Replacing(Enum):
    """Which of the user's boards give way. Beside the others, an arriving board gets a new id."""

    NONE = auto()
    SAME_PICTURE = auto()
    SAME_ID = auto()

    @classmethod
    def of(cls, *, replace: bool, replace_same: bool) -> "Replacing":
        return cls.SAME_PICTURE if replace_same else cls.SAME_ID if replace else cls.NONE


@dataclass(frozen=True)
class Imported:
    boards: list[Board]
    """Those that were added or changed."""
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    renamed: list[Renamed] = field(default_factory=list)


def take_in(
    library: Library, change: Change, pack: Pack, boards: Sequence[Board], source: str, replacing: Replacing
) -> Imported:
    known = library.boards
    by_id = replacing is Replacing.SAME_ID
    ids = {board.id: board.id for board in boards} if by_id else _ids_for(library, pack, boards)
    if replacing is Replacing.NONE and (twins := [each for each in ids.values() if each in known]):
        option = "--replace" if all(old == new for old, new in ids.items()) else "--replace-same"
        listed = ", ".join(f"'{each}'" for each in twins[:5])
        raise PackError("id_in_use", say("same_pictures", source=source, boards=listed, option=option))
    imported = Imported([])
    for board in boards:
        new_id, title = ids[board.id], board.title
        if new_id != board.id:
            title = _telling_apart(board, [each for each in library.boards.values() if each.id != new_id])
            imported.notes.append(say("kept_both", board=board.id, new=new_id))
        front = board.outline_of and ids.get(board.outline_of, board.outline_of)
        ours = {"id": new_id, "picture": f"{new_id}.jpg", "title": title, "outline_of": front}
        imported.boards.append(board.model_copy(update=ours))
        change.save(imported.boards[-1], _clean_picture(pack, board, source))
    return imported


def _ids_for(library: Library, pack: Pack, boards: Sequence[Board]) -> dict[str, str]:
    """Where an id is in use: that of the board with the same picture, or else a new one."""
    used = {each.casefold() for each in library.ids_in_use}
    taken = {*used, *DEVICE_NAMES, *(board.id.casefold() for board in boards)}
    ids: dict[str, str] = {}
    for board in sorted(boards, key=lambda board: bool(board.outline_of)):
        if board.outline_of in ids:  # outline sides are much alike, so each goes with its colour side
            twins = outline_sides(library.own, ids[board.outline_of])
        else:
            twins = _twins(library, pack, board) if board.id.casefold() in used else []
        free = free_id(board.id, taken, otherwise="board") if board.id.casefold() in used else board.id
        ids[board.id] = next((twin.id for twin in twins if twin.id not in ids.values()), free)
        taken.add(ids[board.id].casefold())
    return ids


def _twins(library: Library, pack: Pack, board: Board) -> list[Board]:
    """The board of that id first. An earlier import may have given this picture another."""
    candidates = [each for each in library.boards.values() if each.id == board.id or library.is_own(each.id)]
    return [
        each
        for each in sorted(candidates, key=lambda each: each.id != board.id)
        if each.outline_of == board.outline_of
        and same_picture(pack.picture_file(board), library.picture_file(each.id))
    ]


def _telling_apart(board: Board, others: Sequence[Board]) -> dict[Language, str]:
    """Two homes both call their first "Picture 1"."""
    used = {title for other in others for title in other.title.values()}

    def free(title: str) -> str:
        numbered = (f"{title[: LONGEST_NAME - 6]} ({n})" if n > 1 else title for n in count(1))
        return next(each for each in numbered if each not in used)

    return {language: free(title) for language, title in board.title.items()}


def _clean_picture(pack: Pack, board: Board, source: str) -> bytes:
    pages = Pages(pack.picture_file(board))
    pixels = pages.pixels()
    if size_of(pixels) != board.size:
        raise PackError("broken_pack", say("zip_wrong_size", source=source, board=board.id))
    return pages.plain_jpeg() or encode_jpeg(pixels, quality=95)
