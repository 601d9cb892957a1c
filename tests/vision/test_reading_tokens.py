import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.vision.tables import FARM, SIZE, assert_exact, photograph, tokens
from vision import Photo, Status
from vision.simulate import (
    CUT_OUT,
    OPAQUE,
    PAINTS,
    PAPER,
    TRANSLUCENT,
    Clutter,
    Counter,
    Finish,
    Layout,
    scatter,
)
from vision.tokens.patches import contrast_of
from vision.tokens.verify import PLAIN_CONTRAST

FOUR = ("red", "yellow", "green", "blue")
FINISHES = {"opaque": OPAQUE, "translucent": TRANSLUCENT, "paper": PAPER, "cut-out": CUT_OUT}
ROOMS = {
    "steep": {"tilt": 50},
    "upside down": {"turn": 170},
    "curled": {"curl": 0.04},
    "dim and warm": {"exposure": 0.45, "warmth": 1, "noise": 5},
    "shadow": {"shadow": 0.6},
    "some glare": {"glare": 0.5},
    "mirrored": {"mirrored": True},
}


@pytest.mark.parametrize("finish", FINISHES)
def test_every_kind_of_token_is_read_in_every_colour(farm_reader, finish):
    shot = photograph(Layout(FARM, tokens(FOUR, 16, finish=FINISHES[finish], seed=2), "green"))
    (sighting,) = farm_reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert (sighting.board, sighting.border, sighting.status) == ("farm", "green", Status.CLEAR)


@pytest.mark.parametrize("room", ROOMS)
def test_translucent_tokens_are_read_in_any_room(farm_reader, room):
    shot = photograph(Layout(FARM, tokens(FOUR, 12, finish=TRANSLUCENT, seed=1), "red"), **ROOMS[room])
    (sighting,) = farm_reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.border == "red"


@pytest.mark.parametrize("size", [0.025, 0.1])
def test_the_smallest_and_largest_tokens_are_read_and_measured(farm_reader, size):
    shot = photograph(Layout(FARM, tokens(FOUR, size=size)))
    (sighting,) = farm_reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    radii = [token.place.board_radius for token in sighting.tokens]
    assert radii == pytest.approx([size * SIZE[0] / 2] * 8, rel=0.15)


@pytest.mark.parametrize("gap", [1.0, 0.75], ids=["touching", "overlapping"])
@pytest.mark.parametrize("finish", ["opaque", "translucent"])
def test_a_heap_of_one_colour_is_parted(farm_reader, gap, finish):
    step = gap * 0.055 * SIZE[0]
    heap = [
        (400 + step * (column + row / 2), 300 + 0.87 * step * row) for row in (0, 1) for column in range(3)
    ]
    shot = photograph(Layout(FARM, tuple(Counter("blue", xy, finish=FINISHES[finish]) for xy in heap)))
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0])


def test_a_token_on_its_own_colour_counts_and_a_printed_disc_does_not(reader_with):
    picture = FARM.copy()
    cv2.rectangle(picture, (200, 200), (400, 400), PAINTS["red"], cv2.FILLED)
    for centre in ((600, 300), (700, 500)):
        cv2.circle(picture, centre, 31, PAINTS["red"], cv2.FILLED, cv2.LINE_AA)
    shot = photograph(Layout(picture, (Counter("red", (300, 300)), Counter("red", (850, 250)))))
    assert_exact(reader_with({"apples": picture}).read(shot.photo)[0], shot.boards[0])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("colour", ["red", "blue"])
def test_a_token_that_shows_only_its_rim_is_far_from_any_threshold(reader_with, colour, seed):
    picture = cv2.rectangle(FARM.copy(), (200, 200), (400, 400), PAINTS[colour], cv2.FILLED)
    shot = photograph(Layout(picture, (Counter(colour, (300, 300)),)), seed=seed)
    (sighting,) = reader_with({"wall": picture}).read(shot.photo)
    (token,) = sighting.tokens
    assert (token.confidence, sighting.status) == (pytest.approx(1, abs=0.01), Status.CLEAR)


def test_a_patch_of_off_colour_ink_has_no_rim():
    patch = np.zeros((1, 32, 32, 6), np.uint8)
    patch[..., :3], patch[..., 3:] = (90, 140, 130), (100, 145, 90)
    assert contrast_of(patch) < PLAIN_CONTRAST
    cv2.circle(ringed := patch[0, ..., :3].copy(), (16, 16), 8, (140, 190, 180))
    patch[0, ..., :3] = ringed
    assert contrast_of(patch) > 2 * PLAIN_CONTRAST


def test_inks_that_print_off_colour_are_no_tokens(farm_reader):
    misprinted = FARM.copy()
    misprinted[np.abs(FARM - np.array(PAINTS["red"])).sum(axis=2) < 40] = (70, 50, 190)
    (sighting,) = farm_reader.read(photograph(Layout(misprinted)).photo)
    assert (sighting.tokens, sighting.status) == ((), Status.CLEAR)


def test_other_pieces_and_tokens_beside_the_board_are_not_counted(farm_reader):
    *places, first, second = scatter(SIZE, 7, seed=3, gap=0.2)
    clutter = tuple(map(Clutter, ("die", "die", "pencil", "domino", "stick"), places))
    laid = tuple(Counter("red", xy) for xy in (first, second, (-25, 300), (500, 830)))
    shot = photograph(Layout(FARM, laid, "red", clutter))
    assert len(shot.boards[0].tokens) == 2
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0])


def test_a_near_black_bottle_cap_is_blue(farm_reader):
    shot = photograph(
        Layout(FARM, tokens(("blue",), 3, finish=Finish(thickness=0.8), paint=(70, 38, 22))), tilt=35
    )
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0])


def test_a_black_and_white_print_has_no_owner(reader_with):
    coloured = FARM.copy()
    cv2.rectangle(coloured, (0, 0), SIZE, PAINTS["red"], 66)
    printed = cv2.cvtColor(cv2.cvtColor(coloured, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    shot = photograph(Layout(printed, tokens(FOUR), margin=0.03), warmth=0.8)
    (sighting,) = reader_with({"farm": coloured}).read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.border is None


def test_places_are_given_in_the_full_size_photo_and_the_pictures_own_pixels(farm_reader):
    shot = photograph(Layout(FARM, (Counter("red", (300, 500)),)))
    reduced = replace(shot.photo, size=(2400, 1800))
    (token,) = farm_reader.read(reduced)[0].tokens
    assert math.dist(token.place.photo_xy, np.multiply(shot.boards[0].tokens[0].photo_xy, 2)) < 6
    assert math.dist(token.place.board_xy, (300, 500)) < 4


@pytest.mark.parametrize("shape", [(1, 1), (3, 2000), (600, 800)])
def test_a_blank_photo_of_any_shape_holds_no_board(farm_reader, shape):
    assert farm_reader.read(Photo.of(np.zeros((*shape, 3), np.uint8))) == []


def test_a_token_that_mirrors_the_lamp_takes_the_colour_of_its_fellows(farm_reader):
    first, *rest = tokens(("green",), finish=TRANSLUCENT)
    shot = photograph(Layout(FARM, (replace(first, finish=replace(TRANSLUCENT, sheen=0.45)), *rest)))
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0])


@pytest.mark.parametrize(
    ("paint", "status"), [((125, 135, 25), Status.DOUBTFUL), (PAINTS["green"], Status.CLEAR)]
)
def test_the_one_teal_among_blue_tokens_is_doubted_and_a_plain_green_is_not(farm_reader, paint, status):
    first, *rest = tokens(("blue",))
    shot = photograph(Layout(FARM, (replace(first, colour="green", paint=paint), *rest)))
    (sighting,) = farm_reader.read(shot.photo)
    assert (len(sighting.tokens), sighting.status) == (8, status)
