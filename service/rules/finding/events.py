"""What can happen in a finding game. Events record outcomes, so that a log replays alike in every release."""

from typing import Annotated, Literal

from pydantic import Field

from annotations.board import AcceptedWord, Item, Tick
from service.rules.finding.rounds import Correction, LateList, Notice, Sheet, Tally
from service.rules.finding.setup import Picture
from service.rules.finding.timer import Timer
from service.rules.finding.votes import Ballot
from service.rules.judging.claims import Claim, Ruling
from service.rules.tasks import Task
from service.rules.values import Value


class RoundSet(Value):
    """The picture, the spin or the task changed."""

    type: Literal["round_set"] = "round_set"
    picture: Picture
    spin: tuple[str, ...]
    task: Task | None


class TimerSet(Value):
    type: Literal["timer_set"] = "timer_set"
    timer: Timer


class BoardsSeen(Value):
    """Each sheet takes the place of its player's last one, with all its tokens."""

    type: Literal["boards_seen"] = "boards_seen"
    sheets: tuple[Sheet, ...]
    claims: tuple[Claim, ...]
    notices: tuple[Notice, ...] = ()
    timer: Timer
    corrections: tuple[Correction, ...] = ()
    """Those that still hold on these boards."""
    presumed: tuple[int, ...] = ()
    """Players whose board was taken for a retake only because it looks like their last."""


class BoardsSwapped(Value):
    type: Literal["boards_swapped"] = "boards_swapped"
    players: tuple[int, int]
    one_way: bool = False
    """The first player's board takes the place of the second's, and nothing goes back."""


class Learnt(Value):
    """What a name did to the board."""

    item: Item
    former: Item | None
    outdated: tuple[Tick, ...] = ()
    """A name beats the earlier ticks on its spot."""


class ClaimsEdited(Value):
    """A claim with an id takes the place of the one that had it, and one without is new."""

    type: Literal["claims_edited"] = "claims_edited"
    put: tuple[Claim, ...] = ()
    removed: tuple[str, ...] = ()
    reopened: tuple[str, ...] = ()
    """Claims that now mean something else, so that a ruling on them alone no longer holds."""
    learnt: Learnt | None = None
    late: LateList | None = None
    """In place of that player's last."""


class BoardShared(Value):
    """From now on all play on one board."""

    type: Literal["board_shared"] = "board_shared"
    dealt: ClaimsEdited


class Ruled(Value):
    type: Literal["ruled"] = "ruled"
    rulings: tuple[Ruling, ...]


class VoteCalled(Value):
    type: Literal["vote_called"] = "vote_called"
    ballot: Ballot


class Voted(Value):
    type: Literal["voted"] = "voted"
    ballot: Ballot


class Said(Value):
    type: Literal["said"] = "said"
    said: tuple[str, ...]
    lit: str | None


class WayChosen(Value):
    type: Literal["way_chosen"] = "way_chosen"
    aloud: bool


class MarkedAway(Value):
    type: Literal["marked_away"] = "marked_away"
    player: int
    away: bool
    ballot: Ballot | None
    """The open one, counted again."""


class RoundFinished(Value):
    type: Literal["round_finished"] = "round_finished"
    tally: Tally
    overruled: tuple[Tick, ...] = ()
    """The board's earlier answers for spots that this round ruled on."""
    remembered: tuple[AcceptedWord, ...] = ()
    forgotten: tuple[AcceptedWord, ...] = ()
    """The words that an own board gains and loses by this round."""


RoundEvent = (
    RoundSet | TimerSet | BoardsSeen | BoardsSwapped | ClaimsEdited | Ruled | VoteCalled | Voted | Said
)
Event = Annotated[
    RoundEvent | BoardShared | WayChosen | MarkedAway | RoundFinished, Field(discriminator="type")
]
