import cv2
import numpy as np
import pytest

from service.scoring.colours import Paints

RED, BLUE, GRASS, BLACK = (40, 45, 215), (210, 120, 40), (60, 170, 90), (20, 20, 20)


def colours(*stripes, margin=0):
    """Of an outlined square on grass, painted in stripes. Its region takes in `margin` cells of the grass."""
    picture = np.full((600, 1200, 3), GRASS, np.uint8)
    for n, paint in enumerate(stripes):
        picture[300:330, 300 + 30 * n // len(stripes) : 330] = paint
    cv2.rectangle(picture, (300, 300), (330, 330), (0, 0, 0), 2)
    side = slice(100 - margin, 110 + margin)
    labels = Paints(picture, (200, 400)).labels((side, side), np.ones((10 + 2 * margin,) * 2, np.uint8))
    return {colour: label for colour, label in labels.items() if label != "no"}


@pytest.mark.parametrize(
    ("bgr", "colour"),
    [
        (RED, "red"),
        ((20, 130, 250), "orange"),
        ((40, 230, 250), "yellow"),
        ((40, 110, 30), "green"),
        ((245, 215, 160), "blue"),
        ((170, 70, 130), "purple"),
        ((200, 160, 250), "pink"),
        ((40, 80, 120), "brown"),
        (BLACK, "black"),
        ((248, 250, 250), "white"),
    ],
)
def test_a_paint_has_its_name_and_the_outline_gives_none(bgr, colour):
    assert colours(bgr) == {colour: "yes"}


def test_some_of_a_colour_is_a_question():
    assert colours(RED, BLUE, RED, RED) == {"red": "yes", "blue": "arguable"}
    assert colours((150, 150, 150)) == {}


def test_a_loose_region_does_not_take_the_colour_of_the_ground():
    assert colours(RED, margin=3) == {"red": "yes"}
