import re

import numpy as np
import pytest
from PIL import Image

from annotations import LANGUAGES
from annotations.kit.lotto.art import CARD, PITCH, with_rim
from annotations.spelling import bare


@pytest.fixture
def colour_sides(kit):
    return [board for board in kit.boards.values() if board.kind == "lotto" and not board.outline_of]


def gives_away(clue, name, language):
    """A word names the card if it is the name, or for longer names if it holds it: plurals and compounds."""
    text, wanted = (" ".join(re.findall(r"\w+", bare(each, language))) for each in (clue, name))
    return bool(re.search(rf"\b{wanted}s?\b", text)) or (len(wanted) > 4 and wanted in text)


def test_six_boards_have_54_different_cards_and_an_outline_side_each(kit, colour_sides):
    assert [len(board.items) for board in colour_sides] == [9] * 6
    assert len({item.meaning for board in colour_sides for item in board.items}) == 54
    for board in colour_sides:
        outline = kit.boards[f"{board.id}-outline"]
        assert (outline.outline_of, outline.items) == (board.id, board.items)


@pytest.mark.parametrize(
    ("clue", "name", "named"),
    [
        ("Two Cats.", "cat", True),
        ("I catch mice.", "cat", False),
        ("Eine Babyschildkröte", "Schildkröte", True),
    ],
)
def test_the_check_of_clues_sees_a_name(clue, name, named):
    assert gives_away(clue, name, "en") is named


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_and_its_own_clue_that_does_not_say_it(colour_sides, language):
    items = [item for board in colour_sides for item in board.items]
    assert [item.id for item in items if not item.names.get(language)] == []
    assert len({item.clues[language] for item in items if item.clues[language]}) == 54
    named = [
        (item.id, name)
        for item in items
        for name in item.names[language]
        if gives_away(item.clues[language], name, language)
    ]
    assert named == []


def test_an_outline_has_lines_and_no_colour(kit, colour_sides):
    for board in colour_sides:
        picture = Image.open(kit.picture_file(kit.boards[f"{board.id}-outline"])).convert("RGB")
        for item in board.items:
            (left, top), _, (right, bottom), _ = item.region[0]
            space = np.asarray(picture.crop((left + 12, top + 12, right - 12, bottom - 12)))
            assert np.ptp(space, axis=2).max() < 30, item.id
            assert (space[..., 0] < 60).mean() > 0.02, item.id


def test_a_card_has_a_rim_far_darker_than_any_frame_and_room_to_lie_askew(kit):
    rim = np.asarray(with_rim(Image.new("RGB", (200, 200), "white")).convert("L"))[:12].mean()
    for board in (board for board in kit.boards.values() if board.kind == "lotto"):
        (left, top), *_ = board.items[4].region[0]
        assert Image.open(kit.picture_file(board)).convert("L").getpixel((left - 10, top + 50)) > 2.5 * rim
    assert CARD < PITCH
