"""Absent players, tokens on the wrong board, repeats, and saying tokens aloud."""

import pytest

from annotations import Item
from service.library import Library
from tests.service.table import PLACES, Table, make_pack, players, seen, square


@pytest.fixture
def four(table):
    return table(players=players("red", "blue", "green", "yellow"))


def test_those_who_are_away_are_not_waited_for_and_do_not_spin(four):
    four.do("mark_away", player=0).do("mark_away", player=2)
    assert (four.view.away, four.round.spinner) == ((0, 2), 1)
    assert four.play("round", seen("blue", "apple")).round.missing == (3,)
    assert four.photo(seen("yellow")).do("finish_round").round.spinner == 3
    assert four.do("mark_away", player=2, away=False).round.spinner == 2


def test_they_are_given_no_board(table, refused):
    game = table(players=players("red", "red", "blue")).do("mark_away", player=0).do("mark_away", player=2)
    assert [sheet.player for sheet in game.play("round", seen("red", "apple")).round.sheets] == [1]
    with refused("whose_board"):
        game.photo(seen("blue", "ball"))
    with refused("player_away"):
        game.photo(seen("red", "ball"), player=0)
    with refused("nobody_left"):
        game.do("mark_away", player=1)


def test_they_do_not_count_in_a_vote_even_if_they_leave_during_it(four, refused):
    four.play("round", seen("red", "clock")).do("call_vote", claim="c1")
    four.do("vote", player=0, yes=True).do("vote", player=1, yes=True).do("vote", player=3, yes=False)
    [ballot] = four.do("mark_away", player=3).round.ballots
    assert (ballot.yes, ballot.no, ballot.voters, four.reasons()) == (2, 0, 3, ["table_yes"])
    assert four.do("show_of_hands", claim="c1", yes=0, no=2).reasons() == ["table_no"]
    with refused("player_away"):
        four.do("call_vote", claim="c1").do("vote", player=3, yes=True)


@pytest.mark.parametrize(("first", "second"), [("c1", "c2"), ("c2", "c1")])
def test_the_first_of_two_apples_that_is_said_counts(table, first, second):
    game = table(level=2).play("A", seen("red", "apple", "apple-2"))
    for said in ([second], [], [first], [first, second]):
        game.do("say", said=said, lit=second)
        valid = [claim.id for claim in game.claims() if claim.verdict == "valid"]
        assert valid == (said[:1] or ["c1"])
    game.do("remove_claim", claim=second)
    assert (game.round.said, game.round.lit) == ((first,), None)


def test_it_counts_even_if_it_might_have_meant_a_doubtful_part(home, tmp_path):
    def thing(name, place, half, label, **more):
        region = square(PLACES[place], half)
        return Item(id=f"{name}-{place}", names={"en": [name]}, labels={"hard": label}, region=region, **more)

    cover = thing("cover", "book", 40, "arguable", part_of="book-book")
    books = [thing("book", place, 60, "yes") for place in ("book", "apple")]
    game = Table(Library(home, make_pack(tmp_path, boards=1, items=(*books, cover))))
    assert game.play("hard", seen("red", "book", "apple")).reasons() == ["arguable", "fits_category"]
    assert game.do("say", said=["c1"]).reasons() == ["fits_category", "duplicate"]


def test_the_way_of_showing_verdicts_holds_for_the_game(table):
    assert [table(level=level).view.aloud for level in (1, 2, 3)] == [False, True, False]
    game = table().play("round", seen("red", "apple"), seen("blue")).do("say", said=["c1"])
    assert game.do("choose_way", aloud=True).round.said == ()
    assert game.do("finish_round").view.aloud


@pytest.mark.parametrize("crossed_first", [False, True])
def test_the_same_thing_twice_refuses_one_token_and_teaches_nothing(home, tmp_path, crossed_first):
    library = Library(home, make_pack(tmp_path, boards=1, items=(), complete=False))
    game = Table(library).play("noise", seen("red", "ball", "book"), seen("blue", "book"))
    if crossed_first:
        game.do("rule", claim="c2", fits=False)
    game.do("rule", claim="c1", fits=True).do("same_twice", claim="c2").remember_spots()
    assert (game.reasons(0), game.reasons(1)) == (["table_yes", "same_twice"], ["unknown_item"])
    assert [tick.fits for tick in library.board("room1").ticks] == [True]


def test_a_stray_token_goes_to_whoever_it_belongs_to(table):
    game = table().play("round", seen("red", "apple", ["blue", "ball"], ["blue", "pillow"]))
    game.do("give_token", claim="c2", player=1).do("give_token", claim="c3", player=0)
    assert (game.reasons(0), game.reasons(1)) == (["fits_category", "wrong_category"], ["fits_category"])
    assert game.round.missing == (1,)


def test_one_poster_for_two_is_noticed_and_can_be_shared(table):
    poster = seen(None, "apple", "ball", "wheel", ["blue", "apple-2"], ["blue", "pillow"], colour="red")
    game = table().play("round", poster)
    assert game.round.looks_shared
    game.do("share_board")
    for _ in ("as it was dealt", "after a retake"):
        assert [(score.valid, score.to_ask) for score in game.round.scores] == [(3, 0), (1, 0)]
        assert (game.round.looks_shared, game.round.missing) == (False, ())
        game.photo(poster)
    assert game.do("finish_round").view.setup.shared_board


def test_a_token_that_rolled_over_suggests_no_sharing(table, refused):
    assert not table().play("round", seen("red", "apple", ["blue", "ball"])).round.looks_shared
    game = table().play("round", seen("red", "apple", ["blue", "ball"], ["blue", "bed"]), seen("blue"))
    assert not game.round.looks_shared
    with refused("several_boards"):
        game.do("share_board")


@pytest.mark.parametrize(
    ("language", "home_language", "names"),
    [
        ("de", "en", ("der Apfel", "an apple")),
        ("fr", "de", ("une pomme", "der Apfel")),
        ("it", "nl", ("una mela", "de appel")),
        ("es", None, ("una manzana", None)),
    ],
)
def test_a_second_language_lesson_names_things_with_their_article(table, language, home_language, names):
    [claim] = (
        table(language=language, home_language=home_language).play("round", seen("red", "apple")).claims()
    )
    assert (claim.with_article, claim.home_name) == names


def test_a_dutch_neuter_word_takes_het(table):
    [claim] = table(language="en", home_language="nl").play("round", seen("red", "heart")).claims()
    assert claim.home_name == "het hart"
