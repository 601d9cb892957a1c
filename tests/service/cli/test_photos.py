import json
import sys

import pytest

from service.cli import main
from tests.service.table import PLACES, picture
from vision import encode_jpeg, load_picture
from vision.simulate import Counter, Layout, simulate


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["spotscore", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code, *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    tokens = [Counter("red", PLACES[name]) for name in ("apple", "apple-2", "pillow", "wheel")]
    shot = simulate([Layout(picture(1), (*tokens, Counter("blue", PLACES["ball"])), border="red")])
    file = tmp_path_factory.mktemp("photos") / "täble [1].jpg"
    file.write_bytes(encode_jpeg(shot.pixels))
    return file


def test_detect_names_what_is_under_each_token(run, rooms, photo):
    status, out, _ = run("detect", photo, "--pack", rooms.own.folder, "--json")
    [board] = json.loads(out)["boards"]
    assert (status, board["board"], board["border"]) == (0, "room1", "red")
    assert sorted(token["item_id"] for token in board["tokens"]) == [
        "apple",
        "apple-2",
        "ball",
        "pillow",
        "wheel",
    ]


def test_score_judges_each_colour_on_its_own(run, rooms, photo):
    _, out, _ = run("score", photo, "--letter", "b", "--pack", rooms.own.folder, "--json")
    [board] = json.loads(out)["boards"]
    assert board["valid"] == {"red": 1, "blue": 1}
    assert sorted(token["item"] for token in board["tokens"] if token["verdict"] == "valid") == [
        "ball",
        "bicycle",
    ]


def test_score_prints_a_table_and_writes_an_overlay(run, rooms, photo, tmp_path):
    _, out, _ = run(
        "score", photo, "--category", "round", "--pack", rooms.own.folder, "--overlay", "marked.png"
    )
    assert "A pillow is not round." in out
    assert "red: 2 valid" in out
    assert load_picture(tmp_path / "marked.png").shape[1] > 1000


def test_a_bad_photo_costs_only_its_own_result(run, rooms, photo, tmp_path):
    (tmp_path / "notes.jpg").write_text("milk, eggs", encoding="utf-8")
    status, out, _ = run("detect", "notes.jpg", photo, "gone.jpg", "--pack", rooms.own.folder, "--json")
    reports = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [(len(each["boards"]), "error" in each) for each in reports] == [(0, True), (1, False), (0, True)]


def test_a_folder_is_scored_in_one_go(run, rooms, photo, tmp_path):
    for name in ("a.JPG", "a.jpeg", "._a.jpg"):
        (tmp_path / name).write_bytes(photo.read_bytes())
    status, out, _ = run(
        "score", ".", "--letter", "A", "--pack", rooms.own.folder, "--json", "--overlay", "out"
    )
    assert (status, len(out.splitlines())) == (0, 2)
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["a-2.jpg", "a.jpg"]


@pytest.mark.parametrize("options", [["--category", "fluffy"], [], ["--letter", "B", "--overlay", "{photo}"]])
def test_a_wrong_call_is_one_sentence_and_status_2(run, rooms, photo, options):
    status, out, error = run(
        "score", photo, "--pack", rooms.own.folder, *(x.format(photo=photo) for x in options)
    )
    assert (status, out, error.count("\n")) == (2, "", 1)


def test_a_broken_pack_is_one_sentence(run, photo, tmp_path):
    (tmp_path / "pack.json").write_text("{", encoding="utf-8")
    status, _, error = run("detect", photo, "--pack", tmp_path)
    assert (status, error.count("\n"), "pack.json" in error) == (1, 1, True)


def test_the_demo_says_that_it_is_simulated(run, home_with_kit, tmp_path):
    status, out, _ = run("demo")
    assert status == 0
    assert all(text in out for text in ("simulated", "red: 5 valid, 1 to ask about", "blue: 4 valid\n"))
    assert all(text in out for text in ("A clock is round.", "An apron is not round.", "Is a hill round?"))
    assert (tmp_path / "spotscore-demo.jpg").exists()


@pytest.mark.parametrize(
    ("task", "valid"),
    [
        (["--category", "vehicle"], {"bicycle"}),
        (["--starts-like", "pen", "--rhymes-with", "wall"], {"pillow", "ball"}),
        (["--category", "week"], {"apple"}),
    ],
)
def test_score_takes_kinds_sounds_and_own_tasks(run, rooms, photo, tmp_path, task, valid):
    (tmp_path / "words.txt").write_text("apples\nzebra\n", encoding="utf-8")
    assert run("tasks", "add", "week", "--words", "words.txt")[0] == 0
    [board] = json.loads(run("score", photo, *task, "--pack", rooms.own.folder, "--json")[1])["boards"]
    assert {
        token["item"].removesuffix("s") for token in board["tokens"] if token["verdict"] == "valid"
    } == valid
