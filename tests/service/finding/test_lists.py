"""Level 3."""

import pytest

from annotations import Item
from service.games.finding.effects import house_rule_from
from service.library import Library
from service.rules.judging.house import HouseRule
from tests.service.table import PLACES, Table, make_pack, players, square


def written(game, letter, *lists):
    game.task(letter).do("start_timer")
    for player, words in enumerate(lists):
        game.do("write_list", player=player, words=words.split(","), by_host=False)
    return game.do("call_time")


def points(game, player=0):
    return [claim.points for claim in game.claims(player)]


def test_three_points_alone_and_one_together(table):
    game = written(table(level=3), "B", "ball,book", "The Balls,bed,banana")
    assert (points(game, 0), points(game, 1)) == ([1, 3], [1, 3, 3])


def test_other_names_and_spellings_are_the_same_find(table):
    game = written(table(level=3), "S", "sofa,scissors", "settee,sizzors")
    assert points(game, 0) == points(game, 1) == [1, 1]
    assert game.claims(1)[1].taken_for == "scissors"


def test_a_word_counts_once_for_each_meaning(table):
    assert written(table(level=3), "H", "heart,hearts,heart").reasons() == [
        "fits_letter",
        "fits_letter",
        "duplicate",
    ]


def test_an_unknown_word_is_a_question_and_is_compared_word_to_word(table):
    game = written(table(level=3), "B", "buterfly,zebra", "butterfly,bucket")
    assert game.reasons() == ["unknown_word", "wrong_letter"]
    assert game.do("rule", claim="c1", fits=True).reasons(1) == ["table_yes", "unknown_word"]
    assert points(game.do("all_good"), 1) == [1, 3]


def test_two_spellings_on_one_paper_list_count_once(table):
    assert written(table(level=3), "B", "buterfly,butterfly").reasons() == ["unknown_word", "duplicate"]


def test_short_unknown_words_that_differ_in_sound_stay_apart(table):
    assert written(table(level=3), "B", "baa,bat").reasons() == ["unknown_word"] * 2


def test_the_letter_settles_a_spelling_that_is_near_two_items(home, tmp_path):
    items = tuple(
        Item(id=name, names={"en": [name]}, region=square((200, 200), 60)) for name in ("kit", "cot")
    )
    [claim] = written(Table(Library(home, make_pack(tmp_path, items=items)), level=3), "C", "kut").claims()
    assert (claim.taken_for, claim.verdict) == ("cot", "valid")


def test_seeing_a_thing_in_one_picture_is_no_house_rule(table, refused):
    rules = [HouseRule(key="butterfly", name="butterfly", topics=("en:B",), fits=True)]
    game = written(table(level=3, house_rules=rules), "B", "butterfly")
    assert game.reasons() == ["unknown_word"]
    assert not game.do("rule", claim="c1", fits=False).claims()[0].can_keep
    with refused("no_ruling"):
        house_rule_from(game.game, "c1")


def test_a_word_is_shown_on_its_item(table):
    game = written(table(level=3), "B", "ball")
    assert game.claims()[0].item_xy == pytest.approx(PLACES["ball"], abs=1)
    [claim] = game.do("mean_item", claim="c1", item_id="book").claims()
    assert claim.item_xy == pytest.approx(PLACES["book"], abs=1)
    assert [
        each.item_id for each in game.do("mean_item", claim="c1", item_id="ball").claims()[0].options
    ] == ["ball"]


def test_lists_are_withheld_until_time_is_up(table):
    game = (
        table(level=3).task("B").do("start_timer").do("write_list", player=0, words=["banana"], by_host=False)
    )
    assert "banana" not in game.view.model_dump_json()
    assert (game.round.claim_counts, game.round.scores) == ((1, 0), ())
    game.now += 120
    assert game.claims()[0].word == "banana"


def test_after_time_only_the_host_enters_lists(table):
    game = written(table(level=3), "B", "ball")
    game.now += 5
    assert points(game.do("write_list", player=1, words=["ball"], by_host=False), 1) == []
    assert points(game.do("write_list", player=1, words=["ball"]), 1) == [1]


def test_a_teacher_enters_a_word_once_and_ticks_the_teams(table):
    game = written(table(level=3, players=players("red", "blue", "green")), "B")
    game.do("tick_word", word="ball", players=[0, 1]).do("tick_word", word="Ball", players=[1, 2])
    assert [score.points for score in game.round.scores] == [0, 1, 1]


def test_most_points_after_five_rounds_wins_and_a_tie_is_shared(table):
    game = table(level=3, players=players("red", "blue", "green"))
    for _ in range(5):
        assert game.view.winners == ()
        written(game, "B", "ball", "book", "apple").do("finish_round")
    assert (game.view.winners, [each.points for each in game.view.standings]) == ((0, 1), [15, 15, 0])


def test_the_written_word_must_fit_and_is_the_one_quoted(table):
    game = written(table(level=3), "S", "couch,cowch", "sofa")
    assert [claim.reason.message for claim in game.claims()] == ["“Couch” does not start with S."] * 2
    assert points(game, 1) == [3]
    assert game.do("mean_item", claim="c1", item_id="sofa").reasons()[0] == "wrong_letter"


def test_a_ruling_on_a_word_that_does_not_fit_leaves_the_things_other_names_alone(table):
    game = written(table(level=3), "S", "couch", "sofa")
    assert game.do("rule", claim="c1", fits=False).reasons(1) == ["fits_letter"]
    game = written(table(level=3), "S", "couch", "sofa")
    assert game.do("rule", claim="c2", fits=True).reasons(0) == ["wrong_letter"]
