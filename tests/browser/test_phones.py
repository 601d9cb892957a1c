"""Pairing, and what real phones do: sleep, lose the Wi-Fi, and fall behind."""

from playwright.sync_api import expect

from tests.browser.playing import Game, button, outcome, pair, photo, press, sees, send
from tests.service.table import players

COUNT_NOTES = """
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    window.notes += this.frequency.value === 988;  // only the bell has this pitch
    start.call(this, when);
  };
"""
# As on an iPhone whose silent switch is on: notes sound only in a session of the type "playback".
SILENT_SWITCH = """
  navigator.audioSession = { type: "auto" };
  const sound = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    if (navigator.audioSession.type === "playback") sound.call(this, when);
  };
"""


def set_asleep(page, asleep):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )


def test_a_phone_needs_the_code_and_is_remembered_until_it_is_forgotten(rooms, open_page, look):
    laptop = open_page(rooms, size="laptop")
    look(laptop, "home")
    press(laptop, "Use my phone")
    link = laptop.locator("dialog code").inner_text()
    laptop.get_by_text("My phone can’t connect").click()
    sees(laptop, "firewall")
    look(laptop, "pairing")

    address = link.partition("/pair/")[0]
    phone = open_page(rooms, address)
    sees(phone, "This device is not paired.")
    look(phone, "not-paired")
    phone.goto(link)
    sees(phone, "Play a game")
    phone.wait_for_load_state("networkidle")  # a picture that is cut off would log an error
    assert "pair" not in phone.url

    press(laptop, "Disconnect phones", "Use my phone")
    expect(laptop.locator("dialog code")).to_have_text(link)
    phone.goto(address)
    sees(phone, "Play a game")
    phone.wait_for_load_state("networkidle")  # a picture that is cut off would log an error

    press(laptop, "Forget all phones")
    press(laptop.get_by_role("dialog", name="Forget all phones"), "Forget all phones")
    press(laptop, "Use my phone")
    expect(laptop.locator("dialog code")).not_to_have_text(link)
    phone.goto(link)
    sees(phone, "That code no longer works.")
    press(phone, "Try again")
    sees(phone, "This device is not paired.")


def test_a_phone_catches_up_after_sleep_and_says_when_it_was_behind(rooms, open_page):
    game = Game(rooms)
    phone = pair(rooms, open_page, "host")
    phone.get_by_role("link", name="Carry on, round 1").click()
    expect(button(phone, "Red spins")).to_be_visible()
    set_asleep(phone, True)
    game.do("set_task", categories=["soft"])
    press(phone, "Red spins")
    sees(phone, "Another screen changed the game first, so that did not count.")
    expect(phone.get_by_role("img", name="Soft")).to_be_visible()

    game.do("call_time")
    set_asleep(phone, False)
    expect(phone.get_by_role("heading", name="Time’s up!")).to_be_visible(timeout=5000)  # before any poll


def test_a_move_whose_answer_was_lost_counts_once(rooms, open_page):
    game = Game(rooms).do("set_task", categories=["soft"]).do("start_timer")
    page = open_page(rooms, game.page)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/undo?*", lose_the_answer, times=1)
    press(page, "Undo")
    sees(page, "Undone: the timer’s last step.")
    assert game.state["round"]["task"]["categories"] == ["soft"]
    assert game.state["round"]["timer"]["ends_at"] is None


def test_a_photo_is_kept_until_it_has_been_read(rooms, open_page, look):
    page = open_page(rooms, Game(rooms, players=players("red")).play("round").page)
    page.route("**/photos?*", lambda route: route.abort())
    send(page, photo(red="apple ball"))
    sees(page, "The computer does not answer.")
    look(page, "photo-kept")
    page.unroute("**/photos?*")
    press(page, "Send it again")
    expect(outcome(page, "Red")).to_contain_text("2 to put away")


def test_a_word_written_out_of_reach_arrives_when_the_wifi_is_back(rooms, open_page):
    game = Game(rooms, level=3).do("set_task", letters=["B"]).do("start_timer")
    phone = pair(rooms, open_page, "player")
    press(phone, "Blue")
    failed = []
    phone.route("**/moves?*", lambda route: (failed.append(route), route.abort()), times=5)
    phone.get_by_label("Your next word").fill("ball")
    press(phone, "Add the word")
    sees(phone, "Blue: 1 word")
    assert len(failed) == 5  # more than one request's own retries
    assert game.state["round"]["claim_counts"] == [0, 1]


def test_a_word_that_the_hosts_undo_took_back_is_sent_again_at_the_bell(rooms, open_page):
    game = Game(rooms, level=3).do("set_task", letters=["B"]).do("start_timer")
    phone, laptop = pair(rooms, open_page, "player"), open_page(rooms, game.page)
    press(phone, "Blue")
    phone.get_by_label("Your next word").fill("ball")
    press(phone, "Add the word")
    sees(laptop, "Blue: 1 word")
    press(laptop, "Undo")
    sees(phone, "Blue: 0 words")
    press(laptop, "Skip the timer")
    expect(outcome(laptop, "Blue")).to_contain_text("3 points")


def test_watching_screens_go_along_when_a_game_is_given_up_for_another(rooms, open_page):
    first = Game(rooms)
    screens = [open_page(rooms, first.page, size="laptop"), pair(rooms, open_page, "player")]
    for screen in screens:
        sees(screen, "1 · room1")
    Game(rooms, boards=["room2"])
    for screen in screens:
        sees(screen, "2 · room2")


def test_the_computer_rings_for_a_timer_that_a_phone_started(rooms, open_page):
    game = Game(rooms, seconds=2).do("set_task", categories=["soft"])
    laptop = open_page(rooms, game.page, size="laptop")
    laptop.evaluate(f"() => {{ {COUNT_NOTES} }}")
    press(laptop, "Turn on the bell")
    expect(button(laptop, "Turn on the bell")).to_have_count(0)
    assert laptop.evaluate("window.notes") == 0
    game.do("start_timer")
    expect(laptop.get_by_role("heading", name="Time’s up!")).to_be_visible()
    laptop.wait_for_function("() => window.notes > 0")


def test_the_bell_rings_on_an_iphone_that_is_switched_to_silent(rooms, open_page):
    game = Game(rooms, seconds=2).do("set_task", categories=["soft"])
    phone = open_page(rooms, game.page)
    phone.evaluate(f"() => {{ {COUNT_NOTES} {SILENT_SWITCH} }}")
    press(phone, "Turn on the bell")
    game.do("start_timer")
    phone.wait_for_function("() => window.notes > 0")
