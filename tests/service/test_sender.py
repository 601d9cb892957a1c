from types import SimpleNamespace

import httpx
import pytest
from fastapi.testclient import TestClient

from service.api.app import create_app
from service.library import Library
from service.network import sender
from service.scoring.reports import BoardReport
from tests.service.api.conftest import Remote
from tests.service.table import picture, seen

RED = [BoardReport(**seen("red", "apple"))], [SimpleNamespace(straightened=picture(1))]


@pytest.fixture
def service(home, rooms, monkeypatch):
    """A service behind a network that loses the answers to the first `losses` posts."""
    with TestClient(create_app(Library(home, rooms.own.folder))) as client:
        state = SimpleNamespace(client=client, losses=0, secrets=set())

        def carry(_, request):
            state.secrets.add(request.headers.get("authorization"))
            headers = {name: value for name, value in request.headers.items() if name != "host"}
            answer = client.request(
                request.method, request.url.raw_path.decode(), headers=headers, content=request.read()
            )
            if request.method == "POST" and state.losses:
                state.losses -= 1
                raise httpx.ReadError("lost")
            return httpx.Response(answer.status_code, content=answer.content)

        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", carry)
        monkeypatch.setattr(sender, "PAUSES", (0, 0))
        yield state


def test_a_lost_answer_is_retried_and_counts_once(service):
    game = Remote(service.client).do("set_task", categories=["round"])
    service.losses = 2
    sender.Sender("http://127.0.0.1:8613/pair/secret").send(*RED)
    after = service.client.get(game.url).json()
    assert (after["version"], after["state"]["round"]["scores"][0]["valid"]) == (2, 1)
    assert service.secrets == {"Bearer secret"}


def test_the_address_may_name_the_game(service):
    wanted, _ = (Remote(service.client).do("set_task", categories=["round"]) for _ in range(2))
    sender.Sender(f"127.0.0.1:8613/play/?game={wanted.snapshot['id']}").send(*RED)
    assert service.client.get(wanted.url).json()["version"] == 2


def test_refusals_and_silence_are_said_plainly(service, refused):
    camera = sender.Sender("127.0.0.1:8613")
    with refused("unknown_game"):
        camera.send(*RED)
    Remote(service.client)
    with refused("wrong_phase"):
        camera.send(*RED)
    service.losses = 9
    with refused("no_service"):
        camera.send(*RED)


@pytest.mark.parametrize("answer", [b"<html>", b'{"status": "ok"}', b"[1]", b"null"])
def test_another_program_at_the_address_is_said_plainly(monkeypatch, refused, answer):
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lambda *_: httpx.Response(200, content=answer))
    with refused("no_service"):
        sender.Sender("127.0.0.1:8613").send(*RED)
