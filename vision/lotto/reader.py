"""From a photo to the lotto boards and loose cards in it."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.errors import PhotoError
from vision.lotto.deck import PATCH, SIDE, Deck, centred, surroundings
from vision.lotto.frames import is_hidden
from vision.lotto.geometry import Floats, as_corners, cut, grown, mapping, overlap, project, side_of
from vision.lotto.locating import Placement, Tile, name_tiles, pictured, placements
from vision.lotto.naming import RECOGNISED, name_face
from vision.lotto.spaces import Reading, read_spaces
from vision.lotto.tiles import find_tiles
from vision.photos import Photo
from vision.sightings import Card, Corners, Doubt, KnownPicture, Place, Sighting, Status, Trouble

STRAIGHTENED = 900  # pixels along a board's longer side
SMALLEST_SPACE = 45  # pixels; below this a card's edge is lost
LOOSE_LIKENESS = RECOGNISED + 0.04  # higher than on a board, since any patch of a room may be a tile
ATTEMPTS = 3  # placements that may be read in vain


@dataclass(frozen=True)
class LooseCard:
    """A card that lies face up on no board, or is held up."""

    belongs_to: tuple[str, str]
    """Its board and space."""
    corners: Corners
    confidence: float


class LottoReader:
    """Thread-safe. It opens no picture until a photo has something on it that may be lotto."""

    def __init__(self, pictures: Sequence[KnownPicture]) -> None:
        self._pictures = tuple(pictures)
        self._prepared: Deck | None = None
        self._lock = threading.Lock()

    def read(self, photo: Photo, *, taken: Sequence[Corners] = ()) -> list[Sighting]:
        """Every lotto board that lies outside the boards already `taken`."""
        tiles = self._tiles(photo, taken)
        sightings: list[Sighting] = []
        found: list[Floats] = []
        attempts = ATTEMPTS
        for placement in placements(photo.pixels, tiles, self._deck) if tiles else ():
            if not attempts or any(overlap(quad, placement.quad) for quad in found):
                continue
            readings = read_spaces(photo.pixels, placement, self._deck)
            if sum(reading.recognised for reading in readings) >= len(readings) / 2:
                found.append(placement.quad)
                sightings.append(_sighting(photo, placement, readings))
            else:
                attempts -= 1
        return sightings

    def read_at(self, photo: Photo, board_id: str, corners: Corners) -> Sighting:
        """A board whose corners a person has placed."""
        board, quad = self._deck.boards[board_id], _in_pixels(photo, corners)
        if not np.isfinite(quad).all() or not cv2.isContourConvex(quad) or side_of(quad) < SMALLEST_SPACE:
            raise PhotoError("bad_corners", "Those corners make no board; drag each to a corner of it.")
        placement = Placement(board, mapping(board.board_quad, quad))
        return _sighting(photo, placement, read_spaces(photo.pixels, placement, self._deck))

    def loose_cards(self, photo: Photo, *, taken: Sequence[Corners] = ()) -> list[LooseCard]:
        """The face-up cards outside the boards already `taken`, the largest first."""
        found: list[tuple[Floats, LooseCard]] = []
        for tile in self._tiles(photo, taken):
            if tile.face is None or any(overlap(quad, tile.quad) for quad, _ in found):
                continue
            # A tile is only a rough guide, so the card is cut the way that its picture lies.
            matches = name_face(surroundings(photo.pixels, tile.upright), self._deck)
            if matches and matches[0].likeness >= LOOSE_LIKENESS:
                best = matches[0]
                quad = project(mapping(centred(SIDE, PATCH), tile.upright), best.patch_quad)
                found.append((quad, LooseCard(best.face.card, _in_photo(photo, quad), best.likeness)))
        return [card for _, card in sorted(found, key=lambda pair: -side_of(pair[0]))]

    @property
    def _deck(self) -> Deck:
        with self._lock:
            self._prepared = self._prepared or Deck(self._pictures)
            return self._prepared

    def _tiles(self, photo: Photo, taken: Sequence[Corners]) -> list[Tile]:
        if not self._pictures:
            return []
        quads = find_tiles(photo.pixels, outside=[_in_pixels(photo, corners) for corners in taken])
        found = pictured(photo.pixels, quads)
        return name_tiles(found, self._deck) if found else []


def _in_pixels(photo: Photo, corners: Corners) -> Floats:
    return np.array(corners, np.float32) / photo.scale - 0.5


def _in_photo(photo: Photo, quad: Floats) -> Corners:
    return as_corners((quad + 0.5) * photo.scale)


def _sighting(photo: Photo, placement: Placement, readings: list[Reading]) -> Sighting:
    cards = tuple(
        Card(reading.space.space, reading.card, _place(photo, placement, reading), reading.confidence)
        for reading in readings
        if reading.covered and _in_view(photo, reading)
    )
    doubts = tuple(_doubts(photo, placement, readings))
    status = Status.DOUBTFUL if doubts else Status.CLEAR
    if any(doubt.trouble is Trouble.HAND for doubt in doubts):
        status = Status.COVERED
    size = placement.board.board_quad[2]
    width, height = (size * STRAIGHTENED / size.max()).round().astype(int).tolist()
    straightened = cut(photo.pixels, placement.quad, (width, height)).astype(np.uint8)
    corners = _in_photo(photo, placement.quad)
    return Sighting(placement.board.id, None, status, corners, straightened, cards=cards, doubts=doubts)


def _doubts(photo: Photo, placement: Placement, readings: list[Reading]) -> Iterator[Doubt]:
    unknown = [each.space for each in readings if not each.recognised and _in_view(photo, each)]
    if unknown and is_hidden(photo.pixels, placement.quad, placement.board, unknown):
        yield Doubt(Trouble.HAND)
    if min(side_of(reading.quad) for reading in readings) < SMALLEST_SPACE:
        yield Doubt(Trouble.TOO_FAR)
    # With hardly a picture in its own place, the frame alone has said which board this is and which way up.
    lost = sum(each.card == each.space.card or not each.covered for each in readings) < 2
    for reading in readings:
        if not _in_view(photo, reading):
            yield Doubt(Trouble.CUT_OFF, _place(photo, placement, reading))
        elif lost or not reading.sure:
            yield Doubt(Trouble.UNSURE_CARD, _place(photo, placement, reading))


def _in_view(photo: Photo, reading: Reading) -> bool:
    quad = grown(reading.quad, 0.95)
    return bool((quad >= 0).all() and (quad < photo.pixels.shape[1::-1]).all())


def _place(photo: Photo, placement: Placement, reading: Reading) -> Place:
    """The middle of the space itself, by which a doubt can be traced to it."""
    on_board = reading.space.board_quad
    in_photo = (project(placement.to_pixels, on_board) + 0.5) * photo.scale
    (x, y), (board_x, board_y) = in_photo.mean(axis=0).tolist(), on_board.mean(axis=0).tolist()
    return Place((x, y), (board_x, board_y), side_of(in_photo) / 2, side_of(on_board) / 2)
