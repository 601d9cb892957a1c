"""A player's phone plays for its own seat, in its own game. The addresses here are only labels."""

import time
from copy import copy

import pytest
from fastapi.testclient import TestClient

from tests.service.table import players, seen


@pytest.fixture
def on_a_phone(rooms_client):
    def on_a_phone(game):
        phone = copy(game)
        phone.client = TestClient(rooms_client.app, "http://127.0.0.2:8613")
        phone.client.get(f"/pair/{rooms_client.app.state.pairing.secrets.player}")
        return phone

    return on_a_phone


@pytest.fixture
def lists(new_game):
    return new_game(level=3).do("set_task", letters=["B"]).do("start_timer")


def code(response):
    return response.status_code, response.json()["error"]["code"]


def erase(phone, player):
    return phone.post("/moves", json={"type": "write_list", "player": player, "words": []})


def test_a_rivals_list_cannot_be_erased(lists, on_a_phone):
    ann, ben = on_a_phone(lists).do("write_list", player=0, words=["ball"]), on_a_phone(lists)
    assert code(erase(ben, 0)) == (409, "seat_taken")
    assert ben.do("write_list", player=1, words=["bed"]).round["claim_counts"] == [1, 1]
    assert code(erase(ann, 1)) == (403, "not_your_seat")


def test_nor_can_one_that_is_written_on_the_hosts_device(lists, on_a_phone):
    lists.do("write_list", player=0, words=["ball"])
    assert code(erase(on_a_phone(lists), 0)) == (409, "seat_taken")


def test_a_phone_has_one_vote(new_game, on_a_phone):
    game = new_game(players=players("red", "blue", "green")).do("set_task", categories=["round"])
    phone = on_a_phone(game.see(seen("red", "clock")).do("call_vote", claim="c1"))
    phone.do("vote", player=0, yes=True)
    assert code(phone.post("/moves", json={"type": "vote", "player": 1, "yes": True}))[1] == "not_your_seat"
    assert game.do("vote", player=0, yes=False).round["ballots"][0]["votes"] == {"0": False}


def test_only_the_host_frees_a_seat(lists, on_a_phone, rooms_client):
    ann, ben = on_a_phone(lists).client, on_a_phone(lists).client
    assert ann.put(f"{lists.url}/seats/1").json() == {"taken": [1], "mine": 1}
    ann.get(f"/pair/{rooms_client.app.state.pairing.secrets.player}")
    lists.post("/undo").raise_for_status()
    assert code(ann.put(f"{lists.url}/seats/0")) == (403, "not_your_seat")
    assert code(ben.delete(f"{lists.url}/seats/1")) == (403, "host_only")
    assert code(ben.put(f"{lists.url}/seats/2")) == (422, "unknown_player")
    assert rooms_client.delete(f"{lists.url}/seats/1").json() == {"taken": [], "mine": None}
    assert ben.put(f"{lists.url}/seats/1").json()["mine"] == 1
    assert ann.put(f"{lists.url}/seats/0").json() == {"taken": [0, 1], "mine": 0}


def test_a_phone_reads_only_the_game_at_the_table_and_its_own(lists, new_game, on_a_phone, monkeypatch):
    phone = on_a_phone(lists).do("write_list", player=0, words=["ball"]).client
    other, latest = new_game(), new_game()

    def readable():
        return [f"/api/games/{each['id']}" for each in phone.get("/api/games").json()]

    assert readable() == [latest.url, lists.url]
    for path in ("", "/export.json", "/export.csv", "/events", "/seats", "/rounds/1", "/pictures/1"):
        assert code(phone.get(other.url + path)) == (403, "other_game")
    next_day = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_day)
    assert readable() == [lists.url]


def test_undoing_the_bell_lets_nobody_copy_what_was_shown(lists, on_a_phone):
    def counts():
        return lists.client.get(lists.url).json()["state"]["round"]["claim_counts"]

    lists.do("write_list", player=0, words=["ball", "bicycle"]).do("call_time").do(
        "rule", claim="c1", fits=True
    )
    for _ in range(2):
        lists.post("/undo").raise_for_status()
    phone = on_a_phone(lists).do("write_list", player=1, words=["bed", "bike"])
    assert (phone.round["phase"], counts(), phone.round["late"]) == ("play", [2, 1], [])
    assert lists.do("call_time").round["late"] == [{"player": 1, "words": ["bike"]}]


@pytest.mark.parametrize("slip", ["before any word", "and then another letter"])
def test_a_bell_that_gave_nothing_away_is_undone_without_trace(lists, on_a_phone, slip):
    steps = 1 if slip == "before any word" else 4
    if steps > 1:
        lists.do("write_list", player=0, words=["ball"])
    lists.do("call_time")
    for _ in range(steps):
        lists.post("/undo").raise_for_status()
    if steps > 1:
        lists.do("set_task", letters=["S"])
    lists.do("write_list", player=0, words=["sofa"])
    assert on_a_phone(lists).do("write_list", player=1, words=["sofa"]).round["claim_counts"] == [1, 1]
