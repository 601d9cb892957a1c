import pytest

from annotations import Board, Item
from service.boards.examples import example_for
from tests.service.table import square


def board_with(**item):
    items = [Item(id="thing", region=square((50, 50), 10), **item)]
    return Board(id="room", picture="room.jpg", size=(100, 100), items=items)


@pytest.mark.parametrize(
    ("language", "letter", "name"),
    [("en", "S", "sun"), ("en", "K", "key"), ("de", "S", "Saft"), ("it", "C", "casa"), ("en", "X", None)],
)
def test_an_example_has_the_letters_usual_sound(language, letter, name):
    example = example_for(letter, language, board_with())
    assert (example and example.name) == name


@pytest.mark.parametrize("item", [{"meaning": "sun"}, {"names": {"en": ["star", "sun"]}}])
def test_an_example_gives_away_nothing_in_the_picture(item):
    assert example_for("S", "en", board_with(**item)).name == "saw"
