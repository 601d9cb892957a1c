"""Where the spinner may stop on a board, so that no round asks for what the picture lacks."""

from collections import Counter

from annotations import Category, Label, Language
from annotations.spelling import initial
from service.meanings import accepted_names, key_of
from service.rules.tasks import CATEGORY_WHEEL, Task, letter_wheel
from service.scoring import Scorer

ENOUGH_FOR_A_LETTER = 4


def offered_fields(scorer: Scorer, board_id: str, language: Language, *, letters: bool) -> list[str]:
    """On a partial board nothing is known to be missing, so every field is offered."""
    wheel, board = letter_wheel(language) if letters else CATEGORY_WHEEL, scorer.library.board(board_id)
    if not board.complete:
        return list(wheel)
    if letters:
        pairs = {
            (initial(name, language), key_of(item, language))
            for item in board.items
            for name in accepted_names(item, language)
        }
    else:
        referee = scorer.referee(board_id, Task(categories=tuple(Category)), language)
        pairs = {
            (each.category.value, key_of(item, language))
            for item in board.items
            for each in referee.evidence(item)
            if each.label is Label.YES
        }
    counts = Counter(field for field, _ in pairs)
    plenty = [field for field in wheel if counts[field] >= (ENOUGH_FOR_A_LETTER if letters else 1)]
    return plenty or [field for field in wheel if counts[field]] or list(wheel)
