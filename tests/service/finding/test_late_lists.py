"""Nobody writes while the timer is paused, or after seeing another's list."""

import pytest

from service.limits import LIST_WORDS
from tests.service.finding.test_lists import written


def send(game, words):
    return game.do("write_list", player=1, words=words.split(), by_host=False)


def words(game):
    """Those that are on the second player's list, and those that wait."""
    return [claim.word for claim in game.claims(1)], [word for each in game.round.late for word in each.words]


@pytest.fixture
def rung(table):
    return written(table(level=3), "B", "ball,bicycle", "bed")


@pytest.mark.parametrize("by_host", [False, True])
def test_a_paused_timer_stops_the_pens(table, refused, by_host):
    game = table(level=3).task("B").do("start_timer").do("pause_timer")
    with refused("timer_paused"):
        game.do("write_list", player=1, words=["ball"], by_host=by_host)
    assert send(game.do("start_timer"), "ball").round.claim_counts == (0, 1)


def test_in_the_grace_a_last_word_counts_unless_it_may_be_copied(rung):
    rung.now += 2
    assert words(send(rung, "bed book Balls bike")) == (["bed", "book"], ["Balls", "bike"])


def test_a_late_list_waits_for_the_host_and_takes_nothing_off(rung, refused):
    rung.now += 60
    assert words(send(rung, "book banana")) == (["bed"], ["book", "banana"])
    with refused("late_list"):
        rung.do("finish_round")
    assert words(rung.do("settle_late", player=1, accept=True)) == (["bed", "book", "banana"], [])
    with refused("no_late_list"):
        rung.do("settle_late", player=1, accept=True)


def test_refused_words_are_not_asked_about_when_the_phone_sends_them_again(rung):
    rung.now += 60
    send(rung, "bed book").do("settle_late", player=1, accept=False)
    assert words(send(rung, "bed book")) == (["bed"], [])
    assert rung.do("finish_round").view.standings[1].points == 3


def test_ticks_cannot_make_a_list_too_long(table, refused):
    game = written(table(level=3), "B", ",".join(["ball"] * (LIST_WORDS - 1)))
    game.do("tick_word", word="bed", players=[0])
    with refused("list_full"):
        game.do("tick_word", word="book", players=[0, 1])
