"""Votes, rulings and what is remembered of them."""

import pytest

from service.finding.remembering import house_rule_from, remember_spots
from service.library import Library
from tests.service.table import PLACES, Table, make_pack, players, seen

FOUR = players("red", "blue", "green", "yellow")


def voted(game, *votes):
    game.do("call_vote", claim=game.claims()[0].id)
    for player, yes in enumerate(votes):
        game.do("vote", player=player, yes=yes)
    return game.round.ballots[-1].outcome, game.claims()[0].verdict


@pytest.mark.parametrize(
    ("token", "votes", "result"),
    [
        ("pillow", [True, True, True], ("accepted", "valid")),
        ("apple", [False, False, False], ("refused", "invalid")),
        ("apple", [True, False, True, False], ("verdict_stands", "valid")),
        ("pillow", [True, False, True, False], ("verdict_stands", "invalid")),
        ("clock", [True, False, True, False], ("host_decides", "ask")),
        ("clock", [True, True], (None, "ask")),
    ],
)
def test_a_vote_needs_more_than_half_of_all_players(table, token, votes, result):
    assert voted(table(players=FOUR).play("round", seen("red", token)), *votes) == result


def test_one_of_two_has_no_veto(table):
    assert voted(table().play("round", seen("red", "apple")), True, False) == ("verdict_stands", "valid")


def test_a_player_has_one_vote_and_abstaining_wins_nothing(table):
    game = table(players=FOUR).play("round", seen("red", "pillow"))
    voted(game, True, True)
    game.do("vote", player=0, yes=True).do("close_vote")
    assert (game.round.ballots[-1].yes, game.round.ballots[-1].outcome) == (2, "verdict_stands")


def test_a_show_of_hands(table, refused):
    game = table(players=FOUR).play("round", seen("red", "clock"))
    with refused("too_many_votes"):
        game.do("show_of_hands", claim="c1", yes=4, no=1)
    assert game.do("show_of_hands", claim="c1", yes=3, no=1).round.rulings[0].by == "vote"


def test_a_ruling_holds_for_every_player_and_survives_a_retake(table):
    game = (
        table().play("hard", seen("red", "apple"), seen("blue", "apple-2")).do("rule", claim="c1", fits=True)
    )
    assert game.reasons(0) == game.reasons(1) == ["table_yes"]
    assert game.photo(seen("red", "apple", "apple-2")).reasons() == ["table_yes", "duplicate"]


def test_a_ruling_on_a_wooden_chair_leaves_the_metal_one_alone(table):
    game = (
        table().play("wood", seen("red", "chair"), seen("blue", "chair-2")).do("rule", claim="c1", fits=True)
    )
    assert game.reasons(1) == ["wrong_category"]


def test_an_overrule_can_be_for_one_token(table):
    game = table().play("round", seen("red", "pillow"), seen("blue", "pillow"))
    game.do("rule", claim="c1", fits=True, alone=True)
    assert (game.reasons(0), game.reasons(1)) == (["table_yes"], ["wrong_category"])
    assert game.do("move_token", claim="c1", board_xy=PLACES["book"]).reasons() == ["wrong_category"]


def test_a_duplicate_can_be_allowed(table):
    game = table().play("round", seen("red", "apple", "apple-2")).do("rule", claim="c2", fits=True)
    assert game.reasons() == ["fits_category", "table_yes"]


def test_a_ruling_can_be_changed(table):
    game = table().play("round", seen("red", "clock", "nothing"))
    for fits in (True, False):
        game.do("rule", claim="c1", fits=fits).do("rule", claim="c2", fits=fits)
    assert game.reasons() == ["table_no", "table_no"]


def test_a_house_rule_beats_the_pack_and_yields_to_the_table(table):
    first = table().play("round", seen("red", "pillow")).do("rule", claim="c1", fits=True)
    rules = [house_rule_from(first.game, "c1")]
    later = table(house_rules=rules).play("round", seen("red", "pillow"))
    assert later.reasons() == ["house_yes"]
    assert later.do("rule", claim="c1", fits=False).reasons() == ["table_no"]
    assert table(house_rules=rules).play("hard", seen("red", "pillow")).reasons() == ["wrong_category"]


@pytest.fixture
def unnamed(home, tmp_path):
    return Library(home, make_pack(tmp_path, boards=1, items=(), complete=False))


def test_a_tick_settles_the_spot_for_all_and_is_remembered_for_that_task(unnamed):
    x, y = PLACES["ball"]
    game = Table(unnamed).play("round", seen("red", "ball", "book"), seen("blue", (x + 10, y)))
    game.do("rule", claim="c2", fits=False).do("all_good", player=0)
    assert game.reasons(1) == ["table_yes"]
    remember_spots(unnamed, game.game.round, "en")
    assert Table(unnamed).play("round", seen("red", "ball", "book")).reasons() == ["house_yes", "house_no"]
    assert Table(unnamed).play("soft", seen("red", "ball")).reasons() == ["unknown_item"]


def test_a_wrong_tick_is_mended_by_ruling_again(unnamed):
    for fits in (True, False):
        game = Table(unnamed).play("round", seen("red", "book")).do("rule", claim="c1", fits=fits)
        remember_spots(unnamed, game.game.round, "en")
    assert [tick.fits for tick in unnamed.board("room1").ticks] == [False]


def test_a_name_teaches_the_board_for_every_task(unnamed):
    game = Table(unnamed).play("round", seen("red", "book"), seen("blue", "book"))
    game.do("name_thing", claim="c1", name="book")
    assert game.reasons(0) == game.reasons(1) == ["wrong_category"]
    assert Table(unnamed, level=2).play("B", seen("red", "book")).reasons() == ["fits_letter"]


def test_a_second_name_mends_the_first_but_a_part_is_added(unnamed):
    game = Table(unnamed).play("round", seen("red", "bicycle"))
    game.do("name_thing", claim="c1", name="bison").do("name_thing", claim="c1", name="bicycle")
    Table(unnamed).play("round", seen("red", "bicycle")).do("name_thing", claim="c1", name="wheel")
    assert [item.name_in("en") for item in unnamed.board("room1").items] == ["bicycle", "wheel"]
