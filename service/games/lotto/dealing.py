"""The app's part in a lotto game that the pure rules cannot play: setting it up and drawing cards."""

import random
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints

from annotations import Board, Language
from service import limits
from service.errors import ServiceError
from service.library import Library
from service.rules.lotto import (
    Called,
    Card,
    Continued,
    Corrected,
    Drawn,
    Event,
    Game,
    Leader,
    Passed,
    Player,
    Setup,
    State,
    card_id,
)
from service.rules.values import IllegalMoveError, Value


class NewLottoPlayer(Value):
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_CHARACTERS)] = ""
    boards: tuple[str, ...] = Field(
        min_length=1, max_length=limits.LOTTO_BOARDS, description="Colour sides: one, or in `solo` several."
    )
    age: int | None = Field(None, ge=0, le=120, description="The youngest starts in `turns`.")


class NewLottoGame(Value):
    model_config = ConfigDict(extra="forbid")

    game: Game
    players: tuple[NewLottoPlayer, ...] = Field(min_length=1, max_length=limits.LOTTO_PLAYERS)
    leader: Leader = Leader.APP
    language: Language | None = None
    rounds: int = Field(3, ge=1, le=limits.LOTTO_ROUNDS, description="For `prize`.")
    full_board: bool = Field(False, description="For `memory`: a winner needs every card of their board.")


class Draw(Value):
    type: Literal["drawn"]
    card: str | None = Field(None, description="The card that a person drew. Without it, the app draws.")


Action = Annotated[Draw | Called | Passed | Continued | Corrected, Field(discriminator="type")]


def set_up(library: Library, wanted: NewLottoGame) -> Setup:
    language = wanted.language or library.language
    boards = [library.board(board) for player in wanted.players for board in player.boards]
    outlined = {board.outline_of for board in library.boards.values()}
    for board in boards:
        if board.kind != "lotto" or board.outline_of:
            message = f"'{board.id}' is not the colour side of a lotto board, so choose another."
            raise ServiceError("not_lotto", message)
        if wanted.game is Game.OUTLINE and board.id not in outlined:
            message = f"'{board.id}' has no outline side, so add one or choose another game."
            raise ServiceError("no_outline", message)
    return Setup(
        game=wanted.game,
        language=language,
        leader=wanted.leader,
        players=tuple(Player(**dict(player)) for player in wanted.players),
        cards=tuple(card for board in boards for card in cards_of(board, language)),
        rounds=wanted.rounds if wanted.game is Game.PRIZE else 1,
        full_board=wanted.full_board,
    )


def cards_of(board: Board, language: Language) -> list[Card]:
    return [
        Card(
            id=card_id(board.id, each.id),
            board=board.id,
            name=each.name_in(language),
            clue=each.clues.get(language),
        )
        for each in board.items
    ]


def event_for(action: Action, state: State) -> Event:
    if not isinstance(action, Draw):
        return action
    if action.card is not None:
        return Drawn(card=action.card)
    # A card that has just gone back is dull to hear again, but in `turns` it may be the next child's last.
    dull = state.last.card if state.last and state.setup.game is not Game.TURNS else None
    fresh = [card for card in state.pile if card != dull] or state.pile
    if not fresh:
        raise IllegalMoveError("empty_pile", "No card is left in the pile, so go on without drawing.")
    return Drawn(card=random.choice(fresh))
