"""Who gets in. Everything here runs in this process: the addresses are only labels."""

import re

import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from service.library import Library
from service.limits import REQUEST_BYTES
from service.network.pairing import Pairing
from tests.service.api.conftest import Remote
from tests.service.table import make_pack

OVER_WIFI = "http://127.0.0.2:8613"


@pytest.fixture
def library(home, tmp_path):
    return Library(home, make_pack(tmp_path / "rooms"))


@pytest.fixture
def app(library):
    app = create_app(library)
    yield app
    app.state.context.close()


def computer(app):
    return TestClient(app, "http://127.0.0.1:8613")


def phone(app, role=None):
    client = TestClient(app, OVER_WIFI)
    if role:
        client.get(f"/pair/{getattr(app.state.pairing.secrets, role)}")
    return client


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def api_routes(app):
    paths = app.openapi()["paths"]
    return [(method.upper(), path) for path in paths for method in paths[path] if path.startswith("/api/")]


def call(client, method, path):
    return client.request(method, re.sub(r"\{\w+\}", "1", path))


def test_the_computer_is_the_host_and_a_phone_is_what_its_code_says(app):
    assert computer(app).get("/api/device").json() == {"role": "host", "this_computer": True}
    for role in ("host", "player"):
        assert phone(app, role).get("/api/device").json() == {"role": role, "this_computer": False}


def test_an_unpaired_phone_gets_the_pages_and_no_data(app):
    stranger = phone(app)
    assert stranger.get("/").status_code == 200
    assert {refusal(call(stranger, *route)) for route in api_routes(app)} == {(401, "not_paired")}
    assert [path for path in app.openapi()["paths"] if not path.startswith("/api/")] == ["/pair/{secret}"]


def test_a_phone_cannot_pass_for_the_computer(app):
    headers = {"Host": "127.0.0.1:8613", "X-Forwarded-For": "127.0.0.1"}
    assert refusal(phone(app).get("/api/games", headers=headers)) == (401, "not_paired")


def test_a_player_may_only_follow_the_game_and_send_moves(app):
    player = phone(app, "player")
    allowed = {route for route in api_routes(app) if b"host_only" not in call(player, *route).content}
    assert {route for route in allowed if route[0] != "GET"} == {
        ("POST", "/api/games/{game}/moves"),
        ("PUT", "/api/games/{game}/seats/{player}"),
    }
    assert {path for _, path in allowed if not path.startswith("/api/games")} == {
        "/api/device",
        "/api/limits",
        "/api/tasks",
        "/api/tasks/example",
        "/api/tasks/field",
        "/api/pictograms/{category}.svg",
        "/api/boards/{board_id}/outlines",
        "/api/boards/{board_id}/picture",
    }


def test_a_players_moves_are_a_list_and_a_vote(app):
    game = Remote(computer(app), level=3).do("set_task", letters=["B"])
    game.client = phone(app, "player")
    assert refusal(game.post("/moves", json={"type": "call_time"})) == (403, "host_only")
    assert game.do("write_list", player=1, words=["ball"]).round["claim_counts"] == [0, 1]


def test_a_camera_elsewhere_sends_the_hosts_secret(app):
    def read(secret):
        return phone(app).get("/api/house-rules", headers={"Authorization": b"Bearer " + secret}).status_code

    secrets = app.state.pairing.secrets
    offered = [secrets.host.encode(), secrets.player.encode(), secrets.host[:-1].encode(), "é".encode(), b""]
    assert list(map(read, offered)) == [200, 403, 401, 401, 401]


def test_only_the_computer_changes_how_phones_connect(app):
    for method in ("PUT", "DELETE"):
        assert refusal(phone(app, "host").request(method, "/api/phones", json={})) == (403, "host_only")


def test_the_secret_is_kept_from_scripts_and_from_the_address_bar(app):
    response = phone(app).get(f"/pair/{app.state.pairing.secrets.host}", follow_redirects=False)
    assert response.headers["Location"] == "/"
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["Set-Cookie"].split("; "))
    assert "Set-Cookie" not in phone(app).get("/pair/guess", follow_redirects=False).headers


def test_pairing_outlives_a_restart_but_not_forgetting(tmp_path):
    file = tmp_path / "pairing.json"
    secret = Pairing(file).secrets.player
    assert Pairing(file).role_for(secret) == "player"
    Pairing(file).forget_phones()
    assert Pairing(file).role_for(secret) is None


@pytest.mark.parametrize("content", ["", "{", '{"host": "", "player": ""}'])
def test_a_damaged_pairing_file_lets_nobody_in(tmp_path, content):
    (tmp_path / "pairing.json").write_text(content, encoding="utf-8")
    assert Pairing(tmp_path / "pairing.json").role_for("") is None


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8613", 200),
        ("[::1]:8613", 200),
        ("site.invalid", 400),
        ("127.0.0.1.site.invalid", 400),
        ("", 400),
    ],
)
def test_a_website_cannot_point_its_own_name_here(app, host, status):
    assert computer(app).get("/api/games", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://site.invalid", "http://127.0.0.1:9000", "null"])
def test_another_origin_can_change_nothing(app, origin):
    game = Remote(computer(app))
    assert refusal(computer(app).delete(game.url, headers={"Origin": origin})) == (403, "wrong_origin")
    assert computer(app).delete(game.url, headers={"Origin": "http://127.0.0.1:8613"}).status_code == 204


def test_a_body_has_a_limit_even_if_it_does_not_say_its_length(app):
    player, path, body = phone(app, "player"), "/api/games/1/moves?version=0", b" " * (REQUEST_BYTES + 1)
    assert refusal(player.post(path, content=body)) == (413, "too_large")
    assert player.post(path, content=iter([body])).status_code == 413
