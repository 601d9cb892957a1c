"""Sheets and lotto sets from words."""

from itertools import combinations
from random import Random

import pypdfium2
import pytest
import shapely
from typer.testing import CliRunner

from annotations import Pack
from annotations.kit.audit import span
from annotations.kit.canvas import TOKEN
from annotations.kit.sheets.decoys import decoys_for
from annotations.vocabulary import vocabulary
from benchmarks.lotto import PAPER, kit_box
from service.cli import app
from service.games.lotto.dealing import NewLottoGame, set_up
from service.games.lotto.photos import card_shown
from service.home import Home
from service.lessons.making import make_boards
from service.lessons.survey import drawable
from service.library import Library
from service.printing.booklet import booklet
from service.printing.choosing import select
from service.printing.order import Order
from service.rules.lotto import card_id, start
from vision import Reader, load_picture
from vision.simulate import Conditions, Counter, Layout, simulate
from vision.simulate.lotto import Table

WORDS = ["cat", "ships", "bus", "sun", "couch", "fox", "fish", "sock", "apple", "house"]
CROWD = """lion tiger elephant giraffe zebra monkey bear panda camel kangaroo snake crocodile parrot penguin
    owl wolf fox deer rabbit mouse cow horse sheep goat duck bee ant spider snail whale shark fish crab bat
    eagle swan hippo rhino koala hedgehog"""


def empty_library(folder):
    return Library(Home(folder / "home"), folder / "pack", create=True)


@pytest.fixture
def library(tmp_path):
    return empty_library(tmp_path)


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Two sheets of the same words."""
    library = empty_library(tmp_path_factory.mktemp("twins"))
    for board_id in ("one", "two"):
        make_boards(library, board_id, WORDS, "en")
    return library


def test_a_sheet_holds_each_word_once_among_many_decoys(twins):
    board = twins.board("one")
    sought = [item for meaning in board.sought for item in board.items if item.meaning == meaning]
    assert [item.name_in("en") for item in sought] == [word.replace("ships", "ship") for word in WORDS]
    assert len({item.meaning for item in board.items}) > 60
    assert board.complete
    assert all(len(item.names) == 6 and item.labels for item in board.items)
    assert min(map(span, sought)) > TOKEN
    outlines = [shapely.MultiPoint(item.region[0]).convex_hull for item in sought]
    assert not any(one.intersects(other) for one, other in combinations(outlines, 2))


def test_the_camera_finds_the_words_and_tells_sheets_of_the_same_words_apart(twins):
    board, regions = twins.board("two"), twins.regions("two")
    places = [regions.middle_of(board.item(meaning)) for meaning in board.sought]
    layout = Layout(
        load_picture(twins.picture_file("two")), tuple(Counter("red", xy) for xy in places), "red"
    )
    photo = simulate([layout], Conditions()).photo

    [seen] = twins.reader.read(photo)
    marked = {regions.at(token.place.board_xy, 1).meant[0].meaning for token in seen.tokens}
    assert (seen.board, seen.border, marked) == ("two", "red", set(board.sought))
    only_the_other = Reader([twins.reader.reference("one").picture], cache=twins.home.cache)
    assert only_the_other.read(photo) == []


@pytest.mark.parametrize(("word", "unfair"), [("bird", "owl"), ("hat", "top-hat"), ("ball", "football")])
def test_no_decoy_could_be_taken_for_a_word(word, unfair):
    assert unfair in {entry.id for entry in decoys_for([], Random(0))}
    assert unfair not in {entry.id for entry in decoys_for([vocabulary().get(word)], Random(0))}


def test_the_words_are_printed_in_their_own_language(twins):
    order = Order.of(boards=["one"], players=1, language="es")
    sheet, answers, _ = pypdfium2.PdfDocument(booklet(select(twins, order), order).pdf)
    assert "Rojo Busca: cat ship bus" in " ".join(sheet.get_textpage().get_text_range().split())
    assert "couch" in answers.get_textpage().get_text_range()


def test_one_drawing_stands_for_one_word():
    assert list(drawable(["sheep", "lamb", "table"], "en")) == ["sheep"]


def test_the_longest_list_fits(library):
    [board] = make_boards(library, "zoo", CROWD.split(), "en").boards
    assert len(board.sought) == 40
    assert set(board.sought) <= {item.meaning for item in board.items}


def test_where_parts_are_sought_a_token_on_a_decoy_is_a_question(library):
    assert not make_boards(library, "face", ["Ohr", "Nase"], "de").boards[0].complete


@pytest.mark.parametrize(
    ("board_id", "words", "code"),
    [
        ("x", ["table", "zorb"], "no_drawings"),
        ("x", [*CROWD.split(), "cat"], "too_many_words"),
        ("a/b", ["cat"], "bad_id"),
        (" ", ["cat"], "bad_id"),
    ],
)
def test_what_cannot_be_made_is_refused(library, refused, board_id, words, code):
    with refused(code):
        make_boards(library, board_id, words, "en", lotto=True)
    assert library.boards == {}


def test_a_game_takes_a_card_that_two_sets_share_for_its_own(library):
    for board_id in ("first", "second"):
        make_boards(library, board_id, WORDS, "en", lotto=True)
    box = kit_box(library.own)
    for name in ("first", "second"):
        players = [{"boards": [name]}, {"boards": [f"{name}-2"]}]
        state = start(set_up(library, NewLottoGame(game="caller", players=players)))
        [card] = [(each.board, "cat") for each in state.setup.cards if each.name == "cat"]
        photo = box.photograph(Table(loose=[card], thickness=PAPER), Conditions(size=(1000, 750)))
        assert card_shown(library, photo, state).card == card_id(*card)


def test_a_lotto_set_deals_every_word_once_and_is_replaced_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(words, *options):
        (tmp_path / "w.txt").write_text("\n".join(words), encoding="utf-8")
        arguments = ["boards", "make", "zoo", "--words", "w.txt", "--lotto", "--pack", "pack", *options]
        return CliRunner().invoke(app, arguments), Pack.open(tmp_path / "pack").boards

    words = CROWD.split()[:22]
    result, boards = make([*words, "table"])
    fronts = [board for board in boards.values() if not board.outline_of]
    cards = [item.meaning for board in fronts for item in board.items]
    assert "No drawing for: table." in result.output
    assert (len(fronts), len(boards), len(cards), len(set(cards))) == (4, 8, 24, 24)
    assert set(words) < set(cards)

    result, kept = make(words[:5])
    assert (result.exception.code, kept) == ("id_in_use", boards)
    assert sorted(make(words[:5], "--replace")[1]) == ["zoo", "zoo-2", "zoo-2-outline", "zoo-outline"]
