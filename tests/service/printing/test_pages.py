"""What the PDF holds."""

import re

import cv2
import numpy as np
import pytest

from annotations import LANGUAGES, Category
from annotations.kit.audit import letters
from service.games.finding.spinner import offered_fields
from service.library import Library
from service.printing.order import KitSet, Paper
from service.printing.wording import wording
from service.rules.tasks import Task
from service.scoring.reasons import category_name
from service.scoring.scorer import Scorer
from tests.annotations.kit.scenes import SCENES
from tests.service.table import Table
from vision.enrol import find_print, frame_of

POINTS_PER_MM = 72 / 25.4


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def captions(pdf):
    return [text_of(page).partition(" Spotscore ·")[0] for page in pdf]


def test_the_first_evening_is_two_players_and_three_scenes(printed):
    pages = captions(printed())
    scenes = ["1 Kitchen", "2 Farm", "3 Classroom"]
    assert pages[:6] == [f"{scene} {colour}" for colour in ("Red", "Yellow") for scene in scenes]
    assert [page.split()[0] for page in pages[6:]] == ["Tokens", "square", "Name", "How"]


def test_the_box_is_sixteen_double_sided_boards(printed):
    sides = [(page.split()[0], page.split()[-1]) for page in captions(printed(KitSet.BOX))[:32]]
    assert len(set(sides)) == 32
    assert all(front[1] == back[1] for front, back in zip(sides[::2], sides[1::2], strict=True))


def test_a_class_repeats_the_colours_and_numbers_the_players(printed):
    pages = captions(printed(players=36, scenes=1))
    assert pages[3:5] == ["1 Kitchen Blue 4", "1 Kitchen Red 5"]
    tokens = " ".join(page for page in pages if page.startswith("Tokens"))
    assert re.findall(r"\d+", tokens) == [str(number) for number in range(1, 37)]
    assert sum(page.count("Name") for page in pages) == 36


def test_each_player_gets_twenty_tokens_of_fifteen_millimetres(printed):
    pixels = printed()[6].render(scale=4 / POINTS_PER_MM).to_numpy()
    vivid = cv2.cvtColor(pixels, cv2.COLOR_BGR2HSV)[..., 1] > 180
    _, _, blobs, _ = cv2.connectedComponentsWithStats(vivid.astype(np.uint8))
    assert blobs[1:, cv2.CC_STAT_WIDTH] / 4 == pytest.approx([15] * 40, abs=0.8)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_spinner_has_every_category_and_only_fair_letters(printed, kit, language):
    spinner = text_of(printed(players=1, scenes=1, language=language)[2])
    names = " ".join(category_name(category, language) for category in Category)
    assert spinner.startswith(names)
    offered = set(spinner.removeprefix(names).partition(wording(language).spinner)[0].replace(" ", ""))
    assert len(offered) >= 10
    assert all(offered <= set(letters(kit.boards[scene], language)) for scene in SCENES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_fit_their_page_whole(printed, language):
    page = printed(players=1, scenes=1, language=language)[4]
    above_the_credit = page.get_textpage().get_text_bounded(bottom=11 * POINTS_PER_MM)
    for section in wording(language).rules:
        for paragraph in (section.heading, *section.paragraphs):
            assert "".join(paragraph.split()) in "".join(above_the_credit.split())


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, [210, 297]), (Paper.LETTER, [216, 279])])
@pytest.mark.parametrize("kit_set", [KitSet.EVENING, KitSet.LOTTO])
def test_every_sheet_credits_the_art_and_leaves_the_printer_a_margin(printed, kit_set, paper, size):
    for page in printed(kit_set, players=1, scenes=1, paper=paper):
        assert sorted(round(side / POINTS_PER_MM) for side in page.get_size()) == size
        assert "OpenMoji" in text_of(page)
        assert "CC BY-SA 4.0" in text_of(page)
        pixels = page.render(scale=2 / POINTS_PER_MM).to_numpy().copy()
        pixels[12:-12, 12:-12] = 255
        assert pixels.min() == 255


@pytest.mark.parametrize(("kit_set", "page"), [(KitSet.EVENING, 4), (KitSet.LOTTO, 1)])
def test_cropping_a_page_keeps_the_whole_board_and_leaves_its_caption(printed, kit_set, page):
    pixels = printed(kit_set, players=2)[page].render(scale=1.5).to_numpy()
    _, _, blobs, _ = cv2.connectedComponentsWithStats((pixels.min(axis=2) < 235).astype(np.uint8))
    left, top, width, height, _ = max(blobs[1:].tolist(), key=lambda blob: blob[cv2.CC_STAT_AREA])
    assert np.subtract(find_print(pixels), (left, top)) == pytest.approx(
        np.array(frame_of((width, height))), abs=2
    )


def test_lotto_has_two_sides_and_a_sheet_of_cards_for_each_player(printed):
    pages = captions(printed(KitSet.LOTTO, players=2))
    assert pages == ["Farm", "Farm", "Food", "Food", *[wording("en").cards_how] * 2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_app_and_the_printed_spinner_agree_on_fair_letters(home, kit, language):
    scorer = Scorer(Library(home, kit.folder))
    setup = Table(scorer.library, level=2, language=language).game.setup
    for scene in map(kit.boards.get, SCENES):
        offered = offered_fields(scorer.referee(scene.id, Task.of(setup.wheel), language), setup)
        assert {each.field for each in offered} == set(letters(scene, language))
