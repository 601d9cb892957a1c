from contextlib import contextmanager
from queue import SimpleQueue

import pytest
from fastapi.testclient import TestClient

from service import awake
from service.api.app import create_app
from service.library import Library
from tests.service.table import make_pack, players


@pytest.fixture
def computer(monkeypatch):
    """What the system is told, in turn."""
    told = SimpleQueue()

    @contextmanager
    def presenting(on_fail):
        told.put("stay awake")
        yield
        told.put("sleep if you like")

    monkeypatch.setattr(awake.keep, "presenting", presenting)
    monkeypatch.setattr(awake, "_LOOK_SECONDS", 0.01)
    return told


def test_a_game_keeps_the_computer_awake_until_it_is_left_or_the_service_stops(
    computer, home, tmp_path, monkeypatch
):
    app = create_app(Library(home, make_pack(tmp_path / "rooms")))
    with TestClient(app, "http://127.0.0.1") as client:
        client.post("/api/games", json={"players": players("red")}, headers={"Idempotency-Key": "k"})
        assert computer.get(timeout=30) == "stay awake"
        with monkeypatch.context() as later:
            later.setattr(awake, "GAME_ON_SECONDS", 0)
            assert computer.get(timeout=30) == "sleep if you like"
        assert computer.get(timeout=30) == "stay awake"
    assert computer.get_nowait() == "sleep if you like"


def test_with_no_game_on_the_computer_may_sleep(computer):
    looks = SimpleQueue()
    with awake.awake_during_games(lambda: looks.put(None) or 0):
        for _ in range(2):
            looks.get(timeout=30)
    assert computer.empty()
