"""Several phones in one game: seats, a paused timer, late words and absent players."""

from playwright.sync_api import expect

from tests.browser.playing import Game, button, hears, outcome, pair, press, sees, spoken
from tests.service.table import players, seen


def write(phone, word):
    phone.get_by_label("Your next word").fill(word)
    press(phone, "Add the word")


def attendance(laptop):
    press(laptop, "Menu", "Who is here?")
    return laptop.get_by_role("dialog", name="Who is here?")


def test_a_phone_keeps_its_seat_until_the_host_frees_it(rooms, open_page, look):
    game = Game(rooms, level=3).do("set_task", letters=["B"]).do("start_timer")
    mistaken, rightful = (pair(rooms, open_page, "player") for _ in range(2))
    press(mistaken, "Red")
    expect(mistaken.get_by_label("Your next word")).to_be_visible()
    press(rightful, "Red")
    sees(rightful, "Another device plays for that player.")
    look(rightful, "seat-taken")
    press(mistaken, "Menu", "Who has this device?", "Blue")
    sees(mistaken, "This phone plays for someone else.")

    laptop = open_page(rooms, game.page, size="laptop")
    dialog = attendance(laptop)
    expect(button(dialog, "Free the seat")).to_have_count(1)
    look(laptop, "attendance")
    press(dialog, "Free the seat")
    expect(button(dialog, "Free the seat")).to_have_count(0)
    press(mistaken, "Blue")
    press(rightful, "Red")
    write(rightful, "ball")
    write(mistaken, "bed, book")
    mistaken.reload()
    for count in ("Red: 1 word", "Blue: 2 words"):
        sees(mistaken, count)
    expect(button(mistaken, "Remove book")).to_be_visible()


def test_a_pause_stops_the_pad_and_a_late_list_goes_to_the_host(rooms, open_page, look):
    game = Game(rooms, level=3).do("set_task", letters=["B"]).do("start_timer")
    game.do("write_list", player=0, words=["ball"])
    phone, laptop = pair(rooms, open_page, "player"), open_page(rooms, game.page, size="laptop")
    press(phone, "Blue")
    press(laptop, "Pause")
    expect(phone.get_by_label("Your next word")).to_be_disabled()
    look(phone, "pad-paused")
    press(laptop, "Carry on")

    phone.route("**/moves?*", lambda route: route.abort())
    write(phone, "ball")
    press(laptop, "Skip the timer")
    expect(outcome(laptop, "Red")).to_contain_text("3 points")
    phone.unroute("**/moves?*")
    phone.reload()
    sees(phone, "The host says whether they count.")
    sees(laptop, "From Blue, after the bell:")
    look(laptop, "late-words")
    look(phone, "late-words")
    press(laptop, "Written in time")
    for name in ("Red", "Blue"):
        expect(outcome(laptop, name)).to_contain_text("1 point")
    press(laptop, "Undo")
    sees(phone, "Undone: the late words (Blue).")
    press(laptop, "Too late")
    expect(button(laptop, "Too late")).to_have_count(0)
    expect(outcome(laptop, "Red")).to_contain_text("3 points")


def test_a_vote_is_won_among_those_who_are_here(rooms, open_page, look):
    game = Game(rooms, players=players("red", "blue", "green", "yellow"))
    game.play("round", seen("red", "clock"), seen("blue")).do("call_vote", claim="c1")
    phone, laptop = pair(rooms, open_page, "player"), open_page(rooms, game.page, size="laptop")
    press(phone, "Blue")
    expect(button(phone, "Yes")).to_have_count(1)
    press(phone, "Yes")
    expect(laptop.locator("#vote-1-true")).to_have_attribute("aria-pressed", "true")
    laptop.locator("#vote-0-true").click()
    attendance(laptop).get_by_text("Green").click()
    sees(phone, "2 for, 0 against: it counts, for everyone.")
    look(phone, "vote-with-one-away")
    assert game.state["round"]["missing"] == [3]


def test_the_hosts_screen_reads_out_what_the_players_phones_brought_about(rooms, open_page):
    game = Game(rooms, players=players("red", "blue")).play("round", seen("red", "clock"), seen("blue"))
    laptop, phone = open_page(rooms, game.page, size="laptop"), pair(rooms, open_page, "player")
    press(laptop, "Vote")
    laptop.locator("#vote-0-true").click()
    press(phone, "Blue", "Yes")
    hears(laptop, "Daniel: 2 for, 0 against: it counts, for everyone.")
    assert spoken(phone) == []
