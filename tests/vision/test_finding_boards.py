import math
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from tests.vision.tables import FARM, PICTURES, SIZE, assert_exact, enrol, photograph, tokens
from vision import Photo, PhotoError, Reader
from vision.imaging.geometry import outline
from vision.simulate import PAINTS, Layout, busy_picture

FOUR = ("red", "yellow", "green", "blue")


def framed(picture, colour="blue"):
    return cv2.rectangle(picture.copy(), (0, 0), SIZE, PAINTS[colour], 66)


def sharing(share):
    """Another picture, with the farm's art on its left."""
    picture = busy_picture(9)
    picture[:, : round(share * SIZE[0])] = FARM[:, : round(share * SIZE[0])]
    return picture


def test_four_copies_of_one_picture_are_told_apart_by_their_borders(reader_with):
    layouts = [Layout(framed(FARM), tokens((colour,), seed=i), colour) for i, colour in enumerate(FOUR)]
    shot = photograph(*layouts, size=(2000, 1500), turn=100)
    sightings = {
        sighting.border: sighting for sighting in reader_with({"farm": framed(FARM)}).read(shot.photo)
    }
    assert sightings.keys() == set(FOUR)
    for colour, truth in zip(FOUR, shot.boards, strict=True):
        assert_exact(sightings[colour], truth)


def test_different_pictures_are_reported_from_left_to_right(farm_reader):
    shot = photograph(Layout(PICTURES["beach"]), Layout(FARM))
    assert [sighting.board for sighting in farm_reader.read(shot.photo)] == ["beach", "farm"]


@pytest.mark.parametrize("share", [0, 0.4, 0.6])
def test_a_picture_that_shares_a_frame_and_some_art_is_no_match(reader_with, share):
    shot = photograph(Layout(framed(sharing(share)), tokens()))
    assert reader_with({"farm": framed(FARM)}).read(shot.photo) == []


def test_of_two_known_pictures_that_are_much_alike_the_right_one_wins(reader_with):
    twins = {"farm": FARM, "twin": sharing(0.85)}
    reader = reader_with(twins)
    for name, picture in twins.items():
        assert [sighting.board for sighting in reader.read(photograph(Layout(picture)).photo)] == [name]


def test_expecting_a_picture_makes_no_other_pass_for_it_and_hides_none(reader_with):
    reader = reader_with(PICTURES | {"twin": sharing(0.85)})
    for table in (["farm"], ["twin"], ["beach", "farm"]):
        photo = photograph(*(Layout(PICTURES.get(name, sharing(0.85))) for name in table)).photo
        assert [sighting.board for sighting in reader.read_expecting(photo, "farm")] == table


def test_a_faint_picture_is_found_beside_a_bold_one(reader_with):
    faint = (PICTURES["beach"] // 4 + 130).astype(np.uint8)
    shot = photograph(Layout(FARM), Layout(faint))
    assert len(reader_with({"farm": FARM, "beach": faint}).read(shot.photo)) == 2


def test_a_small_board_is_found_on_a_busy_cloth(farm_reader):
    cloth = busy_picture(7, (2016, 1512))
    cloth[660:860, 870:1150] = cv2.resize(FARM, (280, 200), interpolation=cv2.INTER_AREA)
    assert [sighting.board for sighting in farm_reader.read(Photo.of(cloth))] == ["farm"]


def test_a_border_is_seen_though_the_picture_was_enrolled_without_it(farm_reader):
    bordered = cv2.copyMakeBorder(FARM, 34, 34, 34, 34, cv2.BORDER_CONSTANT, value=PAINTS["yellow"])
    assert farm_reader.read(photograph(Layout(bordered), fill=0.75).photo)[0].border == "yellow"
    assert farm_reader.read(photograph(Layout(FARM), fill=0.75).photo)[0].border is None


def test_a_picture_enrolled_from_a_photo_of_one_copy_serves_for_the_others(reader_with):
    empty = photograph(Layout(framed(FARM)), warmth=0.7, shadow=0.25, seed=4)
    to_board = cv2.getPerspectiveTransform(np.float32(empty.boards[0].corners), outline((1114, 794)) + 3)
    reader = reader_with({"farm": cv2.warpPerspective(empty.pixels, to_board, SIZE)})
    shot = photograph(Layout(framed(FARM), tokens(FOUR), "yellow"), warmth=-0.3)
    (sighting,) = reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.border == "yellow"


def test_corners_placed_roughly_by_hand_are_put_right(farm_reader):
    shot = photograph(Layout(FARM, tokens()))
    rough = np.add(shot.boards[0].corners, [(14, -9), (-12, 10), (8, 15), (-15, -6)])
    sighting = farm_reader.read_at(shot.photo, "farm", tuple(map(tuple, rough)))
    assert_exact(sighting, shot.boards[0])
    assert max(map(math.dist, sighting.corners, shot.boards[0].corners)) < 3


@pytest.mark.parametrize(
    ("board", "corners", "code"),
    [
        ("farm", ((0, 0), (900, 700), (900, 0), (0, 700)), "bad_corners"),
        ("farm", ((5, 5),) * 4, "bad_corners"),
        ("farm", ((0, 0), (math.nan, 0), (900, 700), (0, 700)), "bad_corners"),
        ("farm", ((5000, 0), (5900, 0), (5900, 700), (5000, 700)), "bad_corners"),
        ("zoo", ((0, 0), (900, 0), (900, 700), (0, 700)), "unknown_board"),
    ],
)
def test_impossible_corners_are_refused(farm_reader, board, corners, code):
    with pytest.raises(PhotoError) as refusal:
        farm_reader.read_at(photograph(size=(960, 720)).photo, board, corners)
    assert refusal.value.code == code


def test_corners_round_something_else_never_read_as_clear(farm_reader):
    shot = photograph(Layout(busy_picture(9)))
    assert farm_reader.read_at(shot.photo, "farm", shot.boards[0].corners).status != "clear"


def test_no_pictures_and_featureless_pictures_find_nothing(reader_with):
    photo = photograph(Layout(FARM), size=(640, 480)).photo
    assert reader_with({}).read(photo) == []
    assert (
        reader_with({"blank": np.full((300, 400, 3), 255, np.uint8), "dot": FARM[:1, :1]}).read(photo) == []
    )


def test_a_photo_reads_the_same_from_any_thread_and_any_reader(reader_with, farm_reader):
    photo = photograph(Layout(FARM, tokens())).photo
    with ThreadPoolExecutor(3) as pool:
        (alone,) = reader_with().read(photo)
        assert list(pool.map(farm_reader.read, [photo] * 3)) == [[alone]] * 3


@pytest.mark.parametrize("fault", ["stale", "truncated", "scrambled", "empty", "unwritable"])
def test_the_cache_is_rebuilt_when_it_cannot_be_trusted(tmp_path, fault):
    cache = tmp_path / "cache"
    Reader(enrol(tmp_path, {"farm": PICTURES["beach"] if fault == "stale" else FARM}), cache=cache)
    (entry,) = cache.iterdir()
    good = entry.read_bytes()
    damaged = {"truncated": good[:5000], "scrambled": good[:9000] + bytes(500) + good[9500:], "empty": b""}
    entry.write_bytes(damaged.get(fault, good))
    reader = Reader(enrol(tmp_path, {"farm": FARM}), cache=entry if fault == "unwritable" else cache)
    assert [sighting.board for sighting in reader.read(photograph(Layout(FARM)).photo)] == ["farm"]
    assert entry.stat().st_size == len(good)


@pytest.mark.parametrize("seed", range(2))
def test_the_far_boards_of_a_table_seen_at_a_slant_are_found(farm_reader, seed):
    shot = photograph(*[Layout(FARM)] * 6, size=(2000, 1500), tilt=48, fill=0.8, seed=seed)
    assert len(farm_reader.read(shot.photo)) == 6
