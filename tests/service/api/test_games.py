import csv
import io
import json
import time

import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from tests.service.table import PLACES, picture, players, seen
from vision import encode_jpeg, load_picture
from vision.simulate import Counter, Layout, simulate


def code(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.fixture
def game(new_game):
    return new_game().do("set_task", categories=["round"])


@pytest.fixture(scope="module")
def shot():
    tokens = tuple(Counter("red", PLACES[name]) for name in ("apple", "pillow"))
    return simulate([Layout(picture(1), tokens, border="red")])


def test_a_repeated_request_counts_once(game):
    game.do("call_time")
    version, move = game.snapshot["version"], {"type": "add_token", "player": 0, "board_xy": PLACES["apple"]}
    for _ in range(2):
        assert game.post("/moves", json=move, key="same", version=version).is_success
    assert (len(game.round["claims"]), game.snapshot["version"]) == (1, version + 1)


def test_a_repeated_start_makes_one_game(rooms_client):
    for _ in range(2):
        rooms_client.post("/api/games", json={"players": players("red")}, headers={"Idempotency-Key": "same"})
    assert len(rooms_client.get("/api/games").json()) == 1


@pytest.mark.parametrize("version", [0, 99])
def test_a_stale_request_is_refused(game, version):
    assert code(game.post("/moves", json={"type": "call_time"}, version=version)) == (409, "stale")


def test_lists_written_side_by_side_are_not_stale_until_the_next_round(new_game):
    game = new_game(level=3).do("set_task", letters=["b"])
    version = game.snapshot["version"]

    def write(player):
        return game.post(
            "/moves", json={"type": "write_list", "player": player, "words": ["ball"]}, version=version
        )

    assert [write(0).status_code, write(1).status_code] == [200, 200]
    game.do("call_time").do("finish_round").do("set_task", letters=["b"])
    assert code(write(0)) == (409, "stale")


def test_no_route_gives_a_list_away_before_time(new_game, rooms_client):
    game = new_game(level=3).do("set_task", letters=["b"]).do("write_list", player=0, words=["banana"])
    for path in ("", "/rounds/1", "/rounds/1/hints", "/export.json", "/export.csv"):
        assert "banana" not in rooms_client.get(game.url + path).text
    assert "banana" not in rooms_client.get("/api/games").text


def test_lists_show_when_the_time_runs_out_with_no_move(new_game, rooms_client, monkeypatch):
    game = new_game(level=3).do("set_task", letters=["B"]).do("start_timer")
    game.do("write_list", player=0, words=["ball"])
    assert rooms_client.get(game.url).json()["state"]["round"]["claims"] == []
    later = time.time() + 121
    monkeypatch.setattr(time, "time", lambda: later)
    [claim] = rooms_client.get(game.url).json()["state"]["round"]["claims"]
    assert claim["word"] == "ball"


def test_undo_goes_back_through_a_finished_round(game):
    before = game.see(seen("red", "apple"), seen("blue")).round
    assert game.do("finish_round").post("/undo").json()["state"]["round"] == before
    game.post("/undo")
    game.post("/undo")
    assert code(game.post("/undo")) == (422, "nothing_to_undo")


def test_a_game_resumes_after_a_restart(game, rooms_library):
    game.see(seen("red", "apple", "clock"))
    with TestClient(create_app(rooms_library)) as restarted:
        assert restarted.get(game.url).json()["state"] == game.snapshot["state"]


def test_a_photo_is_scored_and_only_the_straightened_board_is_kept(game, shot, rooms_client):
    game.post("/photos", files={"photo": encode_jpeg(shot.pixels)}).raise_for_status()
    assert sorted((each["item"], each["verdict"]) for each in game.round["claims"]) == [
        ("apple", "valid"),
        ("pillow", "invalid"),
    ]
    kept = load_picture(
        rooms_client.get(f"{game.url}/pictures/{game.round['sheets'][0]['straightened']}").content
    )
    assert kept.shape[1] / kept.shape[0] == pytest.approx(1120 / 800, abs=0.01)


def test_corners_can_be_placed_by_hand(game, shot):
    form = {"corners": json.dumps(shot.boards[0].corners), "player": 1}
    game.post("/photos", files={"photo": encode_jpeg(shot.pixels)}, data=form).raise_for_status()
    assert [score["valid"] for score in game.round["scores"]] == [0, 1]
    assert code(game.post("/photos", files={"photo": b""}, data={"corners": "[1]"})) == (422, "bad_corners")


def test_a_finished_round_outlives_its_board(game, rooms_client, rooms_library):
    printed = game.see(seen("red", "apple"), seen("blue")).round["picture"]["printed"]
    game.do("finish_round")
    rooms_library.own.remove("room1")
    assert rooms_client.get(f"{game.url}/rounds/1").json()["claims"][0]["item"] == "apple"
    assert rooms_client.get(f"{game.url}/pictures/{printed}").is_success


def test_hints_show_what_nobody_found_first(game, rooms_client):
    game.see(seen("red", "apple"))
    hints = rooms_client.get(f"{game.url}/rounds/1/hints").json()
    assert (hints[0]["name"], hints[0]["found_by"]) == ("ball", [])
    assert (hints[-1]["name"], hints[-1]["found_by"]) == ("apple", [0])


def test_a_house_rule_is_kept_and_withdrawn(game, new_game, rooms_client):
    def verdict():
        later = new_game().do("set_task", categories=["round"]).see(seen("red", "clock"))
        return later.round["claims"][0]["verdict"]

    game.see(seen("red", "clock"))
    assert code(rooms_client.post(f"{game.url}/house-rules", json={"claim": "c1"})) == (422, "no_ruling")
    game.do("rule", claim="c1", fits=True)
    rule = rooms_client.post(f"{game.url}/house-rules", json={"claim": "c1"}).json()
    assert (verdict(), rooms_client.get("/api/house-rules").json()) == ("valid", [rule])
    rooms_client.delete(f"/api/house-rules/{rule['id']}")
    assert verdict() == "ask"


def test_names_stay_text_in_csv(new_game, rooms_client):
    game = new_game(players=[{"name": '=1+1,"é', "colour": "red"}]).do("set_task", categories=["round"])
    game.see(seen("red", "apple")).do("finish_round")
    [row] = csv.DictReader(
        io.StringIO(rooms_client.get(f"{game.url}/export.csv").content.decode("utf-8-sig"))
    )
    assert (row["player"], row["item"], row["points"]) == ("'=1+1,\"é", "apple", "1")


def test_csv_comes_with_semicolons_for_continental_excel(new_game, rooms_client):
    game = new_game(players=[{"name": "Ann; Bo", "colour": "red"}]).do("set_task", categories=["round"])
    game.see(seen("red", "apple")).do("finish_round")
    text = rooms_client.get(f"{game.url}/export.csv?separator=semicolon").content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text), delimiter=";")
    assert (row["player"], row["item"]) == ("Ann; Bo", "apple")


def test_a_deleted_game_leaves_no_picture_on_disk(game, rooms_client, home):
    jpeg = rooms_client.get(f"{game.url}/pictures/{game.round['picture']['printed']}").content
    assert rooms_client.delete(game.url).status_code == 204
    assert code(rooms_client.get(game.url)) == (404, "unknown_game")
    assert not any(jpeg[9000:9032] in file.read_bytes() for file in home.folder.glob("spotscore.db*"))


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ({"type": "set_task", "categories": ["fluffy"]}, (422, "unknown_category")),
        ({"type": "choose_picture", "board": "attic"}, (404, "unknown_board")),
        ({"type": "finish_round"}, (409, "wrong_phase")),
        ({"type": "vote", "player": 0, "yes": True}, (422, "no_vote")),
        ({"type": "juggle"}, (422, "bad_request")),
    ],
)
def test_a_refused_move_changes_nothing(game, rooms_client, move, refusal):
    assert code(game.post("/moves", json=move)) == refusal
    assert rooms_client.get(game.url).json()["version"] == 1


def test_a_players_word_does_not_make_the_hosts_pause_stale(new_game):
    game = new_game(level=3).do("set_task", letters=["b"]).do("start_timer")
    version = game.snapshot["version"]
    game.do("write_list", player=0, words=["ball"])
    assert game.post("/moves", json={"type": "pause_timer"}, version=version).is_success
