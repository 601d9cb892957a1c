"""Handwritten pages: a font made unsteady, a pen, a kind of paper, and a photo of the result."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from vision.imaging.geometry import Array, outline, size_of, smooth
from vision.simulate.camera import Camera, expose, wooden_table
from vision.simulate.setup import Conditions

PIXELS_PER_MM = 7
RULE_MM = 9  # between the lines of ruled paper; squares are half of it

Ruling = Literal["plain", "ruled", "squared"]
Strike = Literal["line", "lines", "zigzag", "cross", "wave", "loops", "shading"]

PRINT_FONTS = ("Caveat", "Delius", "Indie Flower", "Kalam", "Shadows Into Light")
JOINED_FONTS = ("Dancing Script", "Satisfy", "Zeyada")

_EM = 96  # pixels: letters are drawn at this size, and then reduced


@dataclass(frozen=True)
class Pen:
    colour: tuple[int, int, int]
    """Blue, green and red."""
    width_mm: float
    grain: float = 0
    """The share of the colour that the paper's tooth may hold off."""


PENCIL = Pen((105, 100, 100), 0.45, grain=0.5)
BALLPOINT = Pen((140, 60, 35), 0.4, grain=0.2)
FELT_PENS = tuple(Pen(colour, 0.9) for colour in ((35, 30, 30), (50, 45, 205), (70, 140, 30), (30, 130, 240)))


def font_file(family: str) -> Path:
    import fontpkg  # only a development install has it, and its fonts

    return Path(fontpkg.path(family))


@dataclass(frozen=True)
class Hand:
    font: Path
    pen: Pen = PENCIL
    height_mm: float = 6
    """Of a capital."""
    joined: bool = False
    slant: float = 0
    """How far the top of a letter leans to the right, in its heights."""
    spacing: float = 0.05
    """Between letters that are not joined, in ems."""
    shake: float = 1
    """0 is the font as it was drawn, and 1 is a child of seven or so."""

    @classmethod
    def any(cls, rng: Generator, *, joined: bool, height_mm: float, most_spacing: float = 0.2) -> Self:
        return cls(
            font=font_file(str(rng.choice(JOINED_FONTS if joined else PRINT_FONTS))),
            pen=(PENCIL, PENCIL, BALLPOINT, FELT_PENS[rng.integers(len(FELT_PENS))])[rng.integers(4)],
            height_mm=height_mm,
            joined=joined,
            slant=rng.uniform(-0.1, 0.2),
            spacing=rng.uniform(0.02, most_spacing),
            shake=rng.uniform(0.5, 1.3),
        )

    def write(self, text: str, rng: Generator) -> tuple[Array, int]:
        """How much ink covers each pixel, from 0 to 1, and the row of the baseline."""
        font = ImageFont.truetype(self.font, _EM)
        canvas = Image.new("L", (round((1.3 + self.spacing) * _EM * (len(text) + 2)), 3 * _EM))
        x, draw = float(_EM), ImageDraw.Draw(canvas)
        for piece in [text] if self.joined else text:
            sized = font.font_variant(size=_EM * np.exp(0.07 * self.shake * rng.normal()))
            draw.text((x, _EM * (2 + 0.025 * self.shake * rng.normal())), piece, 255, sized, anchor="ls")
            x += sized.getlength(piece) + _EM * (self.spacing + 0.025 * self.shake * rng.normal())
        ink = self._wobbled(np.asarray(canvas)[:, : round(x) + _EM], rng)
        scale = self.height_mm * PIXELS_PER_MM / -font.getbbox("H", anchor="ls")[1]
        ink = _at_width(ink, self.pen.width_mm * PIXELS_PER_MM / scale)
        ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        left, top, width, height = cv2.boundingRect(ink)
        return ink[top : top + height, left : left + width] / np.float32(255), round(2 * _EM * scale) - top

    def _wobbled(self, ink: Array, rng: Generator) -> Array:
        y, x = np.indices(ink.shape, np.float32)
        knots = (2, 9, max(2, 3 * ink.shape[1] // _EM))
        across, down = (
            cv2.resize(field, size_of(ink), interpolation=cv2.INTER_CUBIC)
            for field in 0.02 * _EM * self.shake * rng.standard_normal(knots, np.float32)
        )
        climb = 0.02 * self.shake * rng.normal()
        from_x, from_y = x + across + self.slant * (y - 2 * _EM), y + down + climb * (x - _EM)
        return cv2.remap(ink, from_x.astype(np.float32), from_y.astype(np.float32), cv2.INTER_LINEAR)


class Page:
    """A sheet to write on. Places are in millimetres from its top left corner."""

    def __init__(self, pixels: Array, rng: Generator) -> None:
        self.pixels = pixels.copy()
        self._rng = rng

    @classmethod
    def blank(cls, ruling: Ruling, rng: Generator, size_mm: tuple[int, int] = (210, 297)) -> Self:
        pixels = np.full((size_mm[1] * PIXELS_PER_MM, size_mm[0] * PIXELS_PER_MM, 3), 244, np.uint8)
        colour = 244 - rng.uniform(0.6, 1.6) * np.array([25, 50, 70])
        pitch = RULE_MM * PIXELS_PER_MM / (2 if ruling == "squared" else 1)
        for at in np.arange(pitch, max(pixels.shape), pitch).astype(int) if ruling != "plain" else ():
            pixels[at : at + 2] = colour
            if ruling == "squared":
                pixels[:, at : at + 2] = colour
        if ruling == "ruled":
            pixels[:, 16 * PIXELS_PER_MM :][:, :2] = (150, 140, 230)
        return cls(pixels, rng)

    def write(self, text: str, hand: Hand, x: float, baseline: float, strike: Strike | None = None) -> float:
        """Returns where the writing ends."""
        ink, above = hand.write(text, self._rng)
        if strike:
            ink = struck_out(ink, above, hand, strike, self._rng)
        self.draw(ink, hand.pen, x, baseline - above / PIXELS_PER_MM)
        return x + float(ink.shape[1]) / PIXELS_PER_MM

    def draw(self, ink: Array, pen: Pen, x: float, y: float) -> None:
        under = self.pixels[max(0, round(y * PIXELS_PER_MM)) :, round(x * PIXELS_PER_MM) :]
        under = under[: ink.shape[0], : ink.shape[1]]
        cover = ink[: under.shape[0], : under.shape[1]] * (1 - pen.grain * self._rng.random(under.shape[:2]))
        under[:] = under * (1 - cover[..., None] * (1 - np.array(pen.colour) / 255))

    def photograph(self, conditions: Conditions) -> Array:
        camera = Camera.framing(outline(size_of(self.pixels)), conditions)
        scene = wooden_table(conditions.size, self._rng)
        paper = smooth(self.pixels, 0.6)  # against aliasing, as a lens is
        cv2.warpPerspective(
            paper, camera.homography, conditions.size, scene, borderMode=cv2.BORDER_TRANSPARENT
        )
        return expose(scene, conditions, self._rng)


def _at_width(ink: Array, stroke: float) -> Array:
    """Thicken or thin a font's strokes towards a pen's, though never so far that they break."""
    inside, outside = (
        cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 3) for mask in (ink > 127, ink <= 127)
    )
    half = 2 * inside[inside > 0].mean() - 1
    grow = np.clip(stroke / 2 - half, -0.3 * half, 0.035 * _EM)
    depth = np.where(inside > 0, inside - 0.5, 0.5 - outside)
    return np.asarray(255 * np.clip(depth + grow + 0.5, 0, 1), np.uint8)


def struck_out(ink: Array, baseline: int, hand: Hand, strike: Strike, rng: Generator) -> Array:
    """The same rows of `ink`, a little wider, with the word cancelled."""
    tall = hand.height_mm * PIXELS_PER_MM
    before, after = rng.integers(1, int(tall / 2), 2).tolist()
    ink = np.pad(ink, ((0, 0), (before, after)))
    marks = np.zeros(ink.shape, np.uint8)
    width = max(1, round(hand.pen.width_mm * PIXELS_PER_MM * rng.uniform(0.6, 1)))
    for along, up in _strokes(strike, ink.shape[1] / tall, rng):
        drift = np.interp(along, np.linspace(0, 1, 4), rng.normal(0, 0.05, 4))
        points = np.c_[along * ink.shape[1], baseline - tall * (up + drift)].astype(np.int32)
        cv2.polylines(marks, [points], False, 255, width, cv2.LINE_AA)
    return np.asarray(np.maximum(ink, marks / np.float32(255)))


def _strokes(strike: Strike, length: float, rng: Generator) -> list[tuple[Array, Array]]:
    """Points of each stroke: shares of the word's length, and heights over the baseline in capitals."""
    along = np.linspace(0, 1, 200)
    phase = 2 * np.pi * along * max(3, length * rng.uniform(1.3, 3.5))
    match strike:
        case "line":
            return [(along, 0.37 + rng.uniform(-0.4, 0.4) * (along - 0.5))]
        case "lines":
            return [(along, up + 0 * along) for up in np.linspace(0.2, 0.55, rng.integers(2, 4))]
        case "cross":
            return [(along, 0.85 * along), (along, 0.85 * (1 - along))]
        case "wave":
            return [(along, 0.37 + rng.uniform(0.08, 0.25) * np.sin(phase / 2))]
        case "loops":
            return [(along + 0.35 / length * np.cos(phase), 0.37 + 0.35 * np.sin(phase))]
        case "zigzag":
            turns = np.arange(round(phase[-1] / np.pi))
            up = 0.8 * (turns % 2) + rng.normal(0, 0.08, len(turns))
            return [(turns / turns[-1] + up * rng.uniform(0, 0.5) / length, up)]
        case "shading":
            turns = np.arange(rng.integers(5, 10))
            return [(turns % 2, rng.uniform(0, 0.75, len(turns)))]
