"""From setting up to the winner."""

import pytest

from service.rules.finding.setup import Player
from tests.service.table import PLACES, players, seen


@pytest.mark.parametrize(
    ("ages", "tokens"),
    [([3], 10), ([4], 10), ([5], 10), ([6], 15), ([8], 15), ([9], 20), ([], 20), ([4, 7], 15)],
)
def test_starting_tokens_go_by_the_oldest(ages, tokens):
    assert Player(name="Red", colour="red", ages=ages).starting_tokens == tokens


def test_the_host_may_set_any_number():
    assert Player(name="Red", colour="red", ages=[4], tokens=33).starting_tokens == 33


@pytest.mark.parametrize(("level", "seconds"), [(1, 60), (2, 60), (3, 120)])
def test_time_by_level(table, level, seconds):
    assert table(level=level).round.timer.left == seconds


def test_level_1_offers_the_neighbours_of_the_spin(table):
    game = table().do("spin")
    wheel, spin = game.view.wheel, game.round.spin
    assert game.round.phase == "choose"
    assert spin == tuple(wheel[(wheel.index(spin[1]) + step) % 13] for step in (-1, 0, 1))
    assert game.task(spin[0]).round.task.categories == (spin[0],)


def test_the_spinner_offers_only_letters_with_four_items(table):
    game = table(level=2)
    letters = {game.do("spin").round.task.letters[0] for _ in range(20)}
    assert "B" in letters
    assert not letters & set("AEHXZ")


def test_a_real_wheel_gives_all_three_in_easy_play(table):
    assert table(easy=True).task("wood", "soft", "hard").round.task.categories == ("wood", "soft", "hard")


def test_the_task_must_suit_the_level(table, refused):
    with refused("wrong_level"):
        table().task("B")


def test_the_timer_pauses_and_runs_out(table):
    game = table().task("round").do("start_timer")
    game.now += 50
    game.do("pause_timer").now += 500
    assert (game.round.phase, game.round.timer.left) == ("play", 10)
    game.do("start_timer").now += 10
    assert game.round.phase == "review"


def test_valid_tokens_leave_and_the_others_go_back(table):
    game = table().play("round", seen("red", "apple", "ball", "pillow"), seen("blue"))
    assert [(score.put_away, score.take_back) for score in game.round.scores] == [(2, 1), (0, 0)]
    assert [each.tokens for each in game.do("finish_round").view.standings] == [18, 20]


def test_pictures_come_round_again_and_the_spinner_passes_on(table):
    game, rounds = table(), []
    for _ in range(3):
        rounds.append((game.round.picture.number, game.round.spinner))
        game.play("round", seen("red"), seen("blue")).do("finish_round")
    assert rounds == [(1, 0), (2, 1), (1, 0)]


def test_players_who_finish_together_share_the_win(table, refused):
    game = table(players=players("red", "blue", "green", tokens=1))
    game.play("round", seen("red", "apple"), seen("blue", "pillow"), seen("green", "ball")).do("finish_round")
    assert (game.view.winners, game.round) == ((0, 2), None)
    with refused("game_over"):
        game.do("spin")


def test_a_retake_replaces(table):
    game = table().play("round", seen("red", "apple"), seen("blue", "ball"))
    game.photo(seen("red", "apple", "wheel"))
    assert [score.valid for score in game.round.scores] == [2, 1]


@pytest.mark.parametrize(
    ("boards", "code"),
    [([seen("red")], "missing_board"), ([seen("red"), seen("blue", status="covered")], "covered_board")],
)
def test_an_unseen_board_is_not_passed_off_as_zero(table, refused, boards, code):
    game = table().play("round", *boards)
    with refused(code):
        game.do("finish_round")
    assert game.do("finish_round", anyway=True).round.number == 2


def test_questions_must_be_settled_first(table, refused):
    with refused("open_questions"):
        table().play("round", seen("red", "clock"), seen("blue")).do("finish_round", anyway=True)


def test_the_wrong_picture_is_said(table, refused):
    game = table().task("round")
    with refused("wrong_picture"):
        game.photo(seen("red", board="room2"))
    game.photo(seen("red"), seen("blue", board="room2"), seen("green"))
    assert [(each.code, each.border) for each in game.round.notices] == [
        ("wrong_picture", "blue"),
        ("whose_board", "green"),
    ]
    assert game.round.missing == (1,)


def test_without_a_border_the_tokens_name_the_owner(table):
    assert table().play("round", seen(None, "apple", colour="blue")).reasons(1) == ["fits_category"]


def test_counters_need_not_match_the_border(table):
    assert table().play("round", seen("red", "apple", colour="cream")).reasons() == ["fits_category"]


def test_repeated_colours_take_turns_and_a_retake_still_counts_once(table):
    game = table(players=players("red", "red", "red")).play("round", seen("red", "apple", "ball"))
    game.photo(seen("red", "ball", "apple")).photo(seen("red", "wheel"))
    assert [score.valid for score in game.round.scores] == [2, 1, 0]
    assert game.do("swap_boards", players=[1, 2]).round.missing == (1,)


def test_on_a_shared_board_teams_may_mark_one_item(table):
    game = table(shared_board=True).task("round").do("start_timer")
    game.photo(seen("green", ["red", "apple"], ["blue", "apple"], ["blue", "ball"]))
    assert [score.valid for score in game.round.scores] == [1, 2]
    assert (game.round.phase, game.round.missing) == ("play", ())


def test_a_shared_board_needs_a_colour_for_each_team(table, refused):
    with refused("same_colour"):
        table(shared_board=True, players=players("red", "red"))


def test_a_round_can_be_scored_with_no_photo(table):
    game = table().task("round").do("call_time")
    for player, place in [(0, "apple"), (0, "pillow"), (1, "ball"), (1, "book")]:
        game.do("add_token", player=player, board_xy=PLACES[place])
    game.do("move_token", claim=game.claims()[1].id, board_xy=PLACES["ball"])
    game.do("remove_claim", claim=game.claims(1)[1].id)
    assert [each.tokens for each in game.do("finish_round").view.standings] == [18, 19]
