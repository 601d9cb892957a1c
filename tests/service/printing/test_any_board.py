"""Printing boards that are not a set of the kit's, and the team marks on them."""

import cv2
import numpy as np
import pypdfium2
import pytest
from typer.testing import CliRunner

from annotations import Board, Item
from service.cli import app
from service.home import Home
from service.library import Library
from service.printing.booklet import booklet
from service.printing.choosing import select
from service.printing.order import Order
from vision import encode_jpeg
from vision.simulate import Conditions, Layout, busy_picture, simulate

SPACES = [((x, 40), (x + 200, 40), (x + 200, 240), (x, 240)) for x in (40, 300, 560)]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    library = Library(Home(folder / "home"), folder / "pack", create=True)
    framed = cv2.copyMakeBorder(
        busy_picture(1, (1040, 720)), *[40] * 4, cv2.BORDER_CONSTANT, value=(200, 90, 30)
    )
    pictures = {"framed": framed, "bare": busy_picture(2, (1120, 800)), "tall": busy_picture(3, (760, 1100))}
    for board_id, pixels in pictures.items():
        board = Board(id=board_id, picture=f"{board_id}.jpg", size=pixels.shape[1::-1], credit="By a friend")
        library.own.save(board, encode_jpeg(pixels))
    spaces = tuple(Item(id=f"space-{n}", region=(ring,)) for n, ring in enumerate(SPACES))
    lotto = Board(id="lotto", kind="lotto", picture="lotto.jpg", size=(800, 280), items=spaces)
    library.own.save(lotto, encode_jpeg(busy_picture(4, (800, 280))))
    return library


def pages_of(library, *boards, **choices):
    order = Order.of(boards=boards, **choices)
    return pypdfium2.PdfDocument(booklet(select(library, order), order).pdf)


def inked(page):
    return np.ascontiguousarray(page.render(scale=1.7).to_numpy()[..., :3])


def read(library, sheets, **conditions):
    photo = simulate([Layout(sheet) for sheet in sheets], Conditions(**conditions)).photo
    return [(each.board, each.border, each.mark) for each in library.reader.read(photo)]


@pytest.mark.parametrize(("board", "turn"), [("framed", 175), ("bare", -5), ("tall", 88)])
def test_a_copy_is_known_by_its_colour_and_its_mark(library, board, turn):
    pages = pages_of(library, board, players=6)
    assert read(library, [inked(pages[5])], turn=turn) == [(board, "yellow", 6)]


def test_teams_of_one_colour_are_told_apart_in_one_photo(library):
    pages = pages_of(library, "framed", players=6)
    seen = read(library, [inked(pages[n]) for n in (4, 1, 0, 5)], size=(2400, 1800))
    assert sorted(seen) == [
        ("framed", colour, n) for colour, n in (("red", 1), ("red", 5), ("yellow", 2), ("yellow", 6))
    ]


def test_one_mark_is_enough_and_two_that_differ_are_none(library):
    pages = pages_of(library, "framed", players=6)
    sheet, other = inked(pages[4]), inked(pages[0])
    corner = np.s_[-125:, :200]
    sheet[corner] = 255
    assert read(library, [sheet]) == [("framed", "red", 5)]
    sheet[corner] = other[corner]
    assert read(library, [sheet]) == [("framed", "red", None)]


def test_up_to_four_players_need_no_mark(library):
    assert read(library, [inked(pages_of(library, "framed")[2])]) == [("framed", "green", None)]


def test_a_page_bears_its_own_pictures_credit(library):
    text = pages_of(library, "bare")[0].get_textpage().get_text_range()
    assert "By a friend" in text
    assert "OpenMoji" not in text


def test_an_own_lotto_gets_cards_the_size_of_its_spaces(library):
    board, cards = pages_of(library, "lotto")

    def widths(page):
        bounds = (each.get_bounds() for each in page.get_objects(max_depth=1) if each.type in (3, 5))
        return [right - left for left, _, right, _ in bounds]

    assert widths(cards) == pytest.approx([widths(board)[0] / 4] * 3, rel=0.01)


@pytest.mark.parametrize(
    ("options", "pages"),
    [
        (["--board", "bare", "tall", "--players", "3"], 7),
        (["--board", "bare", "--board", "bare", "--extras"], 9),
    ],
)
def test_the_command_prints_the_boards_of_a_pack(library, tmp_path, options, pages):
    out = tmp_path / "class.pdf"
    CliRunner().invoke(app, ["print", *options, "--pack", str(library.own.folder), "--out", str(out)])
    assert len(pypdfium2.PdfDocument(out.read_bytes())) == pages


def test_an_unknown_board_is_refused(library, refused):
    with refused("unknown_board"):
        pages_of(library, "bare", "nowhere")
