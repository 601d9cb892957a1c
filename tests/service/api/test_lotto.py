import uuid
from itertools import pairwise, product

import pytest
from fastapi.testclient import TestClient

from annotations import Board, Item, Pack
from service.api.app import create_app
from service.library import Library
from vision import encode_jpeg
from vision.simulate import Conditions
from vision.simulate.lotto import Box, Table, invented_set

FULL = {f"space-{number}": ("board-1", f"space-{number}") for number in range(1, 7)}


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return Box(invented_set(tmp_path_factory.mktemp("bought"), grid=(3, 2)))


@pytest.fixture
def library(home, box, tmp_path):
    """A bought set, with no outline sides, and names on one board only."""
    pack = Pack.open_or_start(tmp_path / "pack")
    for picture in box.pictures.values():
        named = picture.id == "board-2"
        items = tuple(
            Item(
                id=each.id,
                names={"en": (f"thing {each.id}",)} if named else {},
                region=(each.outline_board_xy,),
            )
            for each in picture.spaces
        )
        board = Board(id=picture.id, kind="lotto", picture=picture.file.name, size=(840, 570), items=items)
        pack.save(board, picture.file.read_bytes())
    return Library(home, pack.folder)


@pytest.fixture
def client(library):
    with TestClient(create_app(library)) as client:
        yield client


@pytest.fixture
def photo(box):
    def photo(*arguments, **options):
        pixels = box.photograph(Table(*arguments, **options), Conditions(size=(1000, 750)), seed=1).pixels
        return {"photo": ("table.jpg", encode_jpeg(pixels))}

    return photo


def create(client, game="caller", boards=("board-1", "board-2"), **options):
    body = {"game": game, "players": [{"boards": [board]} for board in boards]} | options
    return client.post("/api/lotto/games", json=body, headers={"Idempotency-Key": uuid.uuid4().hex})


class Game:
    def __init__(self, client, game="caller", **options):
        self.client = client
        self.snapshot = create(client, game, **options).raise_for_status().json()
        self.url = f"/api/lotto/games/{self.snapshot['id']}"

    def post(self, path, **content):
        """The new state, or the code of the refusal."""
        query, headers = {"version": self.snapshot["version"]}, {"Idempotency-Key": uuid.uuid4().hex}
        response = self.client.post(f"{self.url}/{path}", params=query, headers=headers, **content)
        if response.is_error:
            return response.json()["error"]["code"]
        self.snapshot = response.json()
        return self.snapshot["state"]

    def move(self, kind, **fields):
        return self.post("moves", json={"type": kind, **fields})


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"boards": ["nowhere"]}, "unknown_board"),
        ({"boards": ["board-1", "board-1"]}, "board_shared"),
        ({"game": "outline"}, "no_outline"),
        ({"game": "snap"}, "bad_request"),
        ({"round": 2}, "bad_request"),
    ],
)
def test_a_bad_setup_is_refused_and_leaves_no_game(client, options, code):
    assert create(client, **options).json()["error"]["code"] == code
    assert client.get("/api/lotto/games").json() == []


def test_a_name_may_be_as_long_as_in_the_other_games(client):
    for length, status in ((60, 201), (61, 422)):
        assert create(client, players=[{"name": "n" * length, "boards": ["board-1"]}]).status_code == status


def test_the_app_never_draws_the_card_that_just_went_back(client):
    game, drawn = Game(client, boards=["board-1"]), []
    for _ in range(25):
        drawn.append(game.move("drawn")["card"])
        game.move("passed")
    assert all(one != other for one, other in pairwise(drawn))
    assert {card.split("/")[0] for card in drawn} == {"board-1"}


def test_the_last_two_cards_do_not_go_round_in_step_with_the_turns(client):
    game = Game(client, "turns")
    for board, space in product(("board-1", "board-2"), range(2, 7)):
        game.move("corrected", board=board, card=f"{board}/space-{space}", present=True)
    game.move("drawn", card="board-2/space-1")  # on the other child's turn
    for _ in range(60):
        if game.move("passed")["phase"] == "over":
            break
        game.move("drawn")
    assert len(game.snapshot["state"]["winners"]) == 1


def test_a_game_can_be_undone_survives_a_restart_and_is_deleted(client, library):
    game = Game(client, "prize")
    game.move("drawn", card="board-1/space-1")
    assert [each["counters"] for each in game.move("called", board="board-2")["players"]] == [4, 3]
    state = game.post("undo")
    assert game.snapshot["undone"]["what"] == "called"
    assert ([each["counters"] for each in state["players"]], state["card"]) == ([4, 4], "board-1/space-1")
    with TestClient(create_app(library)) as restarted:
        assert restarted.get(game.url).json()["state"] == state
        assert [each["game"] for each in restarted.get("/api/lotto/games").json()] == ["prize"]
        assert restarted.delete(game.url).status_code == 204
        assert restarted.get(game.url).status_code == 404


def test_finished_is_checked_from_one_photo(client, photo):
    game = Game(client, leader="person")
    state = game.post("photos", files=photo({"board-1": FULL | {"space-2": ("board-3", "space-4")}}))
    assert (state["phase"], state["seen"][0]["wrong"]) == ("playing", {"board-1/space-2": "board-3/space-4"})
    assert game.post("photos", files=photo({"board-1": FULL}))["winners"] == [0]


def test_one_tap_settles_what_the_camera_could_not(client, photo):
    game = Game(client)
    state = game.post("photos", files=photo({"board-1": FULL | {"space-3": None}}))
    assert state["seen"][0]["doubtful"] == ["board-1/space-3"]
    assert game.move("corrected", board="board-1", card="board-1/space-3", present=True)["winners"] == [0]


def test_a_bought_space_that_seems_empty_is_asked_about_if_the_table_says_otherwise(client, photo):
    game, most = Game(client), dict(list(FULL.items())[2:])
    game.move("drawn", card="board-1/space-2")
    game.move("called", board="board-1")
    assert game.post("photos", files=photo({"board-1": most}))["seen"][0]["doubtful"] == ["board-1/space-2"]
    all_but_one = photo({"board-1": most | {"space-2": FULL["space-2"]}})
    assert game.post("photos", files=all_but_one)["seen"][0]["doubtful"] == ["board-1/space-1"]


def test_a_useless_photo_changes_nothing(client, photo):
    game = Game(client)
    assert game.post("photos", files=photo({"board-3": {}})) == "no_board"
    assert game.post("photos", files=photo({"board-1": FULL}, hand=True)) == "board_hidden"
    assert game.post("photos", files={"photo": ("notes.txt", b"hello")}) == "not_a_picture"
    assert game.post("drawn", files=photo({"board-1": FULL}, [None])) == "no_card_seen"
    assert game.post("drawn", files=photo(loose=[("board-3", "space-1")])) == "not_in_pile"
    assert game.post("drawn", files=photo(loose=list(FULL.values()))) == "several_cards"
    assert client.get(game.url).json()["version"] == 0


def test_a_person_shows_the_card_that_they_drew(client, photo):
    files = photo(loose=[None, ("board-2", "space-3"), None])
    assert Game(client, leader="person").post("drawn", files=files)["card"] == "board-2/space-3"


def test_memory_checks_cards_that_are_spread_out_or_laid_on_the_board(client, photo):
    game = Game(client, "memory", leader="person")
    game.move("continued")
    game.move("continued")
    game.post("collected", data={"board": "board-1"}, files=photo({"board-1": FULL}))
    game.post(
        "collected",
        data={"board": "board-2"},
        files=photo(loose=[("board-2", "space-1"), ("board-3", "space-1")]),
    )
    state = game.move("continued")
    assert ([len(each["cards"]) for each in state["players"]], state["winners"]) == ([6, 2], [0])


def test_a_loose_card_is_named_with_its_board(client, photo):
    (card,) = client.post("/api/lotto/cards", files=photo(loose=[("board-2", "space-4")])).json()
    assert (card["name"], card["board"], card["clue"]) == ("thing space-4", "board-2", None)
