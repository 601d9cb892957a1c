"""Outlining and naming things in the editor, by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from annotations import Tick
from annotations.regions import shape_of
from tests.browser.playing import press
from tests.browser.poster import BALL, ORANGE, SIZE, WHEEL, pick_name, poster_pack
from tests.service.table import name_spot
from vision import encode_jpeg
from vision.simulate import busy_picture


@pytest.fixture
def server(start_server, tmp_path):
    return start_server(poster_pack(tmp_path / "pack"))


def on_screen(page, board_xy):
    script = "(stage, [x, y]) => new DOMPoint(x, y).matrixTransform(stage.getScreenCTM()).toJSON()"
    page.locator(".editor-stage").evaluate("stage => stage.scrollIntoView({ block: 'nearest' })")
    point = page.locator(".editor-stage").evaluate(script, list(board_xy))
    return point["x"], point["y"]


def drag(page, *places):
    page.mouse.move(*on_screen(page, places[0]))
    page.mouse.down()
    for place in places[1:]:
        page.mouse.move(*on_screen(page, place), steps=3)
    page.mouse.up()


def saved(page, server):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    return {item.id: item for item in server.library.board("poster").items}


def test_the_editor_by_mouse(server, open_page, look):
    page = open_page(server, "/boards/?edit=poster", size="laptop")
    page.mouse.click(*on_screen(page, ORANGE))
    pick_name(page, "What is it?", "oran", "orange")
    press(page, "Edible: yes")
    orange = saved(page, server)["orange"]
    assert (orange.name_in("it"), orange.labels) == ("arancia", {"edible": "arguable"})
    assert shape_of(orange).bounds == pytest.approx((660, 200, 740, 285), abs=20)
    look(page, "editor-item")

    press(page, "Draw")
    drag(page, (380, 490), (520, 490), (520, 600), (380, 600))
    pick_name(page, "What is it?", "bicy", "bicycle")
    press(page, "Zoom in")
    press(page, "Add a part")
    page.mouse.click(*on_screen(page, WHEEL))
    expect(page.get_by_role("combobox", name="What is it?")).to_have_value("")
    pick_name(page, "What is it?", "whee", "wheel")
    page.get_by_text("Other names, meaning and more").click()
    page.get_by_label("Nederlands").fill("wiel, <b>rad</b>")
    press(page, "Done")
    items = saved(page, server)
    assert shape_of(items["bicycle"]).bounds == pytest.approx((380, 490, 520, 600), abs=3)
    assert (items["wheel"].part_of, items["wheel"].names["nl"]) == ("bicycle", ("wiel", "<b>rad</b>"))
    look(page, "editor-board")

    press(page, "Zoom out")
    press(page, "book")
    drag(page, (880, 510), (840, 470))
    assert saved(page, server)["book"].region[0][0] == pytest.approx((840, 470), abs=3)
    press(page, "Delete")
    assert "book" not in saved(page, server)
    for _ in range(2):
        page.keyboard.press("Control+z")
    assert saved(page, server) == items


def test_the_editor_by_touch_loses_nothing_to_a_reload_or_to_another_device(server, open_page, look):
    page = open_page(server, "/boards/?edit=poster")
    page.route("**/annotations*", lambda route: route.abort())
    page.touchscreen.tap(*on_screen(page, BALL))
    pick_name(page, "What is it?", "bal", "ball")
    expect(page.get_by_text("Kept on this device")).to_be_visible()
    look(page, "editor-item")
    page.unroute("**/annotations*")
    page.reload()
    assert list(saved(page, server)) == ["book", "ball"]

    name_spot(server.library, "poster", ORANGE, 30, "orange", "en")
    page.get_by_label("Everything is named").check()
    assert list(saved(page, server)) == ["book", "ball", "orange"]
    assert server.library.board("poster").complete
    expect(page.locator(".shortages .empty").filter(has_text="Liquid")).to_be_visible()
    look(page, "editor-board")


def test_the_editor_by_keyboard(server, open_page):
    page = open_page(server, "/boards/?edit=poster", size="laptop")
    page.locator(".editor-stage").focus()
    for key in ("Shift+ArrowUp", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("combobox", name="What is it?")).to_be_focused()
    page.keyboard.type("gizmo\n")
    expect(page.locator(".region.unnamed")).to_have_count(0)
    assert saved(page, server)["gizmo"].names == {"en": ("gizmo",)}


def test_a_typed_name_is_kept_whatever_is_pressed_next_and_its_meaning_follows(server, open_page):
    page = open_page(server, "/boards/?edit=poster")
    name = page.get_by_role("combobox", name="What is it?")

    def name_the_thing_at(place, text):
        page.touchscreen.tap(*on_screen(page, place))
        expect(name).to_have_value("")
        name.fill(text)
        expect(name).to_have_attribute("aria-expanded", "true")

    name_the_thing_at(BALL, "ball")
    name_the_thing_at(ORANGE, "pig")
    page.locator("#label-wood").tap()
    items = saved(page, server)
    assert (items["ball"].meaning, items["pig"].name_in("it"), list(items["pig"].labels)) == (
        "ball",
        "maiale",
        ["wood"],
    )

    page.get_by_text("Other names, meaning and more").tap()
    expect(page.get_by_label("Italiano")).to_have_value(re.compile("^maiale"))
    page.get_by_label("Nederlands").fill("knorretje")
    page.get_by_label("English").fill("mud puddle")
    page.get_by_label("Deutsch").tap()
    expect(page.get_by_label("Italiano")).to_have_value("")
    expect(name).to_have_value("mud puddle")
    puddle = saved(page, server)["pig"]
    assert (puddle.names, puddle.meaning) == ({"en": ("mud puddle",), "nl": ("knorretje",)}, None)
    press(page, "Undo")
    assert saved(page, server)["pig"].meaning == "pig"

    name.fill("lemon")
    press(page, "Done")
    assert saved(page, server)["pig"].meaning == "lemon"
    press(page, "ball")
    name.fill("balloon")
    page.get_by_role("link", name="Back").tap()
    expect(page.locator(".board-card")).to_be_visible()
    assert server.library.board("poster").item("ball").name_in("en") == "balloon"


def test_ticks_show_their_spots_and_no_outline_lands_on_another_picture(server, open_page, look):
    ticks = tuple(Tick(board_xy=xy, radius=30, task="round", fits=True) for xy in (BALL, ORANGE))
    board = server.library.board("poster").model_copy(update={"ticks": ticks})
    server.library.own.save(board)
    page = open_page(server, "/boards/?edit=poster")
    expect(page.locator(".tick-spot")).to_have_count(2)
    page.locator(".tick-spot").last.scroll_into_view_if_needed()
    look(page, "editor-ticks")
    page.touchscreen.tap(*on_screen(page, BALL))
    pick_name(page, "What is it?", "bal", "ball")
    saved(page, server)
    assert server.library.board("poster").ticks == ticks[1:]

    server.library.own.save(server.library.board("poster"), encode_jpeg(busy_picture(6, SIZE)))
    page.touchscreen.tap(*on_screen(page, ORANGE))
    expect(page.get_by_text("was turned or replaced elsewhere")).to_be_visible()
    page.get_by_role("link", name="Name the things").tap()
    assert list(saved(page, server)) == ["book", "ball"]
