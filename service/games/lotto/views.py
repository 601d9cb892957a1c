"""A lotto game as screens see it."""

from pydantic import Field

from annotations import Language
from service.rules.lotto import BoardSeen, Card, Game, Leader, Outcome, Phase, State
from service.rules.values import Value
from vision import Corners


class LottoPlayer(Value):
    name: str
    age: int | None
    boards: tuple[str, ...]
    cards: tuple[str, ...] = Field(description="Placed on their boards, or in `memory` collected.")
    counters: int | None = Field(description="In `prize`.")


class LottoSummary(Value):
    game: Game
    phase: Phase
    players: tuple[LottoPlayer, ...]
    winners: tuple[int, ...] = Field(description="Places in `players`. Between rounds, the round's winners.")


class LottoView(LottoSummary):
    language: Language
    leader: Leader
    round: int
    rounds: int
    full_board: bool
    cards: tuple[Card, ...] = Field(description="Every card in the game. Its id is `BOARD/SPACE`.")
    pile: tuple[str, ...] = Field(description="In board order: the next card is chosen only when drawn.")
    turn: int | None = Field(description="Whose turn it is, in `turns`.")
    card: str | None = Field(description="The card that is being called.")
    called: tuple[str, ...] = Field(description="The boards that it has been called for.")
    deadlocked: bool = Field(
        False, description="In `memory`, several have called each card that is left, so play may be ended."
    )
    last: Outcome | None
    seen: tuple[BoardSeen, ...] = Field(description="The latest photo's findings, until play goes on.")


class NamedCard(Card):
    corners: Corners


def summary(state: State) -> LottoSummary:
    players = tuple(
        LottoPlayer(
            name=player.name,
            age=player.age,
            boards=player.boards,
            cards=state.hands[seat],
            counters=state.counters[seat] if state.counters else None,
        )
        for seat, player in enumerate(state.setup.players)
    )
    return LottoSummary(game=state.setup.game, phase=state.phase, players=players, winners=state.winners)


def view(state: State, _now: float) -> LottoView:
    setup = state.setup
    return LottoView(
        **dict(summary(state)),
        language=setup.language,
        leader=setup.leader,
        round=state.round,
        rounds=setup.rounds,
        full_board=setup.full_board,
        cards=setup.cards,
        pile=state.pile,
        turn=state.turn,
        card=state.card,
        called=state.called,
        deadlocked=state.phase is Phase.PLAYING and state.is_deadlocked,
        last=state.last,
        seen=state.seen,
    )
