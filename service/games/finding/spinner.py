"""Where the spinner may stop on a board, so that no round asks for what the picture lacks."""

from collections.abc import Sequence

from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Criterion
from service.scoring.referee import Referee


def offered_fields(referee: Referee, wheel: Sequence[Criterion]) -> Sequence[Criterion]:
    """`referee` has the whole wheel as its task. On a partial board nothing is known to be missing."""
    if not referee.board.complete:
        return wheel
    things = [referee.item(item) for item in referee.board.items]

    def fitting(field: Criterion) -> int:
        valid = (each for each in things if field.assess(each, referee.language).why.verdict is Verdict.VALID)
        return len({each.key for each in valid})

    counts = {field: fitting(field) for field in wheel}
    plenty = [field for field in wheel if counts[field] >= field.enough]
    return plenty or [field for field in wheel if counts[field]] or wheel
