"""Boards that were removed or replaced, and can still be brought back."""

from dataclasses import dataclass

from annotations import Board, Pack, PackError
from annotations.pack import Change
from service.boards.arriving import Imported, Replacing, take_in
from service.boards.managing import outline_sides
from service.library import Library


@dataclass(frozen=True)
class Removed:
    board: Board
    at: float
    pack: Pack
    """All that went with it."""

    @property
    def key(self) -> str:
        return f"{self.pack.folder.name}-{self.board.id}"

    @property
    def sides(self) -> list[Board]:
        return [self.board, *outline_sides(self.pack, self.board.id)]


def removed_boards(library: Library) -> list[Removed]:
    """The latest first. An outline side that went with its colour side comes back with it."""
    return [
        Removed(board, at, pack)
        for at, pack in library.own.removed()
        for board in pack.boards.values()
        if board.outline_of not in pack.boards
    ]


def find(library: Library, wanted: str) -> Removed:
    """By its key, or the latest of that id."""
    for removed in removed_boards(library):
        if wanted in (removed.key, removed.board.id):
            return removed
    message = f"No board '{wanted}' can be brought back, so choose one from `spotscore boards bring-back`."
    raise PackError("unknown_board", message)


def bring_back(library: Library, wanted: str) -> Imported:
    """It changes places with a later copy of its picture, and stands beside any other board."""
    with library.changing() as change:
        removed = find(library, wanted)
        back = take_in(library, change, removed.pack, removed.sides, wanted, Replacing.SAME_PICTURE)
        _forget(change, removed)
    return back


def forget(library: Library, wanted: str) -> None:
    with library.changing() as change:
        _forget(change, find(library, wanted))


def _forget(change: Change, removed: Removed) -> None:
    for side in removed.sides:
        change.forget(removed.pack, side)
