"""The projector view in Chromium, with a film as its camera: when does each score reach the page?"""

import shutil
from collections.abc import Sequence
from pathlib import Path

import httpx
import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.serving import content, new_key, serving
from service.games.finding.requests import NewGame
from vision import Pixels

BITS, CELL = 12, 8

# On a busy machine Chromium plays a film slowly, so the frame number is read off twice a second.
_STOPWATCH = f"""
const canvas = new OffscreenCanvas({BITS}, 1).getContext("2d", {{ willReadFrequently: true }});
Object.assign(window, {{ played: [], shown: [] }});
setInterval(() => {{
  const video = document.querySelector("video");
  if (!(video?.readyState >= 2)) return;
  const at = performance.now() / 1000;
  canvas.drawImage(video, 0, 0, {BITS * CELL}, {CELL}, 0, 0, {BITS}, 1);
  const bits = canvas.getImageData(0, 0, {BITS}, 1).data.filter((_, index) => index % 4 === 0);
  played.push([bits.reduce((number, level) => 2 * number + (level > 127), 0), at]);
}}, 500);
new MutationObserver(() => {{
  if (document.querySelectorAll(".gain").length > shown.length) shown.push(performance.now() / 1000);
}}).observe(document, {{ childList: true, subtree: true }});
"""


def numbered(pixels: Pixels, number: int) -> Pixels:
    """The frame with its number in black and white cells, in the top left corner."""
    marked = pixels.copy()
    marked[:CELL, : BITS * CELL] = np.repeat([255 * int(bit) for bit in f"{number:0{BITS}b}"], CELL)[:, None]
    return marked


def waits_in_chromium(
    home: Path, game: NewGame, film: Sequence[bytes], hands_leave: Sequence[float]
) -> list[float]:
    """Seconds from each of those frames of a `numbered` film to the score that follows it."""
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
        looped = "() => played.some(([frame], index) => index && frame < played[index - 1][0])"
        page.wait_for_function(looped, polling=1000, timeout=180_000)
        played, shown = page.evaluate("[played, shown]")
    frames, moments = np.transpose(played)
    once = slice(frames.argmax() + 1)
    return [
        float(at - left)
        for at, left in zip(shown, np.interp(hands_leave, frames[once], moments[once]), strict=False)
    ]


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
