import numpy as np
import pytest

from tests.vision.tables import FARM, assert_exact, photograph, tokens
from vision import Status
from vision.enrol import find_print, plan_cut
from vision.imaging.lines import median_along, turning
from vision.simulate import TRANSLUCENT, Counter, Layout
from vision.tokens.proposals import segment_change

FOUR = ("red", "yellow", "green", "blue")


def changed_share(reader, shot):
    (fit,) = reader.locate(shot.photo)
    return (segment_change(reader.examine(shot.photo, fit).comparison)[20:-20, 20:-20] > 0.5).mean()


def test_a_median_along_lines_keeps_a_slanting_edge_and_drops_a_spot():
    y, x = np.indices((60, 90))
    edge = (x + y > 70).astype(np.float32)
    spotted = np.where(np.hypot(x - 30, y - 25) < 6, np.float32(5), edge)
    kept = median_along(spotted, np.ones(edge.shape, bool), turning(np.pi / 4), 41)
    assert np.abs(kept - edge)[(np.abs(x + y - 70.5) > 2) & (x + y > 0)].max() < 0.01  # a corner has no line


@pytest.mark.parametrize("seed", range(3))
def test_translucent_tokens_are_read_in_stripes_of_sun(farm_reader, seed):
    layout = Layout(FARM, tokens(FOUR, 12, finish=TRANSLUCENT, seed=seed), "red")
    shot = photograph(layout, sun=0.55, seed=seed)
    (sighting,) = farm_reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert (sighting.border, sighting.status) == ("red", Status.CLEAR)


@pytest.mark.parametrize("room", [{"sun": 0.55}, {"gutter": 0.05, "tilt": 35}], ids=["sun", "book"])
def test_neither_is_a_change_to_the_print(farm_reader, room):
    assert changed_share(farm_reader, photograph(Layout(FARM), **room)) < 0.02


@pytest.mark.parametrize("turn", [0, 60])
def test_tokens_are_read_on_an_open_book_and_in_its_gutter(farm_reader, turn):
    places = ((560, 200), (600, 600), (505, 420), (200, 300), (900, 500))
    layout = Layout(FARM, tuple(Counter("blue", xy) for xy in places))
    shot = photograph(layout, gutter=0.05, tilt=35, turn=turn)
    (sighting,) = farm_reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.status is Status.CLEAR


@pytest.mark.parametrize("room", [{"sun": 0.55}, {"gutter": 0.05}], ids=["sun", "book"])
def test_neither_explains_away_an_arm(farm_reader, room):
    shot = photograph(Layout(FARM, hand=(560, 560)), **room)
    assert farm_reader.read(shot.photo)[0].status is Status.COVERED


@pytest.mark.parametrize("curl", [0, -0.04], ids=["flat pages", "arched pages"])
def test_a_book_that_was_enrolled_open_is_read_from_another_side(reader_with, curl):
    book = {"gutter": 0.05, "curl": curl}
    empty = photograph(Layout(FARM), tilt=35, **book)
    corners = find_print(empty.pixels)
    assert np.abs(np.subtract(corners, empty.boards[0].corners)).max() < 25
    reader = reader_with({"book": plan_cut(corners, (1200, 900), longest=1200).apply(empty.pixels)})
    shot = photograph(Layout(FARM, tokens(FOUR, 12)), tilt=15, turn=80, seed=1, **book)
    (sighting,) = reader.read(shot.photo)
    assert_exact(sighting, shot.boards[0])
    assert sighting.status is not Status.COVERED
