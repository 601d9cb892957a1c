"""Where the spinner may stop on a board, so that no round asks for what the picture lacks."""

from collections.abc import Sequence

from service.rules.finding.setup import Setup
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Criterion
from service.scoring.referee import Referee

MAYBE_THERE = 0.15
"""The chance from which a model's name counts. Children see far more than it is sure of, and a strict count
leaves the wheel with a letter or two."""


def offered_fields(referee: Referee, setup: Setup) -> Sequence[Criterion]:
    """`referee` has the whole wheel as its task. Until a board is named, nothing is known to be missing."""
    wheel = setup.wheel
    if not (referee.board.complete or referee.board.guessed_by):
        return wheel
    things = [referee.of(thing) for thing in referee.survey.things(MAYBE_THERE)]

    def fitting(field: Criterion) -> int:
        valid = (each for each in things if field.assess(each, referee.language).why.verdict is Verdict.VALID)
        return len({each.key for each in valid})

    counts = {field: fitting(field) or field.left_to_the_table for field in wheel}
    # A teacher wants each field of their own wheel played, even for a single find.
    plenty = [] if setup.own_wheel else [field for field in wheel if counts[field] >= field.enough]
    return plenty or [field for field in wheel if counts[field]] or wheel
