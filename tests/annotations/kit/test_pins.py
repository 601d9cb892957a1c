"""A sheet printed today must be read by every later release, so a board that changes needs a new id."""

import io

import pytest

from annotations.kit.scene import draw_scene
from annotations.kit.starter import SCENES
from tests.annotations.kit.pinning import PINS, changes

PINNED = sorted(file.stem for file in PINS.glob("*.csv"))


def test_every_board_is_pinned_and_none_has_gone(kit):
    assert sorted(kit.boards) == PINNED


@pytest.mark.parametrize("board_id", PINNED)
def test_a_board_is_as_it_was_printed(kit, board_id):
    board = kit.boards[board_id]
    assert changes(board, kit.picture_file(board)) == []


@pytest.mark.parametrize(
    ("edits", "noticed"),
    [
        pytest.param({'"apple" at="1160 ': '"apple" at="1152 '}, ["the picture changed"], id="a millimetre"),
        pytest.param({"M1280 250h120v230": "M1280 250h120v100"}, ["neck changed"], id="only a region"),
        pytest.param({'zone="neck"': 'zone="chin"'}, ["chin came or went", "neck came or went"], id="an id"),
        pytest.param(
            {"</defs>": '</defs><g transform="translate(.04 .03)">', "</scene>": "</g></scene>"},
            [],
            id="rounding",
        ),
    ],
)
def test_what_a_pin_notices(tmp_path, edits, noticed):
    description = (SCENES / "kitchen.xml").read_text(encoding="utf-8")
    for old, new in edits.items():
        assert old in description
        description = description.replace(old, new)
    (tmp_path / "kitchen.xml").write_text(description, encoding="utf-8")
    scene = draw_scene(tmp_path / "kitchen.xml")
    assert changes(scene.board, io.BytesIO(scene.png)) == noticed
