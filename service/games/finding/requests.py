"""What a screen or another program can ask of a finding game."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, ConfigDict, Field

from annotations import Point
from service.rules.finding.setup import MOST_PLAYERS, Choices, Text
from service.rules.values import Value
from service.scoring.reports import BoardReport

MOST_WORDS = 100
MOST_FIELDS = 40


class Request(Value):
    model_config = ConfigDict(extra="forbid")


class NewGame(Choices, Request):
    pack: Literal["starter", "own"] | None = Field(None, description="Play all of this pack's pictures.")
    boards: tuple[str, ...] = Field((), max_length=500, description="Or play these, in this order.")
    wheel: tuple[str, ...] = Field((), max_length=MOST_FIELDS, description="Fields for a wheel of your own.")


class ChoosePicture(Request):
    type: Literal["choose_picture"]
    board: str


class SetTask(Request):
    """A choice after a spin, the result of a real wheel, or a teacher's pick."""

    type: Literal["set_task"]
    categories: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    fields: tuple[str, ...] = Field((), max_length=MOST_FIELDS, description="Ids of any kind, as on a wheel.")


class Simple(Request):
    type: Literal["spin", "start_timer", "pause_timer", "call_time", "close_vote"]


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
    words: tuple[Text, ...] = Field(max_length=MOST_WORDS)


class TickWord(Request):
    type: Literal["tick_word"]
    word: Text
    players: tuple[int, ...] = Field(max_length=MOST_PLAYERS)


class SwapBoards(Request):
    type: Literal["swap_boards"]
    players: tuple[int, int]


class FinishRound(Request):
    type: Literal["finish_round"]
    anyway: bool = Field(False, description="Go on although a board is missing or was covered.")


Action = Annotated[
    AddToken
    | AllGood
    | CallVote
    | ChoosePicture
    | FinishRound
    | MeanItem
    | MoveToken
    | NameThing
    | RemoveClaim
    | Rule
    | SetTask
    | ShowOfHands
    | Simple
    | SwapBoards
    | TickWord
    | Vote
    | WriteList,
    Field(discriminator="type"),
]


class PostedBoard(BoardReport):
    """A board as `detect --json` reports it."""

    straightened: Base64Bytes | None = Field(None, description="Its picture, to keep as evidence.")


class Sightings(Request):
    boards: tuple[PostedBoard, ...] = Field(min_length=1, max_length=MOST_PLAYERS)
    player: int | None = Field(None, description="The owner of the only board, if its colour does not say.")
