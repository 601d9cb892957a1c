import json
import subprocess
import sys

import pytest

from tests.service.cli.test_photos import run  # noqa: F401
from tests.service.paper import written


@pytest.fixture
def read_list(run, rooms):  # noqa: F811
    return lambda *more: run("read-list", "--pack", rooms.own.folder, *more)


def test_each_photo_gets_a_line_and_a_bad_one_costs_only_its_own(read_list, tmp_path):
    for name, content in {"blank.jpg": written(), "list.jpg": written(["bananna", "bus"])}.items():
        (tmp_path / name).write_bytes(content)
    photos = "blank.jpg", "gone.jpg", "list.jpg"
    status, out, err = read_list(*photos, "--board", "room1", "--letter", "b", "--json")
    blank, gone, listed = map(json.loads, out.splitlines())
    assert (status, blank["error"]["code"], gone["words"]) == (1, "no_writing", [])
    assert "take it again" in err
    assert [[word[key] for key in ("written", "item", "item_id", "verdict")] for word in listed["words"]] == [
        ["bananna", "banana", "banana", "valid"],
        ["bus", None, None, "ask"],
    ]
    status, out, _ = read_list("list.jpg", "--board", "room1", "--letter", "B")
    assert status == 0
    assert "1 valid, 1 to ask about" in out


@pytest.mark.parametrize(("board", "letter", "status"), [("room1", "7", 2), ("attic", "B", 1)])
def test_a_wrong_call_reads_nothing(read_list, board, letter, status):
    assert read_list("list.jpg", "--board", board, "--letter", letter)[:2] == (status, "")


def test_the_models_are_loaded_only_for_a_photo():
    script = "import sys, service.lists.reading as r; r.ListReader(); sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
