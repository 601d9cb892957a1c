import io

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image

from vision import PhotoError, size_of
from vision.enrol import Flaw, Pages, find_print, flaws_of, frame_of, matching_turn, plan_cut, suggest_outline
from vision.simulate import Conditions, Layout, busy_picture, simulate

PICTURE = busy_picture(1)
SIZE = (1200, 900)


def photographed(border="red", margin=0.0, **conditions):
    shot = simulate([Layout(PICTURE, border=border, margin=margin)], Conditions(size=SIZE, **conditions))
    return shot.pixels, shot.boards[0].corners


def farthest_miss(found, truth):
    return max(np.linalg.norm(np.subtract(found, corner), axis=1).min() for corner in truth)


@pytest.mark.parametrize(
    "scene",
    [
        {},
        {"border": "yellow", "turn": 170, "tilt": 35},
        {"border": "blue", "turn": 70, "tilt": 0},
        {"margin": 0.04},
    ],
)
def test_the_print_is_found_with_its_border_at_any_turn(scene):
    photo, truth = photographed(**scene)
    corners = find_print(photo)
    assert farthest_miss(corners, truth) < 4
    cut = plan_cut(corners, SIZE, longest=800)
    quarters = matching_turn(cut.apply(photo), PICTURE)
    assert np.abs(np.roll(corners, quarters, axis=0) - truth).max() < 4
    assert cut.board_xy(corners[2]) == pytest.approx(cut.size, abs=0.1)


@pytest.mark.parametrize(
    ("focal", "tilt"),
    [(960, (0, 0, 0.3)), (960, (0.7, 0, 0)), (700, (0.5, 0.3, 0.2)), (2000, (-0.4, 0.5, 0))],
)
def test_the_cut_has_the_proportions_of_the_print_however_it_was_seen(focal, tilt):
    sheet = np.array([(-0.7, -0.5, 0), (0.7, -0.5, 0), (0.7, 0.5, 0), (-0.7, 0.5, 0)])
    camera = np.array([(focal, 0, 600), (0, focal, 450), (0, 0, 1)], float)
    corners, _ = cv2.projectPoints(
        sheet, np.array(tilt, float), np.array([0.1, 0, focal / 500]), camera, None
    )
    width, height = plan_cut(corners.reshape(4, 2).tolist(), SIZE, longest=800).size
    assert width / height == pytest.approx(1.4, rel=0.01)


def test_a_checked_cloth_is_not_taken_for_the_print():
    rows, columns = np.indices((900, 1200)) // 70 % 2
    cloth = (235 - (rows + columns)[..., None] * (70, 30, 70)).astype(np.uint8)
    cloth[180:700, 250:980] = cv2.copyMakeBorder(
        cv2.resize(PICTURE, (690, 480)), *[20] * 4, 0, value=(40, 40, 210)
    )
    assert farthest_miss(find_print(cloth), [(250, 180), (980, 180), (980, 700), (250, 700)]) < 2


@pytest.mark.parametrize(
    ("border", "lid"),
    [
        pytest.param((35, 35, 35, 35), (0, 0), id="evenly"),
        pytest.param((15, 35, 30, 10), (0, 0), id="unevenly"),
        pytest.param((150, 35, 35, 35), (0, 0), id="with a header"),
        pytest.param((35, 35, 35, 35), (300, 14), id="in a corner of the glass"),
    ],
)
def test_a_scan_that_is_cut_close_keeps_its_border(border, lid):
    board = cv2.copyMakeBorder(PICTURE, *border, cv2.BORDER_CONSTANT, value=(200, 100, 30))
    scan = cv2.copyMakeBorder(board, 0, lid[0], 0, lid[1], cv2.BORDER_CONSTANT, value=(250, 250, 250))
    assert farthest_miss(find_print(scan), frame_of(size_of(board))) <= (5 if any(lid) else 0)


def test_a_table_that_barely_shows_is_not_taken_for_a_border():
    board = cv2.copyMakeBorder(PICTURE, *[35] * 4, cv2.BORDER_CONSTANT, value=(200, 100, 30))
    photo = cv2.copyMakeBorder(board, *[40] * 4, cv2.BORDER_CONSTANT, value=(60, 90, 130))
    assert farthest_miss(find_print(photo), np.add(frame_of(size_of(board)), 40)) < 2


def test_a_bare_table_or_a_borderless_picture_holds_no_print():
    assert find_print(PICTURE) is None
    assert find_print(simulate([], Conditions(size=SIZE)).pixels) is None
    assert find_print(np.zeros((3, 200, 3), np.uint8)) is None


@pytest.mark.parametrize(
    "corners", [frame_of(SIZE)[::-1], [(0, 0), (900, 900), (900, 0), (0, 900)], [(5, 5)] * 4]
)
def test_crossed_or_collapsed_corners_are_refused(corners):
    with pytest.raises(PhotoError, match="corners"):
        plan_cut(corners, SIZE, longest=800)


@pytest.mark.parametrize(
    ("conditions", "flaws"), [({}, []), ({"glare": 0.9}, [Flaw.GLARE]), ({"blur": 3}, [Flaw.BLUR])]
)
def test_a_poor_photo_is_warned_of(conditions, flaws):
    photo, corners = photographed(**conditions)
    assert flaws_of(plan_cut(corners, SIZE, longest=1200).apply(photo), photographed=True) == flaws


@pytest.mark.parametrize(("softness", "flaws"), [(1, []), (25, [Flaw.GLARE])])
def test_a_white_patch_is_glare_only_if_it_fades_out(softness, flaws):
    patch = cv2.circle(np.zeros(PICTURE.shape, np.float32), (500, 400), 90, (1, 1, 1), -1)
    white = cv2.GaussianBlur(patch, (0, 0), softness)
    assert flaws_of((PICTURE * (1 - white) + 255 * white).astype(np.uint8), photographed=True) == flaws


def test_a_plain_picture_is_warned_of():
    assert flaws_of(busy_picture(1, shapes=3), photographed=False) == [Flaw.PLAIN]


def test_another_picture_matches_at_no_turn():
    assert matching_turn(busy_picture(2), PICTURE) is None


def test_the_outline_takes_a_thing_of_two_colours_and_leaves_its_neighbour_and_the_stripes():
    picture = np.full((400, 400, 3), 235, np.uint8)
    picture[:, np.arange(400) // 20 % 2 == 0] = 220
    picture[170:230, 160:240], picture[170:190, 185:215], picture[150:260, 245:330] = (
        (0, 0, 200),
        (0, 200, 0),
        (200, 0, 0),
    )
    outline, thing = (
        shapely.Polygon(suggest_outline(picture, (195, 205), 32)),
        shapely.box(160, 170, 240, 230),
    )
    assert outline.intersection(thing).area / outline.union(thing).area > 0.9


@pytest.mark.parametrize("point", [(0, 0), (1120, 800), (-50, 400)])
def test_an_outline_at_the_edge_stays_in_the_picture(point):
    outline = shapely.Polygon(suggest_outline(PICTURE, point, 30))
    assert outline.area > 0 and shapely.box(0, 0, 1120, 800).contains(outline.envelope)


def test_each_page_of_a_pdf_is_a_picture_in_its_own_colours():
    red, blue, file = Image.new("RGB", (60, 40), "red"), Image.new("RGB", (40, 60), "blue"), io.BytesIO()
    red.save(file, "PDF", save_all=True, append_images=[blue])
    pages = Pages(file.getvalue())
    assert [pages.pixels(page)[99, 99].argmax() for page in range(pages.count)] == [2, 0]
    with pytest.raises(PhotoError, match="no page 3"):
        pages.pixels(2)
    with pytest.raises(PhotoError, match="damaged"):
        Pages(file.getvalue()[:60])
