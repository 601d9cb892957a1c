import pytest

from service.lists.spelling import Speller
from tests.vision.handwriting.test_lattice import lattice

NAMES = {"ball": ["ball"], "bucket": ["bucket", "pail"], "bat": ["bat"], "bag": ["bag"], "wall": ["wall"]}


def read(*letters):
    frames = [frame for letter in letters for frame in (letter, "")]
    return Speller(NAMES, ["B"], "en").read(lattice(*frames))


@pytest.mark.parametrize(
    ("letters", "written"),
    [
        (["b", {"v": 0.9, "u": 0.1}, *"cket"], "bucket"),
        (["b", {"e": 0.6, "a": 0.4}, *"ll"], "ball"),
        (["b", {"e": 0.999, "a": 0.001}, *"ll"], "bell"),
        ([{"w": 0.9999, "b": 0.0001}, *"all"], "wall"),
        ("bukit", "bukit"),
        ("bzzt", "bzzt"),
        ([""], "?"),
    ],
)
def test_the_picture_settles_a_doubtful_letter_but_not_a_clear_one(letters, written):
    assert read(*letters).written == written


def test_it_is_unsure_between_two_things_of_the_picture():
    reading = read("b", "a", {"t": 0.55, "g": 0.45})
    assert (reading.written, reading.sure, reading.others[0]) == ("bat", False, "bag")
    assert read("b", "a", {"t": 0.95, "g": 0.05}).sure
