"""A misread board can be handed over without the room or any name, and read again."""

import io
import json
import zipfile

import pytest
from fastapi.testclient import TestClient
from PIL import Image
from typer.testing import CliRunner

from benchmarks.bug_reports import replay, replay_folder
from service.api.app import create_app
from service.cli import app
from service.library import Library
from tests.service.api.conftest import Remote
from tests.service.table import PLACES, SIZE, make_pack, picture
from vision import TokenLook, encode_jpeg, save_looks
from vision.simulate import Counter, Layout, simulate


@pytest.fixture(scope="module")
def photo():
    tokens = tuple(Counter("red", PLACES[name]) for name in ("apple", "pillow", "wheel"))
    return encode_jpeg(simulate([Layout(picture(1), tokens, border="red")]).pixels)


@pytest.fixture
def library(home, tmp_path):
    library = Library(home, make_pack(tmp_path / "rooms"))
    save_looks(library.own.tokens_file, [TokenLook("matilda's", 285, 0.7, 0.6, 0.05)])
    return library


def opened(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert archive.namelist() == ["report.json", "board-1.jpg", "reference-1.jpg"]
        assert {each.date_time[0] for each in archive.infolist()} == {1980}
        width, height = Image.open(archive.open("board-1.jpg")).size
        assert width / height == pytest.approx(SIZE[0] / SIZE[1], abs=0.02)
        text = archive.read("report.json").decode()
    assert [name for name in ("matilda", "room1", "apple", "kitchen") if name in text.lower()] == []
    return json.loads(text)


def test_a_round_is_saved_with_its_corrections_and_replayed(library, photo, tmp_path):
    with TestClient(create_app(library)) as client:
        game = Remote(client, players=[{"name": "Matilda", "colour": "red"}])
        address = f"{game.url}/rounds/1/bug-report.zip"
        assert client.get(address).json()["error"]["code"] == "no_board"
        game.do("set_task", categories=["round"])
        game.post("/photos", files={"photo": photo}).raise_for_status()
        (tmp_path / "untouched.zip").write_bytes(client.get(address).content)
        first, second, _ = (claim["id"] for claim in game.round["claims"])
        game.do("remove_claim", claim=first).do("move_token", claim=second, board_xy=[50, 60])
        game.do("add_token", player=0, board_xy=PLACES["ball"])
        corrected = client.get(address).content
        game.do("remove_claim", claim=second)
        without = client.get(address).content
        game.do("finish_round", anyway=True)
        assert client.get(address).content == without != corrected

    report = opened(corrected)
    [board] = report["boards"]
    assert [look["colour"] for look in report["looks"]] == ["own-1"]
    assert [token["colour"] for token in board["tokens"]] == ["red"] * 3
    changes = [(each["seen"], each["really"] and each["really"]["board_xy"]) for each in board["corrections"]]
    assert [really for _, really in changes] == [None, [50, 60], list(PLACES["ball"])]
    assert [seen in board["tokens"] for seen, _ in changes] == [True, True, False]

    (tmp_path / "corrected.zip").write_bytes(corrected)
    assert +replay(tmp_path / "untouched.zip") == {"boards": 1, "exact then": 1, "exact now": 1}
    assert +replay(tmp_path / "corrected.zip") == {"boards": 1, "corrected": 1, "silently wrong": 1}


@pytest.fixture
def score(library, photo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kitchen.jpg").write_bytes(photo)
    options = ["--category", "round", "--json", "--pack", str(library.own.folder)]
    return lambda *more, file="kitchen.jpg": CliRunner().invoke(app, ["score", file, *options, *more])


def test_score_saves_a_report_with_the_true_counts(score, tmp_path, capsys):
    for name, count in (("right", 3), ("wrong", 4)):
        result = score("--bug-report", f"{name}.zip", "--really", f"Red={count}")
        assert (result.exit_code, len(json.loads(result.stdout)["boards"])) == (0, 1)
    assert opened((tmp_path / "wrong.zip").read_bytes())["counts"] == {"red": 4}

    (tmp_path / "cut.zip").write_bytes((tmp_path / "wrong.zip").read_bytes()[:9000])
    replay_folder(tmp_path)
    rows = {name: rest for name, *rest in map(str.split, capsys.readouterr().out.splitlines())}
    assert [" ".join(rows[name]) for name in ("right.zip", "all")] == ["1 1 1 1 0 0", "2 2 1 1 0 1"]
    assert rows["cut.zip"][-2:] == ["left", "out"]


@pytest.mark.parametrize(
    "options",
    [("--really", "red=3"), ("--bug-report", "kitchen.jpg"), ("--bug-report", "a.zip", "--really", "red")],
)
def test_a_wrong_call_saves_nothing(score, options, photo, tmp_path):
    assert score(*options).exit_code == 2
    assert (list(tmp_path.glob("*.zip")), (tmp_path / "kitchen.jpg").read_bytes()) == ([], photo)


def test_a_photo_with_no_board_is_not_saved(score, tmp_path):
    Image.new("RGB", (400, 300), "tan").save(tmp_path / "room.jpg")
    result = score("--bug-report", "a.zip", file="room.jpg")
    assert (result.exit_code, list(tmp_path.glob("*.zip"))) == (1, [])
    assert "No bug report was saved" in result.stderr
