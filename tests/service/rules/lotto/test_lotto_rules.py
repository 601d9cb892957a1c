from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.rules.lotto import (
    BoardSeen,
    Called,
    Card,
    Checked,
    Collected,
    Continued,
    Corrected,
    Drawn,
    Game,
    Passed,
    Phase,
    Player,
    Result,
    Setup,
    State,
    apply,
    start,
)
from service.rules.values import IllegalMoveError

CARDS = tuple(Card(id=f"{board}/{n}", board=board) for board in "abcd" for n in (1, 2))
PASS, GO_ON = Passed(), Continued()


def begin(game, boards=("a", "b", "c"), ages=(None, None, None), **options):
    players = tuple(Player(boards=tuple(each), age=age) for each, age in zip(boards, ages, strict=False))
    return start(Setup(game=game, players=players, cards=CARDS, **options))


def play(state, *moves):
    """A move is an event, or "a/1 b c": draw the card a/1, then b and c call."""
    for move in moves:
        if isinstance(move, str):
            card, *callers = move.split()
            state = reduce(apply, [Drawn(card=card), *(Called(board=each) for each in callers)], state)
        else:
            state = apply(state, move)
    return state


def refusal(state, *moves):
    with pytest.raises(IllegalMoveError) as error:
        play(state, *moves)
    return error.value.code


def photo(board, **found):
    return Checked(boards=(BoardSeen(board=board, **found),))


def test_unused_boards_leave_with_their_cards():
    state = begin("caller", "ab")
    assert state.pile == ("a/1", "a/2", "b/1", "b/2")
    assert refusal(state, "c/1") == "not_in_pile"
    assert refusal(state, "a/1 c") == "not_playing"


@pytest.mark.parametrize(
    ("game", "boards", "code"),
    [
        ("caller", "aa", "board_shared"),
        ("solo", "ab", "too_many_players"),
        ("quiz", ["ab"], "too_many_boards"),
        ("quiz", "az", "no_cards"),
    ],
)
def test_impossible_setups_are_refused(game, boards, code):
    with pytest.raises(IllegalMoveError) as error:
        begin(game, boards)
    assert error.value.code == code


def test_one_card_is_called_at_a_time():
    assert refusal(begin("caller"), "a/1", "a/2") == "card_waiting"
    assert refusal(begin("caller"), Called(board="a")) == "no_card"
    assert refusal(begin("caller"), "a/1 a", "a/1") == "not_in_pile"


@pytest.mark.parametrize(("ages", "first"), [((5, 3, 4), 1), ((None, None, 6), 2), ((None, None, None), 0)])
def test_turns_start_with_the_youngest(ages, first):
    assert begin("turns", ages=ages).turn == first


def test_turns_pass_to_the_left_whatever_the_card():
    state = play(begin("turns", ages=(5, 4, 3)), "c/1 c")
    assert (state.turn, state.hands[2]) == (0, ("c/1",))
    state = play(state, "b/1", PASS)
    assert (state.turn, state.last.result) == (1, Result.PUT_BACK)
    state = play(state, "a/1 b")
    assert (state.turn, state.last.result) == (2, Result.WRONG)
    assert {"a/1", "b/1"} <= set(state.pile)


def test_turns_let_nobody_else_take_the_card():
    assert refusal(begin("turns"), "b/1 b") == "not_your_turn"


def test_turns_place_a_card_that_its_owner_overlooked():
    state = play(begin("turns", "ab"), "a/1", PASS, "b/1 b", "a/2", PASS)
    assert (state.phase, state.winners) == (Phase.OVER, (0,))


def test_solo_ends_only_when_every_board_is_full():
    state = play(begin("solo", ["ab"]), "a/1 a", "a/2 a", "b/1 a")
    assert (state.phase, state.card, state.last.result) == (Phase.PLAYING, "b/1", Result.WRONG)
    state = play(state, Called(board="b"), "b/2 b")
    assert (state.phase, state.winners) == (Phase.OVER, (0,))


@pytest.mark.parametrize("game", ["caller", "quiz", "prize"])
def test_wrongly_called_and_missed_cards_go_back(game):
    wrong, missed = play(begin(game), "a/1 b"), play(begin(game), "c/1", PASS)
    assert (wrong.last.result, wrong.last.players, len(wrong.pile)) == (Result.WRONG, (1,), 6)
    assert (missed.last.result, missed.last.players, len(missed.pile)) == (Result.MISSED, (2,), 6)


@pytest.mark.parametrize("game", ["caller", "quiz", "outline"])
def test_the_first_full_board_wins(game):
    state = play(begin(game), "a/1 a", "b/1 b", "b/2 b")
    assert (state.phase, state.winners, state.counters) == (Phase.OVER, (1,), ())
    assert refusal(state, "a/2") == "game_over"


@pytest.mark.parametrize(("game", "rounds"), [("caller", 1), ("prize", 1), ("prize", 2)])
def test_a_win_by_taps_can_still_be_checked_by_photo(game, rounds):
    before = play(begin(game, rounds=rounds), "b/1 b")
    won = play(before, "b/2 b")
    upheld = play(won, photo("b", right=("b/1", "b/2")))
    assert (upheld.phase, upheld.winners, upheld.counters) == (won.phase, (1,), won.counters)
    for found in ({"wrong": {"b/2": "a/1"}}, {"doubtful": ("b/2",)}):
        reopened = play(won, photo("b", right=("b/1",), **found))
        assert (reopened.phase, reopened.winners, reopened.counters) == (Phase.PLAYING, (), before.counters)


def test_prize_fines_wrong_and_missed_calls_down_to_zero():
    assert play(begin("prize"), "a/1 b", "c/1", PASS).counters == (4, 3, 3)
    assert play(begin("prize"), *["a/1 b"] * 6).counters == (4, 0, 4)


def test_prize_carries_the_bank_into_the_next_round():
    state = play(begin("prize", rounds=2), "b/1 c", "a/1 a", "a/2 a")
    assert (state.phase, state.winners, state.counters) == (Phase.BETWEEN_ROUNDS, (0,), (6, 4, 3))
    assert refusal(state, "b/1") == "not_now"
    state = play(state, GO_ON)
    assert (state.round, len(state.pile), state.winners) == (2, 6, ())
    state = play(state, "b/1 b", "b/2 b")
    assert (state.phase, state.counters, state.winners) == (Phase.OVER, (6, 6, 3), (0, 1))


def test_prize_goes_to_the_richest_and_not_the_fastest():
    state = play(begin("prize", "ab"), *["b/1 a"] * 3, "a/1 a", "a/2 a")
    assert (state.counters, state.winners) == ((3, 4), (1,))


def test_outline_keeps_the_card_out_until_its_place_is_found():
    state = play(begin("outline"), "c/1 a b")
    assert state.card == "c/1"
    assert refusal(state, Called(board="a")) == "already_called"
    assert refusal(state, PASS) == "keep_looking"
    assert play(state, Called(board="c")).hands == ((), (), ("c/1",))


def test_memory_begins_with_study():
    assert refusal(begin("memory"), "a/1") == "not_now"


@pytest.mark.parametrize(
    ("move", "result", "hands", "in_pile"),
    [
        ("a/1 b", Result.KEPT, ((), ("a/1",)), False),
        ("a/1 a b", Result.CLASHED, ((), ()), True),
        ("a/1", Result.DISCARDED, ((), ()), False),
    ],
)
def test_memory_calls(move, result, hands, in_pile):
    state = play(begin("memory", "ab"), GO_ON, move, PASS)
    assert (state.last.result, state.hands, "a/1" in state.pile) == (result, hands, in_pile)


@pytest.mark.parametrize(
    ("moves", "full_board", "winners"),
    [
        (["a/1 a", "a/2 a", "b/1 b", "b/2"], False, (0, 1)),
        (["a/1 a", "a/2 a", "b/1 b", "b/2"], True, (0,)),
        (["a/1 a", "a/2 a", "b/1 a", "b/2 b"], False, (1,)),
        (["a/1", "a/2", "b/1", "b/2"], False, ()),
    ],
)
def test_memory_is_judged_only_when_no_cards_remain(moves, full_board, winners):
    state = play(begin("memory", "ab", full_board=full_board), GO_ON)
    for move in moves:
        assert refusal(state, GO_ON) == "cards_remain"
        state = play(state, move, PASS)
    assert state.phase is Phase.CHECKING
    assert play(state, GO_ON).winners == winners


def test_memory_may_be_ended_when_only_contested_cards_remain():
    state = play(begin("memory", "ab"), GO_ON, "a/1 a", PASS, "b/1 b", PASS, "a/2 a b", PASS)
    assert refusal(state, GO_ON) == "cards_remain"
    state = play(state, "b/2 a b", PASS)
    assert play(state, "b/2 b", PASS).hands[1] == ("b/1", "b/2")
    assert play(state, GO_ON, GO_ON).winners == (0, 1)


def test_memory_with_real_cards_is_judged_from_photos():
    state = play(begin("memory", "ab", leader="person"), GO_ON)
    assert refusal(state, Collected(board="a", cards=())) == "not_now"
    state = play(
        state, GO_ON, Collected(board="a", cards=("a/1", "d/1")), Collected(board="b", cards=("b/2",))
    )
    assert play(state, GO_ON).winners == (1,)
    assert play(state, Corrected(board="a", card="d/1", present=False), GO_ON).winners == (0, 1)


def test_a_photo_of_a_full_board_wins_and_two_share():
    both = Checked(boards=tuple(BoardSeen(board=b, right=(f"{b}/1", f"{b}/2")) for b in "ac"))
    assert play(begin("caller"), both).winners == (0, 2)


def test_a_photo_takes_back_what_is_not_on_the_board():
    state = play(begin("caller"), "a/1 a", photo("a", right=("a/2",), wrong={"a/1": "b/1"}))
    assert (state.phase, state.hands[0]) == (Phase.PLAYING, ("a/2",))
    assert "a/1" in state.pile


def test_a_card_seen_on_another_board_no_longer_counts_for_its_owner():
    state = play(begin("caller"), "b/1 b", photo("a", wrong={"a/1": "b/1"}), "b/2 b")
    assert (state.phase, state.hands[1]) == (Phase.PLAYING, ("b/2",))


def test_a_doubt_holds_the_game_until_one_tap_settles_it():
    state = play(begin("caller"), "a/1 a", photo("a", right=("a/2",), doubtful=("a/1",)))
    assert refusal(state, "b/1") == "in_doubt"
    assert refusal(state, photo("b"), "b/1") == "in_doubt"
    assert play(state, Corrected(board="a", card="a/1", present=True)).winners == (0,)
    assert play(state, Corrected(board="a", card="a/1", present=False), "a/1").card == "a/1"


def test_a_card_lies_only_on_its_own_board():
    assert refusal(begin("caller"), Corrected(board="a", card="b/1", present=True)) == "no_such_card"
    assert refusal(begin("caller"), photo("a", right=("a/9",))) == "board_changed"


some_card, some_board = st.sampled_from([card.id for card in CARDS[:4]]), st.sampled_from("ab")
some_event = st.one_of(
    st.builds(Drawn, card=some_card),
    st.builds(Called, board=some_board),
    st.sampled_from([PASS, GO_ON, photo("a", right=("a/1",), doubtful=("a/2",)), photo("b")]),
    st.builds(Corrected, board=some_board, card=some_card, present=st.booleans()),
)


@settings(deadline=None, max_examples=60)
@given(st.sampled_from(Game), st.lists(some_event, min_size=20, max_size=60))
def test_every_card_is_always_in_exactly_one_place(game, events):
    state = begin(game, ["ab"] if game is Game.SOLO else "ab", rounds=2)
    for event in events:
        with suppress(IllegalMoveError):
            state = apply(state, event)
        places = [*state.pile, *state.discarded, *sum(state.hands, ()), *filter(None, [state.card])]
        assert sorted(places) == ["a/1", "a/2", "b/1", "b/2"]
    assert State.model_validate_json(state.model_dump_json()) == state
