"""At the table: impatient thumbs, players who cannot read, and tasks of their own choosing."""

from playwright.sync_api import expect

from tests.browser.playing import Game, button, double_tap, hears, photo, press, sees, send, spoken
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
    hears(phone, "Daniel: the ball", "Daniel: Ball starts with B.")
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
    sees(phone, "Ball starts with B.")
    assert spoken(phone) == []
