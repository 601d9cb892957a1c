"""What lies on the table, and how it is photographed. Lengths are shares of a board's long side."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from vision.imaging.geometry import Size
from vision.sightings import Pixels, Point
from vision.simulate.shapes import Shape

Paint = tuple[float, float, float]
"""Blue, green and red, from 0 to 255."""
ClutterKind = Literal["die", "domino", "pencil", "card", "house", "stick"]

PAINTS: dict[str, Paint] = {
    "red": (45, 40, 215),
    "yellow": (35, 205, 245),
    "green": (75, 160, 40),
    "blue": (205, 100, 30),
    "orange": (25, 125, 245),
    "purple": (165, 55, 130),
    "pink": (185, 130, 245),
    "white": (240, 243, 245),
    "black": (30, 28, 28),
}


@dataclass(frozen=True)
class Finish:
    """What a token is made of. Lengths here are in its own radii."""

    square: bool = False
    opacity: float = 1.0
    tint: float = 1.0
    """How strongly the print that shows through takes the token's colour."""
    thickness: float = 0.2
    rim: float = 0.12
    """How much lighter the rim is than the face; darker if negative."""
    rim_width: float = 0.14
    gloss: float = 0.25
    """The glint on the rim."""
    sheen: float = 0.02
    """The lamp's reflection across the face."""
    lens: float = 1.0
    """How much it magnifies the print."""
    mark: str = ""
    """Printed on the face."""
    paper: float = 0.0
    """Half the side of a white square that it is printed on."""
    shape: Shape | None = None
    """Instead of a disc or a square, and of the disc's area."""


OPAQUE = Finish()
TRANSLUCENT = Finish(opacity=0.35, thickness=0.14, rim=-0.2, gloss=0.4)
PAPER = Finish(square=True, thickness=0.03, rim=0, gloss=0)
CUT_OUT = Finish(thickness=0, rim=-0.65, rim_width=0.07, gloss=0, paper=16 / 15)
"""The starter kit's token: a disc printed on a square of paper."""


@dataclass(frozen=True)
class Counter:
    """A token to lay down. One whose centre is outside the picture lies beside the board."""

    colour: str
    board_xy: Point
    size: float = 0.055
    finish: Finish = OPAQUE
    paint: Paint | None = None
    """By default, the colour's entry in `PAINTS`."""


@dataclass(frozen=True)
class Clutter:
    """Something on the board that is no token."""

    kind: ClutterKind
    board_xy: Point
    size: float = 0.05
    """Its width; the length follows from its kind."""


@dataclass(frozen=True)
class Layout:
    """One board and what is on it."""

    picture: Pixels = field(repr=False)
    tokens: tuple[Counter, ...] = ()
    border: str | Paint | None = None
    """Repaints the picture's border, or paints one over its edge."""
    clutter: tuple[Clutter, ...] = ()
    hand: Point | None = None
    """The `board_xy` of a palm, whose arm comes from the nearest edge."""
    margin: float = 0.0
    """White paper round the picture."""


@dataclass(frozen=True)
class Conditions:
    """The default is a good phone photo in daylight."""

    size: Size = (1600, 1200)
    fill: float = 0.88
    """The share of the frame that the boards span. Over 1, they are cut off."""
    tilt: float = 16
    """Degrees from straight down."""
    turn: float = -4
    """Degrees clockwise."""
    curl: float = 0.0
    """How far the ends of a board rise."""
    exposure: float = 1.0
    warmth: float = 0.1
    """From -1 (blue) to 1 (a warm bulb)."""
    shadow: float = 0.0
    """The share of the light that a shadow takes."""
    glare: float = 0.0
    """At 1, the heart of the reflection is pure white."""
    blur: float = 0.6
    """In pixels."""
    noise: float = 1.5
    """In levels."""
    mirrored: bool = False
    sun: float = 0.0
    """The share of the light that the slats of a blind take, in stripes."""
    gutter: float = 0.0
    """How far the middle of a board sinks, as an open book's does."""


def scatter(size: Size, count: int, *, seed: int = 0, gap: float = 0.075) -> list[Point]:
    """Up to `count` random `board_xy`, at least `gap` apart and clear of the border."""
    rng, longest = np.random.default_rng(seed), max(size)
    points: list[Point] = []
    for x, y in rng.uniform(0.07 * longest, np.subtract(size, 0.07 * longest), (40 * count, 2)).tolist():
        if len(points) < count and all(np.hypot(x - a, y - b) >= gap * longest for a, b in points):
            points.append((x, y))
    return points
