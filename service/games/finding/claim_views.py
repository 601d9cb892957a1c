"""A token or a word as screens see it, with the other things that it might mean."""

from pydantic import Field

from annotations import Language, Point
from service.rules.finding.rounds import Tally
from service.rules.judging.claims import Candidate, Claim, Disc
from service.rules.judging.house import ruling_to_keep
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Evidence
from service.rules.values import Value
from service.scoring.glossary import home_name, with_article
from service.scoring.reports import Explanation
from service.scoring.scorer import explanation


class OptionView(Value):
    """An item that a claim might mean, with the verdict that it would get on its own."""

    item_id: str | None
    name: str | None
    neighbour: bool = Field(description="The token merely overlaps it.")
    evidence: tuple[Evidence, ...]
    verdict: Verdict
    reason: Explanation


class ClaimView(Value):
    id: str
    player: int
    disc: Disc | None
    colour: str | None
    confidence: float
    word: str | None
    taken_for: str | None
    item: str | None = Field(description="The name that is credited: for a letter, the one that fits.")
    with_article: str | None = Field(None, description="That name as a lesson shows it: der Hund.")
    home_name: str | None = Field(None, description="The thing in the game's home language, if it has one.")
    item_id: str | None
    item_xy: Point | None = Field(description="Where a written word's item is.")
    verdict: Verdict
    reason: Explanation
    points: int
    can_keep: bool = Field(description="Its ruling can become a house rule.")
    options: tuple[OptionView, ...]


def claim_view(claim: Claim, result: Tally, judging: Judging, home: Language | None) -> ClaimView:
    judgement = result.judgements[claim.id]
    item = judgement.credited
    meant_id = claim.meant.item_id if claim.meant else None
    others = [
        each for each in (*claim.candidates, *claim.neighbours) if not meant_id or each.item_id != meant_id
    ]
    return ClaimView(
        id=claim.id,
        player=claim.player,
        disc=claim.disc,
        colour=claim.colour,
        confidence=claim.confidence,
        word=claim.word,
        taken_for=claim.taken_for,
        item=judgement.reason.name,
        with_article=with_article(judgement.reason, judging.language),
        home_name=home_name(judgement.reason, home),
        item_id=item.item_id if item else None,
        item_xy=item.board_xy if item else None,
        verdict=judgement.verdict,
        reason=explanation(judgement, judging.language),
        points=result.points.get(claim.id, 0),
        can_keep=ruling_to_keep(claim, item, judging.rulings) is not None,
        options=tuple(_option_view(claim, each, judging) for each in (claim.meant, *others) if each),
    )


def _option_view(claim: Claim, candidate: Candidate, judging: Judging) -> OptionView:
    judgement = judging.assess(claim, candidate)
    return OptionView(
        item_id=candidate.item_id,
        name=candidate.name,
        neighbour=candidate in claim.neighbours,
        evidence=candidate.evidence,
        verdict=judgement.verdict,
        reason=explanation(judgement, judging.language),
    )
