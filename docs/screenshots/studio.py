"""A new household: Spotscore on an empty data folder, a browser with a camera, and a table to photograph."""

import io
import shutil
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from annotations.kit import starter_pack
from annotations.kit.canvas import TOKEN, WIDTH
from service.home import Home
from tests.browser.conftest import PATIENCE_MS, Server, _launch, serving
from vision import Pixels, encode_jpeg, load_picture
from vision.simulate import Counter, Layout

DOCS = Path(__file__).parent.parent
LAPTOP, PHONE = (1120, 760), (360, 640)
GROUND, GAP = "#e6d5b5", 14
CAMERA = Path("Camera.mjpeg")  # relative, since the page shows it as the camera's name
LOAD_PICTURES = """() => Promise.all([...document.querySelectorAll("img, image[href]")].map((shown) =>
  Object.assign(new Image(), { src: shown.src ?? shown.href.baseVal }).decode()))"""
QUALITY = 72  # the lowest at which small print stays clean


@dataclass(frozen=True)
class Studio:
    server: Server
    browser: Browser

    def open(self, size: tuple[int, int], path: str = "/") -> Page:
        page = self.browser.new_page(
            base_url=self.server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=size == PHONE,
            locale="en-GB",
            reduced_motion="reduce",
        )
        page.goto(path)
        return page

    def laid(self, board_id: str, colour: str, things: str) -> Layout:
        """A player's copy of a board, with a token on each of the things that are named."""
        library = self.server.library
        items = {item.names["en"][0]: item for item in reversed(library.board(board_id).items)}
        places = [library.regions(board_id).middle_of(items[name]) for name in things.split()]
        tokens = tuple(Counter(colour, place, TOKEN / WIDTH) for place in places)
        return Layout(load_picture(library.picture_file(board_id)), tokens, colour)

    def put_under_the_camera(self, pixels: Pixels) -> None:
        """For the pages that are opened from now on."""
        CAMERA.write_bytes(encode_jpeg(pixels) * 2)


@contextmanager
def open_studio(folder: Path) -> Iterator[Studio]:
    home = Home(folder)
    kit = starter_pack(folder.parent / "kit").folder  # drawn once for all stories
    shutil.copytree(kit, home.cache / kit.name)
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-video-capture={CAMERA}")
    with chdir(folder), serving(home) as server, sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE_MS)
        with _launch(SimpleNamespace(launch=partial(playwright.chromium.launch, args=flags))) as browser:
            yield Studio(server, browser)


def screen(page: Page, *, height: int | None = None) -> Image.Image:
    """A laptop's window takes the `height`, and keeps it."""
    if height:
        page.set_viewport_size({"width": LAPTOP[0], "height": height})
    page.mouse.move(0, 0)
    page.wait_for_timeout(900)  # for the next screen
    page.evaluate(LOAD_PICTURES)
    page.wait_for_timeout(300)  # for them to be drawn
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def as_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(pixels[..., ::-1])


def side_by_side(*images: Image.Image) -> Image.Image:
    """All at the height of the last."""
    height = images[-1].height
    scaled = [each.resize((round(each.width * height / each.height), height)) for each in images]
    strip = Image.new("RGB", (sum(each.width + GAP for each in scaled) - GAP, height), GROUND)
    left = 0
    for each in scaled:
        strip.paste(each, (left, 0))
        left += each.width + GAP
    return strip


def save(name: str, *images: Image.Image) -> None:
    file = DOCS / "guide" / "pictures" / f"{name}.webp"
    side_by_side(*images).save(file, quality=QUALITY, method=6)
    print(file)
