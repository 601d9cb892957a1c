"""One round: what was asked, what the camera saw, what was claimed and what the table ruled."""

from enum import StrEnum
from typing import Literal

from service.rules.finding.setup import Picture
from service.rules.finding.timer import Timer
from service.rules.finding.votes import Ballot
from service.rules.judging.claims import Claim, Disc, Judgement, Ruling
from service.rules.tasks import Task
from service.rules.values import IllegalMoveError, Value


class Phase(StrEnum):
    SPIN = "spin"
    CHOOSE = "choose"
    PLAY = "play"
    REVIEW = "review"
    FINISHED = "finished"


class Query(Value):
    """Something that the camera asks a person to check."""

    code: str
    disc: Disc | None = None


class Sheet(Value):
    """One board as the camera saw it."""

    player: int | None = None
    """None for a board that the class shares."""
    border: str | None = None
    status: Literal["clear", "doubtful", "covered"] = "clear"
    doubts: tuple[Query, ...] = ()
    straightened: str | None = None
    """The id of its picture. A camera elsewhere may send none."""
    mark: int | None = None
    """The number, from 1, of the team that it was printed for."""


class Notice(Value):
    """A board in the last photo that was left out."""

    code: Literal["wrong_picture", "whose_board"]
    board: str
    border: str | None


class Correction(Value):
    """A token that the host added, moved, gave to another player or removed."""

    claim: str
    board: int
    """The player on whose board it lies."""
    colour: str | None
    seen: Disc | None
    """Where the camera saw it, if it did."""


class Brought(Value):
    """One player's board, with all that lies on it."""

    sheet: Sheet
    claims: tuple[Claim, ...]
    corrections: tuple[Correction, ...]


class LateList(Value):
    """A player's words that came after the bell."""

    player: int
    words: tuple[str, ...] = ()
    """Those that wait for the host."""
    refused: tuple[str, ...] = ()


class Round(Value):
    number: int
    picture: Picture
    spinner: int
    """The player whose turn it is to spin."""
    timer: Timer
    spin: tuple[str, ...] = ()
    """Where the spinner stopped, between its two neighbours."""
    task: Task | None = None
    sheets: tuple[Sheet, ...] = ()
    latest: tuple[int | None, ...] = ()
    """The players whose boards came in the last photo."""
    set_aside: tuple[Brought, ...] = ()
    """Boards that a look-alike has replaced, in case that turns out to be another team's."""
    notices: tuple[Notice, ...] = ()
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0
    rulings: tuple[Ruling, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    corrections: tuple[Correction, ...] = ()
    late: tuple[LateList, ...] = ()
    lists_shown: bool = False
    """Everyone has seen them, though the bell has been undone since."""
    said: tuple[str, ...] = ()
    """The claims that have been said aloud, in order."""
    lit: str | None = None
    """The claim that is being said."""

    def phase(self, now: float) -> Phase:
        if self.task is None:
            return Phase.CHOOSE if self.spin else Phase.SPIN
        return Phase.REVIEW if self.timer.is_up(now) else Phase.PLAY

    @property
    def open_ballot(self) -> Ballot | None:
        return next((ballot for ballot in self.ballots if ballot.outcome is None), None)

    def claims_of(self, player: int) -> list[Claim]:
        return [claim for claim in self.claims if claim.player == player]

    def board_of(self, claim: Claim) -> int:
        """The player on whose board a token lies, which is its owner unless it was given away."""
        return next((each.board for each in self.corrections if each.claim == claim.id), claim.player)

    def sheet_of(self, player: int) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.player == player), None)

    def late_list(self, player: int) -> LateList:
        return next((each for each in self.late if each.player == player), LateList(player=player))

    def claim(self, claim_id: str) -> Claim:
        for claim in self.claims:
            if claim.id == claim_id:
                return claim
        raise IllegalMoveError("unknown_claim", "That token or word is gone, so look at the round again.")

    def with_claims(self, claims: tuple[Claim, ...]) -> "Round":
        """Claims without an id get one. One that has gone is no longer voted on or said."""
        made, numbered = self.claims_made, []
        for claim in claims:
            made += not claim.id
            numbered.append(claim if claim.id else claim.but(id=f"c{made}"))
        present = {claim.id for claim in numbered}
        ballots = tuple(
            ballot for ballot in self.ballots if ballot.outcome or ballot.proposal.claim in present
        )
        said, lit = (
            tuple(each for each in self.said if each in present),
            self.lit if self.lit in present else None,
        )
        return self.but(claims=tuple(numbered), claims_made=made, ballots=ballots, said=said, lit=lit)

    def with_ballot(self, ballot: Ballot) -> "Round":
        """The ballot takes the place of the open one, and makes its ruling if it has been won."""
        ballots = (*(each for each in self.ballots if each.outcome), ballot)
        return self.but(ballots=ballots, rulings=self.rulings + ((ballot.ruling,) if ballot.ruling else ()))


class Score(Value):
    """One player's result for a round."""

    valid: int
    to_ask: int = 0
    put_away: int = 0
    take_back: int = 0
    points: int = 0


class Tally(Value):
    judgements: dict[str, Judgement]
    """By claim."""
    points: dict[str, int] = {}
    """By claim, in level 3."""
    scores: tuple[Score, ...]
