"""Each level, from setting up to the winner."""

import csv
import json
import re

from playwright.sync_api import expect

from tests.browser.playing import (
    Game,
    button,
    double_tap,
    outcome,
    pair,
    photo,
    press,
    search_for,
    sees,
    send,
)
from tests.service.table import players


def test_level_1_with_a_retake_a_tied_vote_and_an_undo(rooms, open_page, look):
    laptop = open_page(rooms, size="projector")
    press(laptop, "Use my phone")
    phone = open_page(rooms, laptop.locator("dialog code").inner_text())
    phone.get_by_role("link", name="Play a game").click()
    first = phone.get_by_role("group", name="Player 1")
    first.get_by_label("Age").fill("4")
    expect(first.get_by_label("Tokens")).to_have_attribute("placeholder", "10")
    first.get_by_label("Tokens").fill("4")
    phone.get_by_role("group", name="Player 2").get_by_label("Colour").select_option("blue")
    look(phone, "setup")
    press(phone, "Start the game")

    # The computer follows by itself.
    sees(laptop, "1 · room1")
    press(phone, "Red spins")
    expect(laptop.locator(".dock .field-card")).to_have_count(3)
    look(phone, "choose")
    look(laptop, "choose")
    press(phone, "Undo", "We spun our own wheel", "Round", "Ready, steady, go!", "Pause")
    expect(button(laptop, "Carry on")).to_be_visible()
    look(laptop, "timer")
    press(phone, "Skip the timer")

    send(phone, photo(blue="ball"))
    sees(phone, "Still to come: Red")
    expect(button(phone, "It is in the last photo")).to_be_visible()
    look(phone, "one-board-missing")
    send(phone, photo(room=2, red="apple"))
    sees(phone, "That is another picture. This round is played on 1 · room1.")
    look(phone, "wrong-picture")
    send(phone, photo(red="apple"))
    expect(outcome(phone, "Red")).to_contain_text("1 to put away")
    send(phone, photo(red="apple ball banana"))
    expect(outcome(laptop, "Red")).to_contain_text(re.compile("2 to put away.*1 to take back"))
    expect(outcome(laptop, "Blue")).to_contain_text("1 to put away")
    look(laptop, "review")

    press(phone, "banana: does not count")
    look(phone, "evidence")
    press(phone.get_by_role("dialog"), "Vote")
    press(phone.get_by_role("group", name="Red"), "Yes")
    press(laptop.get_by_role("group", name="Blue"), "No")
    sees(phone, "1 for, 1 against: no majority, so the verdict stands.")
    look(laptop, "tied-vote")
    press(phone, "Next", "Finish the round")
    sees(laptop, "2 tokens left")
    press(phone, "Undo")
    expect(outcome(laptop, "Red")).to_contain_text("2 to put away")
    press(phone, "Finish the round")

    sees(phone, "2 · room2")
    search_for(phone, "Soft")
    send(phone, photo(room=2, red="pillow sofa", blue="couch"))
    press(phone, "Finish the round")  # a clean round is one tap after the photo
    for screen in (phone, laptop):
        sees(screen, "Red wins!")
        look(screen, "winner")

    laptop.goto("/play/")
    expect(laptop.get_by_role("group", name="Player 1").get_by_label("Age")).to_have_value("4")
    expect(laptop.get_by_role("group", name="Player 2").get_by_label("Colour")).to_have_value("blue")


def test_level_2_is_said_aloud_and_a_win_is_shared(rooms, open_page, look):
    game = Game(rooms, level=2, players=players("red", "blue", tokens=2))
    phone, laptop = open_page(rooms, game.page), open_page(rooms, game.page, size="projector")
    search_for(phone, "B")
    send(phone, photo(red="apple ball", blue="banana book"))

    sees(phone, "What did you find here?")
    sees(laptop, "What did you find here?")
    for screen in (phone, laptop):
        assert "apple" not in screen.locator("main").inner_html().lower()
        look(screen, "say-it")
    press(phone, "Show the answer")
    expect(phone.locator(".verdict.invalid")).to_contain_text("apple")
    press(phone, "Count it anyway")  # the child meant the bite
    expect(phone.locator(".verdict.valid")).to_be_visible()
    look(phone, "overruled")
    double_tap(phone, "Next")
    phone.reload()
    sees(laptop, "2 of 2")
    expect(laptop.locator(".verdict")).to_have_count(0)
    press(phone, "Back")
    expect(laptop.locator(".verdict.valid")).to_contain_text("apple")
    press(laptop, "Next")
    for word in ("ball", "banana", "book"):
        press(phone, "Show the answer")
        expect(phone.locator(".verdict.valid b")).to_have_text(word)
        press(phone, "Next")

    press(phone, "What could we have found?")
    expect(phone.locator("dialog .chips")).to_have_text(re.compile("bed.*bicycle"))
    press(phone.locator(".chips"), "bed")
    look(phone, "hints")
    press(phone, "Close", "Finish the round")
    sees(laptop, "Red and Blue win!")

    press(phone, "Play again")
    sees(laptop, "2 · room2")


def test_level_3_on_two_phones_and_from_paper(rooms, open_page, look):
    red, blue = (pair(rooms, open_page, "player") for _ in range(2))
    sees(red, "Waiting for the game to start")
    look(red, "lobby")
    laptop = open_page(rooms, "/play/", size="projector")
    laptop.get_by_role("group", name="Player 2").get_by_label("Colour").select_option("blue")
    laptop.get_by_label("Lists").check()
    press(laptop, "Start the game", "We spun our own wheel", "B")
    press(red, "Red")
    press(blue, "Blue")
    expect(red.get_by_label("Your next word")).to_be_disabled()
    press(laptop, "Ready, steady, go!")

    def write(phone, *words):
        for word in words:
            phone.get_by_label("Your next word").fill(word)
            phone.keyboard.press("Enter")

    write(red, "ball", "bananna")
    red.keyboard.type("bicy")
    write(blue, "balls", "butterfly")
    sees(red, "Blue: 2 words")
    # Another player's words must not disturb one that is half typed.
    red.keyboard.type("cle")
    expect(red.get_by_label("Your next word")).to_have_value("bicycle")
    assert "bananna" not in blue.evaluate(
        "async () => (await fetch(`/api/games/${location.search.slice(6)}`)).text()"
    )
    blue.reload()
    expect(button(blue, "Remove butterfly")).to_be_visible()
    look(red, "list")
    look(laptop, "lists-being-written")

    # The word that was being typed at the bell still counts.
    press(laptop, "Skip the timer")
    expect(outcome(blue, "Red")).to_contain_text("7 points")
    look(laptop, "lists")
    press(laptop, "Vote")
    expect(red.get_by_role("group", name="Blue").get_by_role("button")).to_have_count(0)
    look(red, "vote")
    press(red, "No")
    press(blue, "Yes")
    sees(red, "no majority, so the host decides")
    press(laptop, "It doesn’t")
    expect(outcome(blue, "Blue")).to_contain_text("1 point")
    press(laptop, "Finish the round")

    for letter, words in {"S": "sofa, scissors", "E": "elephant", "A": "apple", "C": "clock\nchair"}.items():
        search_for(laptop, letter)
        press(laptop.get_by_role("region", name="Blue’s list"), "Enter the list")
        laptop.get_by_role("textbox").fill(words)
        press(laptop, "Save", "Finish the round")
        sees(laptop, "There is no list for Red.")
        press(laptop, "Finish anyway")
    sees(red, "Blue wins!")
    expect(red.locator(".scoreboard li")).to_contain_text(["7 points", "19 points"])


def test_the_history_keeps_names_as_text_exports_and_deletes(rooms, open_page, look):
    name = "=1+1 <img src=x onerror=alert(1)>"
    game = Game(rooms, players=[{"name": name, "colour": "red", "tokens": 1}]).play("round")
    game.do("add_token", player=0, board_xy=[420, 140]).do("finish_round")
    page = open_page(rooms, "/history/")
    sees(page, f"{name} wins!")
    look(page, "history")
    page.get_by_role("link", name="Details").click()
    page.get_by_text("Round 1").click()
    press(page, "ball: counts")
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_count(1)  # it can only be closed
    press(page, "Close")
    look(page, "past-game")

    def download(kind):
        with page.expect_download() as saved:
            page.get_by_role("link", name=kind).click()
        return saved.value.path().read_text(encoding="utf-8-sig")

    [_, row] = csv.reader(download("CSV").splitlines())
    assert "ball" in row
    assert not any(cell.startswith("=") for cell in row)
    assert name in json.dumps(json.loads(download("JSON")))

    press(page, "Delete this game", "Delete")
    sees(page, "No games yet.")
    assert rooms.api.get(game.url).status_code == 404
