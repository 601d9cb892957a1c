"""What ties a game to the world outside its log: what its moves teach, and what it is taught."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import Field

from service.rules.values import Value

State = TypeVar("State")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """A move at its place in a log."""

    game_id: str
    version: int
    before: State
    event: Event


class Undone(Value):
    """What an undo took back."""

    what: str = Field("", description="The kind of move.")
    name: str | None = Field(None, description="The thing or word that it was about.")
    player: int | None = None
    house_rule: bool = Field(False, description="A house rule went with it.")


class Effects(Generic[State, Event]):
    """None, unless a kind of game overrides these.

    The log is written inside `doing` and `undoing`, so they can make both changes or neither.
    """

    def doing(self, step: Step[State, Event]) -> AbstractContextManager[object]:
        return nullcontext()

    def undoing(self, step: Step[State, Event]) -> AbstractContextManager[Undone]:
        return nullcontext(Undone())

    def in_force(self, state: State) -> State:
        """The state under what is known today. A replay of the log is not affected."""
        return state
