"""Naming a colour by HSV ranges: four that are built in, and any that were learned."""

import colorsys
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from vision.imaging.geometry import Array
from vision.tokens.looks import TokenLook

# Degrees: lowest, typical and highest. Green reaches to teal, as clear green plastic does under a cool lamp.
HUES = {"red": (-32, -2, 20), "yellow": (33, 50, 72), "green": (78, 135, 184), "blue": (192, 218, 256)}
MIN_SATURATION = 0.3  # of 1: wood, skin and cream lie about here or below
GLINTING_SATURATION = 0.2  # a token that mirrors the lamp is paler than its peers
MIN_CHROMA = 0.055  # of 1: navy is all but black, and still blue

# How far a learned look may drift between rooms.
HUE_DRIFT = 22.0  # degrees
SATURATION_DRIFT = 0.3  # of 1
VALUE_DRIFT = 0.65  # log of a ratio: about half or twice as bright
FULL_HUE_CHROMA = 0.3  # of 1: nearer to grey, hue means less and less
FULL_SATURATION_VALUE = 0.35  # of 1: nearer to black, so does saturation
VALUE_FLOOR = 0.15  # of 1, added before a ratio is taken, since glare lifts black by about this

# Distances are 1 at the edge of a colour's range.
LEARNED_FAVOUR = 0.15  # a family has shown us these tokens, while the built-in four are only a guess
SEEN_FAVOUR = 0.2  # most boards carry one colour
TYPICAL = 0.6  # nearer than this, print showing through is not to blame for the colour
FURTHEST = 1.25  # a little outside its range, a colour is still named, though unsure
TINTED = 1.5  # print showing through takes a colour that is in play this far, if no other range holds it
CLEAR_LEAD = 0.15  # over the second best, for a name to be sure


@dataclass(frozen=True)
class Hsv:
    hue: float
    saturation: float
    value: float

    @classmethod
    def of(cls, bgr: Array) -> Self:
        hue, saturation, value = colorsys.rgb_to_hsv(*(bgr[::-1] / 255).tolist())
        return cls(360 * hue, saturation, value)

    @property
    def chroma(self) -> float:
        return self.saturation * self.value

    def hue_from(self, hue: float) -> float:
        return (self.hue - hue + 180) % 360 - 180


@dataclass(frozen=True)
class Naming:
    colour: str | None
    """None if it is no known colour."""
    sure: bool
    typical: bool = False
    """It is near the middle of its colour's range."""


class Palette:
    def __init__(self, looks: Sequence[TokenLook] = ()) -> None:
        self.looks = tuple(looks)

    def name(self, colour: Hsv, *, likely: Collection[str] = ()) -> Naming:
        """`likely` are the colours already seen on the same board, which tip a close call."""
        distances = {name: _from_range(colour, *hues, likely=name in likely) for name, hues in HUES.items()}
        for look in self.looks:
            distance = _from_look(colour, look) - LEARNED_FAVOUR
            distances[look.colour] = min(distance, distances.get(look.colour, math.inf))
        for name in likely:
            distances[name] -= SEEN_FAVOUR
        best, second, *_ = sorted(distances, key=distances.__getitem__)
        if distances[best] > FURTHEST:
            return Naming(None, sure=False)
        if distances[best] > 1 and best not in likely and second in likely and distances[second] < TINTED:
            return Naming(second, sure=False)
        sure = distances[best] <= 1 and distances[second] - distances[best] >= CLEAR_LEAD
        return Naming(best, sure, typical=distances[best] <= TYPICAL)


def _from_range(colour: Hsv, lowest: float, typical: float, highest: float, *, likely: bool) -> float:
    turn = colour.hue_from(typical)
    by_hue = turn / (highest - typical if turn > 0 else lowest - typical)
    palest = GLINTING_SATURATION if likely else MIN_SATURATION
    by_greyness = max(palest / (colour.saturation + 1e-6), MIN_CHROMA / (colour.chroma + 1e-6))
    return max(by_hue, by_greyness)


def _from_look(colour: Hsv, look: TokenLook) -> float:
    hue_counts = min(1.0, min(colour.chroma, look.saturation * look.value) / FULL_HUE_CHROMA)
    saturation_counts = min(1.0, max(colour.value, look.value) / FULL_SATURATION_VALUE)
    hue_chord = 2 * math.sin(math.radians(colour.hue_from(look.hue)) / 2)
    return math.hypot(
        hue_counts**2 * hue_chord / math.radians(HUE_DRIFT),
        saturation_counts * (colour.saturation - look.saturation) / SATURATION_DRIFT,
        math.log((colour.value + VALUE_FLOOR) / (look.value + VALUE_FLOOR)) / VALUE_DRIFT,
    )
