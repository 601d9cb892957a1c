from playwright.sync_api import expect

from tests.browser.playing import Game, button, outcome, press, search_for, sees, tap
from tests.service.paper import written


def list_of(page, name):
    return page.get_by_role("region", name=f"{name}’s list")


def photograph(page, name, *lines, **how):
    with page.expect_file_chooser() as choosing:
        press(list_of(page, name), "Photograph the list")
    choosing.value.set_files({"name": "list.jpg", "mimeType": "image/jpeg", "buffer": written(lines, **how)})


def test_a_round_from_two_photographed_lists_and_one_of_taps(rooms, open_page, look):
    phone = open_page(rooms, Game(rooms, level=3).page)
    search_for(phone, "B")
    look(phone, "paper-waiting")
    photograph(phone, "Red")
    sees(list_of(phone, "Red"), "No written words can be read")
    look(phone, "paper-blank")
    photograph(phone, "Red", "bed")
    expect(outcome(phone, "Red")).to_contain_text("3 points")
    photograph(phone, "Red", "Red", "1. ball", "2. ~bed~", "3. bananna", turn=175)
    photograph(phone, "Blue", "BALLS", "BISIKLE", "BOOT", ruling="squared", shadow=0.5)
    expect(list_of(phone, "Red").locator(".points")).to_have_text(["+1", "+3"])
    expect(list_of(phone, "Blue").locator(".points")).to_have_text(["+1", "+3"])
    for strip in phone.get_by_alt_text("The word as it was written").all():
        expect(strip).to_have_js_property("naturalHeight", 72)
    list_of(phone, "Red").scroll_into_view_if_needed()
    look(phone, "paper-lists")

    # The picture has no boot, so it is a question, and Blue says that the last letter is a K.
    question = phone.locator(".question")
    question.scroll_into_view_if_needed()
    look(phone, "paper-question")
    press(question, "book")
    expect(outcome(phone, "Blue")).to_contain_text("7 points")
    expect(button(question, "boot")).to_be_visible()
    list_of(phone, "Red").get_by_role("button", name="bananna").click()
    look(phone, "paper-evidence")
    press(phone, "Close", "Finish the round")

    search_for(phone, "S")
    press(list_of(phone, "Red"), "Tap the things")
    for place, marks in (("sofa", 1), ("apple", 2), ("scissors", 3), ("apple", 2)):
        tap(phone, place)
        expect(phone.locator("dialog .mark")).to_have_count(marks)
    look(phone, "paper-tapping")
    press(phone, "Done")
    expect(outcome(phone, "Red")).to_contain_text("6 points")
