import json
import re
import subprocess
import sys

import pytest

from service.cli import watching
from service.library import Library
from tests.browser.conftest import serving
from tests.service.api.conftest import Remote
from tests.service.lesson import FINDS, TEAMS, layout, lesson
from tests.service.table import make_pack
from vision.live import Frame
from vision.simulate import Conditions, simulate


@pytest.fixture
def pack(tmp_path):
    return make_pack(tmp_path / "rooms")


def watch(*arguments):
    command = [sys.executable, "-c", "from service.cli import main; main()", "watch", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_lesson_gives_exactly_ten_right_results_and_each_counts_once(home, pack, tmp_path):
    video = lesson().write(tmp_path / "lesson.mp4", rate=8)
    with serving(home, pack) as server:
        game = Remote(server.api, players=TEAMS).do("set_task", categories=["round"])
        done = watch(video, "--pack", pack, "--json", "--send", server.url)
        played = server.api.get(game.url).json()

    assert (done.returncode, done.stderr) == (0, "")
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert {report["photo"] for report in reports} == {str(video)}
    assert [
        [(board["border"], sorted(t["item_id"] for t in board["tokens"])) for board in report["boards"]]
        for report in reports
    ] == [[(team["colour"], sorted(finds))] for team, finds in zip(TEAMS, FINDS, strict=True)]
    assert played["version"] == game.snapshot["version"] + 10
    assert played["state"]["round"]["claim_counts"] == [len(finds) for finds in FINDS]


def test_a_board_that_the_game_refuses_is_still_printed(home, pack, tmp_path):
    video = lesson(teams=1).write(tmp_path / "one.avi", rate=6)
    with serving(home, pack) as server:
        Remote(server.api)
        done = watch(video, "--pack", pack, "--send", server.url)
    assert done.returncode == 1
    assert "pillow" in done.stdout
    assert re.search(r"at\s+\d\.\d\s+s:", done.stdout)
    assert done.stderr == "A board was not counted. This round has no task yet, so spin first.\n"


def test_a_board_that_is_changed_and_then_cleared_in_view_counts_once(home, pack, monkeypatch, capsys):
    desk = Conditions((960, 720), tilt=5)
    shots = [simulate([layout("red", *items)], desk).photo for items in (["apple"], ["apple", "ball"], [])]
    frames = [Frame(shots[n // 5], n / 5) for n in range(15)]
    monkeypatch.setattr(watching, "video_frames", lambda _: frames)
    with serving(home, pack) as server:
        game = Remote(server.api, players=TEAMS[:5]).do("set_task", categories=["round"])
        watching.Watch(Library(home, pack), "desk.mp4", None, as_json=True, send_to=server.url).run()
        assert server.api.get(game.url).json()["state"]["round"]["claim_counts"] == [2, 0, 0, 0, 0]
    assert len(capsys.readouterr().out.splitlines()) == 3


@pytest.mark.parametrize(("content", "said"), [(None, "There is no file"), (b"not a film", "is not a video")])
def test_a_bad_source_gets_one_sentence(pack, tmp_path, content, said):
    if content:
        (tmp_path / "film.mp4").write_bytes(content)
    done = watch(tmp_path / "film.mp4", "--pack", pack, "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert said in done.stderr
