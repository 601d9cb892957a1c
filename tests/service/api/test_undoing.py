"""An undo also takes back what the move taught a board."""

import pytest

from annotations import Item
from service.library import Library
from tests.service.table import PLACES, make_pack, players, seen, square

BLOB = Item(id="blob", region=square(PLACES["ball"], 60))


@pytest.fixture
def rooms_library(home, tmp_path):
    return Library(home, make_pack(tmp_path, boards=1, items=(BLOB,), complete=False))


@pytest.fixture
def play(new_game):
    def play(place):
        return new_game(players=players("red")).do("set_task", categories=["round"]).see(seen("red", place))

    return play


def names(library):
    return [item.name_in("en") for item in library.board("room1").items]


@pytest.mark.parametrize("place", ["book", "ball"], ids=["on nothing", "on a nameless region"])
def test_names_go_one_by_one_even_after_a_restart(rooms_library, play, place):
    game, boards = play(place), [rooms_library.board("room1")]
    for name in ("bison", "bicycle"):
        game.do("name_thing", claim="c1", name=name)
        assert name in names(rooms_library)
        boards.append(rooms_library.board("room1"))
    rooms_library.own.stamps = {}
    rooms_library.refresh()
    for before in reversed(boards[:-1]):
        game.post("/undo").raise_for_status()
        assert rooms_library.board("room1") == before


def test_a_repeated_undo_takes_back_one_name(rooms_library, play):
    game = play("book").do("name_thing", claim="c1", name="bison").do("name_thing", claim="c1", name="bus")
    for _ in range(2):
        game.post("/undo", key="once").raise_for_status()
    assert names(rooms_library) == [None, "bison"]


@pytest.mark.parametrize("edit", ["redrawn", "given a part"])
def test_a_thing_that_was_edited_since_stays(rooms_library, play, edit):
    game = play("book").do("name_thing", claim="c1", name="book")
    board = rooms_library.board("room1")
    book = board.items[-1]
    if edit == "redrawn":
        items = (BLOB, book.model_copy(update={"region": BLOB.region}))
    else:
        items = (book, BLOB.model_copy(update={"part_of": book.id}))
    rooms_library.own.save(board.model_copy(update={"items": items}))
    game.post("/undo").raise_for_status()
    assert rooms_library.board("room1").items == items


def test_a_removed_board_does_not_stop_an_undo(rooms_library, play):
    game = play("book").do("name_thing", claim="c1", name="book").do("finish_round")
    rooms_library.own.remove("room1")
    assert [game.post("/undo").status_code for _ in range(2)] == [200, 200]


def test_reopening_a_round_brings_back_the_answers_from_before_it(rooms_library, play):
    def answers():
        return [tick.fits for tick in rooms_library.board("room1").ticks]

    first = play("book").do("rule", claim="c1", fits=True).do("finish_round")
    second = play("book").do("rule", claim="c1", fits=False).do("finish_round")
    assert answers() == [False]
    second.post("/undo")
    assert answers() == [True]
    first.post("/undo")
    assert answers() == []
