"""Keeping lists, by command and by route."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from service.api.app import create_app
from service.cli import app
from service.lessons.word_lists import WordLists
from service.library import Library


@pytest.fixture
def run(home_with_kit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("cows\ntractor\nscarecrow\nzorb\n", encoding="utf-8")
    return lambda *arguments: CliRunner().invoke(app, arguments)


@pytest.fixture
def client(home, rooms):
    with TestClient(create_app(Library(home, rooms.own.folder))) as client:
        yield client


def test_adding_says_what_is_unknown_and_where_the_rest_is(run):
    lines = run(
        "tasks", "add", "Week 3", "--words", "words.txt", "--title", "On the farm"
    ).output.splitlines()
    assert lines[1].startswith("Unknown words: zorb.")
    assert lines[2] == "farm holds 3 of 4: cows, tractor, scarecrow"
    assert json.loads(run("tasks", "list", "--json").output) == {
        "id": "week-3",
        "title": "On the farm",
        "language": "en",
        "words": ["cows", "tractor", "scarecrow", "zorb"],
    }


def test_a_list_is_replaced_only_when_asked(run, home):
    run("tasks", "add", "farm", "--words", "words.txt")
    assert run("tasks", "add", "farm").exception.code == "id_in_use"
    assert len(WordLists(home).need("farm").words) == 4
    run("tasks", "add", "farm", "--replace")
    assert WordLists(home).need("farm").words == ()
    run("tasks", "remove", "farm")
    assert run("tasks", "remove", "farm").exception.code == "unknown_word_list"


@pytest.mark.parametrize("list_id", ["round", "Animal", "red", "con", "", "../"])
def test_an_id_that_is_another_tasks_or_no_files_is_refused(home, refused, list_id):
    with refused("bad_id"):
        WordLists(home).save(list_id, "", "en", ("cat",))


def test_lists_with_one_title_get_ids_of_their_own(client):
    ids = [client.post("/api/word-lists", json={"title": "Red", "text": "apple"}).json()["id"] for _ in "ab"]
    assert ids == ["red-2", "red-3"]


def test_the_survey_tells_unknown_from_undrawn(client):
    survey = client.post("/api/word-lists", json={"title": "x", "text": "apples\npillow\nzorb"}).json()
    assert [(each["known"], each["drawing"]) for each in survey["words"]] == [
        (True, "1F34E"),
        (True, None),
        (False, None),
    ]
    assert survey["pictures"][0]["words"] == ["apples", "pillow"]
    assert client.get("/api/word-lists/x").json() == survey


def test_a_damaged_list_hides_no_other_and_can_be_removed(client, home):
    client.post("/api/word-lists", json={"title": "good", "text": "apple"})
    (home.word_lists / "bad.json").write_text("{", encoding="utf-8")
    assert [each["id"] for each in client.get("/api/word-lists").json()] == ["good"]
    assert client.get("/api/word-lists/bad").json()["error"]["code"] == "broken_word_list"
    assert client.delete("/api/word-lists/bad").status_code == 204
    assert client.get("/api/word-lists/bad").status_code == 404
