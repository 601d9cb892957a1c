"""Changing and removing the user's boards. A board's id never changes, since games refer to it."""

import threading
from collections.abc import Sequence

from annotations import Board, Language, PackError
from annotations.exchange.names import LONGEST_NAME, squeezed
from service.boards.spaces import as_outline_side
from service.library import Library

EDITING = threading.RLock()
"""Held from reading a board to saving it, so that two phones cannot undo each other's names."""


def save_edited(library: Library, board: Board, picture: bytes | None = None) -> None:
    """Save a board, and keep its outline sides in step with it."""
    if (picture or library.is_own(board.id)) and (sides := sides_in_step(library, board)):
        library.own.save_all([(board, picture), *((side, None) for side in sides)])
        library.reload()
    else:
        library.save(board, picture)


def sides_in_step(library: Library, board: Board) -> list[Board]:
    """A board's outline sides, with its spaces and names as they now are."""
    sides = []
    for side in outline_sides(library, board.id):
        shared = tuple(item for item in side.items if board.item(item.id))
        sides.append(as_outline_side(side.model_copy(update={"items": shared}), board))
    return sides


def check_own(library: Library, board_id: str) -> None:
    if library.pack_of(board_id) is not library.own:
        message = f"'{board_id}' belongs to the starter kit, which cannot be changed, so leave it out."
        raise PackError("starter_board", message)


def rename(library: Library, board_id: str, title: str, language: Language, number: int | None) -> Board:
    title = squeezed(title)
    if not 0 < len(title) <= LONGEST_NAME:
        raise PackError("bad_name", f"A title needs 1 to {LONGEST_NAME} letters, so type it again.")
    with EDITING:
        board = library.board(board_id).model_copy(update={"title": {language: title}, "number": number})
        library.save(board)
        return board


def remove(library: Library, board_ids: Sequence[str]) -> None:
    """Remove all of them or none."""
    with EDITING:
        for board_id in board_ids:
            check_own(library, board_id)
            for side in outline_sides(library, board_id):
                if side.id not in board_ids:
                    message = f"'{side.id}' is the outline side of '{board_id}', so remove the two together."
                    raise PackError("has_outline_side", message)
        # Outline sides go first, so that a crash strands none.
        for board_id in sorted(set(board_ids), key=lambda each: not library.board(each).outline_of):
            library.remove(board_id)


def outline_sides(library: Library, board_id: str) -> list[Board]:
    return [board for board in library.own.boards.values() if board.outline_of == board_id]


def stranded_sides(library: Library) -> list[Board]:
    """Outline sides that were exported and brought back without their colour side."""
    known = library.boards
    return [side for side in library.own.boards.values() if side.outline_of and side.outline_of not in known]


def in_order(library: Library) -> list[Board]:
    """The user's own first, then by kind and by the number from the box."""
    return sorted(
        library.boards.values(),
        key=lambda board: (
            not library.is_own(board.id),
            board.kind,
            not board.number,
            board.number,
            board.id,
        ),
    )
