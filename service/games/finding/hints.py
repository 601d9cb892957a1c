"""What the players could have found."""

from annotations import Language, Point
from service.rules.finding.rounds import Round, Tally
from service.rules.judging.claims import Claim
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.values import Value
from service.scoring.glossary import home_name, with_article
from service.scoring.scorer import Scorer

LIKELY_THERE = 0.3
"""The chance from which a model's name is a hint. It is low as a thing's outlines and names share theirs."""


class Hint(Value):
    item_id: str
    name: str | None
    with_article: str | None = None
    home_name: str | None = None
    board_xy: Point
    found_by: tuple[int, ...]


def hints(
    scorer: Scorer, round_: Round, result: Tally, language: Language, home: Language | None = None
) -> list[Hint]:
    """One hint for each thing that fits the round's task, those that nobody found first."""
    if round_.task is None:
        return []
    judging = Judging(task=round_.task, language=language, rulings=round_.rulings)
    finders: dict[str, set[int]] = {}
    for claim in round_.claims:
        judgement = result.judgements[claim.id]
        if judgement.verdict is Verdict.VALID:
            for find in judging.uses(judgement):
                finders.setdefault(find, set()).add(claim.player)
    referee = scorer.referee(round_.picture.board, round_.task, language)
    fitting: list[Hint] = []
    used: set[str] = set()
    for thing in referee.survey.things(LIKELY_THERE):
        judgement = judging.assess(Claim(), referee.of(thing))
        if judgement.verdict is Verdict.VALID and not (finds := judging.uses(judgement)) & used:
            used |= finds
            found_by = tuple(sorted({player for find in finds for player in finders.get(find, ())}))
            placed, reason = referee.placed(thing), judgement.reason
            hint = {
                "item_id": placed.item_id or placed.guess_id,
                "name": reason.name,
                "with_article": with_article(reason, language),
                "home_name": home_name(reason, home),
                "board_xy": placed.board_xy,
                "found_by": found_by,
            }
            fitting.append(Hint.model_validate(hint))
    return sorted(fitting, key=lambda hint: len(hint.found_by))
