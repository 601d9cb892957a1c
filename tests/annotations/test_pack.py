import itertools
import json
import os
import shutil

import pytest
from PIL import Image

from annotations import Board, Item, Pack, PackError
from annotations.messages import translated

TRIANGLE = [[(0, 0), (9, 0), (0, 9)]]
CAFE = Board(
    id="café",
    picture="café.jpg",
    size=(10, 10),
    items=[
        Item(id="egg", names={"fr": ["œuf"], "de": ["Ei"]}, labels={"round": "arguable"}, region=TRIANGLE)
    ],
)


@pytest.fixture
def pack(tmp_path):
    pack = Pack.open_or_start(tmp_path / "pack")
    pack.save(CAFE, b"picture")
    return pack


def edit(pack, change):
    file = pack.folder / "boards" / "café.json"
    file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_pack_opens_however_an_editor_saved_it(pack, encoding):
    file = pack.folder / "boards" / "café.json"
    file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert Pack.open(pack.folder).boards == {"café": CAFE}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-4], "the file ends too soon"),
        (lambda text: "", "it is empty"),
        (lambda text: f"// Ours\n{text}", "line 1 is not valid JSON: it allows no comments"),
        (lambda text: text.replace("[10, 10]", "[10, 10,]"), "a comma stands before a closing bracket"),
        (lambda text: text.replace('"egg",', '"egg"'), "a comma is missing"),
        (lambda text: text.replace('"Ei"', "„Ei“"), "plain double quotes"),
        (lambda text: text.replace("labels", "lables"), "items > 'egg' > lables: there is no such key"),
        (lambda text: text.replace("round", "rond"), "'egg' > labels > rond: input should be 'square'"),
        (lambda text: text.replace('"egg",', '"egg", "part_of": "hen",'), "'hen', which is not on the board"),
        (lambda text: text.replace('"egg",', '"egg", "part_of": "egg",'), "part of itself"),
        (lambda text: text.replace('"de"', '"fr"'), "'fr' stands twice"),
        (lambda text: text.replace("café.jpg", "../pack.json"), "is not beside it"),
        (lambda text: text.replace('"café"', '"bar"'), "not the file's name"),
    ],
)
def test_a_broken_board_names_its_file_and_the_cause(pack, change, cause):
    edit(pack, change)
    with pytest.raises(PackError, match=r"café\.json") as caught:
        Pack.open(pack.folder)
    assert cause in caught.value.message
    german = translated(caught.value.message, "de")
    assert "nicht verwendbar" in german and cause not in german


def test_a_picture_swapped_for_one_of_another_size_is_noticed(pack):
    Image.new("RGB", (20, 20)).save(pack.picture_file(CAFE))
    with pytest.raises(PackError, match="not that of its picture, 20 × 20"):
        Pack.open(pack.folder)


def test_removing_pack_json_as_its_error_advises_loses_no_board(pack):
    (pack.folder / "pack.json").unlink()
    assert Pack.open_or_start(pack.folder).boards == {"café": CAFE}


def test_a_newer_pack_is_refused(pack):
    (pack.folder / "pack.json").write_text(json.dumps({"format": 2, "novelty": 1}), encoding="utf-8")
    with pytest.raises(PackError, match="newer Spotscore"):
        Pack.open_or_start(pack.folder)


@pytest.mark.parametrize("board_id", ["../up", "a:b", "CON", ".hidden", "CAFÉ"])
def test_an_id_must_be_a_file_name_on_every_system(pack, board_id):
    with pytest.raises(PackError):
        pack.save(CAFE.model_copy(update={"id": board_id}), b"other")
    assert pack.picture_file(CAFE).read_bytes() == b"picture"


def files_in(folder):
    return {file.name: file.read_bytes() for file in [*folder.glob("*.json"), *folder.glob("boards/*")]}


def test_a_crash_at_any_step_of_a_save_leaves_all_of_it_or_none(pack, tmp_path, monkeypatch):
    before, crashes = files_in(pack.folder), []

    def copying(step):
        """A copy of the folder is what a process killed at that moment would leave."""

        def copy_first(*arguments, **options):
            crashes.append(shutil.copytree(pack.folder, tmp_path / f"crash-{len(crashes)}"))
            return step(*arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for step in ("fsync", "rename", "replace", "rmdir"):
            patch.setattr(os, step, copying(getattr(os, step)))
        hall = Board(id="hall", picture="hall.jpg", size=(10, 10))
        pack.save_all([(CAFE.model_copy(update={"items": ()}), b"new"), (hall, b"hall")], tokens=b"{}")

    reopened = [files_in(Pack.open(folder).folder) for folder in crashes]
    assert [files for files, _ in itertools.groupby(reopened)] == [before, files_in(pack.folder)]


def test_a_save_that_fails_late_changes_nothing(pack):
    before = sorted(pack.folder.rglob("*")), files_in(pack.folder)
    with pytest.raises(PackError):
        pack.save_all([(CAFE, b"new"), (CAFE.model_copy(update={"id": "a:b"}), b"other")])
    assert (sorted(pack.folder.rglob("*")), files_in(pack.folder)) == before


def test_no_picture_is_left_behind(pack):
    pack.save(CAFE.model_copy(update={"picture": "café.png"}), b"new")
    assert sorted(file.name for file in (pack.folder / "boards").iterdir()) == ["café.json", "café.png"]
    pack.remove("café")
    assert list((pack.folder / "boards").iterdir()) == []
