"""How a lotto game is set up, and where it stands. A player goes by their place in the seating order."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from annotations.terms import Language
from service.rules.lotto.events import BoardSeen
from service.rules.values import Value

STARTING_COUNTERS = 4
FINE = 1  # for a wrong call, and for missing your own card
PRIZE = 2  # for filling your board first


class Game(StrEnum):
    TURNS = "turns"
    SOLO = "solo"
    CALLER = "caller"
    PRIZE = "prize"
    QUIZ = "quiz"
    MEMORY = "memory"
    OUTLINE = "outline"


class Leader(StrEnum):
    """Who draws the cards."""

    APP = "app"
    PERSON = "person"


class Phase(StrEnum):
    STUDYING = "studying"
    PLAYING = "playing"
    CHECKING = "checking"
    BETWEEN_ROUNDS = "between_rounds"
    OVER = "over"


class Result(StrEnum):
    PLACED = "placed"
    WRONG = "wrong"
    MISSED = "missed"
    PUT_BACK = "put_back"
    KEPT = "kept"
    CLASHED = "clashed"
    DISCARDED = "discarded"


def card_id(board: str, space: str) -> str:
    """A board's id is a file name, so it never holds the slash."""
    return f"{board}/{space}"


class Card(Value):
    """A card keeps the name and clue that it had when the game began."""

    id: str
    board: str
    name: str | None = None
    clue: str | None = None


class Player(Value):
    name: str = ""
    boards: Annotated[tuple[str, ...], Field(min_length=1)]
    age: int | None = None


class Setup(Value):
    game: Game
    language: Language = "en"
    leader: Leader = Leader.APP
    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    """Each sits to the left of the one before."""
    cards: tuple[Card, ...]
    rounds: Annotated[int, Field(ge=1)] = 1
    """For `prize`."""
    full_board: bool = False
    """The house rule for `memory`: a winner needs every card of their board."""


class Outcome(Value):
    """What became of a card, and whom that concerns."""

    result: Result
    card: str
    players: tuple[int, ...] = ()


class State(Value):
    setup: Setup
    phase: Phase
    hands: tuple[tuple[str, ...], ...]
    """The cards that each player has placed, or in `memory` collected."""
    round: int = 1
    turn: int | None = None
    counters: tuple[int, ...] = ()
    card: str | None = None
    """The card that is being called."""
    called: tuple[str, ...] = ()
    """The boards that it has been called for."""
    discarded: tuple[str, ...] = ()
    contested: tuple[str, ...] = ()
    """In `memory`, the cards that have gone back because several children called."""
    last: Outcome | None = None
    seen: tuple[BoardSeen, ...] = ()
    """The latest photo's findings, until play goes on."""
    winners: tuple[int, ...] = ()
    """Of the game once it is over; of the round, between rounds."""

    @property
    def pile(self) -> tuple[str, ...]:
        out = {self.card, *self.discarded, *(card for hand in self.hands for card in hand)}
        return tuple(card.id for card in self.setup.cards if card.id not in out)

    @property
    def in_doubt(self) -> bool:
        return any(board.doubtful for board in self.seen)

    @property
    def is_deadlocked(self) -> bool:
        """Two children who are both sure of the last cards would call them for ever."""
        return self.card is None and bool(self.pile) and set(self.pile) <= set(self.contested)

    def cards_of(self, player: int) -> set[str]:
        boards = self.setup.players[player].boards
        return {card.id for card in self.setup.cards if card.board in boards}

    def board_of(self, card: str) -> str | None:
        return next((each.board for each in self.setup.cards if each.id == card), None)

    def player_at(self, board: str | None) -> int | None:
        return next((seat for seat, each in enumerate(self.setup.players) if board in each.boards), None)

    def giving(self, cards: tuple[str, ...], *, to: int | None) -> "State":
        """Move cards to a player, or back to the pile, from wherever they are."""
        hands = tuple(
            (*(card for card in hand if card not in cards), *(cards if seat == to else ()))
            for seat, hand in enumerate(self.hands)
        )
        moved = self.but(hands=hands, discarded=tuple(card for card in self.discarded if card not in cards))
        return moved.but(card=None, called=()) if self.card in cards else moved

    def paying(self, players: tuple[int, ...], amount: int) -> "State":
        """Only `prize` has counters, and they never fall below zero."""
        counters = (max(0, held + amount * (seat in players)) for seat, held in enumerate(self.counters))
        return self.but(counters=tuple(counters))
