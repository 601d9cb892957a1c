"""A game whose record is unsound is marked, can be deleted, and leaves the others alone."""

import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from service.store.backup import back_up
from tests.service.table import PLACES, picture, seen
from vision import encode_jpeg

EVENT = "game = :game AND version"
DAMAGE = {
    "an event cut short": f"UPDATE events SET body = substr(body, 1, 40) WHERE {EVENT} = 2",
    "an event cut inside a letter": f"UPDATE events SET body = CAST(x'7b22c3' AS TEXT) WHERE {EVENT} = 2",
    "an undo cut short": f"UPDATE events SET body = '{{' WHERE {EVENT} = 4",
    "the first event lost": f"DELETE FROM events WHERE {EVENT} = 1",
    "a middle event lost": f"DELETE FROM events WHERE {EVENT} = 3",
    "the last event lost": f"DELETE FROM events WHERE {EVENT} = 5",
    "the set-up cut short": "UPDATE games SET setup = substr(setup, 1, 40) WHERE id = :game",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_only_that_game_is_lost(new_game, rooms_library, home, tmp_path, damage):
    sound, game = (new_game().do("set_task", categories=["round"]).see(seen("red", "apple")) for _ in "12")
    game.do("add_token", player=0, board_xy=PLACES["ball"]).post("/undo")
    game.do("add_token", player=0, board_xy=PLACES["clock"])
    with closing(sqlite3.connect(home.store)) as store, store:
        store.execute(damage, {"game": game.snapshot["id"]})

    (sentence,) = back_up(home, tmp_path / "backup.zip")
    assert "1 of its games" in sentence
    with TestClient(create_app(rooms_library)) as restarted:
        game.client = restarted
        assert [each["damaged"] for each in restarted.get("/api/games").json()] == [True, False]
        assert restarted.get(sound.url).json()["state"] == sound.snapshot["state"]
        for refused in (restarted.get(game.url), game.post("/undo")):
            assert (refused.status_code, refused.json()["error"]["code"]) == (422, "damaged_game")
        assert restarted.delete(game.url).status_code == 204
        assert [each["id"] for each in restarted.get("/api/games").json()] == [sound.snapshot["id"]]


def test_a_backup_notices_a_picture_that_is_spoilt_inside_a_sound_store(new_game, home, tmp_path):
    new_game().do("set_task", categories=["round"])
    assert back_up(home, tmp_path / "sound.zip") == []
    with closing(sqlite3.connect(home.store)) as store, store:
        store.execute("UPDATE pictures SET jpeg = zeroblob(length(jpeg))")
    (sentence,) = back_up(home, tmp_path / "spoilt.zip")
    assert "1 of its pictures" in sentence


def test_a_damaged_check_leaves_the_others_in_the_history(rooms_client, home):
    for name in ("first.jpg", "second.jpg"):
        photo = {"photo": (name, encode_jpeg(picture(1)))}
        rooms_client.post("/api/score", files=photo, data={"category": "round"}).raise_for_status()
    with closing(sqlite3.connect(home.store)) as store, store:
        store.execute("UPDATE checks SET result = substr(result, 1, 40) WHERE id = 2")
    assert [check["photo"] for check in rooms_client.get("/api/checks").json()] == ["first.jpg"]
