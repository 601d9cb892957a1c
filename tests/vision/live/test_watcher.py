import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.service.lesson import layout
from tests.service.table import picture
from vision import Photo, Reader
from vision.live import Watcher
from vision.simulate import Conditions, simulate
from vision.simulate.camera import wooden_table
from vision.simulate.lesson import Lesson
from vision.simulate.lotto import Box, Table, invented_set

SIZE = (960, 720)
OVERHEAD = Conditions(size=SIZE, fill=0.75, tilt=6, noise=0)
DESK = wooden_table(SIZE, np.random.default_rng(0))


def shot(*layouts):
    return simulate(layouts, OVERHEAD).pixels


def shifted(pixels, x, y=0):
    return cv2.warpAffine(pixels, np.float32([[1, 0, x], [0, 1, y]]), SIZE, borderMode=cv2.BORDER_REPLICATE)


class Camera:
    """Shows a watcher one picture after another, at ten frames a second, and keeps what it reports."""

    def __init__(self, reader, **options):
        self.watcher, self.frames = Watcher(reader, **options), 0
        self.boards, self.cards = [], []

    def show(self, pixels, seconds=0.7):
        for _ in range(round(10 * seconds)):
            self.glimpse = self.watcher.see(Photo.of(pixels), self.frames / 10)
            self.frames += 1
            self.boards += self.glimpse.new_boards
            self.cards += self.glimpse.new_cards
        return self

    @property
    def counts(self):
        return [len(board.tokens) for board in self.boards]


@pytest.fixture(scope="module")
def reader(reader_with):
    return reader_with({"room": picture(1)})


@pytest.fixture
def camera(reader):
    return Camera(reader)


@pytest.fixture(scope="module")
def two():
    return shot(layout("red", "apple", "ball"))


@pytest.fixture(scope="module")
def three():
    return shot(layout("red", "apple", "ball", "bed"))


def test_a_board_is_reported_once_and_again_when_a_token_comes_or_goes(camera, two, three):
    assert camera.show(two, 2).show(three).show(two).counts == [2, 3, 2]


def test_nothing_is_reported_under_a_hand_nor_when_it_leaves_all_as_it_was(camera, two):
    held = shot(layout("red", "apple", "ball", hand=(330, 330)))
    assert camera.show(held, 2).counts == []
    assert [board.result for board in camera.glimpse.boards] == [None]
    assert camera.show(two).show(held).show(two).counts == [2]


def with_fingers(pixels, corners):
    """Two that reach just past the border, from the near side."""
    pixels = pixels.copy()
    for share in (0.45, 0.52):
        x, y = np.rint(np.add(corners[3], share * np.subtract(corners[2], corners[3]))).astype(int).tolist()
        cv2.line(pixels, (x, y - 35), (x + 30, SIZE[1]), (110, 140, 200), 32, cv2.LINE_AA)
    return pixels


def test_fingertips_on_the_edge_are_waited_for_but_not_for_ever(reader, camera, two, three):
    corners = reader.read(Photo.of(two))[0].corners
    assert camera.show(with_fingers(two, corners), 2).counts == []
    assert camera.show(two).counts == [2]
    camera.show(with_fingers(three, corners), 4)
    assert [board.status for board in camera.boards] == ["clear", "doubtful"]
    assert camera.show(three).counts[-1] == 3


def test_restless_light_and_noise_are_not_even_movement(camera, two):
    camera.show(two)
    rng = np.random.default_rng(0)
    for _ in range(15):
        bands = 1 + 0.08 * np.sin(np.linspace(0, 18, SIZE[1]) + rng.uniform(0, 7))[:, None, None]
        lit = two * bands * rng.uniform(0.6, 1.3) * rng.uniform(0.93, 1.07, 3) + rng.normal(0, 6, two.shape)
        assert camera.show(np.clip(lit, 0, 255).astype(np.uint8), 0.1).glimpse.boards[0].settled
    assert camera.counts == [2]


def test_a_reading_that_wavers_while_the_picture_does_not_is_no_news(reader, camera, three, monkeypatch):
    read = reader.read
    camera.show(three)
    monkeypatch.setattr(reader, "read", lambda photo: [replace(s, tokens=s.tokens[1:]) for s in read(photo)])
    assert camera.show(shifted(three, 30)).counts == [3]


def test_another_teams_mark_makes_another_board_but_a_hidden_mark_does_not(reader, camera, two, monkeypatch):
    read = reader.read
    for shift, mark in enumerate([1, None, 5]):
        monkeypatch.setattr(
            reader, "read", lambda photo, mark=mark: [replace(s, mark=mark) for s in read(photo)]
        )
        camera.show(shifted(two, 30 * shift))
    assert ([board.mark for board in camera.boards], camera.glimpse.boards[0].revises) == ([1, 5], None)


@pytest.mark.parametrize("between", [np.full_like(DESK, 8), cv2.blur(DESK, (9, 9))], ids=["dark", "a head"])
def test_a_board_that_was_hidden_is_the_same_board(camera, two, between):
    camera.show(two).show(between, 1 if between.mean() < 20 else 0.2)
    assert camera.show(two).counts == [2]


def test_marks_follow_a_board_that_slides_or_jumps(camera, two):
    start = np.array(camera.show(two).glimpse.boards[0].corners)
    for offset in [(8, 0), (25, 10), (60, 30), (-70, -40)]:
        [board] = camera.show(shifted(two, *offset), 0.1).glimpse.boards
        assert max(map(math.dist, board.corners, start + offset)) < 4
    assert camera.show(shifted(two, -70, -40)).counts == [2]


def test_an_identical_copy_is_a_new_board(reader, camera, two):
    watcher, copy = Watcher(reader), layout("red", "apple", "ball")
    frames = Lesson([copy, copy], size=(960, 540)).frames(10)
    assert sum(len(watcher.see(frame.photo, frame.at).new) for frame in frames) == 2
    assert camera.show(two).show(DESK).show(two).counts == [2, 2]


def test_a_board_that_stops_half_way_in_is_not_scored_yet(camera, three):
    assert camera.show(shifted(three, -380)).counts == []
    assert camera.show(three).counts == [3]


def test_a_fidget_beside_the_board_holds_nothing_up(camera, two, three):
    for frame in range(35):
        pixels = (two if frame < 28 else three).copy()
        cv2.circle(pixels, (20, 100 + 70 * (frame % 7)), 45, (90, 120, 190), cv2.FILLED)
        camera.show(pixels, 0.1)
    assert camera.counts == [2, 3]


def test_of_two_copies_in_view_only_the_changed_one_is_reported(reader):
    def both(*more):
        boards = layout("red", "apple"), layout("blue", "ball", *more)
        return simulate(boards, replace(OVERHEAD, size=(1600, 700), fill=0.92)).pixels

    camera = Camera(reader).show(both()).show(both("bed"))
    assert [(board.border, len(board.tokens)) for board in camera.boards] == [
        ("red", 1),
        ("blue", 1),
        ("blue", 2),
    ]


def test_another_size_or_clock_brings_no_second_result(camera, two):
    camera.show(two).show(np.ascontiguousarray(two[40:-40]))
    camera.frames = 0
    assert camera.show(two).counts == [2]


def test_lotto_boards_and_loose_cards_come_once_each(tmp_path):
    box = Box(invented_set(tmp_path))
    camera = Camera(Reader(list(box.pictures.values()), cache=tmp_path), lotto=box.pictures)
    first = {"space-1": ("board-1", "space-1")}
    second = first | {"space-5": ("board-1", "space-5")}
    for cards in (first, second):
        pixels = box.photograph(Table({"board-1": cards}, turned=0), OVERHEAD).pixels
        camera.show(pixels).show(shifted(pixels, 25))
    assert [{card.space: card.belongs_to for card in each.cards} for each in camera.boards] == [first, second]

    other = box.photograph(Table({"board-2": {}}), OVERHEAD).pixels
    assert [board.seen.board for board in camera.show(other).glimpse.boards] == ["board-2"]

    loose = box.photograph(Table(loose=[("board-2", "space-3")]), replace(OVERHEAD, fill=0.6)).pixels
    [before] = camera.show(loose).glimpse.cards
    [after] = camera.show(shifted(loose, 25), 0.1).glimpse.cards
    assert after.corners[0][0] - before.corners[0][0] == pytest.approx(25, abs=4)
    assert [card.belongs_to for card in camera.show(shifted(loose, 25)).cards] == [("board-2", "space-3")]
