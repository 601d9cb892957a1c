from dataclasses import replace

import numpy as np
import pytest

from benchmarks.list_pages import on_sheet
from service.lists.reading import ListReader
from service.lists.report import word_reports
from service.rules.tasks import Task
from service.scoring.scorer import Scorer
from tests.service.paper import NEAT, written
from vision import Photo, load_photo, load_picture
from vision.simulate import Conditions
from vision.simulate.handwriting import FELT_PENS, Hand, font_file

WORDS = ["ball", "banana", "book", "bicycle"]
READER = ListReader()


@pytest.fixture
def read(rooms):
    def read(photo, letter="B", language="en", **known):
        referee = Scorer(rooms).referee("room1", Task(letters=(letter,)), language)
        photo = load_photo(photo) if isinstance(photo, bytes) else Photo.of(photo)
        return word_reports(READER.read(photo, referee, **known), referee)

    return read


def items(words):
    return [word.item_id for word in words]


@pytest.mark.parametrize(
    "how",
    [
        {"ruling": "squared", "turn": 190, "shadow": 0.55},
        {"ruling": "plain", "turn": 80, "exposure": 0.5, "hand": replace(NEAT, pen=FELT_PENS[3])},
        {"turn": -35, "hand": Hand(font_file("Dancing Script"), joined=True, shake=0.5)},
    ],
)
def test_any_paper_any_way_up(read, how):
    assert items(read(written(WORDS, **how))) == WORDS


def test_capitals_that_stand_far_apart_are_one_word(read):
    words = read(written([word.upper() for word in WORDS], hand=replace(NEAT, spacing=0.6)))
    assert items(words) == WORDS


def test_columns_are_read_downwards_without_their_numbers_names_or_struck_words(read):
    left = ["Name: Ben", "1. ball", "2. ~bed~", "3. ~bana~ banana"]
    words = read(written(left, ["", "4) book", "5) bicycle"]))
    assert [word.written for word in words] == items(words) == WORDS


@pytest.mark.parametrize(
    ("top", "known"), [(["Sofia"], {}), (["Ben", ""], {}), (["Ben"], {"players": ["Ben"]}), (["My list"], {})]
)
def test_a_name_or_a_heading_on_top_is_left_out(read, top, known):
    assert items(read(written([*top, *WORDS]), **known)) == WORDS


def test_another_rounds_column_is_left_out_but_a_list_of_wrong_words_is_not(read):
    assert items(read(written(["sofa", "scissors", "sun"], WORDS))) == WORDS
    assert items(read(written(["ball", "clock", "chair"]))) == ["ball", "clock", "chair"]


def test_words_may_run_on_along_a_line(read):
    assert items(read(written(["ball, banana, book", "bicycle bed"]))) == [*WORDS, "bed"]


def test_spelling_is_mended_but_no_word_is_forced_onto_the_picture(read):
    words = read(written(["elephant", "bananna", "bisikle", "bell", "boot", "blorf", "books", "book"]))
    assert [(word.written, word.item, word.reason.code) for word in words] == [
        ("elephant", "elephant", "wrong_letter"),
        ("bananna", "banana", "fits_letter"),
        ("bisikle", "bicycle", "fits_letter"),
        ("bell", None, "unknown_word"),
        ("boot", None, "unknown_word"),
        ("blorf", None, "unknown_word"),
        ("books", "book", "fits_letter"),
        ("book", "book", "duplicate"),
    ]
    assert "ball" in words[3].readings


@pytest.mark.parametrize(
    ("language", "letter", "line", "item"),
    [
        ("en", "C", "kouch", "sofa"),
        ("it", "F", "le forbici", "scissors"),
        ("de", "F", "Farad", "bicycle"),
        ("fr", "E", "l'éléfant", "elephant"),
        ("es", "B", "vicicleta", "bicycle"),
        ("nl", "O", "oliefant", "elephant"),
    ],
)
def test_a_lone_word_in_each_language(read, language, letter, line, item):
    [word] = read(written([line]), letter, language)
    assert (word.item_id, word.verdict) == (item, "valid")


def test_our_sheet_gives_only_this_rounds_column(read):
    page = on_sheet(WORDS, "Bella", replace(NEAT, height_mm=4), "en", 3, np.random.default_rng(0))
    photo = page.photograph(Conditions(size=(2000, 1000)))
    assert items(read(photo)) == items(read(photo, round_number=3)) == WORDS


@pytest.mark.parametrize("ruling", ["plain", "squared"])
def test_a_page_without_writing_is_an_error(read, refused, ruling):
    with refused("no_writing"):
        read(written(ruling=ruling))


def test_a_picture_is_no_list(read, refused, rooms):
    with refused("no_writing"):
        read(load_picture(rooms.picture_file("room1")))
