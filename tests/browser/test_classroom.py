"""The classroom pages, with a video file as Chromium's camera."""

import math
import time
from functools import partial
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.lotto import kit_box
from tests.browser.conftest import PATIENCE_MS, _launch
from tests.browser.playing import hears
from tests.service.api.conftest import Remote
from tests.service.lesson import FINDS, TEAMS, layout, lesson
from tests.service.paper import written
from tests.service.table import seen
from vision import Photo, encode_jpeg, load_photo
from vision.simulate import Conditions, simulate
from vision.simulate.lotto import Table

CAMERA_RATE = 30  # Chromium plays a file of JPEGs at this rate, over and over
OVERHEAD = Conditions(size=(960, 540), tilt=5, turn=-2)
PUPILS = [{"name": f"Player {n + 1}", "colour": TEAMS[n % 4]["colour"]} for n in range(36)]
# A camera whose faults a test can switch on and off.
FAULTY = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.fault = "NotAllowedError";
navigator.mediaDevices.getUserMedia = (wanted) =>
  window.fault ? Promise.reject(new DOMException("", window.fault)) : open(wanted);
"""
SMALLEST_NAME = """Math.min(...[...document.querySelectorAll(".team bdi")].map((name) =>
  name.scrollWidth > name.clientWidth ? 0 : parseFloat(getComputedStyle(name).fontSize)))"""


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return tmp_path_factory.mktemp("camera") / "camera.mjpeg"


@pytest.fixture(scope="module")
def browser(film):
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-video-capture={film}")
    with sync_playwright() as playwright:
        chromium = _launch(SimpleNamespace(launch=partial(playwright.chromium.launch, args=flags)))
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium
        chromium.close()


@pytest.fixture
def lay(film):
    """Lays a board under the camera of the pages that are opened next."""

    def lay(pixels):
        film.unlink(missing_ok=True)
        film.write_bytes(encode_jpeg(pixels) * 2)

    lay(photo(layout("red")))
    return lay


def photo(board):
    return simulate([board], OVERHEAD).pixels


def projector(open_page, server, game, size="projector"):
    return open_page(server, f"/classroom/?game={game.snapshot['id']}", size=size)


def round_of(server, game):
    return server.api.get(game.url).json()["state"]["round"]


def test_a_lesson_gives_exactly_ten_right_results(rooms, open_page, film):
    frames = [encode_jpeg(frame.photo.pixels, quality=80) for frame in lesson().frames(10)]
    # The camera does not wait, so on a slow machine the class has to be slower too.
    reader, pixels = rooms.library.reader, photo(layout("red", "apple"))
    reader.read(Photo.of(pixels))
    start = time.perf_counter()
    for _ in range(3):
        reader.read(Photo.of(pixels))
    repeats = max(4, math.ceil(8 * (time.perf_counter() - start)))
    with film.open("wb") as file:
        file.writelines(frame for frame in frames for _ in range(repeats))
        file.writelines([frames[-1]] * 5 * CAMERA_RATE)

    game = Remote(rooms.api, players=TEAMS).do("set_task", categories=["round"]).do("call_time")
    page = projector(open_page, rooms, game, "laptop")
    length_ms = 1000 * repeats * len(frames) / CAMERA_RATE
    expect(page.locator("h1")).to_contain_text("All boards are in", timeout=length_ms + PATIENCE_MS)
    expect(page.locator(".outlines polygon")).to_have_count(0)

    played = rooms.api.get(game.url).json()
    claims = played["state"]["round"]["claims"]
    found = [sorted(claim["item_id"] for claim in claims if claim["player"] == n) for n in range(len(TEAMS))]
    assert found == [sorted(finds) for finds in FINDS]
    assert played["version"] == game.snapshot["version"] + 10


def test_a_pasted_class_plays_a_round_by_keyboard(rooms, open_page, lay, look):
    lay(photo(layout("red", "apple", "pillow", "clock")))
    page = open_page(rooms, "/classroom/", size="projector")
    page.get_by_label("Your class").fill("".join(f"{n}. Team {n}\r\n\r\n" for n in range(1, 38)))
    expect(page.get_by_role("alert")).to_contain_text("37 names")
    page.get_by_label("Your class").fill("".join(f"{n}. Team {n}\n" for n in range(1, 17)))
    page.get_by_role("checkbox", name="Team 16").uncheck()
    assert "players=16" in page.get_by_role("link", name="tokens for 16").get_attribute("href")
    look(page, "class-setup")
    page.get_by_role("button", name="Start the lesson").click()

    def press(key, headline):
        page.keyboard.press(key)
        expect(page.locator("h1")).to_contain_text(headline)

    expect(page.locator("h1")).to_contain_text("Take picture")
    look(page, "class-spin")
    for key in ["ArrowRight"] + ["ArrowLeft"] * 5:
        press(key, "Choose the task")
    look(page, "class-pick")
    press("Space", "Get ready")
    expect(page.get_by_role("img", name="Round", exact=True)).to_be_visible()
    press("Space", "What can you find")
    look(page, "class-search")
    press("ArrowRight", "Next: Team 2")
    expect(page.locator(".marks .badge")).to_have_count(3)
    look(page, "class-collect")

    page.locator("#team-4").click()
    expect(page.locator("h1")).to_contain_text("Next: Team 1")
    expect(page.locator(".team").nth(4)).to_contain_text("✓1?")
    press("ArrowDown", "Next: Team 2")

    press("Space", "Does “clock” count?")
    for _ in range(3):
        page.keyboard.press("ArrowUp")
    expect(page.locator(".hands")).to_have_text("10 of 14 say yes")
    look(page, "class-dispute")
    page.keyboard.press("Space")
    expect(page.locator(".hands")).to_contain_text("10 for, 4 against")
    for answer in ("It doesn’t", "It counts"):
        page.get_by_role("button", name=answer).click()
        expect(page.get_by_role("button", name=answer)).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".hands")).to_have_text("Hands up for yes!")
    press("Space", "Team 5 ✓2")
    page.keyboard.press("Space")
    page.get_by_role("button", name="Finish anyway").click()
    expect(page.locator(".legend")).to_contain_text("Round 2")

    page.get_by_role("link", name="Summary").click()
    expect(page.get_by_role("row", name="Team 5 Round")).to_contain_text("apple, clock")
    expect(page.get_by_role("row", name="pillow")).to_contain_text("Team 5")
    look(page, "class-summary")


def test_a_spare_token_is_asked_about_as_such_and_one_key_ends_the_questions(rooms, open_page, lay):
    lay(photo(layout("red")) // 40)
    game = Remote(rooms.api, players=[TEAMS[0] | {"tokens": 1}]).do("set_task", categories=["round"])
    game.see(seen("red", "apple", "pillow"))
    page = projector(open_page, rooms, game)
    page.get_by_role("button", name="1 question").click()
    expect(page.locator("h1")).to_contain_text("Team 1, is this token yours?")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#key-space")).to_contain_text("Finish the round")


def test_the_lesson_plays_the_pictures_that_were_printed(server, open_page):
    page = open_page(server, "/classroom/", size="laptop")
    page.get_by_label("Your class").fill("Owls: One, Two\nBats: Three")
    page.locator(".pictures input").first.uncheck()
    query = parse_qs(urlsplit(page.get_by_role("link", name="tokens for 2").get_attribute("href")).query)
    page.get_by_role("button", name="Start the lesson").click()
    expect(page.locator(".team bdi")).to_have_text(["Owls", "Bats"])
    played = server.api.get("/api/games").json()[0]["setup"]["pictures"]
    assert (query["board"], len(played)) == ([picture["board"] for picture in played], 2)


def test_a_shared_board_keeps_its_verdicts_hidden_until_time_is_up(rooms, open_page, lay, look):
    lay(photo(layout("red", "apple", ("blue", "ball"), ("blue", "pillow"))))
    game = Remote(rooms.api, shared_board=True, seconds=600).do("set_task", categories=["round"])
    page = projector(open_page, rooms, game.do("start_timer"))
    expect(page.locator(".provisional")).to_have_text(["✓1", "✓1"])
    look(page, "class-shared")
    page.get_by_role("button", name="Hide verdicts").click()
    expect(page.locator(".badge, .gain")).to_have_count(0)
    expect(page.locator(".mark")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".badge")).to_have_count(3)


def test_a_shared_board_keeps_its_marks_and_scores_whatever_happens_after_the_bell(rooms, open_page, lay):
    lay(photo(layout("red", "bed")))
    game = Remote(rooms.api, shared_board=True).do("set_task", categories=["round"])
    game.see(seen("red", "apple", ["blue", "ball"]))
    page = projector(open_page, rooms, game)
    expect(page.locator(".marks .caption")).to_have_text(["apple", "ball"])
    page.get_by_role("button", name="Read the board again").click()
    expect(page.get_by_role("dialog")).to_contain_text("scored: 2. On the board now: 1")
    page.get_by_role("dialog").get_by_role("button", name="Read the board again").click()
    expect(page.locator(".marks .caption")).to_have_text(["bed"])


def test_taps_mend_mix_ups_in_a_german_lesson(server, open_page, lay, look):
    lay(photo(layout("red")) // 40)
    languages = {"language": "de", "home_language": "en"}
    game = Remote(server.api, players=TEAMS[:6], boards=["farm"], **languages).do(
        "set_task", fields=["animal"]
    )
    regions, farm = server.library.regions("farm"), server.library.board("farm")
    pig, cow = (regions.middle_of(farm.item(name)) for name in ("pig", "cow"))
    game.see(seen("red", pig, board="farm")).see(seen("yellow", pig, ["blue", cow], board="farm"))
    game.see(seen("red", pig, cow, board="farm"))
    page = projector(open_page, server, game)
    page.locator("#team-0").click()
    look(page, "class-brought-back")
    page.get_by_role("button", name="They brought it back").click()
    expect(page.locator("li:has(.gain)")).to_contain_text(["Team 1✓2", "Team 2✓1?"])
    page.keyboard.press("ArrowDown")
    expect(page.locator("h1")).to_contain_text("Next: Team 4")
    page.locator("#team-2").click()
    expect(page.locator("h1")).to_contain_text("Next: Team 3")

    page.keyboard.press("Space")
    expect(page.locator("h1")).to_contain_text("Team 2, is this token yours?")
    page.locator("#team-3").click()
    expect(page.locator(".verdict.valid")).to_contain_text("die Kuh a cow")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict.valid")).to_contain_text("das Schwein a pig")
    hears(page, "Daniel: a pig")
    look(page, "class-german")
    page.get_by_role("button", name="Same thing twice").click()
    expect(page.locator(".team").first).to_contain_text("✓1")


def test_the_camera_says_what_is_wrong_recovers_and_remembers(rooms, open_page, lay, look):
    lay(photo(layout("red", "apple")))
    page = open_page(rooms, "/classroom/", size="laptop")
    page.add_init_script(FAULTY)
    page.goto("/classroom/?look")
    message, mark = page.locator(".camera-trouble"), page.locator(".mark")
    expect(message).to_contain_text("may not use the camera")
    look(page, "class-denied")
    page.evaluate("fault = 'NotReadableError'")
    page.get_by_role("button", name="Try again").click()
    expect(message).to_contain_text("Another program")
    page.evaluate("fault = null")
    expect(mark).to_have_text("apple")

    page.evaluate("""fault = 'NotFoundError';
        document.querySelector('video').srcObject.getTracks()[0].dispatchEvent(new Event('ended'))""")
    expect(message).to_contain_text("not connected")
    page.evaluate("fault = null")
    expect(message).to_be_hidden()

    def corner():
        style = mark.evaluate("({ style }) => [style.left, style.top].map(parseFloat)")
        return ("left" if style[0] < 50 else "right"), ("top" if style[1] < 50 else "bottom")

    assert corner() == ("left", "top")
    page.get_by_role("button", name="Rotate").click()
    assert corner() == ("right", "top")
    page.get_by_role("button", name="Mirror").click()
    assert corner() == ("left", "top")
    look(page, "class-turned")
    page.get_by_role("button", name="Freeze").click()
    assert page.evaluate("document.querySelector('video').paused")

    page.reload()
    page.evaluate("fault = null")
    expect(page.get_by_role("button", name="Mirror")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Camera").locator(":checked")).to_contain_text("camera.mjpeg")


def test_a_folder_is_scored_in_one_go_and_a_bad_photo_costs_only_itself(
    rooms, open_page, lay, look, tmp_path
):
    (folder := tmp_path / "desks").mkdir()
    for name, board in [("desk 2", layout("red", "ball")), ("desk 10", layout("red", "apple", "wheel"))]:
        (folder / f"{name}.jpg").write_bytes(encode_jpeg(photo(board)))
    (folder / "desk 5.jpg").write_bytes(b"half a photo")
    (folder / "notes.txt").write_bytes(b"")
    lay(photo(layout("red")) // 40)
    game = Remote(rooms.api, players=PUPILS).do("set_task", categories=["round"]).do("call_time")
    page = projector(open_page, rooms, game)
    expect(page.locator("h1")).to_contain_text("Next: Player 1")
    page.keyboard.press("ArrowDown")
    page.get_by_role("button", name="Score photos").click()
    page.locator("#photo-folder").set_input_files(folder)
    expect(page.get_by_text("Photos read: 3 of 3")).to_be_visible()
    expect(page.locator("dialog li")).to_contain_text(["desk 5.jpg"])
    look(page, "class-folder")
    assert page.evaluate(SMALLEST_NAME) >= 24
    assert round_of(rooms, game)["claim_counts"][:9:4] == [0, 1, 2]


def test_a_rhyme_is_set_from_the_wall_in_german(rooms, open_page, lay, look):
    lay(photo(layout("red")) // 40)
    game = Remote(rooms.api, players=TEAMS[:6])
    page = open_page(rooms, f"/classroom/?game={game.snapshot['id']}", size="laptop", language="de")
    page.get_by_role("button", name="Andere Aufgabe").click()
    page.locator("dialog input[id$=rhymes-with]").check()
    page.locator("dialog input[type=text]").fill("wall")
    page.keyboard.press("Enter")
    expect(page.locator(".brief")).to_contain_text("wall")
    look(page, "class-rhyme")
    game.snapshot = rooms.api.get(game.url).json()
    game.see(seen("red", "ball", "bed"))
    expect(page.locator("h1")).to_contain_text("Team 1 ✓1")
    page.keyboard.press("ArrowRight")
    look(page, "class-rhyme-dispute")


def test_lists_are_read_under_the_camera_in_turn(rooms, open_page, lay, look):
    lay(load_photo(written(["ball", "book"])).pixels)
    game = Remote(rooms.api, players=TEAMS[:3], level=3).do("set_task", letters=["B"]).do("call_time")
    page = projector(open_page, rooms, game.do("mark_away", player=0), "laptop")
    page.locator("#key-down").click()
    for team in ("Team 2", "Team 3"):
        expect(page.locator("h1")).to_contain_text(f"Next: {team}")
        expect(page.locator("#key-space")).to_be_visible()
        page.wait_for_function("document.querySelector('video').readyState > 1")
        look(page, "class-lists")
        page.keyboard.press("Space")
    expect(page.locator(".entered li")).to_contain_text(["ball ×2", "book ×2"])
    page.keyboard.press("ArrowRight")
    expect(page.locator(".dispute .handwriting")).to_be_visible()
    look(page, "class-handwriting")


def test_a_lotto_board_is_checked_live(server, kit, open_page, lay, look):
    box = kit_box(kit)
    first, second, third = (space.id for space in box.pictures["lotto-farm"].spaces[:3])
    cards = {first: ("lotto-farm", first), second: ("lotto-farm", third)}
    lay(
        box.photograph(
            Table({"lotto-farm": cards}, [("lotto-sea", "whale")]), Conditions(size=(1280, 960), tilt=5)
        ).pixels
    )
    page = open_page(server, "/classroom/?look", size="projector")
    expect(page.locator("h1")).to_contain_text("1 of 9 right · whale → Sea")
    expect(page.locator(".badge.invalid")).to_have_count(1)
    look(page, "class-lotto")
    sound = page.get_by_role("button", name="Turn on the bell")
    sound.click()
    expect(sound).to_have_count(0)
