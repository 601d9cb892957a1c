"""What a move teaches a board is done and undone with it."""

import errno
import os
import shutil

import pytest
from fastapi.testclient import TestClient

from annotations import Item, Pack
from service.api.app import create_app
from service.home import Home
from service.library import Library
from tests.service.table import PLACES, make_pack, picture, players, seen, square
from vision import encode_jpeg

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


def test_a_new_picture_under_the_same_id_starts_clean(rooms_library, play):
    game = play("book").do("name_thing", claim="c1", name="book").see(seen("red", "book", "bed"))
    game.do("rule", claim="c2", fits=False).do("all_good")
    other = rooms_library.board("room1").model_copy(update={"items": ()})
    rooms_library.own.remove("room1")
    rooms_library.own.save(other, encode_jpeg(picture(2)))
    refused = game.post("/moves", json={"type": "name_thing", "claim": "c2", "name": "bed"})
    assert refused.json()["error"]["code"] == "picture_changed"
    game.do("finish_round")
    assert rooms_library.board("room1") == other


@pytest.mark.parametrize("full", ["the store", "the pack"])
@pytest.mark.parametrize("step", ["name_thing", "finish_round", "undo"])
def test_on_a_full_disk_a_step_is_made_whole_or_not_at_all(
    rooms_library, rooms_client, play, monkeypatch, step, full
):
    game = play("book").do("rule", claim="c1", fits=True)
    if step == "undo":
        game.do("finish_round")
    path = "/undo" if step == "undo" else "/moves"
    move = {"type": step} | ({"claim": "c1", "name": "bison"} if step == "name_thing" else {})

    def all_that_is_kept():
        on_disk = Pack.open(rooms_library.own.folder).boards["room1"]
        return rooms_client.get(game.url).json()["version"], rooms_library.board("room1"), on_disk

    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before, database = all_that_is_kept(), rooms_client.app.state.context.database
    with monkeypatch.context() as patch:
        if full == "the store":
            database.rows("PRAGMA query_only = ON")
        else:
            patch.setattr(os, "fsync", no_space)
        assert game.post(path, json=move).status_code == 507
    database.rows("PRAGMA query_only = OFF")
    assert all_that_is_kept() == before
    game.post(path, json=move).raise_for_status()
    assert all(now != then for now, then in zip(all_that_is_kept(), before, strict=True))


def test_a_crash_at_any_step_keeps_a_move_and_its_name_together(
    rooms_library, home, play, monkeypatch, tmp_path_factory
):
    def copying_first(step):
        """A copy of the folders is what a process killed at that moment would leave."""

        def copy_and_go_on(*arguments):
            crashes.append(crash := tmp_path_factory.mktemp("crash"))
            shutil.copytree(home.folder, crash / "home")
            shutil.copytree(rooms_library.own.folder, crash / "pack")
            return step(*arguments)

        return copy_and_go_on

    def after_a_restart(crash):
        library = Library(Home(crash / "home"), crash / "pack")
        with TestClient(create_app(library)) as restarted:
            return restarted.get(game.url).json()["version"], "bison" in names(library)

    game, crashes = play("book"), []
    with monkeypatch.context() as patch:
        for step in ("fsync", "rename", "replace"):
            patch.setattr(os, step, copying_first(getattr(os, step)))
        game.do("name_thing", claim="c1", name="bison").post("/undo").raise_for_status()
    assert set(map(after_a_restart, crashes)) == {(2, False), (3, True), (4, False)}


def test_an_undo_says_what_it_took_back(play):
    game = play("book").do("name_thing", claim="c1", name="bison").do("rule", claim="c1", fits=True)
    game.do("add_token", player=0, board_xy=PLACES["bed"]).do("remove_claim", claim="c2").do("finish_round")
    assert game.snapshot["undone"] is None
    told = [game.post("/undo").json()["undone"] for _ in range(7)]
    assert [(each["what"], each["name"]) for each in told] == [
        ("round", None),
        ("token_removed", None),
        ("token_added", None),
        ("ruling", "bison"),
        ("name", "bison"),
        ("photo", None),
        ("task", None),
    ]


def test_a_tick_that_the_board_has_lost_stops_counting_in_an_open_round(rooms_library, rooms_client, play):
    earlier = play("book").do("rule", claim="c1", fits=True).do("finish_round")
    open_, finished = play("book"), play("book").do("finish_round")
    assert open_.round["claims"][0]["reason"]["code"] == "house_yes"
    rooms_library.own.save(rooms_library.board("room1").model_copy(update={"ticks": ()}))
    assert rooms_client.get(open_.url).json()["state"]["round"]["claims"][0]["verdict"] == "ask"
    for game in (earlier, finished):
        assert rooms_client.get(f"{game.url}/rounds/1").json()["claims"][0]["verdict"] == "valid"


def test_a_name_beats_a_tick_of_the_same_round(rooms_library, play):
    game = play("book").do("rule", claim="c1", fits=True).do("name_thing", claim="c1", name="ladder")
    game.do("finish_round")
    assert rooms_library.board("room1").ticks == ()
    assert play("book").round["claims"][0]["verdict"] != "valid"
