import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.vision.tables import FARM, assert_exact, photograph, tokens, troubles
from vision import Status, Trouble
from vision.simulate import PAINTS, PAPER, Clutter, Counter, Layout, busy_picture
from vision.tokens.colours import Palette
from vision.tokens.counting import count_tokens


@pytest.mark.parametrize("palm", [(300, 300), (900, 650), (-60, 400)], ids=["far in", "a corner", "fingers"])
def test_a_hand_covers_the_board(farm_reader, palm):
    (sighting,) = farm_reader.read(photograph(Layout(FARM, tokens(), "red", hand=palm)).photo)
    assert sighting.status is Status.COVERED


@pytest.mark.parametrize("seed", range(3))
def test_a_hand_over_plain_print_covers_it_too(reader_with, seed):
    picture = FARM.copy()
    picture[:, :560] = (235, 215, 180)
    shot = photograph(Layout(picture, hand=(150, 400)), seed=seed)
    assert reader_with({"sky": picture}).read(shot.photo)[0].status is Status.COVERED


def test_a_deck_of_cards_and_a_deep_shadow_cover_nothing(farm_reader):
    layout = Layout(FARM, (Counter("red", (900, 200)),), clutter=(Clutter("card", (400, 400), 0.04),))
    shot = photograph(layout, shadow=0.65)
    (sighting,) = farm_reader.read(shot.photo)
    assert sighting.status is not Status.COVERED
    assert_exact(sighting, shot.boards[0])


@pytest.mark.parametrize(
    ("conditions", "trouble"),
    [
        ({"glare": 2.0}, Trouble.GLARE),
        ({"blur": 5}, Trouble.BLUR),
        ({"fill": 0.2}, Trouble.TOO_FAR),
        ({"fill": 1.25}, Trouble.CUT_OFF),
    ],
)
def test_each_fault_of_a_photo_has_its_own_trouble(farm_reader, conditions, trouble):
    (sighting,) = farm_reader.read(photograph(Layout(FARM, tokens()), **conditions).photo)
    assert sighting.status is Status.DOUBTFUL
    assert troubles(sighting) - {Trouble.UNSURE_TOKEN, Trouble.UNSURE_COLOUR} == {trouble}


def test_glare_is_pointed_at(farm_reader):
    shot = photograph(Layout(FARM))
    cv2.circle(shot.pixels, (700, 400), 70, (255, 255, 255), cv2.FILLED)
    (doubt,) = [doubt for doubt in farm_reader.read(shot.photo)[0].doubts if doubt.trouble is Trouble.GLARE]
    assert math.dist(doubt.place.photo_xy, (700, 400)) < 30


def test_a_token_of_no_known_colour_is_pointed_at_and_not_counted(farm_reader):
    laid = (Counter("red", (300, 300)), Counter("red", (500, 600)), Counter("purple", (800, 400)))
    (sighting,) = farm_reader.read(photograph(Layout(FARM, laid)).photo)
    (doubt,) = sighting.doubts
    assert (len(sighting.tokens), doubt.trouble) == (2, Trouble.UNSURE_COLOUR)
    assert np.allclose(doubt.place.board_xy, (800, 400), atol=8)


def test_white_tokens_that_were_never_learned_are_not_a_clear_nought(farm_reader):
    (sighting,) = farm_reader.read(photograph(Layout(FARM, tokens(("white",)))).photo)
    assert (sighting.tokens, sighting.status) == ((), Status.DOUBTFUL)


def test_a_paper_square_lost_against_its_own_colour_is_never_missed_in_silence(farm_reader):
    laid = tokens(tuple(PAINTS)[:4], 16, finish=PAPER)
    (sighting,) = farm_reader.read(photograph(Layout(FARM, laid, "green")).photo)
    noticed = [each.place.board_xy for each in (*sighting.tokens, *sighting.doubts)]
    assert all(min(math.dist(token.board_xy, xy) for xy in noticed) < 35 for token in laid)


def test_what_may_be_a_fingertip_on_the_border_is_pointed_at(farm_reader):
    layout = Layout(FARM, (*tokens(), Counter("red", (500, 785))), "green")
    (doubt,) = farm_reader.read(photograph(layout).photo)[0].doubts
    assert np.allclose(doubt.place.board_xy, (500, 785), atol=10)


@pytest.mark.parametrize(("shared", "statuses"), [(1120, ["clear"]), (960, ["covered"]), (840, [])])
def test_other_art_covers_a_board_until_there_is_enough_to_make_it_another(farm_reader, shared, statuses):
    picture = np.hstack([FARM[:, :shared], busy_picture(9)[:, shared:]])
    assert [each.status for each in farm_reader.read(photograph(Layout(picture)).photo)] == statuses


@pytest.mark.parametrize(("contrast", "asked"), [(15, False), (80, True)], ids=["faint", "plain"])
def test_something_half_the_size_of_the_tokens_is_asked_about_only_if_it_is_plain(
    farm_reader, contrast, asked
):
    photo = photograph(Layout(FARM, tokens())).photo
    board = farm_reader.examine(photo, farm_reader.locate(photo)[0])
    first, *rest = board.finds
    small = replace(first, radius=first.radius / 2, p=0.8, p_piece=0.8, contrast=contrast)
    counted, doubts = count_tokens([small, *rest], board.view, None, Palette())
    assert (len(counted), bool(doubts)) == (7, asked)
