"""From a photo of an unknown picture to a board that judges by itself."""

import json
from urllib.parse import parse_qs, urlparse

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.playing import press
from tests.browser.poster import BALL, BICYCLE, BOOK, ORANGE, WHEEL, pick_name, poster, poster_pack
from vision import encode_jpeg, load_picture
from vision.enrol import matching_turn
from vision.simulate import Conditions, Counter, Layout, simulate


def photo(*layouts, seed=0, **conditions):
    shot = simulate(layouts, Conditions(size=(2000, 1500), **conditions), seed=seed)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": encode_jpeg(shot.pixels)}


def copy(colour, *places, tokens=None):
    return Layout(poster(), tuple(Counter(tokens or colour, xy) for xy in places), colour)


def send(page, file):
    page.locator("input[type=file]:not([capture])").first.set_input_files(file)


def start_game(page, server):
    players = [{"name": colour.title(), "colour": colour} for colour in ("red", "blue")]
    key = {"Idempotency-Key": f"game-{len(server.api.get('/api/games').json())}-of-this-test"}
    game = server.api.post("/api/games", json={"players": players, "pack": "own"}, headers=key).json()
    page.goto(f"/play/?game={game['id']}")


def play_round(page, category, picture):
    page.locator("#own-wheel").click()
    page.locator(f"#field-{category}").click()
    press(page, "Skip the timer")
    expect(page.get_by_role("button", name="Score without a photo")).to_be_visible()
    send(page, picture)
    expect(page.locator("#next-step")).to_be_visible()


def claims(page, server):
    """Each player's claims, from left to right."""
    (game,) = parse_qs(urlparse(page.url).query)["game"]
    found = server.api.get(f"/api/games/{game}").json()["state"]["round"]["claims"]
    return sorted(found, key=lambda claim: (claim["player"], claim["disc"]["board_xy"]))


def test_a_new_picture_is_played_at_once_and_learns_from_the_table(start_server, open_page, look):
    server = start_server()
    page = open_page(server, "/boards/")
    look(page, "boards-none")
    page.get_by_role("link", name="Add a picture").click()
    expect(page.get_by_text("One copy stands for every border colour.")).to_be_visible()
    look(page, "boards-pick")
    send(page, photo(copy("green"), turn=-80))
    press(page, "Turn")
    expect(page.locator(".board-picture:not(.behind)")).to_be_visible()
    look(page, "boards-corners")
    press(page, "Add this board")
    expect(page.get_by_role("heading", name="Added: Picture 1")).to_be_visible()
    look(page, "boards-added")
    assert matching_turn(load_picture(server.library.picture_file("picture-1")), poster()) == 0

    # Ticks and crosses alone.
    start_game(page, server)
    play_round(page, "edible", photo(copy("red", ORANGE, BOOK), copy("blue", ORANGE), seed=1))
    assert [(claim["player"], claim["reason"]["code"]) for claim in claims(page, server)] == [
        (player, "unknown_item") for player in (0, 0, 1)
    ]
    page.locator(f"#question-false-{claims(page, server)[1]['id']}").click()
    expect(page.locator(".question.ask")).to_have_count(2)
    page.locator("#all-good-0").click()
    expect(page.locator(".question.ask")).to_have_count(0)
    assert [claim["verdict"] for claim in claims(page, server)] == ["valid", "invalid", "valid"]
    press(page, "Finish the round")

    # Some names, each of which settles the other player's token too.
    play_round(page, "moves", photo(copy("red", BALL, BICYCLE, ORANGE), copy("blue", BICYCLE), seed=2))
    names = [("bal", "ball"), ("bicy", "bicycle"), ("oran", "orange")]
    for claim, (letters, name) in zip(claims(page, server), names, strict=False):
        page.locator(f"#name-{claim['id']}").click()
        pick_name(page, "Its name", letters, name)
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert [claim["verdict"] for claim in claims(page, server)[1::2]] == ["valid", "valid"]
    look(page, "boards-named")

    # Another game, another task, and the tokens elsewhere on the same things.
    start_game(page, server)
    moved = copy("red", np.add(BALL, (22, -14)), WHEEL), copy("blue", np.add(ORANGE, (-20, 18)))
    play_round(page, "round", photo(*moved, seed=3, turn=175))
    ball, wheel, orange = claims(page, server)
    assert [(each["item_id"], each["verdict"]) for each in (ball, wheel, orange)] == [
        ("ball", "valid"),
        ("bicycle", "ask"),
        ("orange", "valid"),
    ]
    expect(page.locator(".question.ask")).to_have_count(1)


@pytest.fixture
def server(start_server, tmp_path):
    return start_server(poster_pack(tmp_path / "pack"))


def test_a_better_photo_is_stored_as_the_screen_shows_it_and_the_former_can_come_back(
    server, open_page, look
):
    before = server.library.board("poster")
    page = open_page(server, "/boards/?add=lotto")
    send(page, photo(copy("green"), turn=180))
    expect(page.get_by_label("Title")).to_have_value("poster")
    page.get_by_label("Title").fill("Attic")
    press(page, "Turn")
    expect(page.locator(".board-picture:not(.behind)")).to_be_visible()
    press(page, "Use this photo for it")
    expect(page.get_by_role("heading", name="Added: Attic")).to_be_visible()
    better = server.library.board("poster")
    assert (better.kind, [item.id for item in better.items]) == ("finding", ["book"])
    assert matching_turn(poster(), load_picture(server.library.picture_file("poster"))) == 1

    page.goto("/boards/")
    press(page, "Turn: Attic")
    expect(page.locator(".board-card img")).to_have_attribute("width", str(better.size[1]))
    page.get_by_text("Deleted or replaced lately").click()
    page.get_by_role("button", name="Bring back").scroll_into_view_if_needed()
    look(page, "boards-removed")
    press(page, "Bring back")
    expect(page.get_by_role("heading", name="poster")).to_be_visible()
    assert server.library.board("poster") == before


def test_a_german_spreadsheet_goes_out_with_semicolons_and_its_changes_are_listed(server, open_page, look):
    page = open_page(server, "/boards/", language="de")
    press(page, "Exportieren")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("board;id;en;")
    press(page, "Schließen")
    press(page, "Importieren")
    rows = "board;id;de\nposter;book;Märchenbuch\nposter;ghost;Geist\n"
    send(page, {"name": "Namen.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1252")})
    expect(page.get_by_text("→ Märchenbuch")).to_be_visible()
    expect(page.get_by_text("Zeile 3 von Namen.csv wurde ausgelassen")).to_be_visible()
    look(page, "boards-imported")


def test_a_picture_that_comes_with_outlines_is_taken_whole(server, open_page):
    framed = np.full((240, 320, 3), 235, np.uint8)
    framed[60:200, 80:280] = 40
    shapes = [{"label": "fly", "points": [[5, 5], [30, 30]], "shape_type": "rectangle"}]
    outlines = json.dumps({"shapes": shapes}).encode()
    page = open_page(server, "/boards/?add")
    send(page, {"name": "wall.jpg", "mimeType": "image/jpeg", "buffer": encode_jpeg(framed)})
    page.get_by_text("I have outlines in a file").click()
    send(page, {"name": "wall.json", "mimeType": "application/json", "buffer": outlines})
    expect(page.get_by_role("button", name="Find the edges")).to_be_visible()
    press(page, "Add this board")
    expect(page.get_by_text("1 thing", exact=True)).to_be_visible()


def test_tokens_are_taught_and_forgotten(server, open_page, look):
    page = open_page(server, "/boards/?tokens")
    page.get_by_label("Purple").check()
    send(page, photo(copy("red", BALL, BICYCLE, ORANGE, BOOK, tokens="purple")))
    expect(page.get_by_text("Taught so far")).to_be_visible()
    look(page, "boards-tokens")
    assert server.api.get("/api/tokens").json() == {"colours": ["purple"]}
    press(page, "Forget: Purple")
    expect(page.get_by_text("Taught so far")).to_have_count(0)


def test_a_board_is_renamed_exported_removed_and_imported(server, open_page, look, tmp_path):
    page = open_page(server, "/boards/", size="laptop")
    press(page, "Rename: poster")
    page.get_by_label("Title").fill("<i>Attic</i>")
    press(page, "Save")
    expect(page.get_by_role("heading", name="<i>Attic</i>")).to_be_visible()
    look(page, "boards-list")
    before = server.library.board("poster")
    press(page, "Export")
    look(page, "boards-export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Whole pack (zip)").click()
    download.value.save_as(tmp_path / "pack.zip")
    press(page, "Close")
    press(page, "Delete: <i>Attic</i>")
    press(page, "Delete")
    expect(page.locator(".board-card")).to_have_count(0)
    press(page, "Import")
    send(page, tmp_path / "pack.zip")
    expect(page.get_by_text("1 board was added or changed.")).to_be_visible()
    assert server.library.board("poster") == before


def test_a_bought_lotto_board_and_its_outline_side_are_enrolled(server, open_page, look, kit):
    side = next(board for board in kit.boards.values() if board.outline_of)
    page = open_page(server, "/boards/?add=lotto", size="laptop")
    for board in (kit.boards[side.outline_of], side):
        expect(page.get_by_text("The cards need no photos")).to_be_visible()
        send(page, photo(Layout(load_picture(kit.picture_file(board), longest=1200))))
        expect(page.get_by_role("img", name="The picture, straightened")).to_be_visible()
        look(page, "boards-corners")
        press(page, "Add this board")
        expect(page.get_by_role("link", name="Play")).to_be_visible()
        if board is not side:
            page.get_by_role("link", name="Add its outline side").click()
    front, back = server.library.board("lotto-1"), server.library.board("lotto-1-outline")
    assert (back.outline_of, len(front.items), len(back.items)) == (
        "lotto-1",
        len(side.items),
        len(side.items),
    )
