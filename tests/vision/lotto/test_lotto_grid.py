import cv2
import numpy as np
import pytest

from vision import load_picture
from vision.lotto import find_grid
from vision.simulate import Conditions, busy_picture
from vision.simulate.camera import expose
from vision.simulate.lotto import invented_set


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize("grid", [(3, 3), (3, 2), (2, 2), (4, 3)])
def test_the_spaces_are_found_in_reading_order(tmp_path, grid, busy):
    (picture,) = invented_set(tmp_path, boards=1, grid=grid, busy=busy)
    lit = expose(
        load_picture(picture.file), Conditions(warmth=0.5, blur=1, noise=3), np.random.default_rng(0)
    )
    wanted = np.array([space.outline_board_xy for space in picture.spaces])
    found = np.array(find_grid(lit))
    assert found.shape == wanted.shape
    assert np.abs(found - wanted).max() < 6


def test_a_space_whose_edge_is_lost_follows_from_the_others(tmp_path):
    pixels = load_picture(invented_set(tmp_path, boards=1)[0].file)
    cv2.rectangle(pixels, (290, 290), (550, 550), pixels[5, 5].tolist(), -1)
    assert len(find_grid(pixels)) == 9


def test_spaces_parted_only_by_ruled_lines():
    pixels = np.full((600, 900, 3), 245, np.uint8)
    for row, column in np.ndindex(2, 3):
        x, y = 15 + 290 * column, 10 + 290 * row
        cv2.rectangle(pixels, (x, y), (x + 290, y + 290), (30, 30, 30), 4)
        cv2.circle(pixels, (x + 145, y + 145), 70, (40, 90, 200), -1)
    assert len(find_grid(pixels)) == 6


def test_the_kits_banner_is_no_space(kit):
    board = kit.boards["lotto-toys-outline"]
    found = find_grid(load_picture(kit.picture_file(board)))
    assert np.abs(np.array(found) - [item.region[0] for item in board.items]).max() < 10


@pytest.mark.parametrize("pixels", [busy_picture(0), np.full((500, 500, 3), 200, np.uint8)])
def test_other_pictures_have_no_grid(pixels):
    assert find_grid(pixels) == []
