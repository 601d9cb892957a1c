import json

import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from service.library import Library
from tests.service.table import make_pack, picture
from vision import encode_jpeg, load_picture
from vision.enrol import matching_turn
from vision.simulate import Conditions, Layout, simulate


@pytest.fixture
def client(home, tmp_path):
    with TestClient(create_app(Library(home, make_pack(tmp_path, boards=1))), "http://localhost") as client:
        yield client


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_picture_comes_at_the_width_asked_for_and_is_not_sent_twice(client):
    url = client.get("/api/boards").json()[0]["picture_url"] + "&width=280"
    first = client.get(url)
    assert load_picture(first.content).shape == (200, 280, 3)
    assert client.get(url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert code_of(client.get("/api/boards/ghost/picture")) == (404, "unknown_board")


def test_completion_tells_homonyms_apart(client):
    found = client.get("/api/vocabulary", params={"start": "mous"}).json()
    mice = [each for each in found if each["name"] == "mouse"]
    assert len({each["hint"] for each in mice}) == 2 and mice[0]["names"]["it"][0] == "topo"


def test_a_preview_saves_nothing_and_a_better_photo_keeps_the_names_the_way_up_that_is_asked(client):
    shot = simulate([Layout(picture(1), border="red")], Conditions(turn=180))
    files = {"picture": ("photo.jpg", encode_jpeg(shot.pixels))}
    preview = client.post("/api/boards/preview", files=files).json()
    assert (preview["found"], preview["flaws"], preview["same_as"]["id"]) == (True, [], "room1")
    (before,) = client.get("/api/boards").json()
    ball = client.get("/api/boards/room1").json()["items"][0]
    one, two, three, four = preview["corners"]
    data = {"corners": json.dumps([four, one, two, three]), "replaces": "room1", "title": "Attic"}
    after = client.post("/api/boards", files=files, data=data).json()["board"]
    assert (after["item_count"], after["title"]) == (before["item_count"], "Attic")
    assert matching_turn(picture(1), load_picture(client.get(after["picture_url"]).content)) == 1
    (x, y), (turned_x, turned_y) = (item["region"][0][0] for item in (ball, after["items"][0]))
    assert (turned_x / after["size"][0], turned_y / after["size"][1]) == pytest.approx(
        (1 - y / before["size"][1], x / before["size"][0]), abs=1e-4
    )


@pytest.mark.parametrize(
    ("title", "board_id"), [("ROOM1", "room1-2"), ("../<b>", "b"), ("Aux", "aux-2"), ("?", "board")]
)
def test_any_title_gives_a_safe_free_id(client, title, board_id):
    added = client.post(
        "/api/boards", files={"picture": encode_jpeg(picture(2))}, data={"title": title}
    ).json()
    assert (added["board"]["id"], added["board"]["title"]) == (board_id, title)


def test_an_edit_on_an_old_revision_is_refused_unless_it_is_a_repeat(client):
    board, url = client.get("/api/boards/room1").json(), "/api/boards/room1/annotations"
    edit = board | {"items": board["items"][:3]}
    assert [client.put(url, json=edit).status_code for _ in range(2)] == [200, 200]
    assert code_of(client.put(url, json=board)) == (409, "stale")
    assert code_of(client.put(url, json=edit | {"items": board["items"][-1:]})) == (422, "bad_request")


def test_coverage_counts_two_apples_once_and_a_synonym_for_both_letters(client):
    board = client.get("/api/boards/room1").json()
    kept = [item for item in board["items"] if item["id"] in ("apple", "apple-2", "sofa", "couch")]
    client.put("/api/boards/room1/annotations", json=board | {"items": kept})
    analysis = client.get("/api/boards/room1/analysis").json()
    assert [analysis["categories"][each] for each in ("edible", "soft", "liquid")] == [1, 1, 0]
    assert {letter: count for letter, count in analysis["letters"].items() if count} == {
        "A": 1,
        "C": 1,
        "S": 1,
    }


def test_a_downloaded_pack_brings_a_removed_board_back(client):
    board, files = client.get("/api/boards/room1").json(), {"file": client.get("/api/pack").content}
    assert code_of(client.post("/api/pack", files=files)) == (409, "id_in_use")
    client.delete("/api/boards/room1")
    assert client.get("/api/boards").json() == []
    client.post("/api/pack", files=files)
    assert client.get("/api/boards/room1").json()["items"] == board["items"]
