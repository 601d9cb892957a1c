import numpy as np
import pytest

from tests.vision.tables import FARM, assert_exact, photograph, tokens
from vision import PhotoError, TokenLook, load_looks, save_looks
from vision.simulate import Layout
from vision.tokens.colours import Hsv, Palette

THEIRS = ("orange", "purple", "white", "black")
CREAM = TokenLook("crème", 45, 0.15, 0.8, 0.05)


@pytest.fixture(scope="module")
def looks(farm_reader):
    return [farm_reader.learn(photograph(Layout(FARM, tokens((colour,)))).photo, colour) for colour in THEIRS]


@pytest.mark.parametrize("border", THEIRS)
def test_a_box_of_other_colours_is_read_in_another_light(reader_with, looks, border):
    layout = Layout(FARM, tokens((*THEIRS, "red", "yellow"), 12, seed=2), border)
    shot = photograph(layout, warmth=0.8, exposure=0.7, seed=2)
    enrolled = np.pad(FARM[34:-34, 34:-34], ((34, 34), (34, 34), (0, 0)), constant_values=120)
    (sighting,) = reader_with({"farm": enrolled}, looks).read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.border == border


def test_the_size_is_learned_too(looks):
    assert [look.size for look in looks] == pytest.approx([0.055] * 4, rel=0.1)


@pytest.mark.parametrize(
    ("layouts", "code"),
    [
        ([], "no_board"),
        ([Layout(FARM)], "no_tokens"),
        ([Layout(FARM, tokens(("red", "blue")))], "mixed_tokens"),
    ],
)
def test_a_poor_lesson_is_refused(farm_reader, layouts, code):
    with pytest.raises(PhotoError) as refusal:
        farm_reader.learn(photograph(*layouts).photo, "red")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("colour", "name", "sure"),
    [
        (Hsv(355, 0.8, 0.8), "red", True),
        (Hsv(175, 0.8, 0.6), "green", True),
        (Hsv(222, 0.55, 0.2), "blue", True),
        (Hsv(188, 0.8, 0.6), "green", False),
        (Hsv(290, 0.7, 0.6), None, False),
        (Hsv(220, 0.2, 0.1), None, False),
        (Hsv(200, 0.03, 0.7), "crème", True),
    ],
)
def test_colours_are_named_by_their_ranges(colour, name, sure):
    naming = Palette([CREAM]).name(colour)
    assert (naming.colour, naming.sure) == (name, sure)


def test_looks_survive_their_file(tmp_path):
    path = tmp_path / "pack" / "tokens.json"
    assert load_looks(path) == ()
    save_looks(path, [CREAM])
    assert load_looks(path) == (CREAM,)
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig")
    assert load_looks(path) == (CREAM,)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"format": 99, "tokens": []}',
        '{"format": 1, "tokens": [{"colour": "red"}]}',
        '{"format": 1, "tokens": [{"colour": "red", "hue": NaN, "saturation": 1, "value": 1, "size": 0.1}]}',
    ],
)
def test_a_file_that_cannot_be_used_is_named(tmp_path, text):
    (tmp_path / "tokens.json").write_text(text, encoding="utf-8")
    with pytest.raises(PhotoError, match=r"tokens\.json"):
        load_looks(tmp_path / "tokens.json")
