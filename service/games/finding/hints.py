"""What the players could have found."""

from annotations import Language, Point
from service.rules.finding.rounds import Round, Tally
from service.rules.judging.claims import Claim
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.values import Value
from service.scoring.scorer import Scorer


class Hint(Value):
    item_id: str
    name: str | None
    board_xy: Point
    found_by: tuple[int, ...]


def hints(scorer: Scorer, round_: Round, result: Tally, language: Language) -> list[Hint]:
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
    for item in referee.board.items:
        judgement = judging.assess(Claim(), referee.item(item))
        if judgement.verdict is Verdict.VALID and not (finds := judging.uses(judgement)) & used:
            used |= finds
            found_by = tuple(sorted({player for find in finds for player in finders.get(find, ())}))
            place = referee.regions.middle_of(item)
            fitting.append(
                Hint(item_id=item.id, name=judgement.reason.name, board_xy=place, found_by=found_by)
            )
    return sorted(fitting, key=lambda hint: len(hint.found_by))
