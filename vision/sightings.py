"""What goes into the reader, and what comes out.

`photo_xy` is in pixels of the upright, full-size photo. `board_xy` is in pixels of the known picture's file.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
"""The picture's own top left, top right, bottom right and bottom left, however it lies."""
Pixels = NDArray[np.uint8]
"""Height × width × 3, in OpenCV's order: blue, green, red."""

USUAL_TOKEN_RADIUS = 0.027
"""Of a board's long side, for where none was measured: a token of 15 mm on an A4 print."""


@dataclass(frozen=True)
class Space:
    """A place for one card on a lotto board."""

    id: str
    outline_board_xy: tuple[Point, ...]


@dataclass(frozen=True)
class KnownPicture:
    """An empty board to look for. It is a lotto board if it has spaces."""

    id: str
    file: Path
    spaces: tuple[Space, ...] = ()
    outline_of: str | None = None
    rimmed_cards: bool = False
    """Whether its cards have a dark rim that its spaces lack, which then alone tells the two apart."""


class Status(StrEnum):
    CLEAR = "clear"
    DOUBTFUL = "doubtful"
    COVERED = "covered"


class Trouble(StrEnum):
    """Why a person should look. Each has its own advice."""

    UNSURE_TOKEN = "unsure_token"
    UNSURE_COLOUR = "unsure_colour"
    UNSURE_CARD = "unsure_card"
    GLARE = "glare"
    BLUR = "blur"
    TOO_FAR = "too_far"
    CUT_OFF = "cut_off"
    HAND = "hand"
    OTHER_PIECES = "other_pieces"


@dataclass(frozen=True)
class Place:
    """A disc on a board, in both coordinate spaces."""

    photo_xy: Point
    board_xy: Point
    photo_radius: float
    board_radius: float


@dataclass(frozen=True)
class Doubt:
    trouble: Trouble
    place: Place | None = None
    """The spot to check, unless the trouble is with the whole photo."""


@dataclass(frozen=True)
class Token:
    colour: str
    place: Place
    confidence: float


@dataclass(frozen=True)
class Card:
    """A card that lies on a lotto space. A card goes by the board and space that it belongs on."""

    space: str
    belongs_to: tuple[str, str] | None
    """None if something covers the space and it is no known card."""
    place: Place
    confidence: float


@dataclass(frozen=True)
class Sighting:
    """One board on the table."""

    board: str
    border: str | None
    status: Status
    corners: Corners
    straightened: Pixels = field(repr=False, compare=False)
    """The board cut from the photo, in the known picture's proportions but not always at its size."""
    tokens: tuple[Token, ...] = ()
    cards: tuple[Card, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    mark: int | None = None
    """The number, from 1, of the team whose mark is printed in the sheet's margin."""
