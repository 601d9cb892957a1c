"""A real server on loopback and a real Chromium. A page that logs an error fails its test."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Error, expect, sync_playwright

from service.api.app import create_app
from service.home import Home
from service.library import Library
from service.network.addresses import LOOPBACK, Adapter, bind
from service.network.listening import Listening, run_loop
from tests.service.table import make_pack

SIZES = {"phone": (320, 640), "laptop": (1280, 800), "projector": (1920, 1080)}
PATIENCE_MS = 30_000
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the quickest first


@dataclass(frozen=True)
class Server:
    url: str
    home: Home
    library: Library
    api: httpx.Client


def new_home(folders, kit):
    home = Home(folders.mktemp("home"))
    if kit:
        shutil.copytree(kit.folder, home.cache / kit.folder.name)
    return home


class PretendWifi(Listening):
    """macOS has one loopback address, so phones get a second port, and seem to arrive at another address."""

    def __init__(self, app):
        super().__init__(app, bind(LOOPBACK, 0), lambda: [Adapter("Wi-Fi", LOOPBACK)])
        self.own_port, self.port = self.port, 0
        app.add_middleware(self._disguise_phones)

    def _bind_first(self, candidates):
        adapter, bound = super()._bind_first(candidates)
        self.port = bound.getsockname()[1]
        return adapter, bound

    def _disguise_phones(self, app):
        async def disguised(scope, receive, send):
            if scope["type"] == "http" and scope["server"][1] != self.own_port:
                scope["server"] = ("192.168.1.20", self.port)
            await app(scope, receive, send)

        return disguised


@contextmanager
def serving(home, pack=None):
    library = Library(home, pack)
    listening = PretendWifi(create_app(library))
    thread = threading.Thread(target=lambda: run_loop(listening.run()), daemon=True)
    thread.start()
    url = f"http://{LOOPBACK}:{listening.own_port}"
    try:
        with httpx.Client(base_url=url, timeout=PATIENCE_MS / 1000, trust_env=False) as api:
            yield Server(url, home, library, api)
    finally:
        listening.stop()
        thread.join()


@pytest.fixture(scope="session")
def server(kit, tmp_path_factory):
    """Shared by all tests, with the starter kit. A test that changes boards or house rules starts its own."""
    with serving(new_home(tmp_path_factory, kit)) as running:
        yield running


@pytest.fixture
def start_server(request, browser, tmp_path_factory):
    """`start_server()` has a new data folder and the starter kit; `start_server(pack)` only that pack."""

    def start(pack=None):
        home = new_home(tmp_path_factory, None if pack else request.getfixturevalue("kit"))
        return servers.enter_context(serving(home, pack))

    with ExitStack() as servers:
        yield start


@pytest.fixture
def rooms(start_server, tmp_path):
    """A server whose only pack is the small one that the rules are tested on."""
    return start_server(make_pack(tmp_path / "rooms"))


@pytest.fixture(scope="module")
def browser():
    """One a module, since Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        chromium = _launch(playwright.chromium)
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium
        chromium.close()


def _launch(chromium):
    installed = filter(None, map(shutil.which, BROWSERS))
    for executable in (*installed, None):
        try:
            return chromium.launch(executable_path=executable)
        except Error as error:
            failure = error.message.splitlines()[0]
    message = f"The browser tests need Chromium: run `playwright install chromium`. ({failure})"
    return pytest.fail(message, pytrace=False) if os.environ.get("CI") else pytest.skip(message)


@pytest.fixture
def open_page(browser, start_server):
    """Opens a path, or a whole link, on a new device. It closes before any server that the test started."""
    contexts, errors = [], []

    def note(message):
        # Chromium logs each refusal by the API, and tests provoke those on purpose.
        refused = "/api/" in message.location.get("url", "") and "Failed to load resource" in message.text
        if message.type == "error" and (not refused or "status of 500" in message.text):
            errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(server, path="/", *, size="phone", language="en", motion=False):
        width, height = SIZES[size]
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": width, "height": height},
            has_touch=size == "phone",
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        context.add_init_script(VOICES)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def look():
    """`look(page, name)` checks a screen, and saves it if SPOTSCORE_SCREENSHOTS names a folder."""

    def look(page, name):
        assert page.evaluate(FAULTS) == [], name
        if folder := os.environ.get("SPOTSCORE_SCREENSHOTS"):
            page.wait_for_timeout(300)  # for pictures to arrive
            page.screenshot(path=Path(folder) / f"{name}-{page.viewport_size['width']}.png")

    return look


# Stands in for the browser's speech. As in Safari, it is silent until it has been used inside a tap.
VOICES = """{
  const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
  const voices = [
    voice("Bad News", "en-US", { default: true }),
    voice("Cloches", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bells" }),
    voice("Daniel", "en-GB"),
    voice("Grandma (Italian (Italy))", "it-IT"),
    voice("Alice", "it-IT"),
    voice("Online", "de-DE", { localService: false }),
  ];
  let unlocked = false;
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices,
    cancel: () => { window.spoken = []; },
    speak({ text, voice }) {
      unlocked ||= window.event?.type === "click";
      if (unlocked && text) spoken.push(`${voice.name}: ${text}`);
    },
  } });
}"""

FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");
  for (const control of document.querySelectorAll("button, a, input, select, textarea, [role=button]")) {
    const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
    if (control.checkVisibility() && !name.trim()) faults.push(`no name: ${control.outerHTML}`);
  }
  for (const control of document.querySelectorAll(".button, .field-card, .face, .tag, h1, h2")) {
    const [box, wide] = [control.getBoundingClientRect(), control.scrollWidth > control.clientWidth + 2];
    const shown = control.checkVisibility() && box.width > 1 && control.clientWidth > 0;
    if (shown && (wide || box.right > innerWidth + 1)) faults.push(`does not fit: ${control.textContent}`);
  }
  for (const image of document.querySelectorAll("img:not([alt])")) faults.push(`no alt: ${image.src}`);
  const leaked = document.body.innerText.match(/\\b(undefined|null|NaN)\\b|\\[object /);
  if (leaked) faults.push(`shows ${leaked[0]}`);
  return faults;
}"""
