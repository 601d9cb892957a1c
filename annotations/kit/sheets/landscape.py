"""The backdrop of a search sheet: sky, hills, a road, a meadow and water, never twice alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from annotations.kit.canvas import HEIGHT, WIDTH
from annotations.kit.sheets.room import X, Y, Zone
from annotations.vocabulary import Habitat

_ALONG = np.linspace(0, WIDTH, 126)
_WATER = "#92d3f5"  # OpenMoji's own, so that the waves under its boats melt into it
_SHORE, _ROAD = 44, 96  # pixels, top to bottom


@dataclass(frozen=True)
class Season:
    """Pale colours, which save ink and let both drawings and tokens stand out."""

    sky: str
    far: str
    near: str
    ground: str
    tufts: str
    bush: str
    ground_is: str = "grass"


_SEASONS = (
    Season("#d9f0fc", "#c5e3d2", "#bfe0a0", "#d8edb0", "#a9cf78", "#7dbb57"),
    Season("#fde9e4", "#e3d9f0", "#c6e6c3", "#dff3d3", "#abd69e", "#6fbf83"),
    Season("#fff4d6", "#f3d9b8", "#e6d79a", "#eef0bd", "#cdcf86", "#b1cc33"),
    Season("#e3e9fb", "#c9d8ef", "#b9e0d2", "#d3f0dc", "#9fd3b1", "#5fb58c"),
    Season("#d6f3f5", "#f6dcc3", "#f5dfae", "#fdf0cd", "#e3cb90", "#9cc25a", "sand"),
)


@dataclass(frozen=True)
class Line:
    """A height for each place across the picture."""

    heights: NDArray[np.float64]

    def __add__(self, drop: float) -> "Line":
        return Line(self.heights + drop)

    @property
    def below(self) -> Zone:
        return np.asarray(np.interp(X, _ALONG, self.heights) < Y)

    @property
    def path(self) -> str:
        return "M" + " ".join(f"{x:.0f} {y:.1f}" for x, y in zip(_ALONG, self.heights, strict=True))

    def filled(self, meaning: str, fill: str, outline: str = "none") -> str:
        """Everything below it, as one thing."""
        return f'<path is="{meaning}" d="{self.path}V{2 * HEIGHT}H0z" fill="{fill}" stroke="{outline}"/>'


class Landscape:
    def __init__(self, dice: Random, *, wet: float, airy: float) -> None:
        """`wet` and `airy` are the shares of the sought things that need water, and sky."""
        self._dice = dice
        self.season = dice.choice(_SEASONS)
        horizon = 330 + 260 * airy + dice.uniform(0, 40)
        self._far, self._near = self._wave(horizon - 30, 42, 5), self._wave(horizon + 40, 26, 3)
        self._shore = self._shoreline(wet)
        highest = horizon + 170
        lowest = max(highest, float(self._shore.heights.min()) - 2 * _ROAD)
        self._road = self._wave(dice.choice([highest, highest, lowest]), 22, 2)
        self.water = (self._shore + 14).below
        self._dry = ~(self._shore + -10).below
        self._off_road = ~(self._road + -8).below | (self._road + (_ROAD + 8)).below
        self.meadow = (self._near + 20).below & self._dry & self._off_road

    def zones(self, habitat: Habitat) -> tuple[Zone, Zone]:
        """Where a thing's foot may be, and where the rest of it."""
        anywhere = np.ones_like(self.water)
        return {
            Habitat.SKY: (~(self._far + 10).below, anywhere),
            Habitat.SKYLINE: ((self._near + 25).below & ~(self._near + 110).below & self.meadow, anywhere),
            Habitat.ROAD: ((self._road + 50).below & ~(self._road + (_ROAD - 8)).below, anywhere),
            Habitat.AFLOAT: (~(self._shore + 230).below, self.water),
            Habitat.WATER: (self.water, self.water),
            Habitat.ANYWHERE: (self.meadow, self.meadow),
        }.get(habitat, (self.meadow, self._dry & ~self._lane))

    @property
    def _lane(self) -> Zone:
        return (self._road + 50).below & ~(self._road + _ROAD).below

    def svg(self) -> str:
        season, road = self.season, self._road
        edge = f'stroke="{season.tufts}" line="{_ROAD + 12}"'
        return "".join(
            [
                Line(0 * _ALONG).filled("sky", season.sky),
                *self._scattered(~(self._far + -60).below, 9, "h{0}m-{1} 22h{0}", "#fff", 26, 110),
                self._far.filled("hill", season.far),
                self._near.filled(season.ground_is, season.near),
                (self._near + 110).filled(season.ground_is, season.ground),
                *self._scattered(self.meadow, 90, "l-7-{1}m7 {1}v-{0}m0 {0}l8-{1}", season.tufts, 4, 18),
                f'<g is="road"><path d="{(road + _ROAD / 2).path}" {edge}/>',
                f'<path d="{(road + _ROAD / 2).path}" stroke="#dcdad6" line="{_ROAD}"/>',
                f'<path d="{(road + _ROAD / 2).path}" stroke="#fff" line="7" stroke-dasharray="44 46"/></g>',
                (self._shore + -_SHORE).filled("beach", "#fbe6b0"),
                self._shore.filled("sea", _WATER, "#fff").replace("/>", ' line="10"/>'),
                *self._scattered(
                    (self._shore + 40).below, 26, "q{1} {1} {0} 0q{1} {1} {0} 0", "#c9ebfc", 5, 26
                ),
            ]
        )

    def _wave(self, height: float, swing: float, humps: int) -> Line:
        dice = self._dice
        waves = (
            np.sin(np.pi * humps * rate * dice.uniform(0.8, 1.2) * _ALONG / WIDTH + dice.uniform(0, 7))
            / rate**2
            for rate in (1, 2)
        )
        return Line(height + swing * sum(waves, 0 * _ALONG))

    def _shoreline(self, wet: float) -> Line:
        """A bay in either corner or in the middle, which widens to a whole coast as more things need it."""
        dice = self._dice
        middle = dice.choice([0.04, 0.96, dice.uniform(0.3, 0.7)])
        reach = (dice.uniform(0.36, 0.46) - 0.3 * min(middle, 1 - middle) + 1.2 * wet) * WIDTH
        depth = dice.uniform(400, 450) + 160 * wet
        return Line(
            self._wave(HEIGHT, 16, 7).heights - depth * (1 - (abs(_ALONG - middle * WIDTH) / reach) ** 4)
        )

    def _scattered(
        self, zone: Zone, count: int, strokes: str, colour: str, width: int, size: int
    ) -> Iterator[str]:
        """Unnamed trimmings: clouds, tufts and ripples."""
        places = np.column_stack([X[zone], Y[zone]]).tolist()
        for x, y in self._dice.sample(places, min(count, len(places))):
            length = round(size * self._dice.uniform(0.7, 1.3))
            path = f"M{x} {y}" + strokes.format(length, round(0.6 * length))
            yield f'<path d="{path}" stroke="{colour}" line="{width}"/>'
