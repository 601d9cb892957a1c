"""What a live camera needs to know of lotto."""

from annotations import Language
from service.library import Library
from service.scoring.meanings import main_name
from service.scoring.reports import LooseCardReport
from vision import LooseCard


def lotto_boards(library: Library) -> list[str]:
    return [board.id for board in library.boards.values() if board.kind == "lotto"]


def card_report(library: Library, card: LooseCard, language: Language) -> LooseCardReport:
    board, space = card.belongs_to
    item = library.board(board).item(space)
    name = main_name(item, language) if item else None
    return LooseCardReport(card=name, card_id=space, card_board=board, corners=card.corners)
