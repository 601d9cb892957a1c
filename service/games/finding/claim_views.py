"""A token or a word as screens see it, with the other things that it might mean."""

from urllib.parse import quote, urlencode

from pydantic import Field

from annotations import Language, Point
from service.rules.finding.rounds import Tally
from service.rules.judging.claims import Candidate, Claim, Disc, Handwriting
from service.rules.judging.house import ruling_to_keep
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Evidence
from service.rules.values import Value
from service.scoring.glossary import home_name, with_article
from service.scoring.reports import Explanation
from service.scoring.scorer import explanation
from service.scoring.survey import MOST_SUGGESTIONS

FITTING_SUGGESTIONS = 3
"""The others are the likeliest of the rest, so that a wrong token can be given its true name too."""


class OptionView(Value):
    """An item that a claim might mean, with the verdict that it would get on its own."""

    item_id: str | None
    name: str | None
    neighbour: bool = Field(description="The token merely overlaps it.")
    evidence: tuple[Evidence, ...]
    verdict: Verdict
    reason: Explanation
    likelihood: float | None = Field(None, description="From 0 to 1, by the token's place alone.")
    outline: str | None = Field(None, description="The address of its outline.")


class NameOffer(Value):
    """A name that a model suggests, to send with `name_thing`."""

    name: str
    meaning: str | None
    p: float
    fits: bool


class ClaimView(Value):
    id: str
    player: int
    disc: Disc | None
    colour: str | None
    confidence: float
    word: str | None
    taken_for: str | None
    handwriting: Handwriting | None = Field(None, description="For a word that was read from a photo.")
    item: str | None = Field(description="The name that is credited: for a letter, the one that fits.")
    with_article: str | None = Field(None, description="That name as a lesson shows it: der Hund.")
    home_name: str | None = Field(None, description="The thing in the game's home language, if it has one.")
    item_id: str | None
    item_xy: Point | None = Field(description="Where a written word's item is.")
    verdict: Verdict
    reason: Explanation
    points: int
    can_keep: bool = Field(description="Its ruling can become a house rule.")
    options: tuple[OptionView, ...] = Field(description="What was meant, then the likeliest first.")
    outline: str | None = Field(None, description="The address of the outline of what it was taken for.")
    suggestions: tuple[NameOffer, ...] = Field((), description="Those that fit come first.")


def claim_view(claim: Claim, result: Tally, judging: Judging, home: Language | None, board: str) -> ClaimView:
    judgement = result.judgements[claim.id]
    item = judgement.credited
    meant_id = claim.meant.item_id if claim.meant else None
    others = [
        each for each in (*claim.candidates, *claim.neighbours) if not meant_id or each.item_id != meant_id
    ]
    others.sort(key=lambda each: -(each.likelihood or 0))
    return ClaimView(
        id=claim.id,
        player=claim.player,
        disc=claim.disc,
        colour=claim.colour,
        confidence=claim.confidence,
        word=claim.word,
        taken_for=claim.taken_for,
        handwriting=claim.handwriting,
        item=judgement.reason.name,
        with_article=with_article(judgement.reason, judging.language),
        home_name=home_name(judgement.reason, home),
        item_id=item.item_id if item else None,
        item_xy=item.board_xy if item else None,
        verdict=judgement.verdict,
        reason=explanation(judgement, judging.language),
        points=result.points.get(claim.id, 0),
        can_keep=ruling_to_keep(claim, item, judging.rulings) is not None,
        options=tuple(_option_view(claim, each, judging, board) for each in (claim.meant, *others) if each),
        outline=item and _outline(item, board),
        suggestions=_suggestions(claim, judging),
    )


def _option_view(claim: Claim, candidate: Candidate, judging: Judging, board: str) -> OptionView:
    judgement = judging.assess(claim, candidate)
    return OptionView(
        item_id=candidate.item_id,
        name=candidate.name,
        neighbour=candidate in claim.neighbours,
        evidence=candidate.evidence,
        verdict=judgement.verdict,
        reason=explanation(judgement, judging.language),
        likelihood=_chance(candidate, claim) if candidate.likelihood else None,
        outline=_outline(candidate, board),
    )


def _suggestions(claim: Claim, judging: Judging) -> tuple[NameOffer, ...]:
    offers: dict[str, NameOffer] = {}
    for each in claim.guessed:
        judgement = judging.assess(claim, each)
        name, fits = judgement.reason.name or "", judgement.verdict is Verdict.VALID
        offers.setdefault(name, NameOffer(name=name, meaning=each.meaning, p=_chance(each, claim), fits=fits))
    fitting = [each for each in offers.values() if each.fits][:FITTING_SUGGESTIONS]
    chosen = [*fitting, *(each for each in offers.values() if each not in fitting)][:MOST_SUGGESTIONS]
    return tuple(sorted(chosen, key=lambda each: not each.fits))


def _chance(candidate: Candidate, claim: Claim) -> float:
    total = claim.unknown + sum(each.likelihood or 0 for each in claim.possible)
    return round((candidate.likelihood or 0) / (total or 1), 3)


def _outline(thing: Candidate, board: str) -> str | None:
    query = (
        {"item": thing.item_id} if thing.item_id else {"guess": thing.guess_id} if thing.guess_id else None
    )
    return f"/api/boards/{quote(board, safe='')}/outlines?{urlencode(query)}" if query else None
