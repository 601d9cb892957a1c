"""The projector view in Chromium, with a film as its camera: when does each score reach the page?"""

import shutil
from collections.abc import Sequence
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.serving import content, new_key, serving
from service.finding.requests import NewGame

# The film cannot start before the camera is asked for, so no wait is understated.
_STOPWATCH = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
let asked;
navigator.mediaDevices.getUserMedia = (wanted) => ((asked = performance.now()), open(wanted));
window.shown = [];
new MutationObserver(() => {
  const scores = document.querySelectorAll(".gain").length;
  if (scores > shown.length) shown.push((performance.now() - asked) / 1000);
}).observe(document, { childList: true, subtree: true });
"""


def scores_shown(home: Path, game: NewGame, film: Sequence[bytes], seconds: float) -> list[float]:
    """Seconds into the film, which must be of 30 JPEGs a second."""
    camera = home / "camera.mjpeg"
    camera.write_bytes(b"".join(film))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-video-capture={camera}")
    with serving(home) as (_, url), sync_playwright() as playwright:
        address = f"{url}/classroom/?game={_time_is_up(url, game, film[0])}"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 1920, "height": 1080})
        page.add_init_script(_STOPWATCH)
        page.goto(address)
        page.wait_for_timeout(1000 * (seconds + 1))
        return list(page.evaluate("shown"))


def _time_is_up(url: str, game: NewGame, frame: bytes) -> str:
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as api:
        # In a lesson the pictures are loaded long before the first board comes.
        for at in (0, 1):
            content(api.post("/api/classroom/cameras/early/frames", data={"at": at}, files={"frame": frame}))
        started = content(api.post("/api/games", json=game.model_dump(mode="json"), headers=new_key()))
        moves = {"type": "set_task", "categories": ["round"]}, {"type": "call_time"}
        for version, move in enumerate(moves):
            path = f"/api/games/{started['id']}/moves"
            content(api.post(path, params={"version": version}, json=move, headers=new_key()))
    return str(started["id"])
