import csv
import io

import pytest

from annotations import Board, Item, PackError
from annotations.exchange import spreadsheet

REGION = [[(0, 0), (9, 0), (9, 9)]]
BOARD = Board(
    id="room",
    picture="room.jpg",
    size=(10, 10),
    items=[
        Item(
            id="cup",
            names={"en": ["cup", "Mug"], "fr": ["tasse à thé"]},
            labels={"hard": "yes"},
            region=REGION,
        ),
        Item(
            id="-odd",
            names={"en": ["=SUM(A1)"]},
            clues={"en": "@home"},
            part_of="cup",
            meaning="x",
            region=REGION,
        ),
        Item(id="space", region=REGION),
    ],
)


def read(text, board=BOARD):
    return spreadsheet.read(text if isinstance(text, bytes) else text.encode(), "names.csv", {"room": board})


def test_no_cell_is_a_formula():
    rows = list(csv.reader(io.StringIO(spreadsheet.write([BOARD]).decode("utf-8-sig"))))
    assert rows[2][:3] == ["room", "'-odd", "'=SUM(A1)"]
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_an_export_changes_nothing_and_restores_everything():
    exported = spreadsheet.write([BOARD])
    assert read(exported) == spreadsheet.Changes()
    wiped = [Item(id=item.id, names={"en": ["x"]}, region=REGION) for item in BOARD.items]
    (back,) = read(exported, BOARD.model_copy(update={"items": wiped})).boards
    assert back.items[0].names["en"] == ("cup", "mug")
    assert back.items[0].labels == BOARD.items[0].labels
    assert (back.items[1].clues, back.items[1].part_of, back.items[2].names) == ({"en": "@home"}, "cup", {})


@pytest.mark.parametrize(
    "saved",
    [
        "board,id,fr,round,hard\nroom,cup,thé; bol,yes,\n".encode(),
        'sep=;\r\nNames\r\n Board ;ID;FR;Round;Hard;\r\nRoom; Cup ;" Thé ;BOL";VRAI;;\r\n;;\r\n'.encode(
            "cp1252"
        ),
        "hard\tround\tfr\tid\tboard\r\t1\tthé;bol\tcup\troom".encode("utf-16"),
    ],
)
def test_a_sheet_as_people_save_it_changes_only_its_own_cells(saved):
    changes = read(saved)
    cup = changes.boards[0].items[0]
    assert (cup.names, cup.labels) == ({"en": ("cup", "Mug"), "fr": ("thé", "bol")}, {"round": "yes"})
    assert (changes.boards[0].items[1:], changes.skipped) == (BOARD.items[1:], [])


def test_an_export_with_semicolons_splits_at_them_and_comes_back():
    exported = spreadsheet.write([BOARD], "semicolon")
    _, cup, *_ = csv.reader(io.StringIO(exported.decode("utf-8-sig")), delimiter=";")
    assert cup[:3] == ["room", "cup", "cup; Mug"]
    assert read(exported) == spreadsheet.Changes()


def test_changed_names_are_listed_so_that_a_garbled_one_is_seen():
    (renamed,) = read("board,id,de\nroom,cup,Käse\n".encode("mac_roman")).renamed
    assert (renamed.item, renamed.language, renamed.before) == ("cup", "de", ())
    assert renamed.after[0].upper() == "KŠSE"


def test_a_first_name_brings_its_translations():
    assert read("board,id,en\nroom,space,Apple").boards[0].items[2].name_in("it") == "mela"


@pytest.mark.parametrize(
    ("column", "cell", "meaning", "italian"),
    [
        ("en", "pear", "pear", "pera"),
        ("en", "mud puddle", None, None),
        ("en", '"russet, apple"', "apple", "mela"),
        ("en", '"apple, pear"', "apple", "mela"),
        ("fr", "poire", "apple", "mela"),
    ],
)
def test_a_name_for_another_thing_takes_meaning_and_translations_along(column, cell, meaning, italian):
    (named,) = read("board,id,en,de\nroom,space,apple,Boskop").boards
    item = read(f"board,id,{column},meaning\nroom,space,{cell},apple", named).boards[0].items[2]
    assert (item.meaning, item.names.get("it", [None])[0], item.name_in("de")) == (meaning, italian, "Boskop")
    assert item.names[column] == tuple(cell.strip('"').split(", "))


def test_an_id_is_found_though_a_spreadsheet_dropped_its_zeros():
    boards = {"007": BOARD.model_copy(update={"id": "007"})}
    (changed,) = spreadsheet.read(b"board,id,soft\n7,cup,no", "names.csv", boards).boards
    assert (changed.id, changed.items[0].labels["soft"]) == ("007", "no")


def test_unknown_rows_and_columns_are_listed():
    column, row = read("board,id,shiny\nroom,ghost,yes").skipped
    assert "'shiny'" in column and "Line 2" in row and "'ghost'" in row


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("en,it\ncup,tazza", "no columns"),
        ("board,id,en,en\n", "two columns"),
        ("board,id,round\nroom,cup,perhaps", "Line 2 .* 'perhaps'"),
        ("board;id;en\nroom;cup;cup;mug", "too many cells"),
        ('board,id,en\nroom,cup,"cup\nroom,space,x\n', "never closed"),
        ('board,id,en,it\nroom,space,x,y\nroom,cup,"cup,tazza\n', "Line 3 .* never closed"),
        ('board,id,en,it\nroom,cup,"cup,tazza', "Line 2 .* never closed"),
        (b"board,id,de\nroom,cup,M\x81he\n", "CSV UTF-8"),
        (b"board,id,de\nroom,cup,M\x81he\n\n", "CSV UTF-8"),
        ("board,id,part_of\nroom,cup,shelf", "Line 2 .* 'shelf'"),
        ("board,id,en\nroom,cup,a\nroom,cup,b", "disagrees"),
        ("board,id,part_of\nroom,cup,-odd", "part of itself"),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(PackError, match=cause):
        read(text)
