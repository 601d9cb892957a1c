"""A damaged file is read or plainly refused, and never breaks or swamps its reader."""

import io
import json
import tracemalloc
from contextlib import contextmanager, suppress
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from annotations import Pack, Regions
from annotations.exchange import archive, spreadsheet
from annotations.exchange.region_files import read_markup
from service.errors import REFUSALS
from tests.service.table import Table, picture
from vision import load_photo

MOST_MEMORY = 300_000_000
"""Room for the largest picture that a header may claim, and far below what an unbounded reader would take."""
BOUNDED = settings(deadline=timedelta(seconds=20))
"""A thousand times the usual: this catches a reader that runs away, and measures no speed."""

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")

CUTS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6)), min_size=1, max_size=4)
ODD = st.sampled_from(
    [None, True, -1, 0, 1e308, 10**30, "", "x", "../x", [], [[]], [[0, 0]], [["a", None]], {}]
)
REGION_FILES = [
    {
        "imageWidth": 90,
        "imageHeight": 60,
        "shapes": [
            {
                "label": "ball",
                "shape_type": "circle",
                "points": [[9, 9], [12, 9]],
                "group_id": 1,
                "flags": {},
            },
            {"label": "kite", "shape_type": "polygon", "points": [[1, 1], [30, 2], [8, 20]]},
        ],
    },
    {
        "images": [{"id": 1, "file_name": "room.jpg", "width": 90, "height": 60}],
        "categories": [{"id": 1, "name": "ball"}],
        "annotations": [
            {
                "id": 1,
                "image_id": 1,
                "category_id": 1,
                "segmentation": [[1, 1, 30, 2, 8, 20]],
                "bbox": [1, 1, 9, 9],
            },
            {
                "id": 2,
                "image_id": 1,
                "category_id": 1,
                "segmentation": {"size": [60, 90], "counts": [600, 900, 3900]},
            },
        ],
    },
]


def cut(data, cuts):
    for place, length, filling in cuts:
        start = int(place**3 * len(data))  # headers are where damage does most
        data = data[:start] + filling + data[start + length :]
    return data


def spoil(content, draw):
    """The same JSON, with one value somewhere in it of the wrong kind."""
    if not isinstance(content, dict | list) or not content or draw(st.integers(0, 5)) == 0:
        return draw(ODD)
    key = draw(st.sampled_from(list(content) if isinstance(content, dict) else range(len(content))))
    copy = content.copy()
    copy[key] = spoil(content[key], draw)
    return copy


@contextmanager
def read_or_refused():
    tracemalloc.start()
    try:
        with suppress(*REFUSALS):
            yield
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_pictures(kind):
    file = io.BytesIO()
    Image.fromarray(picture(1)[:96, :128]).save(file, kind)

    @BOUNDED
    @given(CUTS)
    def read(cuts):
        with read_or_refused():
            assert load_photo(cut(file.getvalue(), cuts)).pixels.shape[2] == 3

    read()


@BOUNDED
@given(st.sampled_from(REGION_FILES), st.data())
def test_region_files(content, data):
    with read_or_refused():
        read_markup(json.dumps(spoil(content, data.draw)).encode(), "room.json", "room")


@BOUNDED
@given(st.data())
def test_board_files(rooms, tmp_path_factory, data):
    board = rooms.board("room1")
    pack = Pack.open_or_start(tmp_path_factory.getbasetemp() / "spoilt")
    pack.save(board, b"picture")
    file = pack.folder / "boards" / "room1.json"
    file.write_text(json.dumps(spoil(board.model_dump(mode="json"), data.draw)), encoding="utf-8")
    with read_or_refused():
        Regions(Pack.open(pack.folder).boards["room1"]).at((140, 140), 28)
    file.unlink()


@BOUNDED
@given(CUTS)
def test_pack_zips(rooms, cuts):
    zipped = archive.write(rooms.own.manifest, [(rooms.board("room1"), b"picture")], None)
    with read_or_refused(), archive.extracted(io.BytesIO(cut(zipped, cuts)), "rooms.zip") as folder:
        pack = archive.pack_in(folder, "rooms.zip")
        assert set(pack.boards) <= {"room1"}


@BOUNDED
@given(CUTS)
def test_spreadsheets(rooms, cuts):
    with read_or_refused():
        spreadsheet.read(cut(spreadsheet.write([rooms.board("room1")]), cuts), "names.csv", rooms.boards)


@BOUNDED
@given(
    st.lists(st.text(min_size=1, max_size=60).filter(str.strip), max_size=5),
    st.sampled_from(["en", "de", "fr"]),
)
def test_written_lists(rooms, words, language):
    table = Table(rooms, level=3, language=language).task("B").do("call_time")
    assert len(table.do("write_list", player=0, words=words).claims()) == len(words)
