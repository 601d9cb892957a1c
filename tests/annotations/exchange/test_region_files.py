import base64
import io
import json

import numpy as np
import pytest
import shapely
from PIL import Image

from annotations import Board, Item, PackError, Tick
from annotations.exchange import coco, labelme
from annotations.exchange.marking import marked_up
from annotations.exchange.region_files import find_markup, read_markup
from annotations.regions import shape_of

BLANK = Board(id="room", picture="room.jpg", size=(200, 100))


def square(x, y, side):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side]]


def shape(label, points=None, kind="polygon", **more):
    return {"label": label, "points": points or square(10, 10, 20), "shape_type": kind, **more}


def imported(content, language="en"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    markup = read_markup(data, "room.json", "room")
    return marked_up(BLANK, markup, language, lambda xy: xy), markup.skipped


def coco_file(**annotation):
    return {
        "images": [{"id": 0, "file_name": "other.jpg"}, {"id": "7", "file_name": "C:\\Pictures\\Room.PNG"}],
        "categories": [{"id": 0, "name": "_background_"}, {"id": 1, "name": "apple"}],
        "annotations": [{"image_id": 7, "category_id": "1", **annotation}],
    }


def png_of(mask):
    file = io.BytesIO()
    Image.fromarray(mask).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


@pytest.mark.parametrize(
    ("drawn", "bounds"),
    [
        (shape("a", [[50, 40], [10, 20]], "rectangle"), (10, 20, 50, 40)),
        (shape("a", square(5, 5, 10), "rectangle", flags=None), (5, 5, 15, 15)),
        (shape("a", [[50, 50], [53, 54]], "circle"), (45, 45, 55, 55)),
        (
            shape("a", [[20, 30], [25, 35]], "mask", mask=png_of(np.pad(np.ones((4, 4), "u1"), 1))),
            (21, 31, 25, 35),
        ),
        (shape("a", [[0, 0], [10, 10], [10, 0], [0, 10]], None), (0, 0, 10, 10)),
    ],
)
def test_each_labelme_shape_covers_what_was_drawn(drawn, bounds):
    board, skipped = imported({"shapes": [drawn]})
    assert (shape_of(board.items[0]).bounds, skipped) == (bounds, [])


@pytest.mark.parametrize(
    ("drawn", "cause"),
    [
        (shape("a", [[1, 1]], "point"), "no area"),
        (shape("a", [[1, 1], [5, 5], [9, 9]]), "no area"),
        (shape("a", [[1, 1], [1, 1]], "circle"), "no area"),
        (shape("a", square(300, 0, 10)), "outside"),
        (shape("a", [["x", 1]]), "numbers"),
        (shape("a", [[1, 1], [5, float("nan")], [9, 0]]), "places"),
        (shape("a", [[1, 1], [5, 5]], "mask", mask="oops"), "mask"),
        (shape(" "), "no name"),
        (shape("__ignore__"), "no thing"),
        (None, "not a shape"),
    ],
)
def test_an_unusable_shape_is_listed_and_the_rest_are_kept(drawn, cause):
    board, (sentence,) = imported({"shapes": [shape("apple"), drawn]})
    assert [item.id for item in board.items] == ["apple"]
    assert sentence.startswith("Shape 2") and cause in sentence


def test_ids_count_up_and_a_group_is_one_thing():
    pieces = [shape("cat", square(x, 0, 10), group_id=0) for x in (0, 50)]
    board, _ = imported({"shapes": [shape("apple"), *pieces, shape("apple")]})
    assert [(item.id, len(item.region)) for item in board.items] == [("apple", 1), ("cat", 2), ("apple-2", 1)]


def test_a_plain_name_gains_its_meaning_and_stays_the_main_name():
    board, _ = imported({"shapes": [shape("couch"), shape("mouse"), shape("flux capacitor")]})
    couch, mouse, unknown = board.items
    assert (couch.meaning, couch.names["en"][:2], couch.name_in("it")) == (
        "sofa",
        ("couch", "sofa"),
        "divano",
    )
    assert (mouse.meaning, mouse.names) == (None, {"en": ("mouse",)})
    assert unknown.names == {"en": ("flux capacitor",)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("typed", ["Käse", " KÄSE\u00a0", "käse"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(encoding, typed):
    text = json.dumps({"shapes": [shape(typed)]}, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    board, _ = imported(text.encode(encoding), "de")
    assert (board.items[0].id, board.items[0].name_in("de"), board.items[0].meaning) == (
        "kase",
        "Käse",
        "cheese",
    )


@pytest.mark.parametrize(
    "annotation",
    [
        {"segmentation": [[1, 2, 3, 2, 3, 5, 1, 5]]},
        {"segmentation": [1, 2, 3, 2, 3, 5, 1, 5]},
        {"segmentation": [], "bbox": [1, 2, 2, 3]},
        {"segmentation": {"size": [40, 4], "counts": [42, 3, 37, 3, 75]}},
        {"segmentation": {"size": [40, 4], "counts": "Z13U10V1"}},
    ],
)
def test_each_coco_segmentation_covers_what_was_drawn(annotation):
    board, skipped = imported(coco_file(**annotation))
    assert shape_of(board.items[0]).equals(shapely.box(1, 2, 3, 5)) and not skipped


def test_a_mask_that_claims_to_be_huge_is_listed_rather_than_built():
    _, (sentence,) = imported(coco_file(segmentation={"size": [10**6, 10**6], "counts": [0, 10**12]}))
    assert "mask" in sentence


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b'{"a": 1}', b"[" * 100_000, b'{"images": []}'], ids=len)
def test_another_kind_of_file_is_refused_by_name(data):
    with pytest.raises(PackError, match=r"room\.json"):
        read_markup(data, "room.json", "room")


def test_a_folder_offers_the_same_stem_first_and_then_a_file_that_lists_the_picture(tmp_path):
    (tmp_path / "all.json").write_text(json.dumps(coco_file(bbox=[0, 0, 9, 9])), encoding="utf-8")
    assert find_markup(tmp_path / "room.jpg", None) is None
    assert find_markup(tmp_path / "room.jpg", tmp_path).source == "all.json"
    (tmp_path / "Room.JSON").write_text('{"shapes": []}', encoding="utf-8")
    assert find_markup(tmp_path / "room.jpg", tmp_path).source == "Room.JSON"


RICH = BLANK.model_copy(
    update={
        "number": 3,
        "title": {"it": "Città"},
        "complete": False,
        "ticks": (Tick(board_xy=(5, 5), radius=3, task="en:B", fits=True),),
        "items": (
            Item(
                id="b",
                names={"de": ["Rad"], "en": ["BMX", "bike"]},
                labels={"soft": "no"},
                region=[square(0, 0, 90)],
            ),
            Item(id="w", names={"en": ["wheel"]}, part_of="b", region=[square(5, 5, 9), square(50, 5, 9)]),
            Item(id="space-1", clues={"en": "It hums."}, meaning="x", region=[square(100, 0.25, 9)]),
            Item(
                id="ring",
                names={"en": ["ring"]},
                region=[square(100, 20, 60), square(110, 30, 10), square(130, 50, 10)],
            ),
        ),
    }
)
WRITERS = [
    lambda board: labelme.write(board, "room.jpg", "en"),
    lambda board: coco.write({"room.jpg": board}, "en"),
]


@pytest.mark.parametrize("write", WRITERS, ids=["labelme", "coco"])
def test_export_and_import_lose_nothing(write):
    back, skipped = imported(write(RICH))
    assert not skipped and shape_of(back.items[-1]).equals(shape_of(RICH.items[-1]))
    holed = back.items[-1].model_copy(update={"region": RICH.items[-1].region})
    assert back.model_copy(update={"items": (*back.items[:-1], holed)}) == RICH


def test_edits_made_in_the_other_editor_win():
    content = labelme.write(RICH, "room.jpg", "en")
    content["shapes"][0]["label"] = "apple"
    content["shapes"].append(content["shapes"][3])
    board, _ = imported(content)
    assert (board.items[0].id, board.items[0].meaning, board.items[0].labels) == ("b", "apple", {})
    assert [item.id for item in board.items] == ["b", "w", "space-1", "ring", "space-1-2"]
