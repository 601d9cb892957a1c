import asyncio
import threading

import numpy as np
import pytest

from service.api.context import VisionQueue
from vision import encode_jpeg

BLANK = encode_jpeg(np.full((600, 800, 3), 120, np.uint8))


def test_the_sample_is_scored_and_the_result_is_kept(rooms_client):
    photo = rooms_client.get("/api/sample").content
    check = rooms_client.post("/api/score", files={"photo": photo}, data={"category": "round"}).json()
    assert sorted(board["border"] for board in check["boards"]) == ["blue", "red"]
    assert all(board["valid"][board["border"]] >= 2 for board in check["boards"])
    assert rooms_client.get("/api/checks").json() == [check]


@pytest.mark.parametrize(
    ("photo", "form", "code"),
    [
        (BLANK, {"category": "round"}, "no_board"),
        (b"shopping list", {"letter": "b"}, "not_a_picture"),
        (BLANK, {"category": "fluffy"}, "unknown_category"),
        (BLANK, {}, "no_task"),
    ],
    ids=["no board", "no picture", "unknown category", "no task"],
)
def test_bad_input_is_no_score_of_zero(rooms_client, photo, form, code):
    response = rooms_client.post("/api/score", files={"photo": photo}, data=form)
    assert (response.status_code // 100, response.json()["error"]["code"]) == (4, code)
    assert rooms_client.get("/api/checks").json() == []


def test_past_its_limit_the_queue_refuses_and_then_recovers(refused):
    async def crowd(queue, release):
        waiting = [asyncio.create_task(queue.run(release.wait)) for _ in range(2)]
        await asyncio.sleep(0)
        with refused("busy"):
            await queue.run(int)
        release.set()
        await asyncio.gather(*waiting)
        return await queue.run(lambda: "read")

    assert asyncio.run(crowd(VisionQueue(limit=2), threading.Event())) == "read"


def test_the_pages_are_told_all_that_can_be_asked(rooms_client):
    offer = rooms_client.get("/api/tasks", params={"language": "es"}).json()
    fields = {field["id"]: field for kind in offer["kinds"] for field in kind["fields"]}
    assert [(each["seconds"], len(each["wheel"])) for each in offer["levels"]] == [
        (60, 13),
        (60, 27),
        (120, 27),
    ]
    assert {field for level in offer["levels"] for field in level["wheel"]} <= fields.keys()
    assert rooms_client.get("/api/tasks/field", params={"id": " Round"}).json() == fields["round"]
    for picture in filter(None, (field["pictogram"] for field in fields.values())):
        assert picture.startswith("data:") or rooms_client.get(picture).status_code == 200
