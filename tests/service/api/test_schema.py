"""Whatever a program sends to a route, the answer is never a 5xx."""

import os
import uuid

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from service.api.app import create_app
from service.home import Home
from service.library import Library
from tests.service.api.conftest import Remote
from tests.service.api.test_lotto import Game as LottoGame
from tests.service.table import make_pack, seen

DEPTH = int(os.environ.get("SPOTSCORE_FUZZ", "3"))  # requests to each route


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    library = Library(Home(tmp_path_factory.mktemp("home")), make_pack(tmp_path_factory.mktemp("rooms")))
    return TestClient(create_app(library))


def test_no_request_breaks_the_service(client, subtests):
    schema = schemathesis.openapi.from_dict(client.app.openapi())
    schema.app = client.app
    # An event stream has no end, so the browser tests follow those.
    operations = [each.ok() for each in schema.exclude(path_regex="/events$").get_all_operations()]
    assert len(operations) > 30
    for operation in sorted(operations, key=lambda each: each.method == "delete"):
        with subtests.test(operation.label):
            fuzz(client, operation)


def real_ids(client, path):
    """Random ids would all stop at "not found". Each route gets its own, since it may spoil them."""
    library = client.app.state.context.library
    make_pack(library.own.folder)
    library.refresh()
    if path.startswith("/api/lotto/"):
        library.own.save(library.board("room2").model_copy(update={"kind": "lotto"}))
        game = LottoGame(client, boards=["room2"])
        game.move("drawn")
        return {"game": game.snapshot["id"]}
    game = Remote(client).do("set_task", categories=["round"]).see(seen("red", "apple"), seen("blue"))
    game.do("finish_round").do("choose_picture", board="room1")
    game.do("set_task", categories=["round"]).see(seen("red", "apple", "clock"))
    printed = game.round["picture"]["printed"]
    return {"game": game.snapshot["id"], "board_id": "room1", "number": 1, "player": 0, "picture": printed}


def fuzz(client, operation):
    needs_ids = "{game}" in operation.path or "{board_id}" in operation.path
    ids, statuses = real_ids(client, operation.path) if needs_ids else {}, set()
    examples = DEPTH * (12 if operation.path.endswith("/moves") else 1)

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)))
    def call(case):
        case.path_parameters.update({name: ids[name] for name in ids if f"{{{name}}}" in case.path})
        if "game" in ids and isinstance(case.query, dict) and "version" in case.query:
            game_url = case.path.partition("{game}")[0] + ids["game"]
            case.query["version"] = client.get(game_url).json()["version"]
            case.headers["Idempotency-Key"] = uuid.uuid4().hex
        response = case.call()
        assert response.status_code < 500, response.text
        assert b"wrong_host" not in response.content
        statuses.add(response.status_code)

    call()
    # Lotto keeps no pictures.
    assert not ids or statuses != {404} or operation.path == "/api/lotto/games/{game}/pictures/{picture}"
