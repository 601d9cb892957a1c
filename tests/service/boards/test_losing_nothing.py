"""Boards that a command, another home or a slip of the hand could cost their owner."""

import io
import json
import zipfile

import pytest
from fastapi.testclient import TestClient

from annotations import Board, Pack, Tick
from annotations.board import Guess
from annotations.exchange import archive
from annotations.pack import KEPT_DAYS
from service.api.app import create_app
from service.boards import managing
from service.boards.arriving import Replacing
from service.boards.importing import import_file
from service.library import Library
from tests.service.table import SIZE, make_pack, picture, square
from vision import Photo, encode_jpeg, load_picture
from vision.enrol import matching_turn
from vision.simulate import Counter, Layout, scatter, simulate

GUESSED = {
    "guesses": (Guess(id="g1", region=square((100, 60), 10), chances={"apple": 0.9}),),
    "guessed_by": "a model",
    "ticks": (Tick(board_xy=(100, 60), radius=30, task="soft", fits=True),),
}


@pytest.fixture
def folder(tmp_path):
    return make_pack(tmp_path / "pack", **GUESSED)


@pytest.fixture
def client(home, folder):
    with TestClient(create_app(Library(home, folder)), "http://localhost") as client:
        yield client


def add(client, number, **fields):
    added = client.post("/api/boards", files={"picture": encode_jpeg(picture(number))}, data=fields)
    return added.json()["board"]


def shows(client, board_id, number):
    shown = load_picture(client.get(f"/api/boards/{board_id}/picture").content)
    return matching_turn(shown, picture(number)) == 0


def titles(client):
    return {board["id"]: board["title"] for board in client.get("/api/boards").json()}


def test_what_a_command_imports_beside_the_service_outlasts_the_next_edit(client, home, folder):
    names = io.BytesIO(b"board,id,en\nroom1,ball,globe")
    import_file(Library(home, folder), names, "names.csv", Replacing.NONE, "en")
    client.patch("/api/boards/room1", json={"title": "Attic"})
    board = Pack.open(folder).boards["room1"]
    assert (board.item("ball").name_in("en"), board.title_in("en")) == ("globe", "Attic")


def test_a_board_that_a_command_removed_is_gone_for_the_service_too(client, home, folder):
    managing.remove(Library(home, folder), ["room1"])
    assert client.patch("/api/boards/room1", json={"title": "Attic"}).status_code == 404
    assert list(Pack.open(folder).boards) == list(titles(client)) == ["room2"]


@pytest.mark.parametrize("file", ["room1.json", "room1.jpg"])
def test_one_damaged_board_blocks_no_other_and_is_named(client, home, folder, file):
    damaged = folder / "boards" / file
    damaged.write_bytes(damaged.read_bytes()[:2000])
    (seen,) = Library(home, folder).reader.read(Photo.of(simulate([Layout(picture(2))]).pixels))
    assert seen.board == "room2"
    assert client.patch("/api/boards/room2", json={"title": "Hall"}).status_code == 200
    (named,) = client.get("/api/damaged-boards").json()
    assert named["id"] == "room1" and file in named["message"]
    assert "boards/room2.jpg" in zipfile.ZipFile(io.BytesIO(client.get("/api/pack").content)).namelist()
    players = {"players": [{"name": "Ada", "colour": "red"}]}
    game = client.post("/api/games", json=players, headers={"Idempotency-Key": "a-new-game"}).json()
    assert game["state"]["round"]["picture"]["board"] == "room2"
    assert client.delete("/api/boards/room1").status_code == 204
    assert sorted(file.name for file in (folder / "boards").iterdir()) == ["room2.jpg", "room2.json"]


def test_a_damaged_picture_is_replaced_without_losing_its_names(client, folder):
    items, damaged = client.get("/api/boards/room1").json()["items"], folder / "boards" / "room1.jpg"
    damaged.write_bytes(damaged.read_bytes()[:2000])
    assert add(client, 1, replaces="room1")["items"] == items
    assert client.get("/api/damaged-boards").json() == []


def test_two_homes_first_pictures_are_both_kept_and_only_the_same_picture_is_replaced(client):
    add(client, 3, title="Picture 1")
    theirs = {"file": client.get("/api/pack").content}
    for board_id in ("picture-1", "room1", "room2"):
        client.delete(f"/api/boards/{board_id}")
    add(client, 4, title="Picture 1")
    assert "'picture-1-2'" in client.post("/api/pack", files=theirs).json()["notes"][0]
    both = titles(client)
    assert (both["picture-1"], both["picture-1-2"]) == ("Picture 1", "Picture 1 (2)")

    assert "--replace-same" in client.post("/api/pack", files=theirs).json()["error"]["message"]
    client.post("/api/pack", files=theirs, data={"replace_same": True}).raise_for_status()
    assert titles(client) == both
    assert shows(client, "picture-1", 4) and shows(client, "picture-1-2", 3)

    client.post("/api/pack", files=theirs, data={"replace": True}).raise_for_status()
    assert shows(client, "picture-1", 3)


def test_a_new_picture_under_an_old_id_starts_clean_and_the_old_one_can_come_back(client, folder):
    old, stored = client.get("/api/boards/room1").json(), Pack.open(folder).boards["room1"]
    client.delete("/api/boards/room1")
    blank = add(client, 3, title="room1")
    client.delete("/api/boards/room1")
    new = add(client, 4, title="room1")
    assert (new["id"], new["items"], new["ticks"]) == ("room1", [], [])
    assert (
        client.put("/api/boards/room1/annotations", json=blank | {"items": old["items"]}).status_code == 409
    )

    latest, first = client.get("/api/removed-boards").json()
    assert client.get(first["picture_url"]).is_success
    (back,) = client.post(f"/api/removed-boards/{first['key']}").json()
    assert shows(client, back["id"], 1) and shows(client, "room1", 4)
    ids = {"id", "picture"}
    assert Pack.open(folder).boards[back["id"]].model_dump(exclude=ids) == stored.model_dump(exclude=ids)
    client.delete(f"/api/removed-boards/{latest['key']}")
    assert client.get("/api/removed-boards").json() == []
    assert not [file for file in (folder / ".removed").rglob("*") if file.is_file()]


def test_a_replaced_board_loses_its_guesses_and_changes_places_with_its_former_self(client, folder):
    before = Pack.open(folder).boards["room1"]
    add(client, 1, replaces="room1")
    better = Pack.open(folder).boards["room1"]
    assert (better.items, better.guesses, better.guessed_by) == (before.items, (), "")
    client.post("/api/removed-boards/room1").raise_for_status()
    assert Pack.open(folder).boards["room1"] == before
    assert len(client.get("/api/removed-boards").json()) == 1


def test_a_removed_board_goes_for_good_after_a_month(client, folder):
    client.delete("/api/boards/room1")
    (kept,) = (folder / ".removed").iterdir()
    kept.rename(kept.with_name(str(int(kept.name) - (KEPT_DAYS + 1) * 24 * 3600 * 10**9)))
    assert client.get("/api/removed-boards").json() == []
    client.patch("/api/boards/room2", json={"title": "Hall"})
    assert list((folder / ".removed").iterdir()) == []


def test_a_board_turns_with_all_that_is_known_of_it(client, folder):
    before = Pack.open(folder).boards["room1"]
    client.post("/api/boards/room1/turn", json={})
    turned, height = Pack.open(folder).boards["room1"], before.size[1]
    assert matching_turn(picture(1), load_picture(folder / "boards" / "room1.jpg")) == 1
    assert (turned.size, turned.ticks[0].board_xy) == (before.size[::-1], (height - 60, 100))
    assert set(turned.guesses[0].region[0]) == set(square((height - 60, 100), 10)[0])
    client.post("/api/boards/room1/turn", json={"quarters": 3})
    assert Pack.open(folder).boards["room1"] == before


def test_the_editor_keeps_guesses_and_a_renamed_thing_follows_its_name(client, folder):
    board = client.get("/api/boards/room1").json()
    apple = next(item for item in board["items"] if item["id"] == "apple")
    apple["names"]["en"] = ["mud puddle"]
    client.put("/api/boards/room1/annotations", json=board).raise_for_status()
    saved = Pack.open(folder).boards["room1"]
    assert (saved.item("apple").meaning, saved.guesses) == (None, GUESSED["guesses"])


@pytest.mark.parametrize("form", ["zip", "labelme", "coco"])
def test_each_zip_that_the_page_exports_comes_back_whole(client, folder, form):
    before, exported = Pack.open(folder).boards, client.get("/api/pack", params={"format": form}).content
    for board_id in before:
        client.delete(f"/api/boards/{board_id}")
    client.post("/api/pack", files={"file": exported}).raise_for_status()
    assert Pack.open(folder).boards == before


def test_tokens_are_not_taught_under_the_name_of_another_colour(client):
    tokens = tuple(Counter("purple", xy) for xy in scatter(SIZE, 5))
    photo = {"photo": encode_jpeg(simulate([Layout(picture(1), tokens)]).pixels)}
    for colour in ("red", "blue", "white"):
        refused = client.post("/api/tokens", files=photo, data={"colour": colour})
        assert refused.json()["error"]["code"] == "wrong_colour"
    assert client.post("/api/tokens", files=photo, data={"colour": "purple"}).json() == {
        "colours": ["purple"]
    }


def test_what_is_wrong_with_a_file_is_said_in_the_pages_language(client):
    def imported(content):
        return client.post("/api/pack", files={"file": ("a.csv", content)}, data={"language": "de"}).json()

    assert imported(b'board,id,en\nroom1,ball,"x\n')["error"]["message"].startswith("Zeile 2 von a.csv hat")
    assert imported(b"board,id,en\nroom1,ghost,x\n")["skipped"][0].startswith("Zeile 2 von a.csv wurde")
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as broken:
        broken.writestr("pack.json", "{")
    assert (
        "pack.json ist nicht verwendbar (die Datei bricht in Zeile 1 ab)"
        in imported(zipped.getvalue())["error"]["message"]
    )


@pytest.mark.parametrize(
    ("labels", "language"),
    [("Käse Hund Eimer Ball", "de"), ("Hund", "de"), ("ball sofa pain zork", "en"), ("zork gizmo", "en")],
)
def test_the_labels_of_a_region_file_show_their_language(client, labels, language):
    shapes = [{"label": label, "points": square((100, 100), 50)[0]} for label in labels.split()]
    files = {"picture": encode_jpeg(picture(3)), "regions": json.dumps({"shapes": shapes}).encode()}
    added = client.post("/api/boards", files=files, data={"language": "en"}).json()
    assert [item["names"][language][0] for item in added["board"]["items"]] == labels.split()
    assert ["German" in note for note in added["notes"]] == [True] * (language == "de")
    assert (added["board"]["items"][0]["meaning"] is None) == labels.startswith("zork")


def test_a_zip_of_everything_from_a_release_with_other_words_brings_only_its_own_boards(home_with_kit, kit):
    def earlier(board):
        first = board.items[0].model_copy(update={"names": {"en": ("an earlier word",)}})
        items = (first, *board.items[1:]) if board.id == "farm" else board.items
        return board.model_copy(update={"items": items, "rimmed_cards": False}), b"never read"

    own = Board(id="attic", picture="attic.jpg", size=SIZE), encode_jpeg(picture(1))
    zipped = archive.write(kit.manifest, [*map(earlier, kit.boards.values()), own], None)
    imported = import_file(Library(home_with_kit), io.BytesIO(zipped), "all.zip", Replacing.NONE, "en")
    assert [board.id for board in imported.boards] == ["attic"]
    assert "left out: farm." in imported.skipped[0]


def test_a_damaged_scene_is_drawn_again_while_serving(home_with_kit, kit):
    with TestClient(create_app(Library(home_with_kit)), "http://localhost") as client:
        whole = client.get("/api/boards/kitchen/picture?width=200").content
        scene = home_with_kit.cache / kit.folder.name / "boards" / "kitchen.png"
        scene.write_bytes(scene.read_bytes()[:9000])
        assert client.get("/api/boards/kitchen/picture?width=200").content == whole
