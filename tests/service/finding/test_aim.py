"""A token stands for what the child most likely aimed at."""

import pytest

from annotations import Item
from service.library import Library
from service.rules.finding.game import apply
from tests.service.table import SIZE, Table, make_pack, seen, square

FOOD = ["apple", "banana", "cake", "cheese", "pear", "pizza"]
MEALS = [(150 + 150 * n, 120) for n in range(len(FOOD))]
WALLS = [(100 + 100 * n, 700) for n in range(10)]
CARROT, SHIP, HULL, COIN = (200, 400), (600, 380), (600, 420), (900, 400)
NEAR_CARROT, BESIDE_CARROT = (224, 400), (236, 400)
"""About 1 mm and 4 mm off its edge."""


def thing(meaning, region, **more):
    return Item(id=meaning, meaning=meaning, names={"en": (meaning,)}, region=region, **more)


@pytest.fixture
def wall(home, tmp_path):
    items = (
        thing("wall", square((SIZE[0] / 2, SIZE[1] / 2), 600)),
        *(thing(name, square(place, 25)) for name, place in zip(FOOD, MEALS, strict=True)),
        thing("carrot", square(CARROT, 20)),
        thing("ship", square(SHIP, 80)),
        thing("hull", square(HULL, 40), part_of="ship"),
        thing("coin", square(COIN, 20)),
        thing("lemon", square((COIN[0] + 50, COIN[1]), 20)),
    )
    library = Library(home, make_pack(tmp_path, items=items))
    return lambda **choices: Table(library, **choices)


def last(game):
    claim = game.claims()[-1]
    return claim.item, claim.verdict


def test_a_carrot_under_the_rim_is_likelier_than_the_wall_under_the_centre(wall):
    [claim] = wall().play("edible", seen("red", NEAR_CARROT)).claims()
    assert (claim.item, claim.verdict) == ("carrot", "valid")
    assert claim.outline == "/api/boards/room1/outlines?item=carrot"
    assert [each.name for each in claim.options] == ["carrot", "wall"]
    assert sum(each.likelihood for each in claim.options) == pytest.approx(1, abs=0.01)


def test_good_tokens_vouch_for_another_and_scattered_ones_do_not(wall):
    assert last(wall().play("edible", seen("red", *MEALS, BESIDE_CARROT))) == ("carrot", "valid")
    assert last(wall().play("edible", seen("red", *WALLS, BESIDE_CARROT)))[1] == "invalid"
    assert last(wall().play("edible", seen("red", *WALLS, CARROT))) == ("carrot", "valid")


def test_a_token_squarely_on_a_wrong_thing_is_not_saved_by_its_neighbour(wall):
    assert last(wall().play("edible", seen("red", *MEALS, (COIN[0] + 3, COIN[1])))) == ("coin", "invalid")


@pytest.mark.parametrize(
    ("fits", "reasons"), [(True, ["table_yes", "duplicate"]), (False, ["table_no", "fits_category"])]
)
def test_a_token_between_two_things_is_asked_about_and_the_answer_is_for_it_alone(wall, fits, reasons):
    game = wall().play("edible", seen("red", (COIN[0] + 25, COIN[1])), seen("blue", (COIN[0] + 50, COIN[1])))
    assert game.claims()[0].reason.message == "Did you mean a lemon?"
    game.do("rule", claim="c1", fits=fits).do("add_token", player=0, board_xy=(COIN[0] + 50, COIN[1]))
    assert game.reasons() == reasons
    assert game.reasons(1) == ["fits_category"]


@pytest.mark.parametrize(
    ("task", "name", "verdict"),
    [("edible", "ship", "invalid"), ("hard", "ship", "valid"), ("H", "hull", "valid")],
)
def test_a_child_names_the_whole_unless_it_is_the_part_that_fits(wall, task, name, verdict):
    assert last(wall(level=1 + (len(task) == 1)).play(task, seen("red", HULL))) == (name, verdict)


def test_overruling_a_refusal_makes_the_token_count(wall):
    game = wall().play("edible", seen("red", *WALLS[:5], COIN))
    assert game.do("rule", claim="c6", fits=True).reasons()[-1] == "table_yes"


def test_a_token_stored_without_likelihoods_keeps_the_verdict_of_its_centre(wall):
    game = wall().task("edible")
    before, event = game.game, game.photo(seen("red", NEAR_CARROT, HULL)).events[-1]
    released = {key: {"__all__": {"likelihood", "part_of"}} for key in ("candidates", "neighbours")}
    game.game = apply(before, type(event)(**event.model_dump(exclude={"claims": {"__all__": released}})))
    assert [(each.item, each.verdict) for each in game.claims()] == [("wall", "invalid"), ("hull", "invalid")]
