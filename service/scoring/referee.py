"""Turns tokens and words into claims, by joining what a board shows with what the judge knows."""

from dataclasses import dataclass
from functools import cached_property

from annotations import Board, Item, Regions
from service.rules.judging.claims import Candidate, Claim, Disc
from service.rules.judging.house import spot_answer
from service.rules.judging.verdicts import Verdict
from service.scoring.candidates import Candidates
from service.scoring.survey import Naming
from service.scoring.written import Written

KEPT_NAMES = {Verdict.VALID: 5, Verdict.ASK: 3, Verdict.INVALID: 5}
"""How many of a model's names a claim keeps."""
_WORTH = {Verdict.VALID: 1, Verdict.ASK: 0.3, Verdict.INVALID: 0}
_USUAL_SHARE, _USUAL_WEIGHT = 0.2, 20
"""How much of a picture fits a task, and how many sampled things that experience is worth."""


@dataclass
class Referee(Candidates):
    """The referee of one task on one board."""

    @property
    def board(self) -> Board:
        return self.survey.board

    @property
    def regions(self) -> Regions:
        return self.survey.regions

    @cached_property
    def written(self) -> Written:
        return Written(self)

    def word(self, written: str) -> Claim:
        return self.written.claim(written)

    def token(self, disc: Disc, colour: str, confidence: float = 1) -> Claim:
        return self.again(Claim(disc=disc, colour=colour, confidence=confidence))

    def again(self, claim: Claim) -> Claim:
        """A token as the board reads now, with all that was said about it."""
        if (disc := claim.disc) is None:
            return claim
        spot = self.regions.at(disc.board_xy, disc.radius)
        guessed, unknown = self._guessed_at(disc)
        # Beside a named thing there may be a guessed one, so the nearest item is no longer the only reading.
        under = spot.meant if spot.under or not guessed else ()
        return claim.but(
            candidates=tuple(self._near(item, disc) for item in under),
            neighbours=tuple(
                self._near(item, disc) for item in (*spot.meant, *spot.neighbours)[len(under) :]
            ),
            guessed=guessed,
            unknown=_rounded(unknown),
            share=self._share,
            ticked=spot_answer(self.board.ticks, disc, self.task, self.language),
        )

    def _near(self, item: Item, disc: Disc) -> Candidate:
        likelihood = self.survey.footprints.of_item(item, disc.board_xy, disc.radius)
        return self.of(item).but(likelihood=_rounded(likelihood))

    def _guessed_at(self, disc: Disc) -> tuple[tuple[Candidate, ...], float]:
        """The likeliest names of each verdict, which share the likelihood of those that are dropped."""
        namings, unknown = self.survey.guessed_at(disc.board_xy, disc.radius)
        groups: dict[Verdict, dict[str, list[Naming]]] = {verdict: {} for verdict in Verdict}
        for naming in namings:
            candidate, verdict = self.glance(naming)
            groups[verdict].setdefault(candidate.subject, []).append(naming)
        guessed = []
        for verdict, names in groups.items():
            kept = sorted(names.values(), key=_weight, reverse=True)[: KEPT_NAMES[verdict]]
            for name in kept:
                gain = sum(map(_weight, names.values())) / sum(map(_weight, kept))
                guessed.append(self.of(name[0]).but(likelihood=_rounded(gain * _weight(name))))
        return tuple(sorted(guessed, key=lambda each: -(each.likelihood or 0))), unknown

    @cached_property
    def _share(self) -> float:
        sample = self.survey.sample
        fitting = sum(_WORTH[self.glance(each)[1]] for each in sample)
        return round((fitting + _USUAL_SHARE * _USUAL_WEIGHT) / (len(sample) + _USUAL_WEIGHT), 3)


def _weight(namings: list[Naming]) -> float:
    return sum(each.weight for each in namings)


def _rounded(likelihood: float) -> float:
    return float(f"{likelihood:.3g}")
