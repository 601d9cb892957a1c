"""Where the spinner may stop on a board, so that no round asks for what the picture lacks."""

from annotations import Board, Language
from service.boards.coverage import coverage_of, judged_labels
from service.scoring.judge import Judge

ENOUGH_FOR_A_LETTER = 4


def offered_fields(board: Board, judge: Judge, language: Language, *, letters: bool) -> list[str]:
    """On a partial board nothing is known to be missing, so every field is offered."""
    coverage = coverage_of(board, {} if letters else judged_labels(board, judge, language), language)
    counts = coverage.letters if letters else {str(field): n for field, n in coverage.categories.items()}
    for fewest in (ENOUGH_FOR_A_LETTER if letters else 1, 1):
        if board.complete and (fields := [field for field, count in counts.items() if count >= fewest]):
            return fields
    return list(counts)
