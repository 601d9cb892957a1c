"""Where on a board a token lands when it is aimed at each thing."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from annotations import Board, Item, Point
from annotations.board import Guess, lineage
from service.scoring.meanings import is_mere_part

CELLS = 400
"""Along the board's longer side: 0.7 mm each on A4."""
WOBBLES = {0.27: 0.9, 0.5: 0.1}
"""A hand's standard deviation in token radii, with its share: 2 mm, and now and then 4 mm."""
DEEP = 20
"""In cells. Children aim at the middle of a thing, and anywhere this far from its edge is the middle."""
NOTICED = 0.003
"""The share of the board, 12 mm square on A4, below which a thing is the less likely to be chosen."""
MERE_PART = 0.4
"""How often an ear or a handle is chosen, against a thing of its own of that size."""
BACKDROP = 0.04
"""The share of the board from which an item is scenery, with other things standing on it."""

Mask = NDArray[np.uint8]
Box = tuple[slice, slice]
Region = Sequence[Sequence[Point]]


@dataclass(frozen=True)
class _Patch:
    """A rectangle of cells."""

    left: int
    top: int
    values: NDArray[np.float32]

    def dot(self, other: "_Patch") -> float:
        left, top = max(self.left, other.left), max(self.top, other.top)
        a, b = (each.values[top - each.top :, left - each.left :] for each in (self, other))
        rows, columns = min(a.shape[0], b.shape[0]), min(a.shape[1], b.shape[1])
        return float(np.einsum("ij,ij->", a[:rows, :columns], b[:rows, :columns]))


class Footprints:
    """Likelihoods include the chance that the thing is chosen. A blind token's add up to 1 on average."""

    def __init__(self, board: Board) -> None:
        self._board, self._scale = board, CELLS / max(board.size)
        self.shape = math.ceil(board.size[1] * self._scale), math.ceil(board.size[0] * self._scale)
        self._cells = math.prod(self.shape)
        self._numbers = {item.id: number for number, item in enumerate(board.items, start=1)}
        self._wholes = {item.id: item.part_of for item in board.items}
        self._families = {item.id: [self._numbers[item.id]] for item in board.items}
        self._showing = np.zeros(self.shape, np.int32)
        """The number of the item that shows in each cell, or 0."""
        self._boxes: dict[str, Box] = {}
        lineages = {item.id: self._lineage(item) for item in board.items}
        # A part shows on its whole, wherever the pack lists it.
        for item in sorted(board.items, key=lambda each: (max(lineages[each.id]), len(lineages[each.id]))):
            rings = self._rings(item.region)
            cv2.fillPoly(self._showing, rings, self._numbers[item.id])
            self._boxes[item.id] = self._box(rings)
            for whole in lineages[item.id][1:]:
                self._families[board.items[whole - 1].id].append(self._numbers[item.id])
        counts = np.bincount(self._showing.ravel(), minlength=len(board.items) + 1).tolist()
        self._areas = {key: sum(counts[each] for each in family) for key, family in self._families.items()}
        self._guess_rings = [self._rings(guess.region) for guess in board.guesses]
        self._guess_boxes = [self._box(rings) for rings in self._guess_rings]
        self._guess_numbers = {guess.id: number for number, guess in enumerate(board.guesses)}
        self._densities: dict[str | int, _Patch] = {}

    @cached_property
    def priors(self) -> list[tuple[Item | Guess, float]]:
        """The chance that a player with no task in mind chooses each thing."""
        repeats = Counter(item.meaning or item.id for item in self._board.items)
        weights: list[tuple[Item | Guess, float]] = [
            (
                item,
                self._noticed(self._areas[item.id])
                * (MERE_PART if is_mere_part(item) else 1)
                / math.sqrt(repeats[item.meaning or item.id]),
            )
            for item in self._board.items
        ]
        for guess, rings in zip(self._board.guesses, self._guess_rings, strict=True):
            weights.append((guess, guess.p * self._noticed(max(map(cv2.contourArea, rings)))))
        total = sum(weight for _, weight in weights) or 1
        return [(thing, weight / total) for thing, weight in weights]

    def of_item(self, item: Item, board_xy: Point, radius: float) -> float:
        prior = self.priors[self._numbers[item.id] - 1][1]
        return prior * self._cells * self._of_item(item).dot(self._hand(board_xy, radius))

    def of_guesses(self, board_xy: Point, radius: float) -> list[tuple[Guess, float]]:
        """Those that the token touches, the likeliest first."""
        hand, first = self._hand(board_xy, radius), len(self._board.items)
        size = len(hand.values)
        near = (
            (guess, self.priors[first + n][1] * self._cells * self._of_guess(n).dot(hand))
            for n, (guess, (rows, columns)) in enumerate(
                zip(self._board.guesses, self._guess_boxes, strict=True)
            )
            if rows.start - size < hand.top < rows.stop and columns.start - size < hand.left < columns.stop
        )
        return sorted((pair for pair in near if pair[1] > 0), key=lambda pair: -pair[1])

    def named_as(self, guess_number: int) -> Item | None:
        """The item that has taken a guess's place, having much the same outline."""
        mask = self._guess_mask(guess_number)
        under = self._showing[self._guess_boxes[guess_number]][mask > 0]
        if not under.any():
            return None
        counts = np.bincount(under)
        item = self._board.items[int(counts[1:].argmax())]
        shared = int(counts[1:].max())
        return item if shared > (len(under) + self._areas[item.id] - shared) / 2 else None

    def is_hidden(self, guess: Guess) -> bool:
        """Items lie over most of it."""
        return float(self._of_guess(self._guess_numbers[guess.id]).values.sum()) < 1 / 2

    def cells_of(self, thing: Item | Guess) -> tuple[Box, Mask]:
        """Where it shows, parts included."""
        if isinstance(thing, Guess):
            number = self._guess_numbers[thing.id]
            return self._guess_boxes[number], self._guess_mask(number)
        box, member = self._boxes[thing.id], np.zeros(len(self._numbers) + 1, np.uint8)
        member[self._families[thing.id]] = 1
        return box, member[self._showing[box]]

    def _of_item(self, item: Item) -> _Patch:
        if item.id not in self._densities:
            self._densities[item.id] = _aim_points(*self.cells_of(item))
        return self._densities[item.id]

    def _of_guess(self, number: int) -> _Patch:
        """Where an item lies it wins, unless it is scenery and the guess a small thing on it."""
        if number not in self._densities:
            box, mask = self._guess_boxes[number], self._guess_mask(number)
            patch, largest = _aim_points(box, mask), max(BACKDROP * self._cells, 5 * int(mask.sum()))
            free = np.array([True, *(area > largest for area in self._areas.values())])
            self._densities[number] = _Patch(patch.left, patch.top, patch.values * free[self._showing[box]])
        return self._densities[number]

    def _guess_mask(self, number: int) -> Mask:
        rows, columns = self._guess_boxes[number]
        mask = np.zeros((rows.stop - rows.start, columns.stop - columns.start), np.uint8)
        cv2.fillPoly(mask, self._guess_rings[number], 1, offset=(-columns.start, -rows.start))
        return mask

    def _hand(self, board_xy: Point, radius: float) -> _Patch:
        kernel = _wobble(min(max(round(radius * self._scale), 1), CELLS))
        left, top = (round(value * self._scale) - len(kernel) // 2 for value in board_xy)
        return _Patch(left, top, kernel)

    def _noticed(self, area: float) -> float:
        return math.sqrt(min(area / (NOTICED * self._cells), 1))

    def _lineage(self, item: Item) -> list[int]:
        return [self._numbers[each] for each in lineage(self._wholes, item.id)]

    def _rings(self, region: Region) -> list[NDArray[np.int32]]:
        corner = np.array(self.shape[::-1], float) - 1
        return [np.rint((np.array(ring) * self._scale).clip(0, corner)).astype(np.int32) for ring in region]

    @staticmethod
    def _box(rings: Sequence[NDArray[np.int32]]) -> Box:
        left, top, width, height = cv2.boundingRect(np.concatenate(rings))
        return slice(top, top + height), slice(left, left + width)


def _aim_points(box: Box, mask: Mask) -> _Patch:
    """The density of the points that are aimed at. It sums to 1, so a wall explains a token poorly."""
    padded = cv2.copyMakeBorder(mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=0)
    depth = np.minimum(cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1], DEEP, dtype=np.float32)
    return _Patch(box[1].start, box[0].start, np.divide(depth, max(float(depth.sum()), 1), dtype=np.float32))


@lru_cache(32)
def _wobble(radius: int) -> NDArray[np.float32]:
    """The chance of each miss, out to the token's rim."""
    steps = np.arange(-radius, radius + 1) / radius
    squares = steps[:, None] ** 2 + steps**2
    kernel = sum(share / sigma**2 * np.exp(-squares / (2 * sigma**2)) for sigma, share in WOBBLES.items())
    return np.asarray(kernel / np.sum(kernel), np.float32)
