import math

import cv2
import numpy as np
import pytest

from tests.vision.tables import FARM, SIZE, assert_exact, photograph, tokens, troubles
from vision import Status, Trouble
from vision.simulate import PAINTS, Clutter, Counter, Finish, Layout, scatter, shapes
from vision.tokens.detections import Detections, Discs
from vision.tokens.sets import with_sets

RED, BLUE = PAINTS["red"], PAINTS["blue"]
BRICK = Finish(shape="brick", thickness=0.7)
UNMET = {
    "rod": [(-1.7, -0.5), (1.7, -0.5), (1.7, 0.5), (-1.7, 0.5)],
    "elbow": [(-1, -1.2), (-0.1, -1.2), (-0.1, 0.3), (1.2, 0.3), (1.2, 1.2), (-1, 1.2)],
}


@pytest.mark.parametrize("shape", ["cube", "brick", "star", "bean", "bear", "pompom", "heart", "cross"])
def test_several_like_things_are_somebodys_tokens(farm_reader, shape):
    shot = photograph(Layout(FARM, tokens(("red", "blue"), finish=Finish(shape=shape, thickness=0.5))))
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0], radii=0.5)  # a toy has no clear centre


@pytest.mark.parametrize("outline", UNMET.values(), ids=UNMET)
def test_so_are_shapes_that_the_verifier_never_met(farm_reader, monkeypatch, outline):
    monkeypatch.setattr(shapes, "_outline", lambda shape, rng: np.array(outline))
    shot = photograph(
        Layout(FARM, tokens(("green",), 6, finish=Finish(shape="polygon", thickness=0.3), seed=3))
    )
    assert_exact(farm_reader.read(shot.photo)[0], shot.boards[0], radii=1)  # one lies half on its own colour


@pytest.mark.parametrize(
    ("others", "counts"),
    [
        ([(0.01, RED, 20)] * 2, True),
        ([(0.01, RED, 20)], False),
        ([(0.01, BLUE, 20)] * 5, False),
        ([(0.01, RED, 35)] * 5, False),
        ([(1.0, RED, 20)] * 9, False),
    ],
    ids=["a set", "a pair of dice", "another colour", "another size", "a die among discs"],
)
def test_a_piece_counts_only_in_a_set(others, counts):
    p, pigment, radius = map(np.array, zip((0.01, RED, 20), *others, strict=True))
    found = Detections(Discs(np.zeros((len(p), 2)), radius), p, np.ones(len(p)), pigment)
    assert with_sets(found, free=np.ones(len(p), bool)).p[0] == (1 if counts else 0.01)


def test_bricks_are_learned_and_then_one_is_enough(farm_reader, reader_with):
    look = farm_reader.learn(photograph(Layout(FARM, tokens(("purple",), 5, finish=BRICK))).photo, "purple")
    shot = photograph(Layout(FARM, tokens(("purple",), 1, finish=BRICK, seed=4)), seed=1)
    assert_exact(reader_with(looks=[look]).read(shot.photo)[0], shot.boards[0])


@pytest.mark.parametrize("shape", ["cube", "brick", "bear"])
def test_a_lone_toy_is_counted_or_pointed_at(farm_reader, shape):
    toy = Counter("blue", (300, 500), finish=Finish(shape=shape, thickness=1.2))
    (sighting,) = farm_reader.read(photograph(Layout(FARM, (toy,))).photo)
    noticed = [each.place.board_xy for each in (*sighting.tokens, *sighting.doubts)]
    assert min(math.dist(toy.board_xy, xy) for xy in noticed) < 30


@pytest.mark.parametrize(
    ("kind", "count", "size"),
    [
        ("stick", 24, 0.06),
        ("stick", 60, 0.06),
        ("stick", 60, 0.09),
        ("stick", 24, 0.13),
        ("pencil", 40, 0.04),
        ("domino", 28, 0.04),
        ("domino", 28, 0.055),
        ("domino", 50, 0.04),
    ],
)
def test_dozens_of_long_pieces_are_no_hand(farm_reader, kind, count, size):
    pieces = tuple(Clutter(kind, xy, size) for xy in scatter(SIZE, count, gap=0.04))
    (sighting,) = farm_reader.read(photograph(Layout(FARM, clutter=pieces)).photo)
    assert sighting.status is Status.DOUBTFUL
    assert Trouble.OTHER_PIECES in troubles(sighting)


@pytest.mark.parametrize("side", [45, 130, 260])
def test_a_sticker_never_leaves_a_board_clear(farm_reader, side):
    picture = FARM.copy()
    picture[300 : 300 + side, 400 : 400 + side] = 255 - FARM[:side, :side]
    (sighting,) = farm_reader.read(photograph(Layout(picture)).photo)
    assert sighting.status is Status.DOUBTFUL


@pytest.mark.parametrize("radius", [80, 120])
@pytest.mark.parametrize("paint", [BLUE, PAINTS["black"], RED])
def test_a_blot_among_tokens_never_leaves_a_board_clear(farm_reader, paint, radius):
    picture = cv2.circle(FARM.copy(), (560, 400), radius, paint, cv2.FILLED)
    laid = tuple(Counter("red", (x, y)) for x in (150, 300, 950) for y in (150, 650))
    (sighting,) = farm_reader.read(photograph(Layout(picture, laid)).photo)
    assert sighting.status is Status.DOUBTFUL
