"""The README's moving picture: the table on the left, and the phone on the right."""

from PIL import Image

from docs.screenshots.guides import RED_FINDS
from docs.screenshots.studio import DOCS, PHONE, Studio, as_image, screen, side_by_side
from tests.browser.playing import Game, as_file, button, press, sees, send
from tests.service.table import players
from vision import Pixels
from vision.simulate import Conditions, simulate

STILL = Conditions(size=(1500, 1280), fill=0.92, tilt=10, turn=-2, noise=0)
"""With no noise, one frame differs little from the last, and the file stays small."""
WIDTH = 840


def a_round(studio: Studio) -> None:
    finds = RED_FINDS.split()
    frames: list[tuple[Image.Image, int]] = []

    def table(tokens: int) -> Pixels:
        return simulate([studio.laid("kitchen", "red", " ".join(finds[:tokens]))], STILL).pixels

    def hold(pixels: Pixels, phone: Image.Image, milliseconds: int) -> None:
        frame = side_by_side(as_image(pixels), phone)
        frame.thumbnail((WIDTH, WIDTH))
        frames.append((frame, milliseconds))

    def new_game() -> Game:
        return Game(studio.server, boards=["kitchen"], players=players("red"))

    empty, page = table(0), studio.open(PHONE, new_game().page)
    hold(empty, screen(page), 1200)
    page.close()
    while (game := new_game().do("spin")).state["round"]["spin"][1] != "round":
        pass  # the tokens are on round things
    page = studio.open(PHONE, game.page)
    hold(empty, screen(page), 1500)
    press(page, "Round", "Ready, steady, go!")
    for count in range(1, len(finds) + 1):
        hold(laid := table(count), screen(page), 650)
    press(page, "Skip the timer")
    hold(laid, screen(page), 1300)
    send(page, as_file(laid))
    sees(page, "to put away")
    hold(laid, screen(page), 3000)
    button(page, "cat: does not count").click()
    hold(laid, screen(page), 3000)

    (first, *rest), durations = zip(*frames, strict=True)
    file = DOCS / "a-round.webp"
    first.save(file, save_all=True, append_images=rest, duration=durations, quality=80, minimize_size=True)
    print(file)
