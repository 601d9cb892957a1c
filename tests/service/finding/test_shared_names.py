"""One name for several things, on the starter kit."""

import pytest

from annotations import LANGUAGES
from service.games.finding.hints import hints
from service.home import Home
from service.library import Library
from service.rules.finding.tally import tally
from tests.service.finding.test_lists import points, written
from tests.service.table import Table, seen

BIRD = {"en": "bird", "it": "uccello", "de": "Vogel", "fr": "oiseau", "es": "pájaro", "nl": "vogel"}


@pytest.fixture(scope="module")
def on(kit, tmp_path_factory):
    library = Library(Home(tmp_path_factory.mktemp("home")), kit.folder)
    return lambda board, **choices: Table(library, boards=[board], **choices)


def marked(game, task, *meanings):
    library, board = game.scorer.library, game.scorer.library.board(game.round.picture.board)
    items = [next(item for item in board.items if item.meaning == meaning) for meaning in meanings]
    game.play(task, seen("red", *map(library.regions(board.id).middle_of, items)))
    for claim, item in zip(game.claims(), items, strict=True):
        game.do("mean_item", claim=claim.id, item_id=item.id)
    return game


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_owl_and_a_crow_are_one_bird(on, language):
    game = marked(on("farm", level=2, language=language), BIRD[language][0], "owl", "crow")
    assert game.reasons() == ["fits_letter", "duplicate"]
    assert f" {BIRD[language]}" in game.claims()[1].reason.message


def test_an_owl_and_a_crow_are_two_things_that_move(on):
    assert marked(on("farm"), "moves", "owl", "crow").reasons() == ["fits_category"] * 2


@pytest.mark.parametrize(
    ("board", "letter", "meanings"),
    [
        ("playroom", "B", "bat bat.sport"),
        ("playroom", "T", "footprint railway-track"),
        ("farm", "B", "bell bird"),
        ("farm", "C", "cowbell crow"),
    ],
)
def test_other_meanings_and_other_names_count_apart(on, board, letter, meanings):
    assert marked(on(board, level=2), letter, *meanings.split()).reasons() == ["fits_letter"] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_for_several_kinds_is_written_once_and_shared(on, language):
    bird = BIRD[language]
    game = written(on("farm", level=3, language=language), bird[0], f"{bird},{bird}", bird)
    assert (points(game, 0), points(game, 1)) == ([1, 0], [1])


def test_a_kind_with_its_own_letter_counts_beside_the_wider_word(on):
    game = written(on("beach", level=3), "S", "ship,sailing boat,ships")
    assert game.reasons() == ["fits_letter", "fits_letter", "duplicate"]


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("en", "flowers"),
        ("it", "fiori"),
        ("de", "Blumen"),
        ("fr", "des fleurs"),
        ("es", "flores"),
        ("nl", "bloemen"),
    ],
)
def test_a_plural_that_also_names_a_bouquet_finds_a_flower(on, language, word):
    game = written(on("farm", level=3, language=language), word.split()[-1][0], word)
    assert game.reasons() == ["fits_letter"]


def test_a_plural_counts_for_its_own_letter(on):
    assert written(on("farm", level=3, language="fr"), "Y", "les yeux").reasons() == ["fits_letter"]


def test_the_hints_offer_a_word_once(on):
    game = marked(on("farm", level=2), "B", "crow")
    offered = hints(game.scorer, game.game.round, tally(game.game), "en")
    assert [hint.found_by for hint in offered if hint.name == "bird"] == [(0,)]
