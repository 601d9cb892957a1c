"""A picture that nobody has annotated, from its photo to a finished round, with no typing."""

import threading

from playwright.sync_api import expect

from annotations import Pack
from annotations.board import Guess
from service.naming.guessing import Guesser
from tests.browser.playing import Game, as_file, button, outcome, press, search_for, sees, send
from tests.models.tiny_naming import THINGS, tiny_picture
from tests.service.table import make_pack, players, seen, square
from vision import encode_jpeg
from vision.simulate import Conditions, Counter, Layout, simulate

PLACES = dict(THINGS)


def empty_pack(tmp_path):
    Pack.open_or_start(tmp_path / "pack").save_manifest()
    return tmp_path / "pack"


def test_a_new_picture_is_named_and_a_round_scores_itself(
    naming_hub, start_server, open_page, look, tmp_path
):
    server = start_server(empty_pack(tmp_path))
    page = open_page(server, "/boards/?add")
    send(page, as_file(simulate([Layout(tiny_picture())], Conditions(size=(2000, 1500)), seed=2).pixels))
    press(page, "Add this board")
    sees(page, "Spotscore can recognise")
    look(page, "naming-offer")
    press(page, "Recognise the things")
    sees(page, "Download 1 MB?")
    look(page, "naming-consent")
    press(page, "Cancel")
    assert naming_hub.asked == []
    press(page, "Recognise the things", "Download")
    expect(page.get_by_role("progressbar")).to_be_visible()
    look(page, "naming-progress")
    expect(page.get_by_text("A model has named")).to_be_visible(timeout=240_000)

    page.goto(Game(server, players=[{"name": "Blue", "colour": "blue"}]).page)
    search_for(page, "Edible")
    tokens = tuple(Counter("blue", PLACES[name]) for name in ("apple", "banana", "grape"))
    send(page, as_file(simulate([Layout(tiny_picture(), tokens)], Conditions(), seed=1).pixels))
    expect(outcome(page, "Blue")).to_contain_text("3 to put away")
    look(page, "naming-round")
    press(page, "Finish the round")
    sees(page, "Round 2")


def test_the_editor_runs_through_unsure_names(start_server, open_page, look, tmp_path):
    server = start_server(empty_pack(tmp_path))
    server.api.post("/api/boards", files={"picture": encode_jpeg(tiny_picture())}, data={"title": "garden"})
    doubts = [
        Guess(id="a", region=square(THINGS[0][1], 45), chances={"ball": 0.3, "apple": 0.2}, alike={"b": 0.9}),
        Guess(id="b", region=square(THINGS[4][1], 45), chances={"ball": 0.4, "tomato": 0.3}),
        Guess(id="c", region=square(PLACES["frog"], 45), chances={"frog": 0.6}),
        Guess(id="d", region=square(PLACES["banana"], 45), chances={"banana": 0.95}),
    ]
    board = server.library.board("garden")
    server.library.own.save(board.model_copy(update={"guesses": tuple(doubts), "guessed_by": "a test"}))
    page = open_page(server, "/boards/?edit=garden")
    press(page, "Check the unsure names")
    expect(button(page, "apple")).to_be_visible()
    look(page, "naming-review")
    press(page, "ball", "Back", "apple")
    expect(button(page, "frog")).to_be_visible()  # the other apple has learnt from the first
    press(page, "Skip")
    sees(page, "No unsure names are left.")
    press(page, "Done")
    sees(page, "Saved")
    assert [item["meaning"] for item in server.api.get("/api/boards/garden").json()["items"]] == ["apple"]
    assert [each["id"] for each in server.api.get("/api/boards/garden/unsure").json()] == ["c"]


def test_a_round_takes_up_the_names_that_come_after_its_photo(
    start_server, open_page, look, tmp_path, monkeypatch
):
    server, looked = start_server(make_pack(tmp_path, items=(), complete=False)), threading.Event()
    ball = Guess(id="a", region=square((420, 140), 60), chances={"ball": 0.98})

    def name_when_told(guesser, job, board_id, spots):
        looked.wait(timeout=120)
        server.library.own.save(server.library.board(board_id).model_copy(update={"guesses": (ball,)}))

    monkeypatch.setattr(Guesser, "name", name_when_told)
    server.api.put("/api/boards/room1/naming", json={"download": True}).raise_for_status()
    page = open_page(server, Game(server, players=players("red")).play("round", seen("red", "ball")).page)
    sees(page, "This picture is still being looked at.")
    looked.set()
    expect(button(page, "Use the names that have been found")).to_be_visible()
    look(page, "naming-news")
    press(page, "Use the names that have been found")
    expect(outcome(page, "Red")).to_contain_text("1 to put away")
    expect(button(page, "Use the names that have been found")).to_be_hidden()
    press(page, "Undo", "Use the names that have been found")
    expect(outcome(page, "Red")).to_contain_text("1 to put away")
