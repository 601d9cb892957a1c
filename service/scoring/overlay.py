"""A photo marked up with its verdicts. Each verdict has a shape as well as a colour."""

import io
import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from service.rules.judging.verdicts import Verdict
from service.scoring.reports import ScoredBoard, ScoredToken
from vision import Photo, Point, Status

_COLOURS = {Verdict.VALID: "#157f3b", Verdict.INVALID: "#c62828", Verdict.ASK: "#a86400"}
_STROKES: dict[Verdict, list[list[Point]]] = {
    Verdict.VALID: [[(-0.5, 0.05), (-0.15, 0.4), (0.5, -0.35)]],
    Verdict.INVALID: [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]],
    Verdict.ASK: [],
}
_INK = "#22262e"
_LONGEST = 2400
"""Drawn large and then halved, since Pillow's lines have no smoothing of their own."""


def mark_up(photo: Photo, boards: Sequence[ScoredBoard]) -> Image.Image:
    scale = 1.5 * _LONGEST / max(photo.size)
    size = (round(photo.size[0] * scale), round(photo.size[1] * scale))
    picture = Image.fromarray(photo.pixels[..., ::-1]).resize(size, Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(picture)
    for board in boards:
        corners = [(x * scale, y * scale) for x, y in board.corners]
        unit = max(14.0, math.dist(corners[0], corners[2]) / 75)
        for token in board.tokens:
            _ring(
                draw, (token.x * scale, token.y * scale), token.radius * scale, _COLOURS[token.verdict], unit
            )
        for doubt in board.doubts:
            if doubt.x is not None and doubt.y is not None and doubt.radius:
                _ring(draw, (doubt.x * scale, doubt.y * scale), 1.4 * doubt.radius * scale, _INK, unit)
        for token in board.tokens:
            _caption(draw, token, scale, unit)
        middle, top = sum(x for x, _ in corners) / 4, min(y for _, y in corners)
        _label(draw, (middle, max(top - unit, 1.5 * unit)), _headline(board), _INK, 1.6 * unit)
    return picture.reduce(2)


def encode(picture: Image.Image, kind: str = "JPEG") -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, quality=88)
    return file.getvalue()


def _headline(board: ScoredBoard) -> str:
    counts = ", ".join(f"{colour} {count}" for colour, count in board.valid.items()) or "no tokens"
    return f"{board.board}: {counts}" + ("" if board.status is Status.CLEAR else f" ({board.status})")


def _ring(draw: ImageDraw.ImageDraw, centre: Point, radius: float, colour: str, unit: float) -> None:
    width = max(2, round(unit / 5))
    draw.circle(centre, radius + 3 * width, outline="white", width=2 * width)
    draw.circle(centre, radius + 2.5 * width, outline=colour, width=width)


def _caption(draw: ImageDraw.ImageDraw, token: ScoredToken, scale: float, unit: float) -> None:
    x, y, radius = token.x * scale, token.y * scale, token.radius * scale
    colour, (badge_x, badge_y) = _COLOURS[token.verdict], (x + radius, y - radius)
    draw.circle((badge_x, badge_y), 0.85 * unit, fill=colour, outline="white", width=round(unit / 8))
    for stroke in _STROKES[token.verdict]:
        points = [(badge_x + 0.85 * unit * dx, badge_y + 0.85 * unit * dy) for dx, dy in stroke]
        draw.line(points, "white", round(unit / 4.5), joint="curve")
    if token.verdict is Verdict.ASK:
        draw.text((badge_x, badge_y), "?", "white", _font(round(1.3 * unit)), anchor="mm")
    if token.item:
        _label(draw, (x, y + radius + 1.3 * unit), token.item, colour, unit)


def _label(draw: ImageDraw.ImageDraw, centre: Point, text: str, colour: str, size: float) -> None:
    font, text = _font(round(size)), " ".join(text.split())
    (x, y), half_width = centre, (draw.textlength(text, font) + size) / 2
    draw.rounded_rectangle(
        (x - half_width, y - 0.72 * size, x + half_width, y + 0.72 * size), size / 2, colour
    )
    draw.text(centre, text, "white", font, anchor="mm")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Pillow's own font has no accented letters.
    return ImageFont.truetype(
        io.BytesIO(files("reportlab").joinpath("fonts", "VeraBd.ttf").read_bytes()), size
    )
