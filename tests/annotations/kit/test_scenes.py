"""Every scene holds enough for every round."""

import pytest

from annotations import LANGUAGES, Category, Label, Regions
from annotations.kit import audit
from annotations.kit.canvas import BORDER, HEIGHT, WIDTH
from service.printing.order import MOST_SCENES
from tests.annotations.kit.scenes import SCENES


@pytest.fixture(params=SCENES)
def scene(request, kit):
    return kit.boards[request.param]


def test_the_scenes_are_numbered_in_order(kit):
    numbers = {board.id: board.number for board in kit.boards.values() if board.kind == "finding"}
    assert numbers == dict(zip(SCENES, range(1, MOST_SCENES + 1), strict=True))


def test_a_scene_meets_the_counts(scene):
    assert list(audit.shortfalls(scene)) == []


def test_everything_is_named_and_labelled(scene):
    for item in scene.items:
        assert all(item.names[language] for language in LANGUAGES), item.id
        assert set(item.labels) == set(Category), item.id


def test_whatever_a_token_lies_on_has_a_name(scene):
    regions = Regions(scene)
    places = [
        (x, y)
        for x in range(BORDER + 10, WIDTH - BORDER, 80)
        for y in range(BORDER + 10, HEIGHT - BORDER, 80)
    ]
    assert [place for place in places if not regions.at(place, 8).meant] == []


def test_a_scene_has_a_homonym(scene):
    assert audit.homonyms(scene, "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_ten_letters_suit_every_scene(kit, language):
    assert len(audit.common_letters([kit.boards[each] for each in SCENES], language)) >= 10


def test_a_letter_needs_four_different_things(kit):
    def having(*ids):
        kitchen = kit.boards["kitchen"]
        return kitchen.model_copy(update={"items": tuple(map(kitchen.item, ids))})

    assert "S" not in audit.letters(having("sausage", "sausage-2", "sink", "sun"), "en")
    assert "S" in audit.letters(having("sausage", "spider", "sink", "sun"), "en")


def test_a_thin_scene_is_told_what_it_lacks(kit):
    kitchen = kit.boards["kitchen"]
    crumb = kitchen.item("apple").model_copy(update={"meaning": "?", "region": (((0, 0), (50, 0), (0, 1)),)})
    assert {
        "only 1 items",
        "not in the vocabulary: apple",
        "only 0 things are wood",
        "apple spans 50 pixels, and a token 113",
        "nothing is repeated",
    } <= set(audit.shortfalls(kitchen.model_copy(update={"items": (crumb,)})))


def test_labels_follow_the_drawing(kit):
    shelves = {item.part_of: item for item in kit.boards["kitchen"].items if item.meaning == "shelf"}
    assert shelves[None].labels[Category.WOOD] is Label.YES
    assert shelves["fridge"].labels[Category.WOOD] is Label.NO


def test_a_drawing_answers_to_what_it_looks_like_and_to_its_wider_kind(kit):
    kitchen = kit.boards["kitchen"]
    assert {"Ball", "Fußball"} <= set(kitchen.item("ball").names["de"])
    assert {"coffee", "tea"} <= set(kitchen.item("coffee").names["en"])
    assert "bird" in kitchen.item("penguin").names["en"]


def test_no_vessel_with_liquid_showing_in_it_is_refused_for_liquid(kit):
    vessels = {"jar", "vase", "bottle", "bucket", "cup", "glass", "jug", "mug", "pot", "carton"}
    for board in kit.boards.values():
        filled = [
            board.item(each.part_of)
            for each in board.items
            if each.part_of and each.labels["liquid"] == "yes"
        ]
        assert [each.id for each in filled if each.meaning in vessels and each.labels["liquid"] == "no"] == []
