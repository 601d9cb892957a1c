import numpy as np
import pytest

from annotations import Board
from service.boards.naming import renamed_item, with_item
from service.library import Library
from tests.service.table import name_spot
from vision import encode_jpeg


@pytest.fixture
def library(home, tmp_path):
    """A red thing from (300, 300) to (440, 380), and a blue one that touches it on the right."""
    picture = np.full((700, 1000, 3), 235, np.uint8)
    picture[300:380, 300:440], picture[310:370, 440:500] = (0, 0, 200), (200, 0, 0)
    library = Library(home, tmp_path, create=True)
    library.own.save(Board(id="b", picture="b.jpg", size=(1000, 700), complete=False), encode_jpeg(picture))
    return library


def name_at(library, xy):
    under = library.regions("b").at(xy, 1).under
    return under and under.name_in("en")


def test_a_name_covers_the_whole_thing_in_every_language_and_is_kept(library):
    item = name_spot(library, "b", (370, 340), 28, " Bicicletta", "it")
    library = Library(library.home, library.own.folder)
    assert (item.id, item.meaning, library.board("b").complete) == ("bicicletta", "bicycle", False)
    assert [name_at(library, xy) for xy in [(310, 310), (430, 370), (470, 340)]] == [
        "bicycle",
        "bicycle",
        None,
    ]


def test_the_same_thing_named_again_is_not_doubled(library):
    first = name_spot(library, "b", (370, 340), 28, "bicycle", "en")
    assert name_spot(library, "b", (320, 330), 28, "bike", "en") == first
    assert library.board("b").items == (first,)


def test_a_part_or_a_neighbour_does_not_swallow_the_thing(library):
    name_spot(library, "b", (370, 340), 28, "bicycle", "en")
    name_spot(library, "b", (320, 360), 28, "wheel", "en")
    name_spot(library, "b", (450, 340), 28, "mouse", "en", "mouse.computer")
    assert [name_at(library, xy) for xy in [(370, 340), (320, 360), (430, 340)]] == [
        "bicycle",
        "wheel",
        "bicycle",
    ]
    assert library.board("b").items[-1].meaning == "mouse.computer"


def test_a_wrong_name_is_mended_in_place(library, refused):
    wrong = name_spot(library, "b", (370, 340), 28, "apple", "en")
    with refused("bad_name"):
        renamed_item(library.board("b"), wrong.id, " ", "en")
    right = renamed_item(library.board("b"), wrong.id, "bus", "en")
    assert (with_item(library.board("b"), right).items, right.region, right.meaning) == (
        (right,),
        wrong.region,
        "bus",
    )
