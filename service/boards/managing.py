"""Changing and removing the user's boards. A board's id never changes, since games refer to it."""

from collections.abc import Sequence

from annotations import Board, Language, Pack, PackError
from annotations.board import LONGEST_NAME
from annotations.exchange.names import squeezed
from annotations.kit.lotto import LOTTO_SET
from annotations.pack import Change
from service.boards.spaces import as_outline_side
from service.library import Library


def save_with_sides(change: Change, board: Board, picture: bytes | None = None) -> None:
    """Save a board, and give its outline sides its spaces and names as they now are."""
    change.save(board, picture)
    for side in outline_sides(change.pack, board.id):
        shared = tuple(item for item in side.items if board.item(item.id))
        change.save(as_outline_side(side.model_copy(update={"items": shared}), board))


def rename(library: Library, board_id: str, title: str, language: Language, number: int | None) -> Board:
    title = squeezed(title)
    if not 0 < len(title) <= LONGEST_NAME:
        raise PackError("bad_name", f"A title needs 1 to {LONGEST_NAME} letters, so type it again.")
    with library.changing() as change:
        board = library.own_board(board_id).model_copy(update={"title": {language: title}, "number": number})
        change.save(board)
        return board


def remove(library: Library, board_ids: Sequence[str]) -> None:
    """Remove all of them or none."""
    with library.changing() as change:
        for board_id in dict.fromkeys(board_ids):
            for side in outline_sides(change.pack, board_id):
                if side.id not in board_ids:
                    message = f"'{side.id}' is the outline side of '{board_id}', so remove the two together."
                    raise PackError("has_outline_side", message)
            change.remove(board_id if board_id in change.pack.damaged else library.own_board(board_id).id)


def outline_sides(pack: Pack, board_id: str) -> list[Board]:
    return [board for board in pack.boards.values() if board.outline_of == board_id]


def stranded_sides(library: Library) -> list[Board]:
    """Outline sides that were exported and brought back without their colour side."""
    known = library.boards
    return [side for side in library.own.boards.values() if side.outline_of and side.outline_of not in known]


def in_order(library: Library) -> list[Board]:
    """The user's own first, then by kind and by the number from the box.

    The kit's lotto comes as it is printed, so a game for three starts with the three boards at hand.
    """
    printed = {board_id: place for place, board_id in enumerate(LOTTO_SET)}
    return sorted(
        library.boards.values(),
        key=lambda board: (
            not library.is_own(board.id),
            board.kind,
            not board.number,
            board.number,
            printed.get(board.outline_of or board.id, 0),
            board.id,
        ),
    )
