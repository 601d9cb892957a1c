import uuid

import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from service.library import Library
from tests.service.table import make_pack, players


class Remote:
    """One screen's hold on a game. It sends the version that it last saw."""

    def __init__(self, client, **choices):
        self.client = client
        body = {"players": players("red", "blue")} | choices
        self.snapshot = client.post("/api/games", json=body, headers=self._key()).raise_for_status().json()
        self.url = f"/api/games/{self.snapshot['id']}"

    def post(self, path, *, key=None, version=None, **content):
        version = self.snapshot["version"] if version is None else version
        response = self.client.post(
            self.url + path, params={"version": version}, headers=self._key(key), **content
        )
        if response.is_success:
            self.snapshot = response.json()
        return response

    def do(self, type_, **fields):
        response = self.post("/moves", json={"type": type_, **fields})
        assert response.is_success, response.text
        return self

    def see(self, *boards):
        self.post("/sightings", json={"boards": boards}).raise_for_status()
        return self

    @property
    def round(self):
        return self.snapshot["state"]["round"]

    @staticmethod
    def _key(key=None):
        return {"Idempotency-Key": key or uuid.uuid4().hex}


@pytest.fixture
def rooms_library(home, tmp_path):
    return Library(home, make_pack(tmp_path / "rooms"))


@pytest.fixture
def rooms_client(rooms_library):
    with TestClient(create_app(rooms_library)) as client:
        yield client


@pytest.fixture
def new_game(rooms_client):
    return lambda **choices: Remote(rooms_client, **choices)
