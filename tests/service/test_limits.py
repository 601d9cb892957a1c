"""The manual's table of limits is the code's, and the limits on requests hold."""

import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from annotations.board import LONGEST_NAME
from annotations.exchange import archive, geometry
from service import limits
from service.api.app import create_app
from service.boards.importing import MOST_CSV_BYTES
from vision import photos
from vision.enrol.pages import MOST_PAGES

MB, MIB = 10**6, 2**20
DECLARED = {
    "A picture file": [photos.MAX_BYTES / MIB, photos.MAX_JPEG_MEGAPIXELS, photos.MAX_MEGAPIXELS],
    "A PDF to enrol": [MOST_PAGES],
    "A PDF as a photo": [photos.MAX_SCANNED_PAGES],
    "A mask in a region file": [geometry.LARGEST_MASK / 10**6],
    "A CSV file of names": [MOST_CSV_BYTES / MB],
    "A pack's zip file, unpacked": [
        archive.MOST_FILES,
        archive.MOST_BYTES / MB,
        archive.MOST_JSON_BYTES_IN_ALL / MB,
        archive.MOST_JSON_BYTES / MB,
    ],
    "A request with a photo or with sightings": [(limits.REQUEST_BYTES + photos.MAX_BYTES) / MIB],
    "A board's annotations from the editor": [(limits.REQUEST_BYTES + archive.MOST_JSON_BYTES) // MB],
    "Any other request": [limits.REQUEST_BYTES / MIB],
    "An item's name": [LONGEST_NAME],
    "A player's name or a written word": [limits.NAME_CHARACTERS],
    "A list": [limits.LIST_WORDS],
    "A finding game": [limits.PLAYERS, limits.PICTURES, limits.WHEEL_FIELDS],
    "Lotto": [limits.LOTTO_PLAYERS, limits.LOTTO_BOARDS, limits.LOTTO_ROUNDS],
    "Photos waiting to be read": [limits.WAITING_PHOTOS],
}


def test_the_manual_states_the_limits_that_are_declared():
    manual = (Path(__file__).parents[2] / "docs/reference/privacy-and-limits.md").read_text(encoding="utf-8")
    _heading, *rows = re.findall(r"^\| (.+) \| (.+) \|$", manual.partition("## Limits")[2], re.MULTILINE)
    stated = {
        what: [int(each) for each in re.findall(r"\d+", limit.replace(",", ""))] for what, limit in rows
    }
    assert stated == DECLARED


@pytest.mark.parametrize(
    ("route", "megabytes", "is_taken"),
    [
        ("POST /api/games", 1, True),
        ("POST /api/games", 2, False),
        ("POST /api/games/1/moves", 5, False),
        ("POST /api/games/1/sightings", 5, True),
        ("PUT /api/boards/room1/annotations", 5, True),
        ("PUT /api/boards/room1/annotations", 22, False),
    ],
)
def test_json_is_small_unless_it_holds_pictures_or_outlines(rooms, route, megabytes, is_taken):
    with TestClient(create_app(rooms)) as client:
        body, headers = b"{}".ljust(megabytes * MB), {"Content-Type": "application/json"}
        assert client.request(*route.split(), content=body, headers=headers).status_code == (
            422 if is_taken else 413
        )
