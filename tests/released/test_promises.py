"""What a release stored or offered must work in every later one. The files here are never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from annotations import Pack
from service.api.app import create_app
from service.cli import app
from service.library import Library
from vision import load_looks, load_picture

HERE = Path(__file__).parent
RELEASES = [HERE / "0.1"]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def lost(old, new, place=""):
    """Where `new` lacks or changes something in `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = {key: value for key, value in old.items() if key not in ("message", "now")}
        return [each for key in kept for each in lost(old[key], new.get(key, ...), f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            each for n, pair in enumerate(zip(old, new, strict=True)) for each in lost(*pair, f"{place}/{n}")
        ]
    return [] if old == new else [place]


@pytest.fixture
def client(release, home, tmp_path):
    with closing(sqlite3.connect(home.store)) as store:
        store.executescript((release / "store.sql").read_text(encoding="utf-8"))
    with TestClient(
        create_app(Library(home, shutil.copytree(release / "pack", tmp_path / "pack")))
    ) as client:
        yield client


@each_release
def test_its_store_opens_whole(release, client):
    for path, answer in read(release / "answers.json").items():
        assert lost(answer, client.get(path).json()) == [], path


@each_release
def test_its_games_keep_their_pictures_and_can_go_on(client):
    for listed in client.get("/api/games").json():
        url = f"/api/games/{listed['id']}"
        printed = listed["finished"][0]["picture"]["printed"]
        assert load_picture(client.get(f"{url}/pictures/{printed}").content).size
        version = client.get(url).json()["version"]
        undone = client.post(f"{url}/undo", params={"version": version}, headers={"Idempotency-Key": "later"})
        assert undone.json()["version"] == version + 1


@each_release
def test_its_pack_opens_whole(release):
    pack = Pack.open(release / "pack")
    for file in (release / "pack" / "boards").glob("*.json"):
        assert lost(read(file), pack.boards[file.stem].model_dump(mode="json")) == []
    assert [look.colour for look in load_looks(pack.tokens_file)] == ["cream"]


@each_release
def test_its_backup_is_restored_whole(release, home_with_kit):
    assert CliRunner().invoke(app, ["restore", str(release / "backup.zip")]).exit_code == 0
    assert Pack.open(home_with_kit.own_pack).boards == Pack.open(release / "pack").boards
    with TestClient(create_app(Library(home_with_kit))) as client:
        for path, answer in read(release / "answers.json").items():
            assert lost(answer, client.get(path).json()) == [], path


def breaks(old, new, place=""):
    """Where a schema has lost or narrowed something. Routes, keys and choices may be added."""
    if isinstance(old, list) and isinstance(new, list) and not place.endswith("/required"):
        return [f"{place}/{n}" for n, each in enumerate(old) if all(breaks(each, other) for other in new)]
    if place.endswith("/maxLength") and isinstance(new, int):
        return [] if new >= old else [place]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [place]
    found = []
    for key, value in old.items():
        wording = key in ("description", "summary", "title", "operationId", "tags", "version")
        if not wording or place.endswith("/properties"):
            found += [] if key == "required" else breaks(value, new.get(key, ...), f"{place}/{key}")
    demanded = [each["name"] for each in new.get("parameters", []) if each.get("required")]
    known = [each["name"] for each in old.get("parameters", []) if each.get("required")]
    if old.get("required") != new.get("required") or set(demanded) - set(known):
        found.append(f"{place}/required")
    return found


@each_release
def test_its_api_is_still_offered(release, client):
    assert breaks(read(release / "openapi.json"), client.get("/openapi.json").json()) == []


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        ({"properties": {"a": {"enum": ["x", "y"]}, "b": {}}, "description": "new"}, False),
        ({"properties": {}}, True),
        ({"properties": {"a": {"enum": ["y"]}}}, True),
        ({"required": ["a"]}, True),
        ({"maxLength": 60}, False),
        ({"maxLength": 39}, True),
        ({"parameters": [{"name": "key", "required": True}]}, True),
    ],
)
def test_what_counts_as_a_break(change, is_break):
    old = {"properties": {"a": {"enum": ["x"]}}, "maxLength": 40, "description": "old"}
    assert bool(breaks(old, old | change)) == is_break
