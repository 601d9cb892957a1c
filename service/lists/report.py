"""What `read-list` reports about a photo. These keys are promised to other programs."""

from collections.abc import Sequence

from pydantic import Field

from service.lists.reading import PenWord
from service.rules.judging.claims import Judgement
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.values import Value
from service.scoring.referee import Referee
from service.scoring.reports import Explanation, Problem
from service.scoring.scorer import explanation


class WordReport(Value):
    written: str
    """What the pen spelt, as far as it can be read."""
    item: str | None
    item_id: str | None
    verdict: Verdict
    reason: Explanation
    readings: tuple[str, ...]
    """What else it may say, the likeliest first."""


class ListReport(Value):
    photo: str
    ms: int
    words: tuple[WordReport, ...] = ()
    error: Problem | None = Field(None, exclude_if=lambda error: error is None)


def judged(words: Sequence[PenWord], referee: Referee) -> list[Judgement]:
    judging = Judging(task=referee.task, language=referee.language, complete=referee.board.complete)
    return judging.judge([word.claim(referee) for word in words])


def word_reports(words: Sequence[PenWord], referee: Referee) -> tuple[WordReport, ...]:
    reports = []
    for word, judgement in zip(words, judged(words, referee), strict=True):
        thing = judgement.credited
        if thing and (judgement.verdict is Verdict.ASK or not (thing.item_id or thing.guess_id)):
            thing = None
        reports.append(
            WordReport(
                written=word.written,
                item=thing.name if thing else None,
                item_id=thing.item_id if thing else None,
                verdict=judgement.verdict,
                reason=explanation(judgement, referee.language),
                readings=tuple(each for each in word.handwriting.readings if each != word.written),
            )
        )
    return tuple(reports)
