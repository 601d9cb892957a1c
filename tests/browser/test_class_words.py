"""Level 3 in the classroom, typed by the teacher."""

from playwright.sync_api import expect

from tests.browser.playing import pair
from tests.browser.test_classroom import PUPILS, projector
from tests.service.api.conftest import Remote
from tests.service.lesson import TEAMS


def test_each_word_is_entered_once_and_its_teams_ticked(rooms, open_page, look):
    game = Remote(rooms.api, players=TEAMS, level=3).do("set_task", letters=["B"]).do("call_time")
    page = projector(open_page, rooms, game)
    expect(page.get_by_label("Word", exact=True)).to_be_focused()
    page.keyboard.type("banana\n")
    for key in ("Space", "ArrowRight", "ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("bed")
    page.get_by_role("checkbox", name="Team 3").check()
    expect(page.locator(".gain")).to_have_text(["+1", "+4"])
    look(page, "class-words")
    page.get_by_role("button", name="banana").click()
    page.get_by_role("checkbox", name="Team 3").uncheck()
    expect(page.locator(".gain")).to_have_text(["+3", "+3"])

    page.get_by_role("checkbox", name="Team 2").check()
    expect(page.locator(".gain")).to_have_text(["+1", "+1", "+3"])
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("checkbox", name="Team 2")).not_to_be_checked()
    page.get_by_role("checkbox", name="Team 4").check()
    expect(page.locator("li:has(.gain) bdi")).to_have_text(["Team 1", "Team 3", "Team 4"])

    page.get_by_label("Word", exact=True).fill("book")
    expect(page.locator("h1")).to_have_text("“banana” becomes “book”")
    page.keyboard.press("Enter")
    expect(page.locator(".entered li")).to_contain_text(["bed ×1", "book ×2"])
    expect(page.locator(".entered li")).to_have_count(2)


def test_a_wheel_of_the_letters_taught_a_pause_and_a_late_list(rooms, open_page, look):
    page = open_page(rooms, "/classroom/", size="laptop")
    page.get_by_label("Your class").fill("One, Two")
    page.get_by_role("radio", name="Lists").check()
    page.locator("#wheel").click()
    for choice in ("#field-B", "#field-S", "dialog .primary"):
        page.locator(choice).click()
    page.get_by_role("button", name="Start the lesson").click()
    expect(page.locator("h1")).to_contain_text("Take picture")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".picking button")).to_have_text(["Bb", "Ss"])
    for headline in ("Get ready", "Write what starts with", "pencils down"):
        page.keyboard.press("Space")
        expect(page.locator("h1")).to_contain_text(headline)
    page.keyboard.press("ArrowRight")
    page.get_by_label("Word", exact=True).fill("ball")
    page.get_by_role("checkbox", name="One").check()
    expect(page.locator(".gain")).to_have_text(["+3"])

    url = f"/api/games/{page.url.rpartition('=')[2]}"
    phone, late = pair(rooms, open_page, "player"), {"type": "write_list", "player": 1, "words": ["ball"]}
    version = rooms.api.get(url).json()["version"]
    moves = f"{phone.evaluate('location.origin')}{url}/moves?version={version}"
    assert phone.request.post(moves, data=late, headers={"Idempotency-Key": "late"}).ok
    expect(page.locator(".late")).to_contain_text("From Two, after the bell: ball")
    look(page, "class-late")
    page.get_by_role("button", name="Written in time").click()
    expect(page.locator(".gain")).to_have_text(["+1", "+1"])


def test_a_whole_class_leaves_room_for_the_words_and_each_is_one_question(rooms, open_page):
    game = Remote(rooms.api, players=PUPILS, level=3).do("set_task", letters=["B"]).do("call_time")
    page = projector(open_page, rooms, game.do("tick_word", word="bottle", players=[0, 1, 2]))
    expect(page.get_by_role("button", name="bottle")).to_be_in_viewport(ratio=1)
    expect(page.locator("#key-space")).to_contain_text("1 question")
