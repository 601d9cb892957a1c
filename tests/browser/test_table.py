"""At the table: impatient thumbs, players who cannot read, and tasks of their own choosing."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    Game,
    button,
    double_tap,
    hears,
    outcome,
    pair,
    photo,
    press,
    sees,
    send,
    spoken,
)
from tests.service.table import players, seen


def test_the_second_half_of_a_double_tap_presses_nothing(rooms, open_page):
    game = Game(rooms, players=players("red"))
    page = open_page(rooms, game.page)
    press(page, "We spun our own wheel", "Round")
    double_tap(page, "Ready, steady, go!")
    double_tap(page, "Skip the timer")
    send(page, photo(red="ball"))
    double_tap(page, "Finish the round")
    expect(button(page, "Red spins")).to_be_visible()
    double_tap(page, "Undo", until=button(page, "Finish the round"))
    double_tap(page, "ball: counts", until=page.get_by_role("dialog"))  # the backdrop would close it
    press(page, "Close")
    assert rooms.api.get(game.url).json()["version"] == 6
    assert game.state["round"]["claim_counts"] == [1]


def test_a_double_tap_does_not_reach_into_the_page_that_it_opens(rooms, open_page):
    page = open_page(rooms, "/play/")
    page.clock.install()
    start = button(page, "Start the game")
    start.click(trial=True)
    box = start.bounding_box()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    start.tap()
    expect(button(page, "Red spins")).to_be_visible()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    shielded = f"document.elementFromPoint({x}, {y}) === document.body"
    assert page.evaluate(shielded)
    page.clock.run_for(500)
    assert not page.evaluate(shielded)


def test_a_token_is_44_pixels_to_tap_and_the_nearest_is_meant(rooms, open_page):
    page = open_page(
        rooms, Game(rooms, players=players("red")).play("round", seen("red", "apple", "apple-2")).page
    )
    first = button(page, "apple: counts")
    assert first.evaluate("(mark) => parseFloat(getComputedStyle(mark, '::before').width)") >= 44
    first.scroll_into_view_if_needed()
    box = first.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2 + 15, box["y"] + box["height"] / 2)  # both targets are here
    expect(page.locator("dialog .verdict.valid")).to_be_visible()


def test_the_task_the_names_and_the_result_are_read_aloud_until_muted(rooms, open_page, look):
    game = Game(rooms, level=2, players=players("red", tokens=1))
    phone, laptop = open_page(rooms, game.page), open_page(rooms, game.page, size="laptop")
    press(laptop, "Turn on the bell")
    press(phone, "We spun our own wheel", "B")
    hears(phone, "Daniel: Letter B", "Daniel: bow")
    expect(phone.locator(".task .field-card")).to_have_text("Bbbow")
    look(phone, "letter")
    look(laptop, "letter")
    press(phone, "Skip the timer")
    send(phone, photo(red="ball"))
    hears(phone, "Daniel: Red, what did you find here?")
    press(phone, "Show the answer")
    hears(phone, "Daniel: a ball", "Daniel: “Ball” starts with B.")
    press(phone, "Next")
    hears(phone, "Daniel: Red: put away 1, take back 0")
    press(phone, "Finish the round")
    hears(phone, "Daniel: Red wins!")
    sees(laptop, "Red wins!")
    assert spoken(laptop) == []

    press(phone, "Menu")
    phone.get_by_label("Read aloud").uncheck()
    phone.reload()
    press(phone, "Undo", "ball: counts")
    sees(phone, "“Ball” starts with B.")
    assert spoken(phone) == []


def test_say_it_warns_of_a_bad_photo_at_once_and_counts_the_first_of_two_apples(rooms, open_page, look):
    board = seen("red", "apple-2", "apple", status="covered") | {"doubts": [{"code": "hand"}]}
    game = Game(rooms, level=2, players=players("red")).play("A", board)
    host, player = open_page(rooms, game.page), pair(rooms, open_page, "player")
    for screen in (host, player):
        sees(screen, "Letter A")
        expect(screen.locator(".notice.warn")).to_contain_text("Red’s board: ")
    expect(button(host, "Take another photo")).to_be_visible()
    expect(player.locator("main").get_by_role("button")).to_have_count(0)
    look(host, "say-warned")
    press(host, "Show the answer")
    expect(player.locator(".verdict.valid")).to_contain_text("apple")
    press(host, "Next", "Show the answer")
    expect(player.locator(".verdict.invalid")).to_contain_text("already")


def test_a_second_language_is_shown_and_spoken_beside_the_first(rooms, open_page, look):
    page = open_page(rooms, "/play/")
    page.get_by_label("Names in").select_option("it")
    page.get_by_label("And beside that").select_option("en")
    page.get_by_label("We share one picture").check()
    page.get_by_role("group", name="Player 2").get_by_label("Colour").select_option("blue")
    press(page, "Start the game", "We spun our own wheel", "Soft")
    hears(page, "Alice: Morbido", "Daniel: Soft")
    press(page, "Skip the timer")
    send(page, photo(red="sofa"))
    expect(outcome(page, "Blue")).to_contain_text("0 to put away")  # no second board is awaited
    page.locator("button.mark").click()
    expect(page.locator("dialog .verdict b")).to_have_text("un divano a sofa")
    assert spoken(page)[:2] == ["Alice: un divano", "Daniel: a sofa"]
    look(page, "second-language")


def test_a_wheel_of_ones_own_is_kept_and_a_task_can_be_chosen_beside_it(rooms, open_page, look):
    rooms.api.post("/api/word-lists", json={"title": "Week 3", "text": "balls\nbed"}).raise_for_status()
    page = open_page(rooms, "/play/")
    press(page, "Change the wheel")
    for kind, field in [("kind", "animal"), ("colour", "red"), ("list", "list:week-3")]:
        page.locator(f"dialog input[id$='-{kind}']").check()
        page.locator(f"[id='field-{field}']").click()
    page.locator("dialog input[id$='-rhymes-with']").check()
    page.get_by_label("Which word?").fill(" wall ")
    press(page, "Use it")
    expect(page.locator("[id='field-rhymes-with:wall']")).to_have_attribute("aria-pressed", "true")
    look(page, "own-wheel")
    press(page, "Done", "Start the game")
    expect(page.locator(".wheel image")).to_have_count(4)
    look(page, "own-wheel-spin")
    press(page, "We spun our own wheel", "Week 3", "Skip the timer")
    send(page, photo(red="ball apple", yellow="bed"))
    expect(outcome(page, "Red")).to_contain_text(re.compile("1 to put away.*1 to take back"))

    press(page, "Finish the round", "Choose a task")
    page.locator("dialog input[id$='-starts-like']").check()
    page.get_by_label("Which word?").fill("sun")
    page.keyboard.press("Enter")
    hears(page, "Daniel: Starts like “sun”")
    press(page, "Skip the timer")
    send(page, photo(room=2, red="scissors sofa banana", yellow="bed"))
    expect(outcome(page, "Red")).to_contain_text(re.compile("2 to put away.*1 to take back"))

    page.goto("/play/")
    expect(page.locator(".own-wheel")).to_contain_text("Week 3")
    page.get_by_label("Letters").check()
    expect(page.locator(".own-wheel")).to_contain_text("The usual wheel")
