"""Naming a board through the command and the routes, with tiny models from a hub on loopback."""

import json
import time
from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from annotations import Item
from annotations.regions import shape_of
from service.api.app import create_app
from service.cli import app
from service.jobs import CancelledError, Job
from service.library import Library
from service.naming.guessing import Guesser
from tests.models.tiny_naming import RADIUS, THINGS, tiny_picture
from tests.service.api.conftest import Remote
from tests.service.table import square
from vision import encode_jpeg
from vision.simulate import Conditions, Counter, Layout, simulate

PICTURE = encode_jpeg(tiny_picture())
FROG = dict(THINGS)["frog"]


@pytest.fixture
def serve(home, tmp_path, naming_hub):
    @contextmanager
    def serve():
        with TestClient(create_app(Library(home, tmp_path / "pack", create=True))) as client:
            yield client

    return serve


def add(client, title="garden", picture=PICTURE, **fields):
    client.post("/api/boards", files={"picture": picture}, data={"title": title, **fields}).raise_for_status()
    return f"/api/boards/{title}"


def ended(client, board):
    while (naming := client.get(f"{board}/naming").json())["job"]["state"] in ("waiting", "running"):
        time.sleep(0.05)
    return naming


def first_names(library, board="garden"):
    names = (next(iter(guess.chances)) for guess in library.board(board).guesses)
    return sorted(name for name in names if name != "wall")


def test_the_command_names_a_pack_that_then_needs_no_models(naming_hub, tmp_path, monkeypatch):
    def run(*words):
        result = CliRunner().invoke(app, [*map(str, words), "--pack", str(tmp_path / "pack")])
        assert result.exit_code == 0, result.output
        return result

    (tmp_path / "garden.jpg").write_bytes(PICTURE)
    assert "spotscore boards name garden" in run("boards", "add", tmp_path / "garden.jpg").stdout
    assert naming_hub.asked == []
    monkeypatch.setenv("SPOTSCORE_MODELS", str(tmp_path / "shared models"))
    run("boards", "name", "garden")
    assert len(list((tmp_path / "shared models").glob("*.safetensors"))) == 1

    monkeypatch.delenv("SPOTSCORE_MODELS")
    shot = simulate([Layout(tiny_picture(), (Counter("blue", FROG),))], Conditions(), seed=1)
    (tmp_path / "table.jpg").write_bytes(encode_jpeg(shot.pixels))
    report = json.loads(run("score", tmp_path / "table.jpg", "--letter", "F", "--json").stdout)
    [token] = report["boards"][0]["tokens"]
    assert (token["verdict"], token["suggestions"][0]["name"]) == ("valid", "frog")


def test_nothing_is_downloaded_unasked_and_one_consent_serves_every_picture(serve, naming_hub):
    with serve() as client:
        garden, yard = add(client), add(client, "yard")
        assert client.get(f"{garden}/naming").json() == {
            "named": False,
            "guesses": 0,
            "megabytes": 1,
            "job": None,
        }
        assert client.put(f"{garden}/naming", json={}).json()["error"]["code"] == "models_missing"
        assert naming_hub.asked == []
        client.put(f"{garden}/naming", json={"download": True}).raise_for_status()
        assert all(ended(client, board)["named"] for board in (garden, yard, add(client, "later")))
        assert len(naming_hub.asked) == 1

        outline = client.post(f"{garden}/outline", json={"board_xy": (FROG[0] + 30, FROG[1])}).json()
        shape = shape_of(Item(id="frog", region=outline))
        assert shape.centroid.coords[0] == pytest.approx(FROG, abs=4)
        assert shape.area == pytest.approx(3.14 * RADIUS**2, rel=0.15)


def test_a_failed_download_says_why_and_can_be_tried_again(serve, naming_hub):
    with serve() as client:
        garden, naming_hub.breaks_after = add(client), 10
        client.put(f"{garden}/naming", json={"download": True})
        assert "the connection broke" in ended(client, garden)["job"]["problem"]["message"]
        naming_hub.breaks_after = None
        client.put(f"{garden}/naming", json={"download": True})
        assert ended(client, garden)["named"]


def test_a_restart_goes_on_with_all_but_what_was_stopped(serve):
    with serve() as client:
        garden, yard = add(client), add(client, "yard")
        client.app.state.context.jobs.start("busy", lambda job: job.cancelled.wait())
        client.put(f"{garden}/naming", json={"download": True})
        assert client.delete(f"{yard}/naming").json()["job"]["state"] == "cancelled"
    with serve() as client:
        assert ended(client, garden)["named"]
        assert client.get(f"{yard}/naming").json()["job"] is None


def test_spots_with_tokens_go_first_and_the_round_can_take_their_names(serve):
    with serve() as client:
        add(client)
        context, last = client.app.state.context, THINGS[-1][1]
        game = Remote(client, boards=["garden"], level=2).do("set_task", letters=["A"]).do("call_time")
        game.do("add_token", player=0, board_xy=last)
        assert game.round["claims"][0]["verdict"] == "ask"
        job = Job(lambda _: context.library.board("garden").guesses and job.cancelled.set())
        with pytest.raises(CancelledError):
            context.naming.name("garden", job)
        assert first_names(context.library) == ["apple"]
        assert game.do("read_again").round["claims"][0]["verdict"] == "valid"


def test_naming_leaves_what_a_person_does_meanwhile(serve):
    with serve() as client:
        add(client)
        library = client.app.state.context.library
        toad = Item(id="toad", names={"en": ["toad"]}, region=square(FROG, RADIUS))

        def edit(status):
            if status.stage == "looking" and not library.board("garden").items:
                library.own.save(library.board("garden").model_copy(update={"items": (toad,)}))

        Guesser(library).name(Job(edit), "garden")
        assert library.board("garden").items == (toad,)
        assert first_names(library) == sorted(name for name, _ in THINGS)


def test_guesses_never_land_on_a_picture_that_replaced_theirs(serve):
    with serve() as client:
        add(client)
        library, other = client.app.state.context.library, encode_jpeg(tiny_picture([]))

        def replace(status):
            if (status.stage, status.done) == ("looking", 0):
                library.own.save(library.board("garden"), other)

        with pytest.raises(CancelledError):
            Guesser(library).name(Job(replace), "garden")
        assert library.board("garden").guesses == ()
