"""Seeded photos of lotto boards and cards. A table is drawn from above, then photographed as a whole."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from vision.imaging.geometry import Array, Floats, box, resize, scaled_size, size_of, smooth
from vision.imaging.quads import cut, grown, homography_between, side_of
from vision.lotto.deck import bounds
from vision.photos import Photo, encode_jpeg, load_photo, load_picture
from vision.sightings import KnownPicture, Pixels, Space
from vision.simulate import Conditions, Layout, busy_picture, simulate
from vision.simulate.art import draw_shape
from vision.simulate.camera import wooden_table

CardId = tuple[str, str]

_SIDE = 170  # pixels across a space on the drawn table
_FRAMES = ((60, 60, 205), (50, 195, 240), (80, 160, 60), (190, 110, 40), (160, 70, 140), (60, 130, 235))


@dataclass(frozen=True)
class Table:
    """What to lay out, which is also the truth about the photo."""

    boards: Mapping[str, Mapping[str, CardId | None]] = field(default_factory=dict)
    """For each board, the card on each covered space. None lies face down."""
    loose: Sequence[CardId | None] = ()
    askew: float = 1
    """At 1, a card is off by up to 6% of its side and 6 degrees."""
    turned: float = 0.25
    """The share of cards that lie on their side or upside down."""
    thickness: float = 0.025
    """Of a card, as a share of its side."""
    hand: bool = False


class Box:
    """A set of boards. Its cards are copies of the spaces, unless `cards` has prints that are `larger`."""

    def __init__(
        self,
        pictures: Sequence[KnownPicture],
        cards: Mapping[CardId, Pixels] | None = None,
        larger: float = 1,
    ) -> None:
        self.pictures = {picture.id: picture for picture in pictures}
        self._larger = larger
        self._prints: dict[str, Array] = {}
        self._spaces: dict[CardId, Floats] = {}
        self.cards: dict[CardId, Array] = dict(cards or {})
        for picture in pictures:
            pixels = load_picture(picture.file)
            quads = [bounds(space) for space in picture.spaces]
            scale = _SIDE / side_of(quads[0])
            self._prints[picture.id] = resize(pixels, scaled_size(size_of(pixels), scale * max(pixels.shape)))
            for space, quad in zip(picture.spaces, quads, strict=True):
                self._spaces[picture.id, space.id] = quad * scale - 0.5
                if picture.outline_of is None:
                    self.cards.setdefault((picture.id, space.id), cut(pixels, quad - 0.5, _SIDE))

    def deal(self, seed: int, *, thickness: float) -> Table:
        """One board, two, a full one, or loose cards with or without a board. One card in six is wrong."""
        rng, kind = np.random.default_rng(seed), seed % 5
        pile = [list(self.cards)[index] for index in rng.permutation(len(self.cards))]
        boards: dict[str, dict[str, CardId | None]] = {}
        sides = {
            each.outline_of or each.id: each for each in rng.permutation(np.array([*self.pictures.values()]))
        }
        for owner, picture in list(sides.items())[: (1, 2, 1, 1, 0)[kind]]:
            covered = 1 if kind == 2 else rng.uniform(0.1, 0.9)
            boards[picture.id] = {}
            for space in (space.id for space in picture.spaces if rng.random() < covered):
                card = (owner, space) if (owner, space) in pile and rng.random() > 1 / 6 else pile[0]
                boards[picture.id][space] = pile.pop(pile.index(card))
        loose = [*pile[: rng.integers(1, 4 if kind == 3 else 10)], None] if kind >= 3 else []
        return Table(boards, loose, thickness=thickness)

    def photograph(self, table: Table, conditions: Conditions | None = None, *, seed: int = 0) -> Photo:
        rng, gap = np.random.default_rng(seed), _SIDE // 3
        prints = [self._prints[board] for board in table.boards]
        lefts = np.cumsum([gap, *(each.shape[1] + gap for each in prints)])
        pitch = round(_SIDE * self._larger * 1.6)
        rows = min(3, math.ceil(math.sqrt(len(table.loose)))) or 1
        height = max([rows * pitch, *(each.shape[0] for each in prints)]) + 2 * gap
        width = int(lefts[-1]) + math.ceil(len(table.loose) / rows) * pitch + gap // 2
        scene = _cloth((width, height), rng)
        shadow, side = (
            _direction(rng) * table.thickness * _SIDE * reach for reach in (rng.uniform(0.4, 1.3), 0.4)
        )
        for (board, cards), print_, left in zip(table.boards.items(), prints, lefts, strict=False):
            _lay(
                scene,
                print_,
                box(0, 0, *size_of(print_)) + np.array([left, gap], np.float32) - 0.5,
                shadow,
                side,
            )
            for space, card in cards.items():
                quad = grown(self._spaces[board, space], self._larger) + np.array([left, gap], np.float32)
                quad = _nudged(quad, 6 * table.askew, 0.06 * table.askew, rng)
                turns = rng.integers(1, 4) if rng.random() < table.turned else 0
                _lay(scene, self._face(card), np.roll(quad, turns, axis=0), shadow, side)
        for index, card in enumerate(table.loose):
            quad = grown(self._spaces[card or next(iter(self.cards))], self._larger)
            place = (lefts[-1] + (index // rows + 0.5) * pitch, gap + (index % rows + 0.5) * pitch)
            _lay(
                scene,
                self._face(card),
                _nudged(quad - quad.mean(axis=0) + place, 180, 0.08, rng),
                shadow,
                side,
            )
        hand = (lefts[0] + _SIDE * rng.uniform(1, 2.5), height * 0.7) if table.hand else None
        shot = simulate([Layout(_printed(scene, rng), hand=hand)], conditions, seed=seed)
        return load_photo(encode_jpeg(shot.pixels, quality=85))

    def _face(self, card: CardId | None) -> Array:
        return self.cards[card] if card else np.full((8, 8, 3), (225, 232, 236), np.uint8)


def any_conditions(seed: int) -> Conditions:
    """A photo as people take them: from any side, in any room, and sometimes badly."""
    rng = np.random.default_rng([seed, 1])
    return Conditions(
        fill=rng.uniform(0.75, 1),
        tilt=rng.uniform(0, 40),
        turn=rng.choice([0, 90, 180, 270]) + rng.normal(0, 14),
        curl=rng.uniform(0, 0.015),
        exposure=rng.uniform(0.6, 1.1),
        warmth=rng.uniform(-0.3, 0.8),
        shadow=rng.uniform(0.2, 0.55) * (rng.random() < 0.3),
        glare=rng.uniform(0.1, 0.4) * (rng.random() < 0.2),
        blur=rng.uniform(0.5, 1.3),
        noise=rng.uniform(1, 5),
    )


def invented_set(
    folder: Path, *, boards: int = 3, grid: tuple[int, int] = (3, 3), busy: bool = False, seed: int = 0
) -> list[KnownPicture]:
    """Boards like a bought set's, saved in `folder`. With `busy`, a picture fills its whole space."""
    rng, side, gutter = np.random.default_rng(seed), 240, 30
    pitch, pictures = side + gutter, []
    for number in range(boards):
        pixels = np.full((grid[1] * pitch + gutter, grid[0] * pitch + gutter, 3), _FRAMES[number], np.uint8)
        spaces: list[Space] = []
        for row, column in np.ndindex(grid[1], grid[0]):
            x, y = gutter + column * pitch, gutter + row * pitch
            face = np.full((side, side, 3), rng.uniform(222, 250, 3), np.uint8)
            for radius in (62, 44, 36, 28):
                draw_shape(face, side / 2 + rng.uniform(-1, 1, 2) * (80 - radius), radius, rng)
            if busy:
                face = busy_picture(int(rng.integers(2**31)), (3 * side, 3 * side))[side:-side, side:-side]
            pixels[y : y + side, x : x + side] = face
            spaces.append(
                Space(
                    f"space-{len(spaces) + 1}", ((x, y), (x + side, y), (x + side, y + side), (x, y + side))
                )
            )
        file = folder / f"board-{number + 1}.jpg"
        file.write_bytes(encode_jpeg(pixels, quality=95))
        pictures.append(KnownPicture(file.stem, file, tuple(spaces)))
    return pictures


def _direction(rng: Generator) -> Array:
    angle = rng.uniform(0, 2 * np.pi)
    return np.array([np.cos(angle), np.sin(angle)])


def _nudged(quad: Array, degrees: float, share: float, rng: Generator) -> Floats:
    turn = cv2.getRotationMatrix2D(quad.mean(axis=0).tolist(), rng.uniform(-degrees, degrees), 1)
    return np.asarray(quad @ turn[:, :2].T + turn[:, 2] + rng.uniform(-share, share, 2) * _SIDE, np.float32)


def _cloth(size: tuple[int, int], rng: Generator) -> Array:
    """Wood, a plain pale top, or gingham."""
    kind = rng.integers(4)
    if kind < 2:
        return wooden_table(size, rng)
    if kind == 2:
        return np.full((size[1], size[0], 3), rng.uniform(170, 225), np.uint8)
    down, across = np.indices(size[::-1], sparse=True)
    check, dye = int(rng.integers(40, 160)), np.array(_FRAMES[rng.integers(4)])
    checks = np.array([(235, 235, 235), (dye + 235) // 2, dye], np.uint8)
    return np.asarray(checks[down // check % 2 + across // check % 2])


def _lay(scene: Array, face: Array, quad: Array, shadow: Array, side: Array) -> None:
    """A slab: its shadow, the grey side that faces the camera, and its top."""
    left, top = np.maximum(quad.min(axis=0) - 20, 0).astype(int)
    right, bottom = (quad.max(axis=0) + 20).astype(int)
    view = scene[top:bottom, left:right]
    face = resize(
        face, scaled_size(size_of(face), min(max(face.shape), 1.2 * side_of(quad.astype(np.float32))))
    )

    def warped(picture: Array, shift: Array | float, border: int) -> Floats:
        matrix = homography_between(box(0, 0, *size_of(picture)) - 0.5, quad - (left, top) + shift)
        return np.asarray(cv2.warpPerspective(picture, matrix, size_of(view), borderMode=border), np.float32)

    solid = np.ones((max(face.shape[0], _SIDE), max(face.shape[1], _SIDE)), np.float32)
    cast, foot, cover = (warped(solid, shift, cv2.BORDER_CONSTANT) for shift in (side + shadow, side, 0))
    below = view * (1 - 0.45 * smooth(cast, 0.5 + np.hypot(*shadow) / 4))[..., None]
    below += (150 - below) * foot[..., None]
    view[:] = below + (warped(face, 0, cv2.BORDER_REPLICATE) - below) * cover[..., None]


def _printed(scene: Array, rng: Generator) -> Pixels:
    """Ink is duller than a screen: its colours are greyer and its black is not black."""
    vivid, black = rng.uniform(0.7, 1), rng.uniform(10, 40)
    mix = (vivid * np.eye(3) + (1 - vivid) / 3) * (245 - black) / 255
    return np.asarray(cv2.transform(scene, np.c_[mix, np.full(3, black)]), np.uint8)
