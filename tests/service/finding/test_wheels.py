"""A wheel of the host's own, and how a task reaches the screens."""

import pytest

from annotations import Category
from service.rules.tasks import Task
from service.rules.tasks.wheels import CATEGORY_WHEEL


def test_the_usual_wheel_has_each_category_of_the_box_once():
    assert sorted(each.category for each in CATEGORY_WHEEL) == sorted(Category)


def test_the_spinner_keeps_to_the_hosts_wheel_and_skips_what_the_picture_lacks(table):
    game = table(level=2, wheel=["s", "Z", "a", "S"])
    assert game.view.wheel == ("S", "Z", "A")
    assert {game.do("spin").round.task.letters for _ in range(20)} == {("S",), ("A",)}


def test_easy_play_takes_the_neighbours_on_the_hosts_wheel(table):
    game = table(easy=True, wheel=["round", "wood", "soft", "edible"])
    assert game.do("set_task", fields=["round"]).round.task.fields == ("edible", "round", "wood")
    assert game.do("set_task", fields=["hard"]).round.task.fields == ("hard",)
    assert table(easy=True, wheel=["soft"]).do("spin").round.task.fields == ("soft",)


@pytest.mark.parametrize(("level", "wheel"), [(1, ["round", "B"]), (2, ["round"])])
def test_a_wheel_must_suit_the_level(table, refused, level, wheel):
    with refused("wrong_level"):
        table(level=level, wheel=wheel)


def test_a_task_comes_with_its_title_and_pictograms(table):
    asks = table().task("round", "soft").round.asks
    assert (asks.title["en"], asks.title["de"]) == ("Round or soft", "Rund oder weich")
    assert [each.pictogram for each in asks.fields] == [
        "/api/pictograms/round.svg",
        "/api/pictograms/soft.svg",
    ]
    assert table(level=2).task("b").round.asks.title["it"] == "Lettera B"


def test_a_task_of_the_box_is_stored_in_its_released_form():
    assert Task(letters=("B",)).model_dump(mode="json") == {"categories": [], "letters": ["B"]}
