"""A vote on one claim."""

from collections.abc import Collection
from enum import StrEnum

from service.rules.judging.claims import Ruling
from service.rules.judging.verdicts import Verdict
from service.rules.values import Value


class Outcome(StrEnum):
    ACCEPTED = "accepted"
    REFUSED = "refused"
    VERDICT_STANDS = "verdict_stands"
    HOST_DECIDES = "host_decides"


class Ballot(Value):
    proposal: Ruling
    """The ruling that a yes would make."""
    standing: Verdict
    voters: int
    votes: dict[int, bool] = {}
    """By player. Empty for a show of hands."""
    yes: int = 0
    no: int = 0
    outcome: Outcome | None = None

    def with_vote(self, player: int, yes: bool) -> "Ballot":
        """A player may change their vote."""
        return self._counted(self.votes | {player: yes})

    def among(self, present: Collection[int]) -> "Ballot":
        votes = {player: yes for player, yes in self.votes.items() if player in present}
        return self.but(voters=len(present))._counted(votes)

    def _counted(self, votes: dict[int, bool]) -> "Ballot":
        """The ballot closes as soon as it is won or all have voted."""
        ayes = sum(votes.values())
        ballot = self.but(votes=votes, yes=ayes, no=len(votes) - ayes)
        won = 2 * max(ballot.yes, ballot.no) > self.voters
        return ballot.closed() if won or len(votes) == self.voters else ballot

    def closed(self) -> "Ballot":
        if 2 * self.yes > self.voters:
            return self.but(outcome=Outcome.ACCEPTED)
        if 2 * self.no > self.voters:
            return self.but(outcome=Outcome.REFUSED)
        undecided = Outcome.HOST_DECIDES if self.standing is Verdict.ASK else Outcome.VERDICT_STANDS
        return self.but(outcome=undecided)

    @property
    def ruling(self) -> Ruling | None:
        if self.outcome in (Outcome.ACCEPTED, Outcome.REFUSED):
            return self.proposal.but(fits=self.outcome is Outcome.ACCEPTED, by="vote")
        return None
