"""The language that scenes are written in, tried on tiny scenes."""

import io

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from annotations import Category, Label, PackError, Regions
from annotations.kit import preview
from annotations.kit.canvas import LINE
from annotations.kit.scene import draw_scene
from annotations.regions import shape_of


def write(folder, content):
    file = folder / "trial.xml"
    titles = 'en="a" it="b" de="c" fr="d" es="e" nl="f"'
    wall = '<path is="wall" d="M0 0h2000v1414H0z" fill="#fff"/>'
    file.write_text(f'<scene number="1" {titles}>{wall}{content}</scene>', encoding="utf-8")
    return file


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    content = """
      <drawing id="van" viewBox="0 0 100 100" yes="wood">
        <path d="M0 50h100v50H0z" fill="#f00"/><circle zone="wheel" cx="100" cy="100" r="30"/>
      </drawing>
      <put art="van" at="300 300" w="200"/>
      <put art="van" at="700 300" w="200" flip="" no="wood"/>
      <put art="van" at="1300 500" h="400" turn="90"/>
      <put art="🍎" is="apple" at="300 700" h="200"/>

      <circle is="egg" cx="700" cy="600" r="40" fill="#fff"/>
      <path is="box" id="box" d="M600 500h200v200H600z" fill="#fa0"/>
      <circle is="ball" cx="700" cy="600" r="60" fill="#00f"/>
      <path joins="box" d="M600 600h200v100H600z" fill="#fa0"/>

      <path is="string" d="M200 900h400"/>
      <circle is="moon" cx="900" cy="1000" r="100" fill="#ff0"/>
      <path d="M700 900h400v200H700z" fill="#000" opacity=".2"/>
    """
    return draw_scene(write(tmp_path_factory.mktemp("trial"), content))


@pytest.mark.parametrize(
    ("place", "meant"),
    [
        pytest.param((220, 220), ["van"], id="a whole"),
        pytest.param((380, 280), ["wheel", "van"], id="a part"),
        pytest.param((430, 310), ["wall"], id="a zone ends with its drawing"),
        pytest.param((620, 280), ["wheel-2", "van-2"], id="a part follows a flip"),
        pytest.param((1230, 470), ["wheel-3", "van-3"], id="a part follows a turn"),
        pytest.param((700, 570), ["ball"], id="in front"),
        pytest.param((700, 630), ["box"], id="a joined piece"),
        pytest.param((400, 906), ["string"], id="a thin thing is widened"),
        pytest.param((400, 925), ["wall"], id="but not far"),
        pytest.param((900, 1000), ["moon"], id="through a shadow"),
        pytest.param((815, 915), ["wall"], id="an outline is not a box"),
        pytest.param((30, 700), [], id="the border"),
    ],
)
def test_what_is_at_a_place(trial, place, meant):
    assert [item.id for item in Regions(trial.board).at(place, 1).meant] == meant


@pytest.mark.parametrize(("item", "top", "foot"), [("apple", 500, (300, 700)), ("van-3", 100, (1300, 500))])
def test_a_drawing_stands_where_it_is_put(trial, item, top, foot):
    left, highest, right, bottom = shape_of(trial.board.item(item)).bounds
    assert (highest, (left + right) / 2, bottom) == pytest.approx((top, *foot), abs=5)


def test_a_hidden_thing_is_reported_and_left_out(trial):
    assert [thing.meaning for thing in trial.hidden] == ["egg"]
    assert trial.board.item("egg") is None


def test_a_place_overrules_its_drawing_which_overrules_the_vocabulary(trial):
    first, second = trial.board.item("van").labels, trial.board.item("van-2").labels
    assert (first[Category.WOOD], second[Category.WOOD]) == (Label.YES, Label.NO)
    assert first[Category.MOVES] is Label.YES


@pytest.mark.parametrize("place", [(300, 200), (1300, 100)])
def test_an_outline_keeps_its_width_at_any_size(trial, place):
    x, y = place
    red = np.asarray(Image.open(io.BytesIO(trial.png)))[y - 20 : y + 20, x, 0]
    assert (1 - red / 255).sum() == pytest.approx(LINE, abs=0.3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<put art="gryphon" is="bird"/>', "no drawing called 'gryphon'"),
        ('<put art="🍎"/>', "nothing says what"),
        ('<g joins="tent"/>', "nothing before has the id 'tent'"),
        ('<g is="apple" yes="tasty"/>', "tasty"),
        ('<drawing id="a"/><drawing id="a"/>', "two drawings"),
        ('<drawing id="a"/><put art="a"/>', "nothing inside"),
        ("<g>", "trial.xml: mismatched tag"),
    ],
)
def test_a_faulty_description_names_its_fault(tmp_path, content, cause):
    with pytest.raises(PackError, match=cause):
        draw_scene(write(tmp_path, content))


def test_the_preview_shows_a_scene_and_its_shortfalls(tmp_path):
    file = write(tmp_path, '<put art="sitting-cat" at="500 500" w="60"/>')
    result = CliRunner().invoke(preview.app, ["scene", str(file), str(tmp_path), "--labels"])
    assert "To mend: cat spans" in result.output
    assert "tail of cat: moves" in result.output
    assert (tmp_path / "trial-regions.jpg").exists()


def test_the_contact_sheet_has_a_cell_for_each_drawing(tmp_path):
    CliRunner().invoke(preview.app, ["art", str(tmp_path / "sheet.png"), "🍎", "1F34C", "hen"])
    cells = np.hsplit(np.asarray(Image.open(tmp_path / "sheet.png").convert("L")), 8)
    assert [bool((cell < 20).any()) for cell in cells] == [True] * 3 + [False] * 5
