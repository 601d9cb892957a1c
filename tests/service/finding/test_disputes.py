"""Votes, rulings and what is remembered of them."""

import pytest

from annotations import Item
from service.games.finding.effects import house_rule_from
from service.library import Library
from tests.service.table import PLACES, Table, make_pack, players, seen, square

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


def test_a_refused_token_does_not_count_as_something_else(table):
    game = table().play("moves", seen("red", "wheel"))
    assert voted(game, False, False) == ("refused", "invalid")
    assert game.do("mean_item", claim="c1", item_id="wheel").reasons() == ["fits_category"]


def test_a_retake_keeps_what_was_said_about_tokens_that_have_not_moved(table):
    game = table().play("round", seen("red", "pillow", "book", "bed"))
    game.do("name_thing", claim="c1", name="coin").do("rule", claim="c2", fits=True, alone=True)
    game.do("rule", claim="c3", fits=True, alone=True)
    x, y = PLACES["pillow"]
    game.photo(seen("red", "book", (x + 3, y), "banana"))
    assert game.reasons() == ["table_yes", "fits_category", "wrong_category"]


def test_a_token_that_turns_out_to_be_ones_own_is_still_judged(table):
    game = table(players=players("red", "blue", tokens=2))
    game.play("round", seen("red", "apple", "book", "pillow", ["blue", "apple-2"])).do("all_good")
    assert game.reasons() == ["fits_category", "wrong_category", "wrong_category", "duplicate"]
    assert game.round.scores[0].put_away == 1


def test_another_players_token_is_not_taken_back(table):
    game = table().play("round", seen("red", "apple", ["blue", "ball"])).do("rule", claim="c2", fits=False)
    assert (game.round.scores[0].put_away, game.round.scores[0].take_back) == (1, 0)


def test_a_cross_on_an_empty_spot_leaves_a_token_on_the_thing_beside_it(table):
    x, y = PLACES["apple"]
    game = table().play("round", seen("red", (x, y - 92)), seen("blue", (x, y - 55)))
    game.do("rule", claim="c1", fits=False)
    assert (game.reasons(0), game.reasons(1)) == (["table_no"], ["fits_category"])


def test_a_cross_on_a_second_apple_leaves_it_to_others_and_to_later_games(home, tmp_path):
    library = Library(home, make_pack(tmp_path, complete=False))
    game = Table(library).play("round", seen("red", "apple", "apple-2"), seen("blue", "apple-2"))
    game.do("rule", claim="c2", fits=False)
    assert (game.reasons(0), game.reasons(1)) == (["fits_category", "table_no"], ["fits_category"])
    game.remember_spots()
    assert Table(library).play("round", seen("red", "apple-2")).reasons() == ["fits_category"]


def test_an_item_without_a_name_can_be_ruled_on_once_it_is_meant(home, tmp_path):
    blob = Item(id="blob", region=square(PLACES["ball"], 60))
    game = Table(Library(home, make_pack(tmp_path, items=(blob,)))).play("round", seen("red", "ball"))
    game.do("mean_item", claim="c1", item_id="blob").do("rule", claim="c1", fits=True)
    assert game.reasons() == ["table_yes"]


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
    game.remember_spots()
    assert Table(unnamed).play("round", seen("red", "ball", "book")).reasons() == ["house_yes", "house_no"]
    assert Table(unnamed).play("soft", seen("red", "ball")).reasons() == ["unknown_item"]


def test_a_wrong_tick_is_mended_by_ruling_again(unnamed):
    for fits in (True, False):
        game = Table(unnamed).play("round", seen("red", "book")).do("rule", claim="c1", fits=fits)
        game.remember_spots()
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


def test_naming_a_part_leaves_the_player_who_named_the_whole(unnamed):
    game = Table(unnamed).play("round", seen("red", "bicycle"), seen("blue", "bicycle"))
    game.do("name_thing", claim="c1", name="bicycle").do("name_thing", claim="c2", name="wheel")
    assert [claim.item for claim in game.round.claims] == ["bicycle", "wheel"]
