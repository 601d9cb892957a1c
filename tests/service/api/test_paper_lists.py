import pytest

from service.games.finding.host import Host
from service.lists.reading import PenWord
from service.rules.finding.game import apply
from service.rules.judging.claims import Handwriting
from tests.service.paper import written
from tests.service.table import PLACES, Table
from vision import load_picture


@pytest.fixture
def game(new_game):
    return in_review(new_game)


def in_review(new_game):
    return new_game(level=3, boards=["room1"]).do("set_task", letters=["B"]).do("call_time")


def photograph(game, player, *words):
    return game.post("/lists", files={"photo": written(words)}, data={"player": player})


def words(game, key="word"):
    return [claim[key] for claim in game.round["claims"]]


def code(response):
    return response.json()["error"]["code"]


def test_a_retake_replaces_the_list_and_a_blank_page_does_not(game):
    game.do("write_list", player=1, words=["ball"])
    photograph(game, 0, "bed")
    photograph(game, 0, "Red", "ball", "book")
    assert code(photograph(game, 0)) == "no_writing"
    assert (words(game), words(game, "points")) == (["ball", "ball", "book"], [1, 1, 3])
    game.post("/undo")
    assert words(game) == ["ball", "bed"]


def test_only_strips_are_kept(game, rooms_client):
    database = rooms_client.app.state.context.database
    before = len(database.rows("SELECT * FROM pictures"))
    photograph(game, 0, "ball", "bicycle")
    assert len(database.rows("SELECT * FROM pictures")) == before + 2
    strips = [rooms_client.get(f"{game.url}/pictures/{each['strip']}") for each in words(game, "handwriting")]
    short, long = (load_picture(strip.content).shape for strip in strips)
    assert short[0] == long[0] < short[1] < long[1]


def test_another_reading_is_judged_as_if_typed_and_can_be_taken_back(game):
    photograph(game, 0, "bell", "book")
    bell = game.round["claims"][0]
    assert (bell["verdict"], bell["handwriting"]["readings"][0]) == ("ask", "ball")
    ball = game.do("read_as", claim=bell["id"], word="ball").round["claims"][0]
    assert (ball["item_id"], ball["points"], ball["handwriting"]["readings"][0]) == ("ball", 3, "bell")
    assert ball["handwriting"]["strip"] == bell["handwriting"]["strip"]


def test_a_list_needs_level_3_a_letter_and_a_player(new_game, game):
    assert code(photograph(new_game(level=2).do("set_task", letters=["B"]), 0)) == "wrong_level"
    assert code(photograph(new_game(level=3), 0)) == "wrong_phase"
    assert code(photograph(game, 7)) == "unknown_player"


def test_an_unclear_word_is_asked_about_and_two_of_them_are_two_things(rooms):
    table = Table(rooms, level=3).task("B").do("call_time")
    for player in (0, 1):
        word = PenWord("?", Handwriting(strip=str(player), unclear=True), b"")
        table.game = apply(
            table.game, Host(table.scorer, table.game, table.now).hand_in([word], player).event
        )
    assert table.reasons(0) == table.reasons(1) == ["unclear_word"]
    assert [claim.points for claim in table.do("all_good").round.claims] == [3, 3]


def test_a_tap_lists_a_thing_and_another_takes_it_off(game):
    game.do("write_list", player=1, words=["bike"])
    for place in ("bicycle", "bed", "apple", "ball", "bed"):
        game.do("point_at", player=0, board_xy=PLACES[place])
    assert (words(game), words(game, "points")) == (["bike", "bicycle", "apple", "ball"], [1, 1, 0, 3])
    refusal = game.post("/moves", json={"type": "point_at", "player": 0, "board_xy": [1000, 720]})
    assert code(refusal) == "nothing_named"


def test_an_own_board_remembers_what_the_table_accepted(new_game, game, rooms_library):
    def next_game(*listed):
        return in_review(new_game).do("write_list", player=0, words=listed)

    game.do("write_list", player=0, words=["button", "bus", "bench"])
    button, bus, bench = words(game, "id")
    game.do("rule", claim=button, fits=True).do("rule", claim=bus, fits=False)
    game.do("mean_item", claim=bench, item_id="bed").do("finish_round")
    later = next_game("buttons", "bus", "bench", "bed")
    assert [reason["code"] for reason in words(later, "reason")] == [
        "fits_letter",
        "unknown_word",
        "fits_letter",
        "duplicate",
    ]
    assert rooms_library.board("room2").words == ()

    for claim in words(later, "id")[:2]:
        later.do("rule", claim=claim, fits=False)
    later.do("finish_round")
    assert words(next_game("button", "bench"), "verdict") == ["ask", "valid"]
    later.post("/undo")
    assert words(next_game("button"), "verdict") == ["valid"]
    game.post("/undo")
    assert rooms_library.board("room1").words == ()
