"""Checking one photo, printing, and the pages for everyone: by keyboard, and in six languages."""

import io

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from annotations import LANGUAGES
from tests.browser.playing import Game, button, photo, press, sees, send, shoot
from tests.service.table import players, seen


def test_a_photo_is_checked_for_a_category_and_then_for_a_letter(rooms, open_page, look):
    page = open_page(rooms, "/check/")
    press(page, "Round")
    look(page, "check")
    send(page, {"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"milk, eggs"})
    sees(page, "That file is not a picture.")
    send(page, photo(red="apple banana clock", blue="ball book bed"))
    red = page.locator("section").filter(has_text="Red board")
    expect(red.locator(".count")).to_contain_text("1 token counts1 to decide")
    expect(red.locator(".claim b")).to_have_text(["clock", "banana", "apple"])
    sees(red, "A banana is not round.")
    look(page, "checked")

    press(page, "Change")
    page.get_by_label("Letters").check()
    press(page, "B", "Score the same photo")
    expect(page.locator("section").filter(has_text="Blue board")).to_contain_text("3 tokens count")


def test_a_scanner_apps_pdf_is_checked_like_a_photo(rooms, open_page, look):
    Image.fromarray(shoot(red="apple ball book").pixels[..., ::-1]).save(
        scan := io.BytesIO(), "PDF", quality=92
    )
    page = open_page(rooms, "/check/")
    press(page, "Round")
    send(page, {"name": "Scan.pdf", "mimeType": "application/pdf", "buffer": scan.getvalue()})
    expect(page.locator("section").filter(has_text="Red board")).to_contain_text("2 tokens count")
    look(page, "checked-pdf")


def test_a_phones_sideways_photo_is_shown_upright_under_its_marks(rooms, open_page):
    sideways, exif, file = Image.fromarray(shoot(red="ball").pixels[..., ::-1]), Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    sideways.rotate(90, expand=True).save(file, "JPEG", exif=exif, quality=92)
    page = open_page(rooms, "/check/", size="laptop")
    send(page, {"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()})
    mark = Image.open(io.BytesIO(button(page, "ball: counts").screenshot())).convert("RGB")
    red, green, blue = mark.getpixel((mark.width // 2 - 3, mark.height // 2 + 3))
    assert red > 2 * max(green, blue)


def test_a_photo_that_the_browser_cannot_show_is_marked_on_the_empty_board(rooms, open_page):
    file = io.BytesIO()
    Image.fromarray(shoot(red="ball").pixels[..., ::-1]).save(file, "TIFF")
    page = open_page(rooms, "/check/")
    send(page, {"name": "scan.tiff", "mimeType": "image/tiff", "buffer": file.getvalue()})
    expect(button(page, "ball: counts")).to_be_visible()
    expect(page.locator(".picture image")).to_have_attribute("href", "/api/boards/room1/picture")


def test_the_sample_says_that_it_is_simulated(rooms, open_page, look):
    page = open_page(rooms, "/check/", size="projector")
    press(page, "No board at hand? Try a sample")
    sees(page, "This sample photo is simulated.")
    expect(page.locator(".board")).to_have_count(2)
    expect(page.locator(".mark.valid").first).to_be_visible()
    look(page, "checked")


def test_the_print_link_follows_the_choices(rooms, open_page, look):
    page = open_page(rooms, "/print/?set=lotto", language="en-US")
    expect(page.get_by_label("6", exact=True)).to_be_checked()
    page.get_by_label("3", exact=True).check()
    expect(page.get_by_text("Pages 1 to 6 can be printed on both sides")).to_be_visible()
    link = page.get_by_role("link", name="Open the PDF")
    expect(link).to_have_attribute("href", "/api/print?set=lotto&players=3&paper=letter&language=en")
    look(page, "print")


def test_a_game_is_played_by_keyboard_alone(rooms, open_page):
    page = open_page(
        rooms, Game(rooms, level=2, players=players("red", tokens=1)).page, size="laptop", motion=True
    )

    def use(name):
        target = button(page, name)
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        return pytest.fail(f"Tab never reaches {name}")

    use("Red spins")
    expect(button(page, "Ready, steady, go!")).to_be_focused()
    for name in (
        "Undo",
        "We spun our own wheel",
        "E",
        "Skip the timer",
        "Score without a photo",
        "Add tokens",
    ):
        use(name)
    for _ in range(2):  # past Close
        page.keyboard.press("Tab")
    for key in ["ArrowLeft"] * 10 + ["ArrowDown"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("dialog .caption")).to_have_text("elephant")
    expect(page.locator("#cursor")).to_be_focused()
    page.keyboard.press("Escape")
    use("Show the answer")
    for name in ("Next", "Finish the round"):
        expect(button(page, name)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Red wins!")).to_be_focused()


def test_the_busiest_screens_fit_a_phone_in_every_language(rooms, open_page, look):
    page = open_page(rooms)
    for language in LANGUAGES[1:]:
        game = Game(rooms, language=language, easy=True, players=players("red", "yellow"))
        game.play("fragile", seen("red", "clock", "nothing", "apple"), seen("yellow", "pillow"))
        page.goto("/play/")
        page.locator("select.language").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(".setup")).to_be_visible()
        look(page, f"{language}-setup")
        page.goto(game.page)
        expect(page.locator(".outcomes")).to_be_visible()
        look(page, f"{language}-review")
        page.locator("button.mark").first.click()
        look(page, f"{language}-evidence")
        page.goto("about:blank")  # or it would follow the table to the next game by itself


def test_every_step_of_a_round_fits_320_pixels_in_german(start_server, open_page, look):
    server = start_server()
    page = open_page(server, "/play/", language="de")
    page.locator("#wheel").click()
    expect(page.locator(".chooser")).to_be_visible()
    look(page, "de-wheel")
    game = Game(server, language="de", level=2, easy=True, boards=["farm"])
    page.goto(game.page)
    expect(page.locator("#spin")).to_be_visible()
    look(page, "de-spin")
    game.do("set_task", fields=["M"])
    expect(page.locator(".example")).to_have_count(3)
    look(page, "de-letters")
    game.do("call_time")
    expect(page.locator(".collect")).to_be_visible()
    look(page, "de-collect")
    tokens = [(x, y) for x in (400, 900, 1400) for y in (500, 900)]
    game.see(seen("red", *tokens, ["blue", (200, 700)], board="farm"), seen("blue", board="farm"))
    page.locator("#say").click()
    expect(page.locator(".steps .owner")).to_have_count(3)
    look(page, "de-whose")
    page.locator(".owner").first.click()
    expect(page.locator(".steps .owner")).to_have_count(0)
    page.locator("#evidence").click()
    look(page, "de-runners-up")
    page.keyboard.press("Escape")
    look(page, "de-say")
    page.locator("#menu").click()
    look(page, "de-menu")
