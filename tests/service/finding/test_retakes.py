"""What the host corrected by hand stays so, unless the new photo shows a change there."""

import pytest

from tests.service.table import PLACES, seen

ADD = ("add_token", {"player": 0, "board_xy": (PLACES["ball"][0] + 20, PLACES["ball"][1])})
MOVE = ("move_token", {"claim": "c2", "board_xy": PLACES["ball"]})
REMOVE = ("remove_claim", {"claim": "c2"})


def items(game, player=0):
    return sorted(claim.item for claim in game.claims(player))


@pytest.mark.parametrize("shared", [False, True], ids=["own board", "shared board"])
@pytest.mark.parametrize(
    ("correction", "retakes", "left"),
    [
        (ADD, ["apple bed", "apple bed"], "apple ball bed"),
        (ADD, ["apple bed ball"], "apple ball bed"),
        (ADD, ["apple bed ball", "apple bed"], "apple bed"),
        (REMOVE, ["apple bed", "apple bed book"], "apple book"),
        (REMOVE, ["apple", "apple bed"], "apple bed"),
        (MOVE, ["apple bed", "apple bed"], "apple ball"),
        (MOVE, ["apple ball"], "apple ball"),
        (MOVE, ["apple book"], "apple book"),
    ],
)
def test_a_correction(table, shared, correction, retakes, left):
    game = table(shared_board=shared).play("round", seen("red", "apple", "bed"))
    game.do(correction[0], **correction[1])
    for places in retakes:
        game.photo(seen("red", *places.split()))
    assert items(game) == left.split()


def test_an_added_token_keeps_its_ruling_once_the_camera_sees_it(table):
    game = table().play("round", seen("red")).do(ADD[0], **ADD[1])
    game.do("rule", claim="c1", fits=False, alone=True)
    assert game.photo(seen("red", "ball")).reasons() == ["table_no"]


def test_a_token_that_was_given_away_outlasts_retakes_of_both_boards(table):
    red = seen("red", "apple", ["blue", "ball"])
    game = table().play("round", red).do("give_token", claim="c2", player=1)
    for board in (seen("blue", "bed"), red, seen("blue", "bed")):
        game.photo(board)
        assert (items(game, 0), items(game, 1)) == (["apple"], ["ball", "bed"])


def test_corrections_follow_a_board_that_is_swapped(table):
    game = table().play("round", seen("red", "apple", "bed"), seen("blue")).do(REMOVE[0], **REMOVE[1])
    game.do("swap_boards", players=[0, 1]).photo(seen("red", "apple", "bed"), player=1)
    assert items(game, 1) == ["apple"]
