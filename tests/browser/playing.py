"""What a family does at the table and on the screen, for the tests of the finding games."""

import uuid
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.service.table import PLACES, picture, players
from vision import encode_jpeg
from vision.simulate import Conditions, Counter, Layout, simulate

STOP_TIMERS = """() => {
  const set = setTimeout, clear = clearTimeout, held = new Map();
  let last = 0;
  window.setTimeout = (...timer) => (held.set(--last, timer), last);
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.resumeTimers = () => {
    const ids = new Map([...held].map(([id, timer]) => [id, set(...timer)]));
    Object.assign(window, { setTimeout: set, clearTimeout: (id) => clear(ids.get(id) ?? id) });
  };
}"""


def shoot(room=1, **tokens):
    """`shoot(red="apple ball")` photographs Red's board with a token on each of those."""
    layouts = [
        Layout(picture(room), tuple(Counter(colour, PLACES[name]) for name in names.split()), colour)
        for colour, names in tokens.items()
    ]
    return simulate(layouts, Conditions(size=(1100 * len(layouts), 900)), seed=1)


def photo(room=1, **tokens):
    return as_file(shoot(room, **tokens).pixels)


def as_file(pixels):
    return {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": encode_jpeg(pixels)}


def send(page, file):
    page.locator("input[type=file]:not([capture])").set_input_files(file)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def press(scope, *names):
    for name in names:
        button(scope, name).click()


def double_tap(page, name, until=None):
    """A second tap on the same spot, as soon as the first has taken its button away or brought `until`."""
    target = button(page, name)
    target.click(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate(STOP_TIMERS)  # so that a busy computer cannot make two taps of it
    page.touchscreen.tap(*spot)
    expect(until or target).to_have_count(1 if until else 0)
    page.touchscreen.tap(*spot)
    page.evaluate("resumeTimers()")


def spoken(page):
    """What the device has said since it last broke off, each as "voice: text"."""
    return page.evaluate("spoken")


def hears(page, *lines):
    with suppress(PlaywrightTimeout):
        page.wait_for_function("(lines) => String(spoken) === String(lines)", arg=list(lines))
    assert spoken(page) == list(lines)


def sees(scope, text):
    expect(scope.get_by_text(text).first).to_be_visible()


def outcome(page, name):
    return page.locator(".outcome").filter(has=page.get_by_text(name, exact=True))


def search_for(page, field):
    """Enter a real wheel's result, and skip the timer."""
    press(page, "We spun our own wheel", field, "Skip the timer")


def tap(page, place):
    """Tap a named place on the board in the open dialog."""
    board = page.locator("dialog .face-up")
    scale = board.bounding_box()["width"] / picture(1).shape[1]
    board.click(position=dict(zip("xy", (scale * value for value in PLACES[place]), strict=True)))


def pair(server, open_page, role, **options):
    return open_page(server, server.api.put("/api/phones", json={}).json()[role]["link"], **options)


class Game:
    """A game that is set up, or moved on, from some other screen."""

    def __init__(self, server, **choices):
        self.api = server.api
        self.id = self._post("/api/games", {"players": players("red", "blue")} | choices)["id"]
        self.url, self.page = f"/api/games/{self.id}", f"/play/?game={self.id}"

    @property
    def state(self):
        return self.api.get(self.url).json()["state"]

    def do(self, type_, **fields):
        return self._write("moves", {"type": type_, **fields})

    def play(self, field, *boards):
        self.do("set_task", **{"letters" if len(field) == 1 else "categories": [field]})
        return self.see(*boards) if boards else self.do("call_time")

    def see(self, *boards):
        return self._write("sightings", {"boards": boards})

    def _write(self, path, body):
        self._post(f"{self.url}/{path}?version={self.api.get(self.url).json()['version']}", body)
        return self

    def _post(self, url, body):
        response = self.api.post(url, json=body, headers={"Idempotency-Key": uuid.uuid4().hex})
        assert response.is_success, response.text
        return response.json()
