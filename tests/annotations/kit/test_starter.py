"""The cache, tried on a kit of one empty scene."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from annotations import PackError
from annotations.kit import lotto, starter, starter_pack
from service.library import Library

SCENE = '<scene number="{}" en="a" it="b" de="c" fr="d" es="e" nl="f"/>'


@pytest.fixture
def scene_file(tmp_path, monkeypatch):
    file = tmp_path / "kit" / "scenes" / "void.xml"
    file.parent.mkdir(parents=True)
    file.write_text(SCENE.format(1), encoding="utf-8")
    monkeypatch.setattr(starter, "KIT", file.parent.parent)
    monkeypatch.setattr(starter, "SCENES", file.parent)
    monkeypatch.setattr(lotto, "lotto_boards", list)
    monkeypatch.setattr(starter, "LOTTO_PICTURES", 0)
    return file


@pytest.fixture
def cache(tmp_path, scene_file):
    return tmp_path / "caché"


def test_it_is_drawn_once_with_progress(cache):
    steps = []
    for _ in range(2):
        assert list(starter_pack(cache, lambda *step: steps.append(step)).boards) == ["void"]
    assert steps == [(0, 1), (1, 1)]


def test_progress_counts_every_lotto_picture(kit):
    assert sum(board.kind == "lotto" for board in kit.boards.values()) == starter.LOTTO_PICTURES


def test_a_changed_description_is_drawn_again_and_the_stale_kit_goes(cache, scene_file):
    os.utime(starter_pack(cache).folder, (0, 0))
    scene_file.write_text(SCENE.format(2), encoding="utf-8")
    pack = starter_pack(cache)
    assert pack.boards["void"].number == 2
    assert list(cache.iterdir()) == [pack.folder]


def test_an_interrupted_build_leaves_nothing(cache):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        starter_pack(cache, interrupt)
    assert list(cache.iterdir()) == []


def test_two_builds_at_once_end_with_one_pack(cache):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(starter_pack, [cache, cache])
    assert first == second
    assert list(cache.iterdir()) == [first.folder]


@pytest.mark.parametrize("lost", ["pack.json", "boards/void.png", "boards/void.json"])
def test_a_damaged_cache_is_drawn_again(cache, lost):
    file = starter_pack(cache).folder / lost
    file.unlink()
    assert list(starter_pack(cache).boards) == ["void"]
    assert file.exists()


def test_a_cache_that_is_deleted_under_a_library_is_drawn_again(home, scene_file):
    library = Library(home)
    shutil.rmtree(home.cache)
    library.refresh()
    assert library.picture_file("void").exists()


def test_a_cache_that_cannot_be_written_is_explained(cache):
    cache.touch()
    with pytest.raises(PackError, match="cannot be saved"):
        starter_pack(cache)


def test_opening_the_cached_kit_loads_no_drawing_library(kit, tmp_path):
    shutil.copytree(kit.folder, tmp_path / kit.folder.name)
    program = (
        "import pathlib, sys; from annotations.kit import starter_pack;"
        "starter_pack(pathlib.Path(sys.argv[1]));"
        "print(*sorted({'cv2', 'reportlab', 'resvg_py'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).strip() == ""
