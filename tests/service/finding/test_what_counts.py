"""Which tokens are valid."""

import pytest

from annotations import Item
from service.library import Library
from tests.service.table import PLACES, Table, make_pack, players, seen, square


@pytest.mark.parametrize(
    ("task", "tokens", "reasons"),
    [
        ("round", ["apple", "pillow", "clock"], ["fits_category", "wrong_category", "arguable"]),
        ("round", ["nothing"], ["unknown_item"]),
        ("round", ["apple", "apple-2"], ["fits_category", "duplicate"]),
        ("soft", ["sofa", "couch"], ["fits_category", "duplicate"]),
        ("moves", ["bicycle", "wheel"], ["fits_category", "fits_category"]),
        ("round", ["bicycle", "wheel"], ["wrong_category", "fits_category"]),
        ("H", ["heart", "heart-2", "ball"], ["fits_letter", "fits_letter", "wrong_letter"]),
        ("S", ["couch"], ["fits_letter"]),
        ("C", ["sofa"], ["fits_letter"]),
        ("B", ["wheel"], ["fits_letter"]),
        ("W", ["bicycle"], ["wrong_letter"]),
    ],
)
def test_reasons(table, task, tokens, reasons):
    assert table(level=1 + (len(task) == 1)).play(task, seen("red", *tokens)).reasons() == reasons


def test_tokens_are_read_so_that_most_are_valid(table):
    game = table().play("moves", seen("red", "wheel", "wheel", "wheel"))
    assert [claim.item for claim in game.claims()] == ["bicycle", "wheel", "bicycle"]
    assert game.reasons() == ["fits_category", "fits_category", "duplicate"]


def test_a_token_gives_way_to_one_that_has_no_other_reading(table):
    game = table().play("moves", seen("red", "wheel", "wheel"))
    game.do("mean_item", claim=game.claims()[1].id, item_id="wheel")
    assert [claim.item for claim in game.claims()] == ["bicycle", "wheel"]


def test_what_the_player_meant_beats_the_best_reading(table):
    game = table().play("round", seen("red", "wheel"))
    assert game.do("mean_item", claim=game.claims()[0].id, item_id="bicycle").reasons() == ["wrong_category"]


def test_a_thing_that_is_not_annotated_can_be_named(table):
    game = table().play("round", seen("red", "pillow"))
    [claim] = game.do("name_thing", claim=game.claims()[0].id, name="coin").claims()
    assert (claim.item, claim.item_id, claim.verdict) == ("coin", None, "valid")


def test_a_token_on_nothing_means_the_nearest_item_within_its_radius(table):
    x, y = PLACES["apple"]
    game = table().play("round", seen("red", (x, y - 80), (x - 95, y)))
    assert [claim.item for claim in game.claims()] == ["apple", None]


def test_an_overlapped_neighbour_is_offered_and_not_credited(table):
    x, y = PLACES["pillow"]
    [claim] = table().play("round", seen("red", (x - 58, y))).claims()
    assert (claim.item, claim.verdict) == ("pillow", "invalid")
    assert [(each.name, each.neighbour, each.verdict) for each in claim.options] == [
        ("pillow", False, "invalid"),
        ("ball", True, "valid"),
    ]


def test_the_letter_credits_the_name_that_fits(table):
    assert table(level=2).play("C", seen("red", "sofa")).claims()[0].item == "couch"


def test_in_easy_play_the_reason_names_the_one_letter_that_fits(table):
    [claim] = table(level=2, easy=True).play("C", seen("red", "sofa")).claims()
    assert claim.reason.message == "“Couch” starts with C."


def test_letters_go_by_the_games_language(table):
    game = table(level=2, language="it").play("M", seen("red", "apple", "book"))
    assert [(claim.item, claim.verdict) for claim in game.claims()] == [
        ("mela", "valid"),
        ("libro", "invalid"),
    ]


def test_the_packs_label_beats_the_classifier_which_still_gives_evidence(table):
    [evidence] = table().play("wood", seen("red", "chair-2")).claims()[0].options[0].evidence
    assert (evidence.pack, evidence.label) == ("no", "no")
    assert evidence.p > 0.5


def test_without_a_label_the_classifier_decides(table):
    assert table().play("paper", seen("red", "book", "elephant")).reasons() == [
        "fits_category",
        "wrong_category",
    ]


def test_easy_play_counts_both_neighbours(table):
    game = table(easy=True).play("round", seen("red", "banana", "ball"))
    assert game.round.task.categories == ("pointed", "round", "smells")
    assert game.reasons() == ["fits_category", "fits_category"]


def test_a_stray_token_is_a_question(table):
    assert table().play("round", seen("red", "apple", ["blue", "ball"])).reasons() == [
        "fits_category",
        "stray_token",
    ]


def test_more_tokens_than_held_is_a_question_and_never_puts_away_more(table):
    game = table(players=players("red", tokens=2)).play("round", seen("red", "apple", "ball", "wheel"))
    assert game.reasons() == ["fits_category", "fits_category", "too_many_tokens"]
    [score] = game.do("all_good").round.scores
    assert (score.valid, score.put_away, score.take_back) == (3, 2, 0)


def test_on_a_partial_board_a_mismatch_asks(home, tmp_path):
    library = Library(home, make_pack(tmp_path, complete=False))
    game = Table(library).play("round", seen("red", "bicycle", "apple", "apple-2"))
    assert game.reasons() == ["maybe_unnamed", "fits_category", "maybe_unnamed"]


@pytest.mark.parametrize(
    ("language", "names"),
    [("it", "mela mele"), ("de", "Apfel Äpfel"), ("fr", "pomme pommes"), ("nl", "appel appels")],
)
def test_a_pack_may_name_one_thing_in_both_numbers(home, tmp_path, language, names):
    items = tuple(
        Item(id=place, names={language: [name]}, region=square(PLACES[place], 60))
        for place, name in zip(["apple", "ball"], names.split(), strict=True)
    )
    game = Table(Library(home, make_pack(tmp_path, items=items)), language=language)
    assert game.play("edible", seen("red", "apple", "ball")).reasons() == ["fits_category", "duplicate"]
