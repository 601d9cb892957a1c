"""What a screen or another program can ask of a finding game."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, ConfigDict, Field

from annotations import Point
from service import limits
from service.rules.finding.setup import Choices, Text
from service.rules.values import Value
from service.scoring.reports import BoardReport


class Request(Value):
    model_config = ConfigDict(extra="forbid")


class NewGame(Choices, Request):
    pack: Literal["starter", "own"] | None = Field(None, description="Play all of this pack's pictures.")
    boards: tuple[str, ...] = Field(
        (), max_length=limits.PICTURES, description="Or play these, in this order."
    )
    wheel: tuple[str, ...] = Field(
        (), max_length=limits.WHEEL_FIELDS, description="Fields for a wheel of your own."
    )


class ChoosePicture(Request):
    type: Literal["choose_picture"]
    board: str


class SetTask(Request):
    """A choice after a spin, the result of a real wheel, or a teacher's pick."""

    type: Literal["set_task"]
    categories: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    fields: tuple[str, ...] = Field(
        (), max_length=limits.WHEEL_FIELDS, description="Ids of any kind, as on a wheel."
    )


class Simple(Request):
    type: Literal[
        "spin", "start_timer", "pause_timer", "call_time", "close_vote", "share_board", "read_again"
    ]


class AddToken(Request):
    type: Literal["add_token"]
    player: int
    board_xy: Point


class MoveToken(Request):
    type: Literal["move_token"]
    claim: str
    board_xy: Point


class RemoveClaim(Request):
    type: Literal["remove_claim"]
    claim: str


class GiveToken(Request):
    """The token is this player's, whichever board it lies on."""

    type: Literal["give_token"]
    claim: str
    player: int


class MeanItem(Request):
    """The player meant this annotated item."""

    type: Literal["mean_item"]
    claim: str
    item_id: str


class NameThing(Request):
    """The player meant something that is not annotated. A partial board of one's own learns it."""

    type: Literal["name_thing"]
    claim: str
    name: Text
    meaning: Text | None = None


class Rule(Request):
    """The host's ruling. It holds for every player's claim on that item or spot, unless `alone`."""

    type: Literal["rule"]
    claim: str
    fits: bool
    alone: bool = False


class SameTwice(Request):
    """The player has this thing already. Only this token is refused, and the board learns nothing."""

    type: Literal["same_twice"]
    claim: str


class ChooseWay(Request):
    """Whether tokens are said one by one before their verdicts show, from now on."""

    type: Literal["choose_way"]
    aloud: bool


class Say(Request):
    """How far the saying has got. Of two tokens on things of one name, the first that is said counts."""

    type: Literal["say"]
    said: tuple[str, ...] = Field(description="The claims said so far, in order. Send fewer to step back.")
    lit: str | None = None


class MarkAway(Request):
    """One who is away is not waited for, is given no board, and has no vote."""

    type: Literal["mark_away"]
    player: int
    away: bool = True


class AllGood(Request):
    type: Literal["all_good"]
    player: int | None = None


class CallVote(Request):
    type: Literal["call_vote"]
    claim: str


class Vote(Request):
    type: Literal["vote"]
    player: int
    yes: bool


class ShowOfHands(Request):
    type: Literal["show_of_hands"]
    claim: str
    yes: int = Field(ge=0)
    no: int = Field(ge=0)


class WriteList(Request):
    """A player's whole list so far. A word with two meanings in the picture is written twice."""

    type: Literal["write_list"]
    player: int
    words: tuple[Text, ...] = Field(max_length=limits.LIST_WORDS)


class ReadAs(Request):
    """What a word on a list really says."""

    type: Literal["read_as"]
    claim: str
    word: Text


class PointAt(Request):
    """Put the thing at this place on a player's list, or take it off if it is there."""

    type: Literal["point_at"]
    player: int
    board_xy: Point


class SettleLate(Request):
    """The host's answer to a player's words that came after the bell."""

    type: Literal["settle_late"]
    player: int
    accept: bool


class TickWord(Request):
    type: Literal["tick_word"]
    word: Text
    players: tuple[int, ...] = Field(max_length=limits.PLAYERS)
    replaces: Text | None = Field(None, description="A word that was mistyped, and now leaves every list.")


class SwapBoards(Request):
    type: Literal["swap_boards"]
    players: tuple[int, int]


class GiveBoard(Request):
    """The board that `holder` was given is this player's, in place of any that they brought before."""

    type: Literal["give_board"]
    holder: int
    player: int


class FinishRound(Request):
    type: Literal["finish_round"]
    anyway: bool = Field(False, description="Go on despite a missing or covered board, or late words.")


Action = Annotated[
    AddToken
    | AllGood
    | CallVote
    | ChoosePicture
    | ChooseWay
    | FinishRound
    | GiveBoard
    | GiveToken
    | MarkAway
    | MeanItem
    | MoveToken
    | NameThing
    | PointAt
    | ReadAs
    | RemoveClaim
    | Rule
    | SameTwice
    | Say
    | SetTask
    | SettleLate
    | ShowOfHands
    | Simple
    | SwapBoards
    | TickWord
    | Vote
    | WriteList,
    Field(discriminator="type"),
]
FromSeat = Vote | WriteList
"""What a player's phone may ask."""


class PostedBoard(BoardReport):
    """A board as `detect --json` reports it."""

    straightened: Base64Bytes | None = Field(None, description="Its picture, to keep as evidence.")


class Sightings(Request):
    boards: tuple[PostedBoard, ...] = Field(min_length=1, max_length=limits.PLAYERS)
    player: int | None = Field(None, description="The owner of the only board, if its colour does not say.")
