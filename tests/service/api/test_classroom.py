import csv
import io
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from service.classroom.camera import Camera
from tests.service.lesson import TEAMS, layout
from tests.service.table import players, seen
from vision import encode_jpeg
from vision.simulate import Conditions, simulate

FRAMES = "/api/classroom/cameras/desk/frames"


@cache
def frame(colour, *items, **more):
    return encode_jpeg(simulate([layout(colour, *items, **more)], Conditions((960, 720), tilt=5)).pixels)


@pytest.fixture
def show(rooms_client):
    """Holds a frame under a game's camera until it has come to rest, and gives the board in view."""
    clock = itertools.count(step=0.2)

    def show(game, jpeg, **fields):
        for _ in range(4):
            data = {"at": next(clock), "game": game.snapshot["id"], **fields}
            view = rooms_client.post(FRAMES, data=data, files={"frame": jpeg}).raise_for_status().json()
            fields.pop("again", None)
        game.snapshot = rooms_client.get(game.url).json()
        return view["boards"][0]

    return show


def test_a_board_waits_until_time_is_up_and_is_then_scored_once(new_game, show):
    game = new_game().do("set_task", categories=["round"]).do("start_timer")
    assert show(game, frame("red", "apple", "pillow"))["sheet"] is None
    assert game.round["phase"] == "play"

    version = game.do("call_time").snapshot["version"]
    board = show(game, frame("red", "apple", "pillow"))
    assert [mark["name"] for mark in board["marks"]] == ["apple", "pillow"]
    assert [sheet["straightened"] for sheet in game.round["sheets"]] == [board["sheet"]]
    assert (game.snapshot["version"], game.round["scores"][0]["valid"]) == (version + 1, 1)

    game.post("/undo")
    show(game, frame("red", "apple", "pillow"))
    assert game.round["sheets"] == []


def test_the_empty_board_that_showed_the_picture_is_nobodys(new_game, show):
    game = new_game().do("set_task", categories=["round"])
    show(game, frame("red"))
    show(game.do("call_time"), frame("red"))
    assert game.round["missing"] == [0, 1]


def test_a_refused_board_says_why_and_is_taken_once_it_has_an_owner(new_game, show):
    game = new_game().do("set_task", categories=["round"]).do("call_time")
    assert show(game, frame("red", "ball", board=2))["refusal"]["code"] == "wrong_picture"
    assert show(game, frame("yellow", "ball"))["refusal"]["code"] == "whose_board"
    assert show(game, frame("yellow", "ball"), player=1)["refusal"] is None
    assert game.round["claim_counts"] == [0, 1]


def test_a_skipped_team_comes_after_the_others_of_its_colour(new_game, show):
    game = new_game(players=TEAMS[:5]).do("set_task", categories=["round"]).do("call_time")
    show(game, frame("red", "apple", "pillow"), skip=[0])
    assert game.round["claim_counts"] == [0, 0, 0, 0, 2]
    show(game, frame("red", "ball"), skip=[0])
    assert game.round["claim_counts"] == [1, 0, 0, 0, 2]


def test_a_board_that_is_changed_in_view_stays_its_teams_and_clearing_it_costs_nothing(new_game, show):
    game = new_game(players=TEAMS[:5]).do("set_task", categories=["round"]).do("call_time")
    show(game, frame("red", "apple"))
    show(game, frame("red", "apple", "pillow"))
    assert game.round["claim_counts"] == [2, 0, 0, 0, 0]
    show(game, frame("red"))
    show(game, frame("red"), again=True)
    assert (game.round["claim_counts"], game.round["missing"]) == ([2, 0, 0, 0, 0], [1, 2, 3, 4])


def test_a_board_that_is_read_again_stays_its_teams_though_another_of_its_colour_is_awaited(new_game, show):
    game = new_game(players=TEAMS[:5]).do("set_task", categories=["round"]).do("call_time")
    first = show(game, frame("red", "apple"))
    again = show(game.see(seen("yellow", "ball")), frame("red", "apple"), again=True)
    assert (again["result"], again["refusal"]) == (first["result"] + 1, None)
    assert game.round["claim_counts"] == [1, 1, 0, 0, 0]


def test_a_shared_board_is_provisional_until_the_first_clear_sight_after_the_bell(new_game, show):
    game = new_game(shared_board=True, seconds=3600).do("set_task", categories=["round"])
    one, two = frame("red", "apple"), frame("red", "apple", ("blue", "ball"))
    show(game, one)
    assert (game.round["phase"], game.round["claim_counts"]) == ("play", [0, 0])
    show(game.do("start_timer"), one)
    assert (game.round["phase"], game.round["claim_counts"]) == ("play", [1, 0])

    held = frame("red", "apple", ("blue", "ball"), hand=(420, 300))
    show(game, held)
    show(game.do("call_time"), held)
    show(game, two)
    assert game.round["claim_counts"] == [1, 1]
    show(game, frame("red"))
    show(game, frame("red"), again=True)
    assert game.round["claim_counts"] == [1, 1]
    show(game, one, again=True)
    assert game.round["claim_counts"] == [1, 0]


def test_a_frame_is_refused_rather_than_queued_behind_another(rooms_client, monkeypatch):
    started, release, see = threading.Event(), threading.Event(), Camera.see

    def slowly(*arguments, **options):
        started.set()
        release.wait()
        return see(*arguments, **options)

    def post():
        return rooms_client.post(FRAMES, data={"at": 0}, files={"frame": frame("red")})

    monkeypatch.setattr(Camera, "see", slowly)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(post)
        started.wait()
        second = post()
        release.set()
    assert (first.result().status_code, second.json()["error"]["code"]) == (200, "busy")


def test_a_bad_frame_costs_only_itself(rooms_client):
    answers = [
        rooms_client.post(FRAMES, data={"at": 0, **fields}, files={"frame": jpeg}).status_code
        for jpeg, fields in [(b"?", {}), (frame("red"), {"game": "gone"}), (frame("red"), {})]
    ]
    assert answers == [422, 404, 200]


def test_the_summary_has_each_teams_finds_and_the_commonest_trouble_first(new_game, rooms_client):
    game = new_game(players=[{"name": "=1+1", "colour": "red"}, *players("blue")])
    game.do("set_task", categories=["round"])
    game.see(seen("red", "apple", "pillow", "clock"), seen("blue", "ball", "pillow"))
    clock = next(claim for claim in game.round["claims"] if claim["item"] == "clock")
    game.do("show_of_hands", claim=clock["id"], yes=2, no=0)

    url = f"/api/classroom/games/{game.snapshot['id']}/summary"
    summary = rooms_client.get(url).json()
    assert [team["finds"] for team in summary["teams"]] == [[["apple", "clock"]], [["ball"]]]
    troubles = [(each["word"], len(each["teams"])) for each in summary["rounds"][0]["troubles"]]
    assert troubles == [("pillow", 2), ("clock", 1)]

    game.do("finish_round")
    assert rooms_client.get(url).json() == summary
    rows = list(csv.DictReader(io.StringIO(rooms_client.get(f"{url}.csv").content.decode("utf-8-sig"))))
    assert [(row["kind"], row["word"]) for row in rows if row["team"] == "'=1+1"] == [
        ("find", "apple"),
        ("find", "clock"),
        ("trouble", "pillow"),
        ("trouble", "clock"),
    ]


def test_the_summary_says_which_words_of_a_list_were_found_missed_or_not_there(new_game, rooms_client):
    rooms_client.post("/api/word-lists", json={"title": "Week 3", "text": "balls\napple\nbed\nwhale"})
    game = new_game().do("set_task", fields=["list:week-3"])
    game.see(seen("red", "apple", "ball"), seen("blue", "ball", "pillow"))
    url = f"/api/classroom/games/{game.snapshot['id']}/summary"
    [round_] = rooms_client.get(url).json()["rounds"]
    found = [(each["word"], each["teams"]) for each in round_["words"]]
    assert found == [("ball", ["Red", "Blue"]), ("apple", ["Red"]), ("bed", [])]
    assert round_["not_shown"] == ["whale"]
    last = rooms_client.get(f"{url}.csv?separator=semicolon").text.splitlines()[-1]
    assert last == "missed;1;room1;list:week-3;;bed;;;;"


def test_only_the_names_of_a_class_are_kept_until_it_is_emptied(rooms_client):
    url = "/api/classroom/class"
    kept = rooms_client.put(url, json={"text": "Name\tBorn\tTeam\nOne\t3/4/2019\tOwls\nTwo\t\tBats"}).json()
    assert kept == {"teams": [{"name": "Owls", "pupils": ["One"]}, {"name": "Bats", "pupils": ["Two"]}]}
    assert rooms_client.put(url, json={"text": 'Three\n"Four\nFive'}).json()["error"]["code"] == "open_quote"
    assert rooms_client.get(url).json() == kept
    rooms_client.put(url, json={"text": ""})
    assert rooms_client.get(url).json() == {"teams": []}


def test_a_misspelt_word_is_a_find_and_a_trouble(new_game, rooms_client):
    game = new_game(level=3).do("set_task", letters=["E"]).do("call_time")
    game.do("tick_word", word="elefant", players=[1])
    summary = rooms_client.get(f"/api/classroom/games/{game.snapshot['id']}/summary").json()
    assert (summary["teams"][1]["finds"], summary["teams"][1]["score"]) == ([["elephant"]], 3)
    assert [(t["word"], t["written"]) for t in summary["rounds"][0]["troubles"]] == [("elephant", "elefant")]
