"""From a photo to the lotto boards and loose cards in it."""

import threading
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.errors import PhotoError
from vision.imaging.geometry import Floats
from vision.imaging.quads import overlap, side_of
from vision.lotto.deck import Deck
from vision.lotto.locating import fitted, placements
from vision.lotto.naming import SURELY
from vision.lotto.report import SMALLEST_SPACE, in_photo, sighting_of
from vision.lotto.spaces import read_spaces
from vision.lotto.survey import FAINT, Tile, confirmed, name_tiles, pictured, tiles_by_features
from vision.photos import Photo
from vision.registration.references import load_reference
from vision.sightings import Corners, KnownPicture, Sighting

FEWEST_TILES = 5  # beside another board, fewer are only things on the table
ATTEMPTS = 3  # placements that may be read in vain


@dataclass(frozen=True)
class LooseCard:
    """A card that lies face up on no board, or is held up."""

    belongs_to: tuple[str, str]
    """Its board and space."""
    corners: Corners
    confidence: float


class LottoReader:
    """Reads the pictures that have spaces. Thread-safe."""

    def __init__(self, pictures: Sequence[KnownPicture], *, cache: Path) -> None:
        self._pictures, self._cache = [picture for picture in pictures if picture.spaces], cache
        # Where there are other games too, no picture is opened until a photo may be of lotto.
        self._prepared = self._prepare() if 0 < len(self._pictures) == len(pictures) else None
        self._lock = threading.Lock()
        self._surveyed: tuple[Callable[[], object], list[Tile]] = (lambda: None, [])

    def read(self, photo: Photo, *, taken: Sequence[Corners] = ()) -> list[Sighting]:
        """Every lotto board that lies outside the boards already `taken`."""
        if not self._pictures:
            return []
        outside = [_in_pixels(photo, corners) for corners in taken]
        tiles = self._tiles(photo, outside, at_least=FEWEST_TILES if taken else 1)
        sightings = self._boards(photo, tiles)
        if not taken and (not sightings or self._deck.is_busy):
            outside = [_in_pixels(photo, sighting.corners) for sighting in sightings]
            if more := tiles_by_features(photo.pixels, self._deck, outside):
                rest = [tile for tile in tiles if not any(overlap(tile.quad, quad) for quad in outside)]
                sightings += self._boards(photo, more + rest)
        return sightings

    def read_at(self, photo: Photo, board_id: str, corners: Corners) -> Sighting:
        """A board whose corners a person has placed."""
        board, quad = self._deck.boards[board_id], _in_pixels(photo, corners)
        if not np.isfinite(quad).all() or not cv2.isContourConvex(quad) or side_of(quad) < SMALLEST_SPACE:
            raise PhotoError("bad_corners", "Those corners make no board; drag each to a corner of it.")
        placement = fitted(board, quad, self._tiles(photo, []))
        return sighting_of(photo, placement, read_spaces(photo.pixels, placement, self._deck))

    def loose_cards(self, photo: Photo, *, taken: Sequence[Corners] = ()) -> list[LooseCard]:
        """The face-up cards outside the boards already `taken`, the largest first."""
        if not self._pictures:
            return []
        outside = [_in_pixels(photo, corners) for corners in taken]
        cards = self._cards(photo, self._tiles(photo, outside))
        if not taken:
            cards += self._cards(
                photo, tiles_by_features(photo.pixels, self._deck, [each.quad for each in cards])
            )
        return [
            LooseCard(card.face.card, in_photo(photo, card.quad), card.likeness)
            for card in sorted(cards, key=lambda each: -side_of(each.quad))
            if card.face
        ]

    def __contains__(self, board_id: str) -> bool:
        return any(picture.id == board_id for picture in self._pictures)

    @property
    def _deck(self) -> Deck:
        with self._lock:
            self._prepared = self._prepared or self._prepare()
            return self._prepared

    def _prepare(self) -> Deck:
        return Deck([load_reference(picture, self._cache) for picture in self._pictures])

    def _tiles(self, photo: Photo, outside: list[Floats], *, at_least: int = 1) -> list[Tile]:
        """Boards and then loose cards are sought in one photo, so the last survey of a whole one is kept."""
        surveyed, tiles = self._surveyed
        if surveyed() is photo.pixels:
            return [tile for tile in tiles if not any(overlap(tile.quad, quad) for quad in outside)]
        glances = pictured(photo.pixels, outside)
        tiles = name_tiles(photo.pixels, glances, self._deck) if len(glances) >= at_least else []
        if not outside:
            self._surveyed = weakref.ref(photo.pixels), tiles
        return tiles

    def _boards(self, photo: Photo, tiles: list[Tile]) -> list[Sighting]:
        found: list[tuple[Floats, Sighting]] = []
        attempts = ATTEMPTS
        for placement in placements(photo.pixels, tiles, self._deck) if tiles else ():
            if attempts and not any(overlap(quad, placement.quad) for quad, _ in found):
                readings = read_spaces(photo.pixels, placement, self._deck)
                if sum(reading.recognised for reading in readings) >= max(
                    len(readings) / 3, min(len(readings), 2)
                ):
                    found.append((placement.quad, sighting_of(photo, placement, readings)))
                else:
                    attempts -= 1
        return [sighting for _, sighting in found]

    def _cards(self, photo: Photo, tiles: list[Tile]) -> list[Tile]:
        found: list[Tile] = []
        attempts = 2 * ATTEMPTS
        for tile in tiles:
            hopeful = tile.face or (attempts > 0 and tile.likeness >= FAINT)
            if hopeful and not any(overlap(tile.quad, other.quad) for other in found):
                card = confirmed(photo.pixels, tile.quad, self._deck, tile.face)
                if card.likeness >= SURELY:
                    found.append(card)
                else:
                    attempts -= 1
        return [card for card in found if card.face and card.face.is_card]


def _in_pixels(photo: Photo, corners: Corners) -> Floats:
    return np.array(corners, np.float32) / photo.scale - 0.5
