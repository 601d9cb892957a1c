"""Help, and what the guides promise a new user."""

from playwright.sync_api import expect

from annotations.kit.lotto import LOTTO_SET
from service.printing.order import Order
from tests.browser.playing import Game, press, sees


def open_help(page, name="Help"):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=name, exact=True).click()
    return opened.value


def test_help_opens_beside_a_game_with_its_pictures(rooms, open_page, look):
    page = open_page(rooms, Game(rooms).page)
    press(page, "Menu")
    guide = open_help(page)
    guide.get_by_role("link", name="When it goes wrong").click()
    expect(guide.locator("main h1")).to_have_text("When it goes wrong")
    guide.wait_for_function("() => document.querySelector('article img').naturalWidth > 0")
    look(guide, "help")
    guide.get_by_role("link", name="All guides").click()
    expect(guide.locator("main h1")).to_have_text("Help")
    assert "?game=" in page.url


def test_a_section_opens_its_own_guide_and_says_that_it_is_in_english(rooms, open_page, look):
    page = open_page(rooms, "/boards/", language="nl")
    expect(page.locator("h1")).to_be_visible()
    look(page, "help-link")
    guide = open_help(page, "Hulp")
    expect(guide.locator("main h1")).to_have_text("Your own box")
    sees(guide, "in het Engels")


def test_a_first_game_asks_only_for_what_was_printed(start_server, open_page):
    server = start_server()
    page = open_page(server, "/play/")
    expect(page.locator(".pictures input")).to_have_count(8)
    expect(page.locator(".pictures input:checked")).to_have_count(Order.of().scenes)

    page.goto("/lotto/")
    press(page, "Add a player")
    titles = [server.library.board(board).title["en"] for board in LOTTO_SET[:3]]
    expect(page.locator(".child .picture-button small")).to_have_text(titles)
