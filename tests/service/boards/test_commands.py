import json
import sys
import unicodedata
import zipfile

import cv2
import numpy as np
import pytest
from PIL import Image

from annotations import Pack, Tick
from annotations.regions import shape_of
from service.cli import main
from tests.service.table import SIZE, make_pack, picture
from vision import encode_jpeg, load_looks, load_picture
from vision.enrol import matching_turn
from vision.simulate import Conditions, Counter, Layout, scatter, simulate
from vision.simulate.lotto import Box, Table, invented_set


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command on the pack `pack` in the working folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0, pack="pack"):
        monkeypatch.setattr(sys, "argv", ["spotscore", *line.split(), "--pack", pack])
        with pytest.raises(SystemExit) as ending:
            main()
        printed = "".join(capsys.readouterr())
        assert ending.value.code == status, printed
        return printed

    return run


def boards(folder):
    return Pack.open(folder / "pack").boards


def files_in(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def write(file, pixels=None, size=None, **boxes):
    file.write_bytes(encode_jpeg(picture(1) if pixels is None else pixels))
    if boxes:
        shapes = [{"label": name, "points": box, "shape_type": "rectangle"} for name, box in boxes.items()]
        declared = {"imageWidth": size[0], "imageHeight": size[1]} if size else {}
        file.with_suffix(".json").write_text(json.dumps({"shapes": shapes, **declared}), encoding="utf-8")


def test_a_board_is_complete_with_regions_and_partial_without(run, tmp_path):
    write(tmp_path / "a.jpg", size=(560, 400), apple=[[10, 10], [50, 50]], dot=[[1, 1], [1, 1]])
    write(tmp_path / "b.jpg", picture(2))
    printed = run("boards add a.jpg missing.jpg b.jpg --number 4", status=1)
    a, b = boards(tmp_path).values()
    assert (a.complete, a.number, shape_of(a.items[0]).bounds) == (True, 4, (20, 20, 100, 100))
    assert (b.complete, b.number, b.items) == (False, 6, ())
    assert "'dot'" in printed and "missing.jpg" in printed


def test_an_id_in_use_needs_replace_which_keeps_the_names_only_for_the_same_picture(run, tmp_path):
    make_pack(tmp_path / "pack", boards=1)
    items = boards(tmp_path)["room1"].items
    write(tmp_path / "room1.jpg", cv2.resize(picture(1), None, fx=2, fy=2))
    assert "--replace" in run("boards add room1.jpg", status=1)
    run("boards add room1.jpg --replace")
    assert shape_of(boards(tmp_path)["room1"].items[0]).area == 4 * shape_of(items[0]).area
    write(tmp_path / "room1.jpg", picture(2))
    assert "dropped" in run("boards add room1.jpg --replace")
    assert boards(tmp_path)["room1"].items == ()


def test_metadata_goes_and_regions_drawn_on_the_unturned_photo_follow_it(run, tmp_path):
    write(tmp_path / "a.jpg", size=SIZE, apple=[[0, 0], [100, 50]])
    exif = Image.Exif()
    exif.update({274: 6, 272: "Secret camera"})
    Image.fromarray(picture(1)).save(tmp_path / "a.jpg", exif=exif, comment="Secret place")
    run("boards add a.jpg")
    assert shape_of(boards(tmp_path)["a"].items[0]).bounds == (750, 0, 800, 100)
    assert b"Secret" not in (tmp_path / "pack/boards/a.jpg").read_bytes()


def test_regions_for_another_picture_change_nothing(run, tmp_path):
    write(tmp_path / "a.jpg", size=(500, 500), apple=[[0, 0], [9, 9]])
    assert "500 × 500" in run("boards add a.jpg", status=1)
    assert not (tmp_path / "pack").exists()


@pytest.mark.parametrize(
    "call",
    ["a.jpg a.json", "a.jpg b.jpg --regions a.json", "a.jpg --regions x", "a.jpg b.jpg --outline-of c"],
)
def test_a_wrong_call_exits_with_two(run, tmp_path, call):
    write(tmp_path / "a.jpg", apple=[[0, 0], [9, 9]])
    run(f"boards add {call}", status=2)
    assert not (tmp_path / "pack").exists()


def test_a_cropped_photo_reads_another_copy_with_taught_tokens(run, tmp_path):
    tokens = tuple(Counter("purple", xy) for xy in scatter(SIZE, 5))
    write(tmp_path / "empty.jpg", simulate([Layout(picture(1), border="green")]).pixels)
    write(
        tmp_path / "played.jpg",
        simulate([Layout(picture(1), tokens, "blue")], Conditions(turn=160), seed=1).pixels,
    )
    assert run("boards add empty.jpg --crop").splitlines() == [
        "Added 'empty' (no names yet; it learns as you play).",
        "To have its things recognised, run: spotscore boards name empty",
    ]
    for _ in range(2):
        run("tokens learn played.jpg --colour Plum")
    assert [look.colour for look in load_looks(tmp_path / "pack/tokens.json")] == ["plum"]
    (seen,) = json.loads(run("detect played.jpg --json"))["boards"]
    assert (seen["border"], [token["colour"] for token in seen["tokens"]]) == ("blue", ["plum"] * 5)
    assert "enrolled already as 'empty'" in run("boards add played.jpg --crop")


@pytest.fixture
def sides(tmp_path, kit):
    """Scans of a lotto board, `front.jpg` and `back.jpg`, the second upside down. Gives the true board."""
    for name, board, turns in (("front", "lotto-farm", 0), ("back", "lotto-farm-outline", 2)):
        pixels = load_picture(kit.picture_file(kit.boards[board]), longest=856)
        write(tmp_path / f"{name}.jpg", np.ascontiguousarray(np.rot90(pixels, turns)))
    return kit.boards["lotto-farm"]


def bounds_of(board):
    return np.array([shape_of(item).bounds for item in board.items]) / board.size[0]


def test_both_sides_of_a_lotto_board_get_their_spaces_and_share_names(run, tmp_path, sides):
    run("boards add front.jpg --crop --lotto")
    run("boards add back.jpg --crop --outline-of front")
    (tmp_path / "names.csv").write_text("board,id,en\nfront,space-1,cow", encoding="utf-8")
    run("boards import names.csv")
    for board in boards(tmp_path).values():
        assert bounds_of(board) == pytest.approx(bounds_of(sides), abs=0.01)
        assert board.items[0].meaning == "cow"
    stored, scanned = (load_picture(tmp_path / each) for each in ("pack/boards/back.jpg", "back.jpg"))
    assert matching_turn(scanned, stored) == 2
    assert "outline side" in run("boards remove front", status=1)
    run("boards remove front back")
    assert not list((tmp_path / "pack/boards").iterdir())


def test_an_outline_side_follows_its_replaced_colour_side_and_is_never_stranded(run, tmp_path, sides):
    run("boards add front.jpg --lotto")
    run("boards add back.jpg --outline-of front")
    write(tmp_path / "front.jpg", load_picture(tmp_path / "front.jpg"), cow=[[40, 136], [240, 336]])
    run("boards add front.jpg --lotto --replace")
    assert [item.id for item in boards(tmp_path)["back"].items] == ["cow"]
    before = files_in(tmp_path / "pack")
    write(tmp_path / "front.jpg", picture(2))
    assert "'back' is the outline side" in run("boards add front.jpg --lotto --replace", status=1)
    assert files_in(tmp_path / "pack") == before


def test_an_exported_outline_side_may_come_back_before_its_colour_side(run, tmp_path, sides):
    run("boards add front.jpg --lotto")
    run("boards add back.jpg --outline-of front")
    run("boards export --format labelme --out out")
    assert "add 'front' too" in run("boards add out/back.jpg", pack="copy")
    assert run("boards add out/front.jpg", pack="copy") == "Added 'front' (lotto, 9 spaces).\n"
    assert files_in(tmp_path / "copy/boards") == files_in(tmp_path / "pack/boards")


def test_cards_are_read_on_a_bought_board_that_was_enrolled_from_a_photo(run, tmp_path):
    (printed,) = invented_set(tmp_path, boards=1)
    write(tmp_path / "bought.jpg", simulate([Layout(load_picture(printed.file))], Conditions(tilt=25)).pixels)
    assert run("boards add bought.jpg --crop --lotto") == "Added 'bought' (lotto, 9 spaces).\n"
    laid = {"space-1": "space-1", "space-5": "space-5", "space-6": "space-8"}
    table = Table({printed.id: {space: (printed.id, card) for space, card in laid.items()}})
    write(tmp_path / "played.jpg", Box([printed]).photograph(table, Conditions(turn=170)).pixels)
    (seen,) = json.loads(run("detect played.jpg --json"))["boards"]
    assert {card["space_id"]: card["card_id"] for card in seen["cards"]} == laid


def test_one_pictures_regions_are_not_put_on_others(run, tmp_path):
    make_pack(tmp_path / "theirs")
    run("boards export room1 --format coco --out .", pack="theirs")
    write(tmp_path / "other.jpg", picture(2))
    assert "no regions for 'other'" in run("boards add room1.jpg other.jpg --regions annotations.json")
    assert [bool(board.items) for board in boards(tmp_path).values()] == [False, True]
    run("boards add other.jpg --regions annotations.json --replace")
    assert boards(tmp_path)["other"].items


def test_an_id_is_the_stem_as_it_would_be_typed(run, tmp_path):
    as_macos_spells_it, long = "cafe\u0301.jpg", "x" * 130 + ".jpg"
    for name in (as_macos_spells_it, long):
        write(tmp_path / name)
    assert "rename the file" in run(f"boards add {as_macos_spells_it} {long}", status=1)
    assert list(boards(tmp_path)) == ["caf\u00e9"]


def test_ticks_are_scaled_with_a_resized_picture(run, tmp_path):
    make_pack(tmp_path / "theirs", ticks=(Tick(board_xy=(100, 60), radius=30, task="soft", fits=True),))
    run("boards export room1 --format labelme --out .", pack="theirs")
    write(tmp_path / "room1.jpg", cv2.resize(picture(1), None, fx=0.5, fy=0.5))
    run("boards add room1.jpg")
    assert [(tick.board_xy, tick.radius) for tick in boards(tmp_path)["room1"].ticks] == [((50, 30), 15)]


def test_a_pack_zipped_on_macos_keeps_its_accents(run, tmp_path):
    write(tmp_path / "caf\u00e9.jpg")
    run("boards add caf\u00e9.jpg", pack="theirs")
    with zipfile.ZipFile(tmp_path / "theirs.zip", "w") as archive:
        for name, content in files_in(tmp_path / "theirs").items():
            archive.writestr(unicodedata.normalize("NFD", name.as_posix()), content)
    run("boards import theirs.zip")
    assert list(boards(tmp_path)) == ["caf\u00e9"]


@pytest.mark.parametrize(
    ("form", "back"),
    [
        ("labelme", "add out/room1.jpg out/room2.jpg"),
        ("coco", "add out/room1.jpg out/room2.jpg --regions out/annotations.json"),
        ("zip", "import out/pack.zip"),
    ],
)
def test_export_and_import_give_the_same_files(run, tmp_path, form, back):
    make_pack(tmp_path / "pack")
    run(f"boards export --format {form} --out out")
    run(f"boards {back}", pack="copy")
    assert files_in(tmp_path / "copy/boards") == files_in(tmp_path / "pack/boards")


@pytest.mark.parametrize(("out", "file"), [("Ours.CSV",) * 2, ("v1.2", "v1.2/names.csv")])
def test_a_single_export_takes_a_file_or_a_folder(run, tmp_path, out, file):
    make_pack(tmp_path / "pack", boards=1)
    run(f"boards export --format csv --out {out}")
    assert (tmp_path / file).is_file()


@pytest.mark.parametrize(
    ("name", "advice"), [("a.xlsx", "as CSV"), ("a.json", "with its picture"), ("a.JPG", "as a board")]
)
def test_importing_the_wrong_kind_of_file_says_where_it_goes(run, tmp_path, name, advice):
    (tmp_path / name).touch()
    assert advice in run(f"boards import {name}", status=1)


def test_a_failed_import_changes_nothing(run, tmp_path):
    make_pack(tmp_path / "theirs", boards=3, credit="Theirs")
    (tmp_path / "theirs/boards/room3.jpg").write_bytes(b"not a picture")
    with zipfile.ZipFile(tmp_path / "theirs.zip", "w") as archive:
        for name, content in files_in(tmp_path / "theirs").items():
            archive.writestr(name.as_posix(), content)
    before = files_in(make_pack(tmp_path / "pack", boards=1))
    assert "--replace" in run("boards import theirs.zip", status=1)
    assert "room3.jpg" in run("boards import theirs.zip --replace", status=1)
    assert files_in(tmp_path / "pack") == before
    run("boards import theirs.zip", status=1, pack="new")
    assert not (tmp_path / "new").exists()


def test_renaming_keeps_the_id_and_reorders_the_list(run, tmp_path):
    make_pack(tmp_path / "pack")
    run("boards rename room1 Attic --number 9")
    listed = [json.loads(line) for line in run("boards list --json").splitlines()]
    assert [(each["board"], each["title"]) for each in listed] == [("room2", "room2"), ("room1", "Attic")]
    run("boards remove room2 ghost", status=1)
    assert len(boards(tmp_path)) == 2
