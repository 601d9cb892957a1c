"""The course of a lotto game: its start, the events that it accepts, and its end."""

from service.rules.lotto.calls import after_call, after_pass
from service.rules.lotto.events import Called, Checked, Collected, Continued, Corrected, Drawn, Event, Passed
from service.rules.lotto.state import PRIZE, STARTING_COUNTERS, Game, Leader, Phase, Setup, State
from service.rules.values import IllegalMoveError


def start(setup: Setup) -> State:
    boards = [board for player in setup.players for board in player.boards]
    if len(set(boards)) < len(boards):
        raise IllegalMoveError("board_shared", "A board is in use twice, so give each child their own.")
    if setup.game is Game.SOLO and len(setup.players) > 1:
        raise IllegalMoveError("too_many_players", "Solo is for one child, so choose another game.")
    if setup.game is not Game.SOLO and len(boards) > len(setup.players):
        raise IllegalMoveError("too_many_boards", "This game has one board for each child, so take one away.")
    # Unused boards leave the game with their cards.
    cards = tuple(card for card in setup.cards if card.board in boards)
    if {card.board for card in cards} != set(boards):
        raise IllegalMoveError("no_cards", "A board has no cards, so choose a lotto board with spaces.")
    seats = range(len(setup.players))
    ages = [(player.age is None, player.age or 0) for player in setup.players]
    return State(
        setup=setup.but(cards=cards),
        phase=Phase.STUDYING if setup.game is Game.MEMORY else Phase.PLAYING,
        hands=tuple(() for _ in seats),
        turn=ages.index(min(ages)) if setup.game is Game.TURNS else None,
        counters=tuple(STARTING_COUNTERS for _ in seats if setup.game is Game.PRIZE),
    )


def apply(state: State, event: Event) -> State:
    if isinstance(event, Checked):
        state = _before_the_win(state)
    if state.phase is Phase.OVER:
        raise IllegalMoveError("game_over", "This game is over, so undo its last move or start a new one.")
    match event:
        case Drawn():
            state = _draw(_in_play(state), event.card)
        case Called():
            state = after_call(_in_play(state), _card(state), event.board, _player(state, event.board))
        case Passed():
            state = after_pass(_in_play(state), _card(state))
        case Continued():
            state = _next_phase(state)
        case Checked():
            state = _check(state, event)
        case Collected():
            state = _collect(state, event)
        case Corrected():
            state = _correct(state, event)
    return _notice_end(state)


def _draw(state: State, card: str) -> State:
    if state.card is not None:
        raise IllegalMoveError("card_waiting", "A card is still being called, so finish with it first.")
    if card not in state.pile:
        raise IllegalMoveError("not_in_pile", "That card is not in the pile, so put it aside and draw again.")
    return state.but(card=card, last=None)


def _next_phase(state: State) -> State:
    if state.phase is Phase.STUDYING:
        return state.but(phase=Phase.PLAYING)
    if state.phase is Phase.BETWEEN_ROUNDS:
        return start(state.setup).but(round=state.round + 1, counters=state.counters)
    if state.phase is Phase.CHECKING:
        winners = tuple(seat for seat in range(len(state.hands)) if _remembered(state, seat))
        return state.but(phase=Phase.OVER, winners=winners)
    # A person may lead without showing each card to the app, and then only they know when none is left.
    by_hand = state.setup.game is Game.MEMORY and state.setup.leader is Leader.PERSON and state.card is None
    if by_hand or state.is_deadlocked:
        return state.but(phase=Phase.CHECKING, last=None)
    raise IllegalMoveError("cards_remain", "There are cards still to be called, so play on.")


def _remembered(state: State, player: int) -> bool:
    hand, own = set(state.hands[player]), state.cards_of(player)
    return hand == own if state.setup.full_board else bool(hand) and hand <= own


def _check(state: State, event: Checked) -> State:
    """The table is the truth, but a space in doubt stays as it was until a person settles it."""
    if state.setup.game is Game.MEMORY or state.phase is not Phase.PLAYING:
        raise IllegalMoveError("not_now", "Boards are not checked at this point, so play on.")
    # A card that lies on a wrong space is not on its own, even if that board is out of the photo.
    astray = {card for seen in event.boards for card in seen.wrong.values()}
    state = state.giving(tuple(card for hand in state.hands for card in hand if card in astray), to=None)
    for seen in event.boards:
        player = _player(state, seen.board)
        spaces = {card.id for card in state.setup.cards if card.board == seen.board}
        if not {*seen.right, *seen.wrong, *seen.doubtful} <= spaces:
            raise IllegalMoveError("board_changed", "That board has changed, so start a new game with it.")
        gone = spaces.intersection(state.hands[player]).difference(seen.right, seen.doubtful)
        state = state.giving(tuple(gone), to=None).giving(seen.right, to=player)
    checked = {seen.board for seen in event.boards}
    unsettled = (seen for seen in state.seen if seen.doubtful and seen.board not in checked)
    return state.but(seen=(*unsettled, *event.boards), last=None)


def _collect(state: State, event: Collected) -> State:
    if state.phase is not Phase.CHECKING:
        raise IllegalMoveError("not_now", "Cards are checked only when none remain, so play on.")
    player = _player(state, event.board)
    return state.giving(state.hands[player], to=None).giving(tuple(dict.fromkeys(event.cards)), to=player)


def _correct(state: State, event: Corrected) -> State:
    player, card = _player(state, event.board), event.card
    if state.phase not in (Phase.PLAYING, Phase.CHECKING):
        raise IllegalMoveError("not_now", "No cards are out at this point, so play on.")
    if state.setup.game is Game.MEMORY:
        possible = state.board_of(card) is not None or card in state.hands[player]
    else:
        possible = state.board_of(card) == event.board
    if not possible:
        raise IllegalMoveError("no_such_card", "That card cannot lie there, so choose another.")
    if event.present or card in state.hands[player]:
        state = state.giving((card,), to=player if event.present else None)
    settled = tuple(
        seen.but(
            wrong={space: other for space, other in seen.wrong.items() if space != card},
            doubtful=tuple(space for space in seen.doubtful if space != card),
        )
        for seen in state.seen
    )
    return state.but(seen=settled)


def _notice_end(state: State) -> State:
    if state.phase is not Phase.PLAYING or state.in_doubt:
        return state
    if state.setup.game is Game.MEMORY:
        return state if state.pile or state.card else state.but(phase=Phase.CHECKING)
    if not (full := _with_full_boards(state)):
        return state
    state = state.but(card=None, called=()).paying(full, PRIZE)
    if state.setup.game is not Game.PRIZE:
        return state.but(phase=Phase.OVER, winners=full)
    if state.round < state.setup.rounds:
        return state.but(phase=Phase.BETWEEN_ROUNDS, winners=full)
    richest = tuple(seat for seat, held in enumerate(state.counters) if held == max(state.counters))
    return state.but(phase=Phase.OVER, winners=richest)


def _before_the_win(state: State) -> State:
    """A full board can always be checked by photo, so the win waits until it has been."""
    if state.phase not in (Phase.BETWEEN_ROUNDS, Phase.OVER) or state.setup.game is Game.MEMORY:
        return state
    return state.paying(_with_full_boards(state), -PRIZE).but(phase=Phase.PLAYING, winners=())


def _with_full_boards(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, hand in enumerate(state.hands) if set(hand) == state.cards_of(seat))


def _in_play(state: State) -> State:
    if state.phase is not Phase.PLAYING:
        raise IllegalMoveError("not_now", "No cards are being called, so go on to the next step first.")
    if state.in_doubt:
        raise IllegalMoveError("in_doubt", "The camera was unsure of a space, so settle that first.")
    return state.but(seen=())


def _card(state: State) -> str:
    if state.card is None:
        raise IllegalMoveError("no_card", "No card is being called, so draw one first.")
    return state.card


def _player(state: State, board: str) -> int:
    player = state.player_at(board)
    if player is None:
        raise IllegalMoveError("not_playing", "That board is not in this game, so use one that is.")
    return player
