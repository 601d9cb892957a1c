"""From the PDF's own pages, through a printer, scissors and a camera, to the score."""

import math
import random
from functools import cache
from itertools import product

import cv2
import numpy as np
import pytest

from annotations import Category, Label
from annotations.kit.canvas import HEIGHT, PRINTED_WIDTH_MM, TOKEN, TOKEN_MM, WIDTH
from service.home import Home
from service.library import Library
from service.printing.order import KitSet, Paper
from service.printing.players import INKS
from service.rules.tasks import Task
from service.scoring.scorer import Scorer
from tests.annotations.kit.scenes import SCENES
from vision import KnownPicture, Reader
from vision.simulate import OPAQUE, TRANSLUCENT, Conditions, Counter, Layout, simulate

PIXELS_PER_MM = 5
TOKEN_PAGE = len(SCENES) * len(INKS)
RIGHT, WRONG = 4, 2

PRINTERS = {
    "red": (Paper.A4, 1.0),
    "yellow": (Paper.LETTER, 1.0),
    "green": (Paper.A4, 0.94),  # fitted to the printable area
    "blue": (Paper.LETTER, 0.85),
}
"""For each border, the paper and the scale that it is printed at."""


@pytest.fixture(scope="module")
def scorer(kit, tmp_path_factory):
    return Scorer(Library(Home(tmp_path_factory.mktemp("home")), kit.folder))


class Sheet:
    """A page as it comes out of the printer."""

    def __init__(self, page, scale=1.0, *, grey=False):
        inked = page.render(scale=scale * PIXELS_PER_MM * 25.4 / 72, grayscale=grey).to_pil().convert("RGB")
        self.pixels = cv2.cvtColor(np.asarray(inked), cv2.COLOR_RGB2BGR)
        across, down = (round(side * (1 / scale - 1) / 2) for side in inked.size)
        self.pixels = cv2.copyMakeBorder(self.pixels, down, down, across, across, cv2.BORDER_REPLICATE)
        self.scale = scale

    def locate(self, places):
        """From the scene's pixels to the sheet's, where the scene is the largest patch of ink."""
        ink = ~cv2.inRange(self.pixels, (235,) * 3, (255,) * 3)
        patches, _ = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        left, top, width, height = cv2.boundingRect(max(patches, key=cv2.contourArea))
        assert width == pytest.approx(PRINTED_WIDTH_MM * self.scale * PIXELS_PER_MM, abs=2)
        return [(left + x * width / WIDTH, top + y * height / HEIGHT) for x, y in places]

    def cut_token(self, colour):
        """The square round the last disc of a colour."""
        ink = np.array(list(bytes.fromhex(INKS[colour][1:]))[::-1])
        _, _, _, centres = cv2.connectedComponentsWithStats(cv2.inRange(self.pixels, ink - 9, ink + 9))
        side = round((TOKEN_MM + 1) * self.scale * PIXELS_PER_MM)
        return cv2.getRectSubPix(self.pixels, (side, side), centres[-1].tolist())

    def lay(self, token, place, turn):
        move = cv2.getRotationMatrix2D((len(token) / 2,) * 2, turn, 1)
        move[:, 2] += np.subtract(place, len(token) / 2)
        cv2.warpAffine(token, move, self.pixels.shape[1::-1], self.pixels, borderMode=cv2.BORDER_TRANSPARENT)

    def counter(self, colour, place, finish):
        return Counter(colour, place, TOKEN_MM * PIXELS_PER_MM / max(self.pixels.shape), finish)


@pytest.fixture(scope="module")
def roomy(scorer):
    """A scene's whole items that have room for a token, each with its place and its neighbours."""

    @cache
    def roomy(scene):
        regions = scorer.library.regions(scene)
        wholes = [item for item in scorer.library.board(scene).items if item.part_of is None]
        return [
            (item, place, regions.at(place, TOKEN / 2).neighbours)
            for item, place in zip(wholes, map(regions.middle_of, wholes), strict=True)
            if regions.depth_at(item, place) > TOKEN / 5 and regions.at(place, 1).meant == (item,)
        ]

    return roomy


def play(roomy, dice):
    """A category, and places on different things: `RIGHT` that fit it, then `WRONG` that do not."""
    roomy = dice.sample(roomy, len(roomy))
    for category in dice.sample(list(Category), len(Category)):
        laid = {}
        for label, enough in ((Label.YES, RIGHT), (Label.NO, RIGHT + WRONG)):
            for item, place, neighbours in roomy:
                clear = all(math.dist(place, other) > 1.7 * TOKEN for other in laid.values())
                # A token is refused only where nothing near it could fit.
                near = [item, *(neighbours if label is Label.NO else ())]
                if len(laid) < enough and clear and all(each.labels[category] is label for each in near):
                    laid.setdefault(item.meaning, place)
            if len(laid) < enough:
                break
        else:
            return category, list(laid.values())
    raise LookupError("the scene has no room for a round")


@cache
def paper_token(pdf, scale, colour):
    return Sheet(pdf[TOKEN_PAGE], scale).cut_token(colour)


def photograph(sheet, counters, dice):
    conditions = Conditions(turn=dice.choice([0, 180]) + dice.uniform(-9, 9), tilt=dice.uniform(0, 25))
    return simulate([Layout(sheet.pixels, tuple(counters))], conditions, seed=dice.randrange(999)).photo


def score(scorer, photo, category):
    [sighting] = scorer.look(photo)
    return scorer.score(scorer.describe(sighting, "en"), Task(categories=(category,)), "en")


@pytest.mark.parametrize(("scene", "colour"), list(product(SCENES, INKS)))
def test_every_scene_and_border_scores_with_paper_tokens_and_counters(scorer, roomy, printed, scene, colour):
    (paper, scale), dice = PRINTERS[colour], random.Random(scene + colour)
    pdf = printed(KitSet.BOX, paper=paper)
    sheet = Sheet(pdf[list(INKS).index(colour) * len(SCENES) + SCENES.index(scene)], scale)
    category, places = play(roomy(scene), dice)
    places = sheet.locate(places)
    token = paper_token(pdf, scale, colour)
    for place in places[::2]:
        sheet.lay(token, place, dice.uniform(0, 90))
    counters = [sheet.counter(colour, place, dice.choice([OPAQUE, TRANSLUCENT])) for place in places[1::2]]

    scored = score(scorer, photograph(sheet, counters, dice), category)

    assert (scored.board, scored.border, scored.valid) == (scene, colour, {colour: RIGHT})
    assert sorted(token.verdict for token in scored.tokens) == ["invalid"] * WRONG + ["valid"] * RIGHT


@pytest.mark.parametrize(("index", "scene"), list(enumerate(SCENES)))
def test_on_a_black_and_white_print_the_counters_name_the_owner(scorer, roomy, printed, index, scene):
    colour, dice = list(INKS)[index % 4], random.Random(scene)
    sheet = Sheet(printed(KitSet.BOX, paper=Paper.A4)[index // 2 * len(SCENES) + index], grey=True)
    category, places = play(roomy(scene), dice)
    counters = [
        sheet.counter(colour, place, dice.choice([OPAQUE, TRANSLUCENT])) for place in sheet.locate(places)
    ]

    scored = score(scorer, photograph(sheet, counters, dice), category)

    assert (scored.board, scored.border, scored.valid) == (scene, None, {colour: RIGHT})
    assert len(scored.tokens) == RIGHT + WRONG


@pytest.mark.parametrize(("index", "scene"), list(enumerate(SCENES)))
def test_a_scene_is_not_taken_for_another_even_when_it_is_unknown(scorer, kit, printed, index, scene):
    others = [KnownPicture(each, kit.picture_file(kit.boards[each])) for each in SCENES if each != scene]
    photo = photograph(Sheet(printed(KitSet.BOX, paper=Paper.A4)[index]), [], random.Random(scene))
    assert Reader(others, cache=scorer.library.home.cache).read(photo) == []
