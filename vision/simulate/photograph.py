"""Laying boards on a table and photographing them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from vision.appearance.border import Border, find_border
from vision.imaging.geometry import Array, outline, project, resize, scaled_size, size_of
from vision.photos import Photo
from vision.sightings import Corners, Pixels, Point
from vision.simulate.camera import Camera, expose, wooden_table
from vision.simulate.pieces import Spot, draw_clutter, draw_hand, draw_token
from vision.simulate.setup import PAINTS, Conditions, Layout

BORDER = 0.03
GAP = 0.1  # between boards
PALM = 0.1  # half its width
GUTTER = 0.08  # how far out from the spine a page still bends
GUTTER_SHADE = 0.35  # the share of the light that is lost in it

_STEP = 16  # pixels between the points at which a curled board's shape is worked out


@dataclass(frozen=True)
class TokenTruth:
    colour: str
    board_xy: Point
    photo_xy: Point
    photo_radius: float


@dataclass(frozen=True)
class BoardTruth:
    corners: Corners
    tokens: tuple[TokenTruth, ...]
    """Without those that lie beside the board."""


@dataclass(frozen=True)
class Shot:
    pixels: Pixels = field(repr=False)
    boards: tuple[BoardTruth, ...]
    """In the order of the layouts."""

    @property
    def photo(self) -> Photo:
        return Photo.of(self.pixels)


@dataclass(frozen=True, eq=False)
class _Board:
    """A layout in its place on the table."""

    layout: Layout
    to_table: Array
    camera: Camera
    curl: float
    gutter: float

    @property
    def size(self) -> Array:
        return np.array(size_of(self.layout.picture))

    def see(self, board_xy: ArrayLike, lift: float = 0) -> Array:
        xy = np.asarray(board_xy, np.float64).reshape(-1, 2)
        x, y = np.clip(2 * xy / self.size - 1, -1.2, 1.2).T
        height = self.curl * (x * x + 0.3 * x * y) - self.gutter * self.depth(xy[:, 0])
        return self.camera.see(project(self.to_table, xy), height + lift)

    def depth(self, board_x: Array) -> Array:
        """From 0 on the open page to 1 in the gutter."""
        return np.asarray(np.exp(-np.abs(board_x / self.size[0] - 0.5) / GUTTER))

    def spot(self, board_xy: Point, unit: float, lamp: Array) -> Spot:
        step = unit * self.size.max()
        centre, *ends = self.see(np.add(board_xy, [(0, 0), (step, 0), (0, step)]))
        axes = (ends - centre).T
        return Spot(centre, axes, self.see(board_xy, unit)[0] - centre, axes @ lamp[:2], float(lamp[2]))


def simulate(layouts: Sequence[Layout], conditions: Conditions | None = None, *, seed: int = 0) -> Shot:
    """Photograph some boards. The same arguments always give the same photo."""
    conditions, rng = conditions or Conditions(), np.random.default_rng(seed)
    places = _arrange(layouts, rng)
    corners = [
        project(to, outline(size_of(layout.picture))) for to, layout in zip(places, layouts, strict=True)
    ]
    camera = Camera.framing(np.concatenate(corners or [outline((1, 1))]), conditions)
    boards = [
        _Board(layout, to, camera, conditions.curl, conditions.gutter)
        for to, layout in zip(places, layouts, strict=True)
    ]
    angle, length = rng.uniform(0, 2 * np.pi), rng.uniform(0.3, 1.2)
    lamp = np.array([length * np.cos(angle), length * np.sin(angle), rng.uniform(0.2, 0.6)])

    scene = wooden_table(conditions.size, rng)
    for board in boards:
        _draw_board(scene, board)
    truths = tuple(_draw_pieces(scene, board, lamp, rng) for board in boards)
    return Shot(np.asarray(expose(scene, conditions, rng), np.uint8), truths)


def _arrange(layouts: Sequence[Layout], rng: Generator) -> list[Array]:
    """For each board, the map from `board_xy` to the table: in rows, and never quite straight."""
    sizes = [np.array(size_of(layout.picture)) for layout in layouts]
    cell = np.max([size / size.max() for size in sizes] or [(1, 1)], axis=0) + GAP
    cell += 2 * max((layout.margin for layout in layouts), default=0)
    places = []
    for index, size in enumerate(sizes):
        row, column = divmod(index, math.ceil(math.sqrt(len(sizes))))
        place = cv2.getRotationMatrix2D(
            (size / 2).tolist(), rng.uniform(-3, 3) if index else 0, 1 / size.max()
        )
        place[:, 2] += cell * (column, row) - size / 2
        places.append(np.vstack([place, (0, 0, 1)]))
    return places


def _draw_board(scene: Array, board: _Board) -> None:
    layout, size = board.layout, board.size
    quad = board.see(
        (outline(size_of(layout.picture)) + 0.5 - size / 2) * (1.06 + 4 * layout.margin) + size / 2
    )
    left, top = np.clip(quad.min(axis=0), 0, size_of(scene)).astype(int)
    right, bottom = np.clip(quad.max(axis=0), 0, size_of(scene)).astype(int)
    if right <= left or bottom <= top:
        return
    print_ = _print(
        layout, min(size.max(), 1.1 * np.linalg.norm(quad - np.roll(quad, 1, axis=0), axis=1).max())
    )
    if board.gutter:
        shade = 1 - GUTTER_SHADE * board.depth(np.linspace(0, size[0], print_.shape[1])) ** 2
        print_ = (print_ * shade[:, None]).astype(np.uint8)
    margin = round(layout.margin * max(print_.shape))
    paper = cv2.copyMakeBorder(
        print_, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=PAINTS["white"]
    )

    rows, columns = (bottom - top) // _STEP + 3, (right - left) // _STEP + 3
    pixels = (np.indices((rows, columns))[::-1].reshape(2, -1).T - 0.5) * _STEP - 0.5 + (left, top)
    to_board = np.linalg.inv(board.camera.homography @ board.to_table)
    xy = flat = project(to_board, pixels)
    for _ in range(4):  # where on the curled board does each pixel's ray land?
        xy = xy + flat - project(to_board, board.see(xy))
    coarse = (xy * size_of(print_) / size - 0.5 + margin).astype(np.float32).reshape(rows, columns, 2)
    fine = cv2.resize(coarse, None, fx=_STEP, fy=_STEP)[_STEP:, _STEP:][: bottom - top, : right - left]
    x, y = cv2.split(fine)
    seen = cv2.remap(paper, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.remap(np.ones(paper.shape[:2], np.float32), x, y, cv2.INTER_LINEAR)
    table = scene[top:bottom, left:right]
    table[:] = cv2.blendLinear(seen, table.copy(), cover, 1 - cover)


def _print(layout: Layout, longest: float) -> Array:
    print_ = resize(layout.picture, scaled_size(size_of(layout.picture), longest))
    if layout.border is None:
        return print_
    paint = np.array(PAINTS[layout.border] if isinstance(layout.border, str) else layout.border, np.float64)
    if border := find_border(print_):
        return border.repaint(print_, paint)
    return Border(0, round(BORDER * longest)).paint(print_, paint)


def _draw_pieces(scene: Array, board: _Board, lamp: Array, rng: Generator) -> BoardTruth:
    layout, truths = board.layout, []
    for thing in layout.clutter:
        draw_clutter(scene, board.spot(thing.board_xy, thing.size / 2, lamp), thing.kind, rng)
    for token in layout.tokens:
        spot = board.spot(token.board_xy, token.size / 2, lamp)
        draw_token(scene, spot, token.paint or PAINTS[token.colour], token.finish, rng)
        if (np.abs(token.board_xy - board.size / 2) < board.size / 2).all():
            radius = float(np.linalg.norm(spot.axes, axis=0).mean())
            truths.append(TokenTruth(token.colour, token.board_xy, _photo_xy(spot.centre), radius))
    if layout.hand:
        x, y = board.size / 2 - layout.hand
        draw_hand(scene, board.spot(layout.hand, PALM, lamp).turned(math.atan2(y, x)), rng)
    a, b, c, d = map(_photo_xy, board.see(outline(size_of(layout.picture)) + 0.5))
    return BoardTruth((a, b, c, d), tuple(truths))


def _photo_xy(pixel: Array) -> Point:
    return float(pixel[0] + 0.5), float(pixel[1] + 0.5)
