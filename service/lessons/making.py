"""From a list of words to boards in the user's pack."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from annotations import Board, Item, Language
from annotations.board import LONGEST_NAME
from annotations.exchange.names import squeezed
from annotations.kit.sheets import MOST_SOUGHT, lotto_set, search_sheet
from annotations.spelling import bare
from service.errors import ServiceError
from service.lessons.survey import drawable
from service.library import Library
from service.rules.words.matching import meanings_of

_LONGEST_ID = 80  # leaves a lotto board room for its number and side


@dataclass(frozen=True)
class Made:
    boards: list[Board]
    """A lotto board's outline side follows it."""
    undrawn: list[str]


def make_boards(
    library: Library,
    board_id: str,
    words: Sequence[str],
    language: Language,
    *,
    title: str = "",
    lotto: bool = False,
    replace: bool = False,
) -> Made:
    """The same id and words give the same pictures, and any other id gives others."""
    board_id, drawn = squeezed(board_id), drawable(words, language)
    title = (squeezed(title) or board_id)[:LONGEST_NAME]
    if not 0 < len(board_id) <= _LONGEST_ID:
        raise ServiceError("bad_id", f"A board's id needs 1 to {_LONGEST_ID} letters, so choose another.")
    if not drawn:
        message = "None of these words has a drawing, so check their language, or add names of things."
        raise ServiceError("no_drawings", message)
    if len(drawn) > MOST_SOUGHT:
        message = f"There is room for {MOST_SOUGHT} words and these are {len(drawn)}, so split the list."
        raise ServiceError("too_many_words", message)
    # A word without a drawing must not be answered by a decoy either.
    avoided = [entry for word in words for entry in meanings_of(word, language)]
    made = (lotto_set if lotto else search_sheet)(board_id, {language: title}, list(drawn.values()), avoided)
    spoken = {entry.id: word for word, entry in drawn.items()}
    boards = [_in_the_teachers_words(board, spoken, language) for board, _ in made]
    with library.changing() as change:
        taken = [each.id for each in boards if each.id in library.ids_in_use]
        if taken and not replace:
            message = f"There is a board '{taken[0]}' already, so choose another id, or add --replace."
            raise ServiceError("id_in_use", message)
        for former in _leftovers(library, boards):
            change.remove(former)
        for board, (_, picture) in zip(boards, made, strict=True):
            change.save(board, picture)
    return Made(boards, [word for word in words if word not in drawn])


def _leftovers(library: Library, boards: list[Board]) -> list[str]:
    """What replacing would leave behind: outline sides, and the last boards of a longer lotto set."""
    first, new = library.own.boards.get(boards[0].id), {each.id for each in boards}
    sought = first.sought if first and first.kind == "lotto" else ()
    numbered = re.compile(rf"{re.escape(boards[0].id)}-\d+(-outline)?")

    def is_of_the_set(board: Board) -> bool:
        return bool(
            sought and board.sought == sought and board.kind == "lotto" and numbered.fullmatch(board.id)
        )

    others = (board for board in library.own.boards.values() if board.id not in new)
    return [board.id for board in others if board.outline_of in new or is_of_the_set(board)]


def _in_the_teachers_words(board: Board, words: dict[str, str], language: Language) -> Board:
    """A list that says "couch" gets a sheet that says so too."""

    def named(item: Item) -> Item:
        word = bare(words.get(item.meaning or "", ""), language)
        names = sorted(item.names[language], key=lambda name: bare(name, language) != word)
        return item.model_copy(update={"names": item.names | {language: tuple(names)}})

    return board.model_copy(update={"items": tuple(map(named, board.items))})
