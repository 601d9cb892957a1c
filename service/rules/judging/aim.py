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


STYLES = {
    Style(0.85, 0.14, 0.01): 0.5,
    Style(0.6, 0.37, 0.03): 0.3,
    Style(0.15, 0.83, 0.02): 0.1,
    Style(0, 0, 1): 0.1,
}
"""A sharp player, a hasty one, one who ignores the task and one who scatters, with how common each is."""

COUNT_FROM, ASK_FROM = 0.65, 0.2
"""Chances that a token means something that fits. `python -m benchmarks.aim` shows what they give."""
REPEATS, GUESSED_REPEATS = 0.1, 0.5
"""How often a player marks a thing that they already have, against one that they have not. A model has
several names for each thing, and a second sheep must not pass as a lamb."""
PLAUSIBLE, CONCEIVABLE = 0.12, 0.025
"""The model's own chance of a fitting name, whatever the favour. Its names make a token count only from the
first, and refuse one only below the second."""
UNKNOWN_FITS = 0.2
"""The chance that a thing fits, where the model has no name for it."""
HALF_DOUBT = 0.5
"""How much an arguable or nameless thing nearby speaks against a fitting one, where a misfit speaks 1."""

Reading = tuple[Candidate, Verdict]
Player = dict[Style, float]
"""The chance of each style."""


class Trust(Enum):
    SURE = auto()
    DOUBTFUL = auto()
    """The thing fits, but the token may as well mean another."""


class Token:
    """A claim, with the verdict that each thing near it would get."""

    def __init__(self, claim: Claim, readings: Sequence[Reading]) -> None:
        self._claim, self._readings = claim, readings
        # A token on the hull is on the ship, so a part that does not fit says nothing against its whole.
        self._likelihoods = [
            0 if _gives_way(each, readings) else each[0].likelihood or 0 for each in readings
        ]
        under = {id(each) for each in (*claim.candidates, *claim.guessed)}
        self._under = [id(candidate) in under for candidate, _ in readings]

    def likelihood(self, style: Style) -> float:
        """Of the token's place, against that for a token that is laid blindly."""
        return sum(self._aimed(style)) + (1 - style.blind) * self._claim.unknown + style.blind

    def shortlist(self, player: Player) -> Iterator[tuple[Candidate, Trust]]:
        """What it may be taken for, the likeliest first.

        Each later reading is what it would mean if the player already had those before it.
        """
        chances, unknown = self._chances(player)
        repeats = GUESSED_REPEATS if self._claim.guessed else REPEATS
        fitting, arguable = self._sum(chances, Verdict.VALID), self._sum(chances, Verdict.ASK)
        hopeless = fitting + arguable + UNKNOWN_FITS * unknown < ASK_FROM
        unfavoured = self._sum(self._likelihoods, Verdict.VALID) / (
            sum(self._likelihoods) + self._claim.unknown or 1
        )
        possible = 1.0
        for index in _wholes_first(self._readings, chances):
            candidate, verdict = self._readings[index]
            rivals = possible - (1 - HALF_DOUBT) * (arguable + unknown)
            open_ = fitting + arguable >= ASK_FROM * possible or (
                self._under[index] and not candidate.guess_id
            )
            if verdict is Verdict.VALID:
                if fitting >= COUNT_FROM * rivals and (unfavoured >= PLAUSIBLE or not candidate.guess_id):
                    yield candidate, Trust.SURE
                elif open_:
                    yield candidate, Trust.DOUBTFUL
                fitting -= chances[index]
                possible -= (1 - repeats) * chances[index]
            elif verdict is Verdict.ASK:
                if open_:
                    yield candidate, Trust.SURE
                arguable -= chances[index]
            elif (hopeless and unfavoured < CONCEIVABLE) or not candidate.guess_id:
                yield candidate, Trust.SURE

    def _aimed(self, style: Style) -> list[float]:
        """The chance of each aim, times the likelihood of the token's place given that aim."""
        fitting, other = style.fitting / self._claim.share, style.other / (1 - self._claim.share)
        favour = {Verdict.VALID: fitting, Verdict.ASK: math.sqrt(fitting * other), Verdict.INVALID: other}
        return [
            favour[verdict] * p for (_, verdict), p in zip(self._readings, self._likelihoods, strict=True)
        ]

    def _chances(self, player: Player) -> tuple[list[float], float]:
        """The chance of each reading, and that of a thing with no name."""
        # A token that was aimed at nothing means only what lies under its centre.
        lucky = [p * under for p, under in zip(self._likelihoods, self._under, strict=True)]
        chances, unknown = [0.0] * len(lucky), 0.0
        for style, p in player.items():
            luck, share = style.blind / (sum(lucky) + self._claim.unknown or 1), p / self.likelihood(style)
            for index, aimed in enumerate(self._aimed(style)):
                chances[index] += share * (aimed + luck * lucky[index])
            unknown += share * (1 - style.blind + luck) * self._claim.unknown
        return chances, unknown

    def _sum(self, values: Sequence[float], verdict: Verdict) -> float:
        return sum(value for value, (_, its) in zip(values, self._readings, strict=True) if its is verdict)


def player_of(tokens: Sequence[Token]) -> Player:
    """Ten tokens that sit squarely on fitting things vouch for an eleventh, and ten on walls do not."""
    logs = {
        style: math.log(prior) + sum(math.log(token.likelihood(style)) for token in tokens)
        for style, prior in STYLES.items()
    }
    odds = {style: math.exp(log - max(logs.values())) for style, log in logs.items()}
    return {style: each / sum(odds.values()) for style, each in odds.items()}


def likeliest(claim: Claim) -> Candidate:
    """What a child would call the thing under a token, with no task to go by."""
    readings = [(each, Verdict.ASK) for each in claim.possible]
    return claim.possible[_wholes_first(readings, [each.likelihood or 0 for each in claim.possible])[0]]


def _wholes_first(readings: Sequence[Reading], chances: Sequence[float]) -> list[int]:
    """By chance, but a child says "ship" and not "hull" unless the hull is what makes the difference."""
    order: list[int] = []
    for index in sorted(range(len(readings)), key=lambda index: -chances[index]):
        wholes = _wholes(readings[index], readings)
        order += [*(each for each in wholes if readings[each][1] is readings[index][1]), index]
    return list(dict.fromkeys(order))


def _gives_way(part: Reading, readings: Sequence[Reading]) -> bool:
    return part[1] is not Verdict.VALID and any(
        readings[each][1] is Verdict.VALID for each in _wholes(part, readings)
    )


def _wholes(part: Reading, readings: Sequence[Reading]) -> list[int]:
    """The outermost first."""
    for index, whole in enumerate(readings if part[0].part_of else ()):
        if whole[0].item_id == part[0].part_of:
            return [*_wholes(whole, readings), index]
    return []
