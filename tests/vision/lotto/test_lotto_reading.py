import math

import cv2
import numpy as np
import pytest

from benchmarks.lotto import PAPER, kit_box, measure
from vision import KnownPicture, Photo, PhotoError, Reader, Status, Trouble, encode_jpeg, load_picture
from vision.simulate import Conditions, Layout, busy_picture, simulate
from vision.simulate.lotto import Box, Table, any_conditions, invented_set

SPACES = [f"space-{number}" for number in range(1, 10)]
SOME = {
    "space-1": ("board-1", "space-1"),
    "space-2": ("board-2", "space-7"),
    "space-5": ("board-1", "space-5"),
    "space-9": ("board-1", "space-3"),
}
FULL = {space: ("board-1", space) for space in SPACES}


def cards_on(sightings):
    return {each.board: {card.space: card.belongs_to for card in each.cards} for each in sightings}


def troubles(sighting):
    return {doubt.trouble for doubt in sighting.doubts}


@pytest.fixture(scope="module")
def printed(kit):
    return kit_box(kit)


@pytest.fixture(scope="module")
def kit_reader(printed, tmp_path_factory):
    return Reader(list(printed.pictures.values()), cache=tmp_path_factory.mktemp("cache"))


@pytest.mark.parametrize("cards", [{}, SOME, FULL], ids=["empty", "some", "full"])
@pytest.mark.parametrize(
    "conditions",
    [Conditions(), Conditions(turn=130, tilt=35, shadow=0.4, warmth=0.7), Conditions(mirrored=True, turn=80)],
    ids=["good", "steep and shaded", "mirrored"],
)
def test_each_space_is_empty_right_or_wrong(bought, bought_reader, cards, conditions):
    table = Table({"board-1": cards})
    (sighting,) = bought_reader.read(bought.photograph(table, conditions))
    assert cards_on([sighting]) == table.boards
    if cards:
        assert len(sighting.doubts) <= (2 if conditions.shadow else 0)


def test_two_boards_in_one_photo(bought, bought_reader):
    table = Table({"board-1": SOME, "board-3": {"space-4": ("board-3", "space-4")}})
    assert cards_on(bought_reader.read(bought.photograph(table))) == table.boards


def test_a_board_full_of_turned_cards_keeps_its_own_corners(bought, bought_reader):
    empty, full = (
        bought_reader.read(bought.photograph(Table({"board-1": cards}, turned=1), Conditions(turn=200)))[0]
        for cards in ({}, FULL)
    )
    assert cards_on([full]) == {"board-1": FULL}
    assert max(map(math.dist, empty.corners, full.corners)) < 20


def test_corners_and_places_are_in_full_size_pixels(bought, bought_reader):
    shot = simulate([Layout(load_picture(bought.pictures["board-2"].file))], Conditions(turn=95))
    (sighting,) = bought_reader.read(Photo(shot.pixels, (3200, 2400)))
    assert np.abs(np.array(sighting.corners) - 2 * np.array(shot.boards[0].corners)).max() < 12


def test_a_board_with_no_card_in_its_place_is_told_by_its_frame_and_doubted(bought, bought_reader):
    table = Table({"board-2": {space: ("board-3", space) for space in SPACES[::-1]}})
    sightings = bought_reader.read(bought.photograph(table, seed=1))
    assert [each.status for each in sightings] == [Status.DOUBTFUL]


def test_a_right_card_that_barely_shows_is_a_doubt(bought, bought_reader):
    """From a card that no camera could see to one that any could, the space is never taken for empty."""
    verdicts = []
    for askew in (0, 0.3, 0.35, 0.4, 0.8):
        table = Table({"board-1": {"space-5": ("board-1", "space-5")}}, askew=askew, turned=0, thickness=0)
        (sighting,) = bought_reader.read(bought.photograph(table, Conditions(size=(1200, 900))))
        asked = (420, 420) in [doubt.place.board_xy for doubt in sighting.doubts]
        verdicts.append("doubt" if asked else "card" if sighting.cards else "empty")
    assert list(dict.fromkeys(verdicts)) == ["doubt", "card"]


@pytest.mark.parametrize("cards", [{}, SOME, FULL], ids=["empty", "some", "full"])
def test_where_thin_cards_may_lie_exactly_every_bare_space_is_asked_about(bought, bought_reader, cards):
    table = Table({"board-1": cards}, askew=0, thickness=PAPER)
    (sighting,) = bought_reader.read(bought.photograph(table))
    seen, asked = ({each.place.board_xy for each in found} for found in (sighting.cards, sighting.doubts))
    assert len(seen | asked) == 9
    assert cards_on([sighting])["board-1"].items() <= cards.items()


def test_in_a_blurred_photo_no_space_of_a_bought_set_is_surely_empty(bought, bought_reader):
    table = Table({"board-1": {"space-2": SOME["space-2"]}})
    (sighting,) = bought_reader.read(bought.photograph(table, Conditions(blur=5)))
    assert len(sighting.doubts) >= 8


def test_a_face_down_card_on_a_space_is_a_doubt_at_that_space(bought, bought_reader):
    (sighting,) = bought_reader.read(bought.photograph(Table({"board-1": {"space-1": None}})))
    assert (cards_on([sighting]), sighting.status) == ({"board-1": {"space-1": None}}, Status.DOUBTFUL)
    assert [doubt.place.board_xy for doubt in sighting.doubts] == [(150, 150)]


@pytest.mark.parametrize("seed", range(3))
def test_a_hand_is_noticed(bought, bought_reader, seed):
    (sighting,) = bought_reader.read(bought.photograph(Table({"board-1": SOME}, hand=True), seed=seed))
    assert sighting.status is Status.COVERED


def test_a_board_that_is_cut_off_is_doubted(bought, bought_reader):
    pixels = bought.photograph(Table({"board-1": FULL})).pixels
    (sighting,) = bought_reader.read(Photo.of(np.ascontiguousarray(pixels[:, :1050])))
    assert Trouble.CUT_OFF in troubles(sighting)


def test_loose_cards_are_named_and_face_down_ones_ignored(bought, bought_reader):
    loose = [("board-2", "space-1"), None, ("board-3", "space-8")]
    photo = bought.photograph(Table({"board-1": SOME}, loose), seed=1)
    cards = bought_reader.loose_cards(photo, bought_reader.read(photo))
    assert sorted(card.belongs_to for card in cards) == sorted(filter(None, loose))


def test_one_childs_cards_set_out_in_rows_are_no_board(bought, bought_reader):
    photo = bought.photograph(Table(loose=list(FULL.values())), seed=1)
    assert bought_reader.read(photo) == []
    assert {card.belongs_to for card in bought_reader.loose_cards(photo)} == set(FULL.values())


@pytest.mark.parametrize("seed", range(3))
def test_a_card_held_up_with_a_thumb_on_it_in_front_of_a_busy_room(printed, kit_reader, seed):
    room, card = cv2.GaussianBlur(busy_picture(seed), (0, 0), 3), list(printed.cards)[17 * seed]
    room[150:650, 300:800] = cv2.resize(printed.cards[card], (500, 500))
    cv2.ellipse(room, (480 + 150 * seed, 720), (60, 140), 10, 0, 360, (140, 165, 220), -1)
    photo = simulate([Layout(room)], Conditions(fill=1.2, tilt=25, turn=20), seed=seed).photo
    assert [each.belongs_to for each in kit_reader.loose_cards(photo)] == [card]


def test_nothing_is_found_in_other_pictures(bought_reader, tmp_path):
    stranger = Box(invented_set(tmp_path, boards=1, seed=9))
    photos = [
        stranger.photograph(Table({"board-1": SOME | {"space-2": None}}, [("board-1", "space-4")])),
        simulate([Layout(busy_picture(3))]).photo,
        Photo.of(np.zeros((3, 2, 3), np.uint8)),
    ]
    assert [(bought_reader.read(photo), bought_reader.loose_cards(photo)) for photo in photos] == [
        ([], [])
    ] * 3


def test_pictures_that_fill_their_cards(tmp_path):
    box = Box(invented_set(tmp_path, boards=2, grid=(3, 2), busy=True))
    table = Table({"board-2": {"space-1": ("board-2", "space-1"), "space-6": ("board-1", "space-2")}})
    assert (
        cards_on(Reader(list(box.pictures.values()), cache=tmp_path).read(box.photograph(table)))
        == table.boards
    )


def test_corners_placed_by_hand(bought, bought_reader):
    photo = bought.photograph(Table({"board-1": SOME}))
    rough = tuple((x + 9, y - 7) for x, y in bought_reader.read(photo)[0].corners)
    assert cards_on([bought_reader.read_at(photo, "board-1", rough)]) == {"board-1": SOME}
    with pytest.raises(PhotoError, match="corners"):
        bought_reader.read_at(photo, "board-1", ((0, 0), (9, 9), (9, 0), (0, 9)))


def test_a_finding_board_alone_opens_no_lotto_picture(bought, tmp_path):
    (tmp_path / "park.jpg").write_bytes(encode_jpeg(busy_picture(1)))
    unreadable = KnownPicture("gone", tmp_path / "gone.jpg", bought.pictures["board-1"].spaces)
    reader = Reader([KnownPicture("park", tmp_path / "park.jpg"), unreadable], cache=tmp_path)
    assert [each.board for each in reader.read(simulate([Layout(busy_picture(1))]).photo)] == ["park"]


@pytest.mark.parametrize("side", ["lotto-farm", "lotto-farm-outline"])
@pytest.mark.parametrize("covered", [slice(0, 9, 2), slice(9)], ids=["some", "full"])
def test_the_kits_thin_cards_show_however_neatly_they_lie(printed, kit_reader, side, covered):
    spaces = printed.pictures[side].spaces[covered]
    table = Table(
        {side: {each.id: ("lotto-farm", each.id) for each in spaces}}, askew=0, turned=0, thickness=0
    )
    (sighting,) = kit_reader.read(printed.photograph(table))
    assert (cards_on([sighting]), sighting.status) == (table.boards, Status.CLEAR)


def test_a_sample_of_the_kits_benchmark(printed, tmp_path):
    assert "photos 5, exact 5," in measure(printed, range(10, 15), PAPER, tmp_path)


def test_the_edge_of_a_shadow_along_a_space_is_no_sure_card(tmp_path):
    box, seed = Box(invented_set(tmp_path, boards=4, grid=(3, 2), busy=True, seed=3000)), 3031
    table = box.deal(seed, thickness=0.025)
    photo = box.photograph(table, any_conditions(seed), seed=seed)
    sightings = Reader(list(box.pictures.values()), cache=tmp_path).read(photo)
    assert {each.board for each in sightings} == set(table.boards)
    for each in sightings:
        seen = {card.space: card.belongs_to for card in each.cards}
        assert seen == table.boards[each.board] or each.status is Status.DOUBTFUL
