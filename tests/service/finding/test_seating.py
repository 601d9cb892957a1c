"""Whose board is whose, among six teams of which two are red and two yellow."""

import pytest

from tests.service.table import PLACES, players, seen

SIX = players("red", "yellow", "green", "blue", "red", "yellow")
SAME = ("apple", "ball", "wheel")
RED, YELLOW = seen("red", *SAME), seen("yellow", *SAME)


def marked(mark, *tokens):
    return seen(SIX[mark - 1]["colour"], *tokens) | {"mark": mark}


def nudged(*places, by=6):
    return seen("red", *((PLACES[each][0] + by, PLACES[each][1]) for each in places))


def counts(game):
    return list(game.round.claim_counts)


@pytest.fixture
def game(table):
    return table(players=SIX).task("round").do("call_time")


def test_the_same_finds_go_to_the_team_that_is_awaited(game):
    for board in (RED, YELLOW, seen("green"), seen("blue"), RED, YELLOW):
        game.photo(board)
    assert (counts(game), game.round.missing) == ([3, 3, 0, 0, 3, 3], ())


def test_a_look_alike_is_a_retake_if_no_other_board_has_come_since(game):
    game.photo(RED, YELLOW).photo(seen("red", *SAME, "bed"))
    assert counts(game) == [4, 3, 0, 0, 0, 0]


def test_once_both_have_come_a_retake_goes_to_the_closer_likeness_and_a_stranger_to_nobody(game, refused):
    game.photo(RED).photo(YELLOW).photo(nudged(*SAME)).photo(seen("green"))
    assert counts(game.photo(nudged(*SAME, "bed"))) == [3, 3, 0, 0, 4, 0]
    with refused("whose_board"):
        game.photo(seen("red", "book"))
    assert counts(game.photo(seen("red", "book"), player=0)) == [1, 3, 0, 0, 4, 0]


def test_a_wider_photo_keeps_the_last_board_with_its_team(game):
    game.photo(RED).photo(nudged(*SAME, "bed"), RED)
    assert counts(game) == [3, 0, 0, 0, 4, 0]


def test_marked_boards_come_in_any_order_and_several_at_once(game):
    game.photo(marked(5, *SAME)).photo(marked(1, *SAME)).photo(marked(6, "apple"), marked(5, "bed"), YELLOW)
    assert counts(game) == [3, 3, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("border", "mark", "owner"),
    [(None, 5, 4), ("red", 9, 0), ("red", 2, 0)],
    ids=["black and white", "of a larger class", "of another colour"],
)
def test_a_mark_counts_unless_it_is_none_of_this_games(game, border, mark, owner):
    game.photo(seen(border, "apple", colour="red") | {"mark": mark})
    assert [sheet.player for sheet in game.round.sheets] == [owner]


def test_a_second_copy_of_a_mark_is_left_out(game):
    game.photo(marked(1, "apple"), marked(1, "apple"))
    assert (counts(game), [each.code for each in game.round.notices]) == ([1, 0, 0, 0, 0, 0], ["whose_board"])


def test_sheets_that_were_handed_out_crosswise_stay_as_the_host_gave_them(game):
    game.photo(marked(1, "apple")).do("give_board", holder=0, player=4)
    game.photo(marked(5, *SAME)).photo(marked(1, "apple", "bed"))
    assert counts(game) == [3, 0, 0, 0, 2, 0]


def test_a_team_that_is_away_is_given_no_board_and_its_own_replaces_nobodys(game, refused):
    game.do("mark_away", player=0).photo(RED)
    for board in (marked(1, *SAME), seen("red", "book")):
        with refused("whose_board"):
            game.photo(board)
    assert counts(game) == [0, 0, 0, 0, 3, 0]


def test_a_board_that_was_taken_for_a_retake_gives_the_first_team_its_own_back(game):
    game.photo(seen("red", *SAME, "bed")).do("remove_claim", claim="c4")
    game.do("add_token", player=0, board_xy=PLACES["book"]).do("rule", claim="c1", fits=False, alone=True)
    before = game.claims(0)
    game.photo(nudged(*SAME, "book")).photo(nudged(*SAME, "book", "chair"), player=0)
    game.do("give_board", holder=0, player=4)
    assert game.claims(0) == before
    assert [claim.item for claim in game.claims(4)] == [*SAME, "book", "chair"]
    assert game.reasons(4)[0] == "fits_category"


def test_a_board_that_is_brought_back_leaves_nothing_on_the_team_that_has_not_come(game, refused):
    game.photo(RED).photo(YELLOW).photo(seen("red", "apple", "bed")).do("give_board", holder=4, player=0)
    assert (counts(game), game.round.missing) == ([2, 3, 0, 0, 0, 0], (2, 3, 4, 5))
    with refused("no_board"):
        game.do("give_board", holder=4, player=0)


def test_a_mistyped_word_is_replaced_in_one_move(table):
    game = table(level=3).task("B").do("call_time").do("tick_word", word="bok", players=[0, 1])
    game.do("tick_word", word="book", players=[0, 1], replaces="bok")
    assert [(claim.player, claim.word, claim.taken_for) for claim in game.round.claims] == [
        (0, "book", None),
        (1, "book", None),
    ]
