"""Everything that can happen in a lotto game. Cards go by their ids, and players by a board of theirs."""

from typing import Annotated, Literal

from pydantic import Field

from service.rules.values import Value


class Drawn(Value):
    """A card is turned up, by the app or by a person."""

    type: Literal["drawn"] = "drawn"
    card: str


class Called(Value):
    """A child says that the card belongs on this board."""

    type: Literal["called"] = "called"
    board: str


class Passed(Value):
    """Nobody calls, or nobody else does."""

    type: Literal["passed"] = "passed"


class Continued(Value):
    """On to the next phase: hide the boards, check them, name the winners, or begin a new round."""

    type: Literal["continued"] = "continued"


class BoardSeen(Value):
    """What the camera saw on one board. A space goes by the id of its own card."""

    board: str
    right: tuple[str, ...] = ()
    wrong: dict[str, str] = {}
    """The card that lies on each of these spaces."""
    doubtful: tuple[str, ...] = ()


class Checked(Value):
    type: Literal["checked"] = "checked"
    boards: Annotated[tuple[BoardSeen, ...], Field(min_length=1)]


class Collected(Value):
    """The cards that the camera saw in front of a child at the end of `memory`."""

    type: Literal["collected"] = "collected"
    board: str
    cards: tuple[str, ...]


class Corrected(Value):
    """A person says whether a child has a card: on its space, or in `memory` among those collected."""

    type: Literal["corrected"] = "corrected"
    board: str
    card: str
    present: bool


Event = Annotated[
    Drawn | Called | Passed | Continued | Checked | Collected | Corrected, Field(discriminator="type")
]
