"""The boards and cards as SVG, in millimetres.

A card shows its space's picture at the same size, inside a dark dotted rim. So a covered space is plain
to a child and to the camera, and no card gives away its board by its colour.
"""

import copy
from functools import cache
from xml.etree.ElementTree import tostring

from PIL import Image, ImageOps

from annotations.kit.drawings import openmoji
from annotations.kit.lotto.themes import Motif, Theme
from annotations.kit.raster import render

WIDTH = 190  # fits both A4 and Letter
WINDOW = 50
RIM = 3.5
CARD = WINDOW + 2 * RIM
PITCH = 60  # leaves room for a card that is laid askew
BANNER = 24

_MARGIN = (WIDTH - 2 * PITCH - WINDOW) // 2
_PICTURE = 46
_ROUNDING = 1.5
_PAPER, _INK, _OUTLINE_FRAME = "#fff", "#23304f", "#b9bfc9"


def window_at(place: int) -> tuple[int, int]:
    """The top left corner of a space, counting in reading order."""
    return _MARGIN + place % 3 * PITCH, BANNER + _MARGIN + place // 3 * PITCH


def height_of(theme: Theme) -> int:
    return window_at(len(theme.motifs) - 1)[1] + WINDOW + _MARGIN


def board_svg(theme: Theme, *, outline: bool) -> str:
    """The banner tells which board it is, and which way up, even when every space is covered."""
    height = height_of(theme)
    parts = [
        f'<rect width="{WIDTH}" height="{height}" fill="{_OUTLINE_FRAME if outline else theme.colour}"/>',
        f'<rect width="{WIDTH}" height="{BANNER}" fill="{theme.colour}"/>',
        f'<circle cx="{WIDTH / 2}" cy="16" r="12.5" fill="{_PAPER}"/>',
        _drawing(theme.emblem, WIDTH / 2 - 10.5, 5.5, 21),
    ]
    for step in range(1, 6):
        for x in (WIDTH / 2 - 9 - 14 * step, WIDTH / 2 + 9 + 14 * step):
            parts.append(f'<circle cx="{x}" cy="15" r="{4.6 - step / 2}" fill="{_PAPER}" opacity=".7"/>')
    parts += (_window(motif, *window_at(place), outline=outline) for place, motif in enumerate(theme.motifs))
    return _document(parts, WIDTH, height)


def with_rim(space: Image.Image) -> Image.Image:
    """The card for a space, given that space's picture."""
    rim = round(space.width * RIM / WINDOW)
    card = _rim((space.width + 2 * rim, space.height + 2 * rim))
    return Image.composite(card, ImageOps.expand(space, rim), card).convert("RGB")


@cache
def _rim(size: tuple[int, int]) -> Image.Image:
    """It is clear where the picture shows."""
    side = CARD - RIM
    dots = (
        f'<rect x="{RIM / 2}" y="{RIM / 2}" width="{side}" height="{side}" fill="none" stroke="{_PAPER}" '
        f'stroke-width="1" stroke-linecap="round" stroke-dasharray="0.001 {side / 10 - 0.001}"/>'
    )
    rim = (
        f'<rect width="{CARD}" height="{CARD}" rx="{RIM + _ROUNDING}" fill="none" stroke="{_INK}" '
        f'stroke-width="{2 * RIM}"/>'
    )
    return render(_document([rim, dots], CARD, CARD), size[0]).convert("RGBA").resize(size)


def _window(motif: Motif, x: float, y: float, *, outline: bool) -> str:
    inset = (WINDOW - _PICTURE) / 2
    paper = f'<rect x="{x}" y="{y}" width="{WINDOW}" height="{WINDOW}" rx="{_ROUNDING}" fill="{_PAPER}"/>'
    return paper + _drawing(motif.emoji, x + inset, y + inset, _PICTURE, outline=outline)


def _drawing(emoji: str, x: float, y: float, size: float, *, outline: bool = False) -> str:
    drawing = copy.copy(openmoji(emoji))
    if outline:
        drawing[:] = [layer for layer in drawing if layer.get("id", "").startswith("line")]
    return f'<g transform="translate({x} {y}) scale({size / 72})">{tostring(drawing, "unicode")}</g>'


def _document(parts: list[str], width: float, height: float) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{"".join(parts)}</svg>'
