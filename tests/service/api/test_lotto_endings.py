"""Whatever the app draws, no game of lotto goes round for ever."""

import random

import pytest

from service.games.lotto.dealing import Draw, event_for
from service.rules.lotto import Called, Card, Continued, Game, Passed, Phase, Player, Setup, apply, start

MOST_MOVES = 2000


def next_move(state, *, slips):
    """Children who know their boards, but for a share of slips. In `memory` a slip is one for good."""
    if state.phase is not Phase.PLAYING or state.is_deadlocked:
        return Continued()
    if state.card is None:
        return event_for(Draw(type="drawn"), state)
    own = state.board_of(state.card)
    boards = [board for player in state.setup.players for board in player.boards]
    free = [board for board in boards if board not in state.called]
    if state.setup.game is Game.MEMORY:
        sure = [board for board in free if board == own or (slips and state.card.endswith("/1"))]
        return Called(board=sure[0]) if sure else Passed()
    if state.turn is not None:
        return Called(board=boards[state.turn]) if random.random() < slips else Passed()
    return Called(board=random.choice(free) if random.random() < slips else own)


@pytest.mark.parametrize("game", Game)
def test_every_game_ends_at_any_size_of_table(game, monkeypatch):
    monkeypatch.setattr(random, "choice", random.Random(0).choice)
    monkeypatch.setattr(random, "random", random.Random(1).random)
    for boards, spaces, slips in [(b, n, s) for b in ("a", "ab", "abc") for n in (1, 2) for s in (0, 0.5)]:
        cards = tuple(Card(id=f"{board}/{n + 1}", board=board) for board in boards for n in range(spaces))
        players = tuple(Player(boards=tuple(each)) for each in ([boards] if game is Game.SOLO else boards))
        state = start(Setup(game=game, players=players, cards=cards, rounds=2))
        for _ in range(MOST_MOVES):
            state = apply(state, next_move(state, slips=slips))
            if state.phase is Phase.OVER:
                break
        assert state.phase is Phase.OVER, (boards, spaces, slips)
