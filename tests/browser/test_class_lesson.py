"""A teacher's own lesson, from the register and this week's words to the summary."""

import cv2
import numpy as np
import pypdfium2
from playwright.sync_api import expect

from tests.service.printing.test_print_and_play import Sheet
from vision import encode_jpeg
from vision.simulate import OPAQUE, Conditions, Layout, simulate

PUPILS = [f"Child {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
REGISTER = "No.\tSurname\tFirst name\tBorn\r\n" + "".join(
    f"{n}\t{name[-1]}\tChild\t{n:02}/03/2019\r\n" for n, name in enumerate(PUPILS, start=1)
)
WORDS = ["ship", "sheep", "shark", "shell", "shoe", "fish", "chair", "cheese", "cherry", "chicken"]
SAME = ["ship", "sheep", "shark"]
FINDS = [SAME, SAME, ["fish", "shoe"], ["ship", "shell", "cheese", "chair"], SAME, SAME]
COLOURS = ["red", "yellow", "green", "blue", "red", "yellow"]


def desk(server, pdf, board_id, team):
    """The team's page of the PDF, with its counters on it."""
    board, regions = server.library.board(board_id), server.library.regions(board_id)
    items = {item.names["en"][0]: item for item in board.items}
    sheet = Sheet(pdf[team - 1])
    patches, _ = cv2.findContours(
        ~cv2.inRange(sheet.pixels, (235,) * 3, (255,) * 3), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    left, top, width, _ = cv2.boundingRect(max(patches, key=cv2.contourArea))  # the picture
    places = [
        np.multiply(regions.middle_of(items[word]), width / board.size[0]) + np.array((left, top))
        for word in FINDS[team - 1]
    ]
    return Layout(sheet.pixels, tuple(sheet.counter(COLOURS[team - 1], tuple(xy), OPAQUE) for xy in places))


def test_a_class_plays_this_weeks_words_on_its_own_sheet(rooms, open_page, look):
    page = open_page(rooms, "/classroom/", size="laptop")
    page.get_by_label("Your class").fill(REGISTER)
    page.get_by_role("checkbox", name="Child X").uncheck()
    page.get_by_role("group", name="Make teams").get_by_role("button", name="6").click()
    expect(page.locator(".roll li")).to_have_count(6)
    teams = rooms.api.get("/api/classroom/class").json()["teams"]
    assert [len(team["pupils"]) for team in teams] == [4] * 6
    assert sorted(pupil for team in teams for pupil in team["pupils"]) == PUPILS

    page.get_by_role("link", name="This week’s words").click()
    page.get_by_label("Title").fill("Sh and ch")
    page.get_by_role("textbox", name="Words").fill("\n".join(WORDS))
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Make a search sheet").click()
    page.get_by_role("dialog").get_by_role("link", name="Play").click()

    expect(page.locator(".own-wheel")).to_contain_text("Sh and ch")
    expect(page.locator(".roll li").last).to_contain_text("".join(teams[-1]["pupils"]))
    expect(page.get_by_role("checkbox", name="Child X")).not_to_be_checked()
    look(page, "class-teams")
    printing = page.get_by_role("link", name="Boards and tokens for 6")
    pdf = pypdfium2.PdfDocument(rooms.api.get(printing.get_attribute("href")).content)
    page.get_by_role("button", name="Start the lesson").click()

    expect(page.locator("h1")).to_contain_text("Take picture Sh and ch")
    look(page, "class-own-sheet")
    for key, headline in [("Space", "Get ready"), ("ArrowRight", "Next: Team 1")]:
        page.keyboard.press(key)
        expect(page.locator("h1")).to_contain_text(headline)

    def photo(name, *teams):
        desks = [desk(rooms, pdf, "sh-and-ch-sheet1", team) for team in teams]
        shot = simulate(desks, Conditions(size=(2000, 1500), turn=30 * teams[0]), seed=teams[0])
        return {"name": name, "mimeType": "image/jpeg", "buffer": encode_jpeg(shot.pixels)}

    def score(*photos):
        page.get_by_role("button", name="Score photos").click()
        page.locator("#photo-files").set_input_files(photos)
        page.get_by_role("button", name="Done").click()

    score(photo("1.jpg", 5))
    expect(page.locator("li:has(.gain) bdi")).to_have_text(["Team 5"])
    score(photo("2.jpg", 1), photo("3.jpg", 6, 4))
    expect(page.locator("li:has(.gain) bdi")).to_have_text(["Team 1", "Team 4", "Team 5", "Team 6"])
    score(photo("4.jpg", 3, 2))
    expect(page.locator(".gain")).to_have_text([f"✓{len(finds)}" for finds in FINDS])
    look(page, "class-all-in")

    page.get_by_role("link", name="Summary").click()
    once = ["chair×1", "cheese×1", "fish×1", "shell×1", "shoe×1"]
    expect(page.locator(".found .tag")).to_have_text(["ship×5", "shark×4", "sheep×4", *once])
    expect(page.locator(".missed .tag")).to_have_text(["cherry", "chicken"])
    look(page, "class-found-and-missed")
