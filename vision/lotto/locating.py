"""Which boards may lie where. Two kinds of guess are made, since either can fail.

A named tile is taken to be on its own space, and the grid is followed from there. That needs no outer edge,
which a tablecloth may hide. Or a large tile is taken to be a whole board. That needs no right card, and no
edges round the spaces.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Floats, Matrix
from vision.imaging.log_colour import to_log
from vision.imaging.quads import contains, cut, homography_between, project_quad, side_of
from vision.lotto.deck import PLAN, Deck, KnownBoard
from vision.lotto.frames import frame_errors
from vision.lotto.likeness import describe, reordered, symmetries
from vision.lotto.survey import NAMED, Tile
from vision.sightings import Pixels

REACH = 0.3  # of a side: how far a tile may be from where the grid says
FRAME_ERROR = 0.25  # log colour; a printer's green is well within this of the file's, and yellow is not


@dataclass(frozen=True, eq=False)
class Placement:
    board: KnownBoard
    to_pixels: Matrix
    at_home: int = 0
    """The number of spaces that show their own picture."""

    @property
    def quad(self) -> Floats:
        return project_quad(self.to_pixels, self.board.board_quad)

    def plan(self, pixels: Pixels) -> Floats:
        return to_log(cut(pixels, self.quad, PLAN))


def placements(pixels: Pixels, tiles: list[Tile], deck: Deck) -> list[Placement]:
    """Every likely placement, best first. Those that overlap are rivals for one board."""
    named = [tile for tile in tiles if tile.face]
    guesses = [*_from_grids(named, tiles, deck), *_from_outer_edges(pixels, tiles, named, deck)]
    merits = [(_merit(pixels, guess), guess) for guess in guesses]
    return [guess for merit, guess in sorted(merits, key=lambda pair: -pair[0]) if merit > -np.inf]


def fitted(board: KnownBoard, quad: Floats, tiles: list[Tile]) -> Placement:
    """A rough placement, drawn onto the board's own spaces and edge where those show."""
    guess = _follow_grid(
        board, homography_between(board.board_quad, quad), [tile for tile in tiles if tile.face]
    )
    return _outer_edge(guess, tiles) or guess


def _from_grids(named: list[Tile], tiles: list[Tile], deck: Deck) -> Iterator[Placement]:
    explained: list[Floats] = []
    for seed in named:
        if seed.face is None or any(contains(quad, seed.quad.mean(axis=0)) for quad in explained):
            continue
        for face in (face for face in deck.faces if face.card == seed.face.card):
            board = deck.boards[face.board]
            # A card may be turned on its space, so the way that it lies is only the first to try.
            for symmetry in range(8):
                guess = _follow_grid(
                    board, homography_between(face.board_quad, reordered(seed.quad, symmetry)), named
                )
                edge = _outer_edge(guess, tiles) if guess.at_home >= 2 else None
                if guess.at_home > len(board.faces) / 2:
                    explained.append(guess.quad)
                    yield edge or guess
                    break
                # Loose cards that are set out in rows also make a grid, but have no edge round them.
                if edge or guess.at_home >= max(3, len(board.faces) / 3):
                    yield edge or guess


def _follow_grid(board: KnownBoard, to_pixels: Matrix, named: list[Tile]) -> Placement:
    spaces = np.array([face.board_quad for face in board.faces])
    pairs: list[tuple[int, Tile, Floats]] = []
    while len(found := _tiles_on(board, to_pixels, named)) > max(len(pairs), 1):
        pairs = found
        source = spaces[[space for space, _, _ in pairs]].reshape(-1, 2)
        better, _ = cv2.findHomography(source, np.concatenate([quad for _, _, quad in pairs]))
        if better is None:
            break
        to_pixels = np.asarray(better, np.float64)
    return Placement(board, to_pixels, _at_home(board, pairs))


def _tiles_on(board: KnownBoard, to_pixels: Matrix, named: list[Tile]) -> list[tuple[int, Tile, Floats]]:
    """For each space that has a tile: its number, the tile, and the tile's corners in the space's order."""
    if not named:
        return []
    spaces = project_quad(to_pixels, np.array([face.board_quad for face in board.faces]))
    quads = np.array([tile.quad for tile in named])
    sides = np.linalg.norm(spaces[:, 0] - spaces[:, 2], axis=1) / np.sqrt(2)
    near = np.linalg.norm(spaces.mean(axis=1)[:, None] - quads.mean(axis=1), axis=2) < REACH * sides[:, None]
    pairs: dict[int, tuple[int, Tile, Floats]] = {}
    for space, tile in np.argwhere(near).tolist():
        if space not in pairs:
            apart = np.linalg.norm(spaces[space][:, None] - quads[tile], axis=2)
            if apart.min(axis=1).max() < REACH * sides[space]:
                pairs[space] = space, named[tile], quads[tile][apart.argmin(axis=1)]
    return list(pairs.values())


def _at_home(board: KnownBoard, pairs: list[tuple[int, Tile, Floats]]) -> int:
    return sum(
        tile.face is not None and tile.face.card == board.faces[space].card for space, tile, _ in pairs
    )


def _outer_edge(guess: Placement, tiles: list[Tile]) -> Placement | None:
    """The same placement, fitted to the board's own edge if that was found."""
    quad = guess.quad
    for tile in tiles:
        apart = np.linalg.norm(quad[:, None] - tile.quad, axis=2)
        if apart.min(axis=1).max() < 0.035 * side_of(quad):
            to_pixels = homography_between(guess.board.board_quad, tile.quad[apart.argmin(axis=1)])
            return Placement(guess.board, to_pixels, guess.at_home)
    return None


def _from_outer_edges(
    pixels: Pixels, tiles: list[Tile], named: list[Tile], deck: Deck
) -> Iterator[Placement]:
    boards = list(deck.boards.values())
    known = describe(np.array([_halved(board.plan) for board in boards]))
    for tile in tiles:
        if tile.likeness > NAMED + 0.15 or side_of(tile.quad) < 2 * PLAN:
            continue
        likeness = describe(symmetries(_halved(to_log(cut(pixels, tile.quad, PLAN))))) @ known.T
        for symmetry, index in zip(
            *np.unravel_index(np.argsort(-likeness, axis=None)[:3], likeness.shape), strict=True
        ):
            if likeness[symmetry, index] > 0.4:
                board = boards[index]
                to_pixels = homography_between(board.board_quad, reordered(tile.quad, int(symmetry)))
                yield Placement(board, to_pixels, _at_home(board, _tiles_on(board, to_pixels, named)))


def _halved(plan: Floats) -> Floats:
    return np.asarray(cv2.pyrDown(plan), np.float32)


def _merit(pixels: Pixels, guess: Placement) -> float:
    """Pictures at home tell which board it is and which way up; the frame tells which side."""
    board, quad = guess.board, guess.quad
    if not cv2.isContourConvex(quad):
        return -np.inf
    plan = guess.plan(pixels)
    errors = frame_errors(plan, board)[board.frame]
    error = float(np.quantile(errors, 0.4)) if errors.size else 0.0
    if error > FRAME_ERROR * (2 if guess.at_home > len(board.faces) / 2 else 1):
        return -np.inf
    one, other = describe(np.array([_halved(plan), _halved(board.plan)]))
    mirrored = cv2.contourArea(quad, oriented=True) < 0
    return guess.at_home / len(board.faces) + float(one @ other) - 4 * error - 0.1 * mirrored
