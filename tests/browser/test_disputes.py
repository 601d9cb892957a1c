"""Putting the referee right, and teaching it a board that it knows nothing about."""

import re

import numpy as np
from playwright.sync_api import expect

from annotations.board import Guess
from tests.browser.playing import Game, as_file, button, outcome, press, sees, send, shoot, tap
from tests.service.table import PLACES, make_pack, players, seen, square


def test_a_player_says_what_they_meant(rooms, open_page, look):
    page = open_page(rooms, Game(rooms).play("round", seen("red", "wheel", "nothing"), seen("blue")).page)
    dialog = page.get_by_role("dialog")
    press(page, "wheel: counts")
    sees(dialog, "A thing counts if it fits the category.")
    sees(dialog, re.compile(r"The judge gives it \d+%"))
    dialog.get_by_role("button", name="bicycle").click()
    expect(dialog.locator(".verdict.invalid")).to_contain_text("bicycle")

    press(page, "Close", "This spot: to decide")
    dialog.get_by_role("combobox").fill("marb")
    dialog.get_by_role("option", name="marble").first.click()
    expect(dialog.locator(".verdict.valid")).to_contain_text("marble")
    look(page, "named")
    press(page, "Close")
    expect(outcome(page, "Red")).to_contain_text(re.compile("1 to put away.*1 to take back"))


def test_a_vote_holds_for_everyone_and_becomes_a_house_rule_until_it_is_withdrawn(rooms, open_page, look):
    def round_with_clocks():
        return Game(rooms).play("round", seen("red", "clock"), seen("blue", "clock")).page

    page = open_page(rooms, round_with_clocks())
    look(page, "questions")
    press(page.get_by_role("region", name="Questions for Red"), "Vote")
    for name in ("Red", "Blue"):
        press(page.get_by_role("group", name=name), "Yes")
    press(page, "Remember as a house rule")
    sees(page, "Remembered.")
    press(page, "Next")
    expect(outcome(page, "Blue")).to_contain_text("1 to put away")

    page.goto(round_with_clocks())
    expect(button(page, "clock: counts")).to_have_count(2)
    page.goto("/history/")
    sees(page, "Counts for: Round")
    press(page, "Withdraw")
    sees(page, "None yet.")
    page.goto(round_with_clocks())
    expect(button(page, "2 to decide")).to_be_visible()


def test_a_round_is_scored_with_no_photo(rooms, open_page, look):
    page = open_page(rooms, Game(rooms).play("round").page)
    press(page, "Score without a photo")
    press(page.get_by_role("region", name="Red’s board"), "Add tokens")
    for count, place in zip((1, 2, 3, 2), ("apple", "banana", "pillow", "pillow"), strict=True):
        tap(page, place)
        expect(page.locator("dialog .mark")).to_have_count(count)
    look(page, "by-hand")
    press(page, "Done", "banana: does not count", "Move the token")
    tap(page, "ball")
    expect(outcome(page, "Red")).to_contain_text("2 to put away")
    press(page, "apple: counts", "Remove", "Finish the round")
    sees(page, "No board was seen for Blue")
    press(page, "Finish anyway")
    expect(page.locator(".scoreboard li")).to_contain_text(["19 tokens left", "20 tokens left"])


def test_a_board_that_was_not_found_is_placed_by_its_corners(rooms, open_page, look):
    page = open_page(rooms, Game(rooms, players=players("red")).play("round").page)
    send(page, as_file(np.full((300, 400, 3), 200, np.uint8)))
    sees(page, "No known picture is in this photo.")
    expect(button(page, "Place the corners by hand")).to_be_visible()

    # The camera finds nearly anything, so here it is made to miss a board once.
    missed = {"error": {"code": "no_board", "message": "No board."}}
    page.route("**/photos?*", lambda route: route.fulfill(status=422, json=missed), times=1)
    shot = shoot(red="apple ball")
    send(page, as_file(shot.pixels))
    press(page, "Place the corners by hand")
    for handle, (x, y) in zip(range(4), shot.boards[0].corners, strict=True):
        page.locator(".handle").nth(handle).hover()
        frame = page.locator(".corners .frame").bounding_box()
        scale = frame["width"] / shot.pixels.shape[1]
        page.mouse.down()
        page.mouse.move(frame["x"] + scale * x, frame["y"] + scale * y)
        page.mouse.up()
    look(page, "corners")
    press(page, "Read the board")
    expect(outcome(page, "Red")).to_contain_text("2 to put away")


def test_the_table_settles_what_the_camera_was_unsure_of(rooms, open_page, look):
    doubts = [{"code": "unsure_token", "board_xy": [420, 140], "board_radius": 28}, {"code": "hand"}]
    board = seen("red", "apple", status="covered") | {"doubts": doubts}
    page = open_page(rooms, Game(rooms).play("round", board, seen("blue")).page)
    expect(button(page, "No")).to_have_attribute("aria-pressed", "true")
    look(page, "unsure")
    press(page, "Yes")
    expect(outcome(page, "Red")).to_contain_text("2 to put away")
    press(page, "Finish the round")
    sees(page, "Part of a board was hidden")


def test_a_new_board_is_played_with_ticks_and_crosses_and_a_slip_is_mended(
    start_server, tmp_path, open_page, look
):
    server = start_server(make_pack(tmp_path / "new", items=(), complete=False))
    game = Game(server).play("round", seen("red", "apple", "ball", "book"), seen("blue", "ball", "book"))
    page = open_page(server, game.page)
    red = page.get_by_role("region", name="Questions for Red")
    look(page, "new-board")
    book = red.get_by_role("listitem").nth(2)
    press(book, "It counts")
    expect(outcome(page, "Blue")).to_contain_text("1 to put away")
    press(book, "It doesn’t")
    expect(outcome(page, "Blue")).to_contain_text("0 to put away")

    press(red.get_by_role("listitem").nth(1), "Name it")
    page.keyboard.type("bal")
    expect(page.get_by_role("option").first).to_be_visible()
    look(page, "naming")
    page.get_by_role("option").filter(has=page.get_by_text("ball", exact=True)).first.click()
    expect(button(page, "ball: counts")).to_have_count(2)
    press(red, "All good")
    press(page, "Finish the round")
    expect(page.locator(".scoreboard li")).to_contain_text(["18 tokens left", "19 tokens left"])


def test_a_new_board_is_said_aloud_with_no_typing(start_server, tmp_path, open_page, look):
    server = start_server(make_pack(tmp_path / "new", items=(), complete=False))
    game = Game(server, level=2, players=players("red")).play("B", seen("red", "apple", "ball", "book"))
    page = open_page(server, game.page)
    look(page, "say-new-board")
    press(page, "It doesn’t")
    sees(page, "2 of 3")
    press(page, "All good")
    expect(outcome(page, "Red")).to_contain_text(re.compile("2 to put away.*1 to take back"))


def test_the_evidence_outlines_what_a_token_was_taken_for(rooms, open_page, look):
    page = open_page(rooms, Game(rooms, players=players("red")).play("round", seen("red", "wheel")).page)
    outline = page.locator(".comparison path.thing")
    press(page, "wheel: counts")
    x, y = PLACES["wheel"]
    expect(outline).to_have_attribute("d", re.compile(f"^M{x - 22},{y - 22}L"))
    look(page, "outlined")
    page.get_by_role("dialog").get_by_role("button", name="bicycle").click()
    x, y = PLACES["bicycle"]
    expect(outline).to_have_attribute("d", re.compile(f"^M{x - 60},{y - 60}L"))
    press(page, "Close", "Undo")
    sees(page, "Undone: the name (Red, bicycle).")


def test_a_stray_token_is_given_to_its_player_and_one_poster_is_shared(rooms, open_page, look):
    game = Game(rooms).play("round", seen("red", "apple", ["blue", "ball"]), seen("blue"))
    page = open_page(rooms, game.page)
    look(page, "whose")
    press(page.get_by_role("region", name="Questions for Red"), "Blue")
    expect(outcome(page, "Blue")).to_contain_text("1 to put away")

    poster = seen("red", "apple", "ball", *(["blue", place] for place in ("apple-2", "wheel", "banana")))
    page.goto("about:blank")
    page.goto(Game(rooms).play("round", poster).page)
    sees(page, "This picture has tokens of several players on it.")
    look(page, "one-poster")
    press(page, "We share one picture")
    expect(outcome(page, "Blue")).to_contain_text(re.compile("2 to put away.*1 to take back"))


def test_the_same_thing_twice_teaches_a_new_board_nothing(start_server, tmp_path, open_page):
    server = start_server(make_pack(tmp_path / "new", items=(), complete=False))
    page = open_page(
        server, Game(server, players=players("red")).play("round", seen("red", "apple", "apple-2")).page
    )
    press(page.locator(".question").nth(0), "It counts")
    press(page.locator(".question").nth(1), "Same thing twice")
    press(page, "Finish the round")
    sees(page, "19 tokens left")
    assert [tick.fits for tick in server.library.board("room1").ticks] == [True]


def test_a_question_on_a_board_that_a_model_named_is_answered_by_a_tap(
    start_server, tmp_path, open_page, look
):
    chances = {"pillow": 0.3, "book": 0.2, "chair": 0.1, "sofa": 0.05, "ball": 0.04, "orange": 0.02}
    guesses = (Guess(id="g1", region=square(PLACES["ball"], 60), chances=chances),)
    server = start_server(make_pack(tmp_path / "named", items=(), complete=False, guesses=guesses))
    page = open_page(server, Game(server, players=players("red")).play("round", seen("red", "ball")).page)
    names = page.get_by_role("group", name="What is it?")
    expect(names.get_by_role("button")).to_have_text(["ball", "orange", "pillow", "book", "chair"])
    look(page, "five-names")
    press(names, "orange")
    expect(button(page, "orange: counts")).to_be_visible()
