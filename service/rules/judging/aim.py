"""What a token was aimed at, weighed as a touch keyboard weighs a finger.

Each candidate has a likelihood, from where the token lies. The rest is Bayes' rule: players mostly aim at
things that fit, and all of one player's tokens together show how far that holds for this player.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from service.rules.judging.claims import Candidate, Claim
from service.rules.judging.verdicts import Verdict


@dataclass(frozen=True)
class Style:
    """The shares of a player's tokens that are aimed at a fitting thing, at another, and at nothing."""

    fitting: float
    other: float
    blind: float


STYLES = {Style(0.85, 0.14, 0.01): 0.5, Style(0.6, 0.37, 0.03): 0.4, Style(0, 0, 1): 0.1}
"""A sharp player, a hasty one and one who scatters tokens, with how common each is."""


@dataclass(frozen=True)
class Thresholds:
    """Chances that a token means something that fits. `python -m benchmarks.aim` shows what they give."""

    count_from: float
    ask_from: float


NAMED = Thresholds(count_from=0.65, ask_from=0.2)
GUESSED = Thresholds(count_from=0.7, ask_from=0.05)
"""A model's name refuses a token only when hardly anything that the spot might show would fit."""
UNKNOWN_FITS = 0.3
"""The chance that a thing fits, where the model has no name for it."""
REPEATS = 0.1
"""How often a player marks a thing that they already have, against one that they have not."""
ARGUABLE_DOUBT = 0.5
"""How much an arguable thing nearby speaks against a fitting one, where a misfit speaks 1."""
UNKNOWN_DOUBT = 0.5
"""The like for a thing that the model has no name for."""
PLAUSIBLE = 0.12
"""The least chance, with no task in mind, of a model's fitting names. However rare such things are on the
board, and however well the player aims, less is a question."""

Judged = Sequence[tuple[Candidate, Verdict]]
Player = dict[Style, float]
"""The chance of each style."""


class Trust(Enum):
    SURE = auto()
    DOUBTFUL = auto()
    """The thing fits, but the token may as well mean another."""


def player_of(tokens: Sequence[tuple[Claim, Judged]]) -> Player:
    """Ten tokens that sit squarely on fitting things vouch for an eleventh, and ten on walls do not."""
    logs = {
        style: math.log(prior) + sum(math.log(_Weights(*token, style).total) for token in tokens)
        for style, prior in STYLES.items()
    }
    odds = {style: math.exp(log - max(logs.values())) for style, log in logs.items()}
    return {style: each / sum(odds.values()) for style, each in odds.items()}


def shortlist(claim: Claim, judged: Judged, player: Player) -> Iterator[tuple[Candidate, Trust]]:
    """The readings that a token may be given, the likeliest first. Each later one is what it would mean
    if the player already had those before it."""
    chances, unknown = _chances(claim, judged, player)
    left = {verdict: sum(chances[id(each)] for each, its in judged if its is verdict) for verdict in Verdict}
    limits = GUESSED if claim.guessed else NAMED
    refusable = left[Verdict.VALID] + left[Verdict.ASK] + UNKNOWN_FITS * unknown < limits.ask_from
    fitting = sum(each.likelihood or 0 for each, verdict in judged if verdict is Verdict.VALID)
    plausible = fitting >= PLAUSIBLE * (sum(each.likelihood or 0 for each, _ in judged) + claim.unknown)
    possible = 1.0
    for candidate, verdict in _wholes_first(sorted(judged, key=lambda pair: -chances[id(pair[0])])):
        if verdict is Verdict.INVALID:
            if refusable or not candidate.guess_id:
                yield candidate, Trust.SURE
            continue
        rivals = possible - (1 - ARGUABLE_DOUBT) * left[Verdict.ASK] - (1 - UNKNOWN_DOUBT) * unknown
        likely = left[verdict] >= limits.count_from * rivals and (plausible or not candidate.guess_id)
        if verdict is Verdict.VALID and likely:
            yield candidate, Trust.SURE
        elif left[Verdict.VALID] + left[Verdict.ASK] >= NAMED.ask_from * possible or _is_under(
            candidate, claim
        ):
            yield candidate, Trust.DOUBTFUL if verdict is Verdict.VALID else Trust.SURE
        left[verdict] -= chances[id(candidate)]
        possible -= (1 - REPEATS) * chances[id(candidate)] if verdict is Verdict.VALID else 0


def likeliest(claim: Claim) -> Candidate | None:
    """What a child would call the thing under a token, with no task to go by."""
    ranked = sorted(claim.possible, key=lambda each: -(each.likelihood or 0))
    return next((each for each, _ in _wholes_first([(each, Verdict.ASK) for each in ranked])), None)


class _Weights:
    """For one style, the chance of each aim times the likelihood of the token's place given that aim."""

    def __init__(self, claim: Claim, judged: Judged, style: Style) -> None:
        fitting, other = style.fitting / claim.share, style.other / (1 - claim.share)
        favour = {Verdict.VALID: fitting, Verdict.ASK: math.sqrt(fitting * other), Verdict.INVALID: other}
        # A token on the hull is on the ship, so a part that does not fit says nothing against its whole.
        judged = [
            pair
            for pair in judged
            if not any(
                its is Verdict.VALID and pair[1] is not Verdict.VALID for _, its in _lineage(pair, judged)
            )
        ]
        aimed = {id(each): favour[verdict] * (each.likelihood or 0) for each, verdict in judged}
        # A token that was aimed at nothing means only what lies under its centre.
        under = {
            id(each): each.likelihood or 0
            for each in (*claim.candidates, *claim.guessed)
            if id(each) in aimed
        }
        luck = style.blind / (sum(under.values()) + claim.unknown or 1)
        self.named = {key: weight + luck * under.get(key, 0) for key, weight in aimed.items()}
        self.unknown = (1 - style.blind + luck) * claim.unknown
        self.total = sum(aimed.values()) + (1 - style.blind) * claim.unknown + style.blind


def _chances(claim: Claim, judged: Judged, player: Player) -> tuple[dict[int, float], float]:
    """The chance of each candidate, by its `id`, and that of a thing with no name."""
    weighed = [(_Weights(claim, judged, style), p) for style, p in player.items()]
    named = {id(each): sum(p * w.named.get(id(each), 0) / w.total for w, p in weighed) for each, _ in judged}
    return named, sum(p * w.unknown / w.total for w, p in weighed)


def _is_under(candidate: Candidate, claim: Claim) -> bool:
    return any(candidate is each for each in claim.candidates)


def _wholes_first(ranked: Judged) -> Judged:
    """A child says "ship" and not "hull", unless the hull is what makes the difference."""
    order: dict[int, tuple[Candidate, Verdict]] = {}
    for pair in ranked:
        for each in _lineage(pair, ranked):
            if each[1] is pair[1]:
                order.setdefault(id(each[0]), each)
    return list(order.values())


def _lineage(part: tuple[Candidate, Verdict], judged: Judged) -> Judged:
    """The outermost whole first."""
    whole = next((each for each in judged if part[0].part_of and each[0].item_id == part[0].part_of), None)
    return [*_lineage(whole, judged), part] if whole else [part]
