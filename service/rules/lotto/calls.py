"""What becomes of a card when a child calls, or nobody does. The seven games differ most here."""

from service.rules.lotto.state import FINE, Game, Outcome, Result, State
from service.rules.values import IllegalMoveError

_SEARCH_UNTIL_FOUND = (Game.SOLO, Game.OUTLINE)


def after_call(state: State, card: str, board: str, caller: int) -> State:
    game = state.setup.game
    if board in state.called:
        raise IllegalMoveError("already_called", "That call has been made, so let another be tried.")
    if game is Game.TURNS:
        if caller != state.turn:
            raise IllegalMoveError("not_your_turn", "It is another child's turn, so wait for yours.")
        return _end_turn(state, card, caller, otherwise=Result.WRONG)
    if game is Game.MEMORY:
        return state.but(called=(*state.called, board))
    if state.board_of(card) == board:
        return _close(state, card, Result.PLACED, (caller,), to=caller)
    if game in _SEARCH_UNTIL_FOUND:
        mistake = Outcome(result=Result.WRONG, card=card, players=(caller,))
        return state.but(called=(*state.called, board), last=mistake)
    return _close(state, card, Result.WRONG, (caller,)).paying((caller,), -FINE)


def after_pass(state: State, card: str) -> State:
    if state.setup.game in _SEARCH_UNTIL_FOUND:
        raise IllegalMoveError("keep_looking", "This card has a place, so keep looking until it is found.")
    if state.turn is not None:
        return _end_turn(state, card, state.turn, otherwise=Result.PUT_BACK)
    if state.setup.game is Game.MEMORY:
        return _close_in_memory(state, card)
    owners = _players_at(state, (state.board_of(card),))
    return _close(state, card, Result.MISSED, owners).paying(owners, -FINE)


def _end_turn(state: State, card: str, player: int, *, otherwise: Result) -> State:
    """A child's own card is placed, whether or not they knew it."""
    moved_on = state.but(turn=(player + 1) % len(state.hands))
    if card in state.cards_of(player):
        return _close(moved_on, card, Result.PLACED, (player,), to=player)
    return _close(moved_on, card, otherwise, (player,))


def _close_in_memory(state: State, card: str) -> State:
    callers = _players_at(state, state.called)
    if len(callers) == 1:
        return _close(state, card, Result.KEPT, callers, to=callers[0])
    if callers:
        contested = tuple(dict.fromkeys((*state.contested, card)))
        return _close(state, card, Result.CLASHED, callers).but(contested=contested)
    return _close(state, card, Result.DISCARDED, ()).but(discarded=(*state.discarded, card))


def _close(
    state: State, card: str, result: Result, players: tuple[int, ...], *, to: int | None = None
) -> State:
    return state.giving((card,), to=to).but(last=Outcome(result=result, card=card, players=players))


def _players_at(state: State, boards: tuple[str | None, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(state.setup.players) if set(player.boards) & set(boards))
