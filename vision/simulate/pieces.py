"""Drawing tokens, other game pieces and hands into a photo, with their sides and shadows."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.imaging.geometry import Array, size_of, smooth
from vision.simulate.art import draw_shape
from vision.simulate.setup import PAINTS, PAPER, ClutterKind, Finish, Paint
from vision.simulate.shapes import Silhouette

SQUARE_HALF_SIDE = 0.9  # in radii, so that a square has about the area of its disc

_WHITE = PAINTS["white"]
_PIPS = [(0, 0), (-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
_SKINS = np.array([(185, 205, 245), (135, 170, 220), (100, 135, 190), (65, 90, 140), (45, 60, 90)])


@dataclass(frozen=True, eq=False)
class Spot:
    """How the table appears near one point, in pixels for each unit of a piece's own length."""

    centre: Array
    axes: Array
    """2 × 2."""
    up: Array
    shadow: Array
    """Where the top of something one unit tall casts its shadow."""
    shade: float
    """How dark that shadow is."""

    def turned(self, angle: float) -> "Spot":
        cos, sin = np.cos(angle), np.sin(angle)
        return replace(self, axes=self.axes @ np.array([[cos, -sin], [sin, cos]]))


@dataclass(frozen=True)
class _Body:
    """A slab with rounded corners."""

    half_length: float
    half_width: float
    corner: float

    def distance(self, u: Array, v: Array) -> Array:
        """From its edge; negative inside."""
        x, y = np.abs(u) - (self.half_length - self.corner), np.abs(v) - (self.half_width - self.corner)
        outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - self.corner)


def draw_token(photo: Array, spot: Spot, paint: Paint, finish: Finish, rng: Generator) -> None:
    body, spot = _Body(1, 1, 1), spot.turned(rng.uniform(0, 2 * np.pi))
    if finish.paper:
        cut = replace(spot, centre=spot.centre + spot.axes @ rng.normal(0, 0.04, 2))
        _draw_slab(photo, cut, _Body(finish.paper, finish.paper, 0.03), _WHITE, PAPER, None)
        spot = replace(spot, shade=0)
    if finish.square:  # scissors are never quite true
        length, width = (SQUARE_HALF_SIDE * rng.uniform(0.94, 1.06, 2)).tolist()
        body = _Body(length, width, 0.03)
    if finish.shape:
        shaped = Silhouette.of(finish.shape, rng)
        _draw_slab(photo, spot, shaped, paint, finish, np.minimum(shaped.relief[..., None] * paint, 255))
        return
    face = None
    if finish.mark:
        ink = np.zeros((48, 48, 3), np.uint8)
        origin = 24 - 7 * len(finish.mark), 32
        cv2.putText(ink, finish.mark, origin, cv2.FONT_HERSHEY_SIMPLEX, 0.75, (255,) * 3, 2, cv2.LINE_AA)
        colour = rng.uniform(0, (50, 50, 170)) if sum(paint) > 330 else np.array(_WHITE)
        face = paint + (colour - paint) * (ink / 255)
    _draw_slab(photo, spot, body, paint, finish, face)


def draw_clutter(photo: Array, spot: Spot, kind: ClutterKind, rng: Generator) -> None:
    blue, green, red = np.clip(rng.choice(list(PAINTS.values())) + rng.normal(0, 20, 3), 0, 255).tolist()
    paint, face = (blue, green, red), None
    if kind == "die":
        paint = _WHITE if rng.random() < 0.5 else paint
        body, height, face = _Body(1, 1, rng.uniform(0.12, 0.4)), 2.0, _pips(paint, rng.integers(1, 7))
    elif kind == "domino":
        paint = _WHITE if rng.random() < 0.75 else paint
        body, height = _Body(2, 1, 0.2), 0.6
        face = np.hstack(
            [_pips(paint, rng.integers(7)), np.full((48, 3, 3), 40), _pips(paint, rng.integers(7))]
        )
    elif kind == "card":
        body, height = _Body(rng.uniform(3, 5), rng.uniform(2.2, 3), 0.2), rng.uniform(0, 0.8)
        design = paint + rng.normal(0, rng.uniform(0, 70), (5, 7, 3))
        face = np.clip(cv2.resize(design, (120, 80)), 0, 255).astype(np.uint8)
        for _ in range(rng.integers(4)):
            draw_shape(face, rng.uniform(20, (100, 60)), rng.uniform(8, 24), rng)
        face = cv2.copyMakeBorder(face, 6, 6, 6, 6, cv2.BORDER_CONSTANT, value=_WHITE)
    elif kind == "house":
        body, height = _Body(rng.uniform(0.5, 0.9), 0.5, 0.03), rng.uniform(0.9, 1.4)
        face = np.repeat([[np.multiply(paint, rng.uniform(0.5, 0.9))], [np.array(paint)]], 12, axis=0)
    else:
        half_length = rng.uniform(4, 7) if kind == "pencil" else rng.uniform(1, 2)
        body, height = _Body(half_length, rng.uniform(0.2, 0.35), rng.uniform(0, 0.2)), 0.5
    opacity = rng.uniform(0.5, 1) if kind == "house" else 1
    finish = Finish(opacity=opacity, thickness=height, rim=-0.1, rim_width=0.08, gloss=0.15)
    _draw_slab(photo, spot.turned(rng.uniform(0, 2 * np.pi)), body, paint, finish, face)


def draw_hand(photo: Array, spot: Spot, rng: Generator) -> None:
    """The spot's unit is half a palm's width, and its x axis points along the fingers."""
    bones = [((-14.0, 0.0), (-1.0, 0.0), 0.7), ((-0.3, 0.0), (0.3, 0.0), 1.0)]
    spread = rng.uniform(0.12, 0.3)
    for finger, length in zip((-3.6, -1.5, -0.5, 0.5, 1.5), (2.0, 2.7, 2.9, 2.7, 2.3), strict=True):
        angle = finger * spread
        bones.append(
            ((0.2, 0.2 * finger), (length * np.cos(angle), length * np.sin(angle) + 0.2 * finger), 0.21)
        )
    unit = np.sqrt(abs(np.linalg.det(spot.axes)))
    shape = np.zeros(photo.shape[:2], np.uint8)
    for start, end, radius in bones:
        a, b = (np.array([start, end]) @ spot.axes.T + spot.centre).astype(int).tolist()
        cv2.line(shape, a, b, 255, max(1, round(2 * radius * unit)), cv2.LINE_AA)
    left, top, width, height = cv2.boundingRect(
        cv2.dilate(shape, np.ones((3, 3)), iterations=round(unit / 2))
    )
    if not width:
        return
    shape, part = (image[top : top + height, left : left + width] for image in (shape, photo))
    cover = shape.astype(np.float32) / 255
    cast = cv2.warpAffine(
        cv2.blur(cover, (round(unit / 3) + 1,) * 2), np.c_[np.eye(2), 0.3 * spot.shadow], size_of(cover)
    )
    roundness = np.sqrt(np.minimum(cv2.distanceTransform(shape, cv2.DIST_L2, 3) / (0.5 * unit), 1))
    skin = (0.6 + 0.4 * roundness)[..., None] * (rng.choice(_SKINS) * rng.uniform(0.9, 1.03, 3))
    part[:] = _mix(part * (1 - spot.shade * cast)[..., None], skin, cover)


def _pips(paint: Paint, count: np.int64) -> Array:
    face = np.full((48, 48, 3), paint, np.float64)
    ink = (20, 20, 20) if sum(paint) > 450 else _WHITE
    for x, y in _PIPS[1 - count % 2 :][:count]:
        cv2.circle(face, (24 + 12 * x, 24 + 12 * y), 5, ink, cv2.FILLED)
    return face


def _mix(below: Array, above: Array | float, share: Array) -> Array:
    return np.asarray(below + (above - below) * share[..., None])


def _draw_slab(
    photo: Array, spot: Spot, body: _Body | Silhouette, paint: Paint, finish: Finish, face: Array | None
) -> None:
    """The top face is centred on the spot, and the sides run down from it."""
    foot, cast = -finish.thickness * spot.up, finish.thickness * (spot.shadow - spot.up)
    reach = (
        np.abs(spot.axes) @ (body.half_length + 0.2, body.half_width + 0.2) + np.abs([foot, cast]).max() + 2
    )
    left, top = np.maximum(spot.centre - reach, 0).astype(int)
    right, bottom = np.minimum(spot.centre + reach + 1, size_of(photo)).astype(int)
    if right - left < 2 or bottom - top < 2:
        return
    inverse = np.linalg.inv(spot.axes).astype(np.float32)
    unit = float(np.sqrt(abs(np.linalg.det(spot.axes))))
    y, x = np.indices((bottom - top, right - left), np.float32)
    x, y = x + float(left - spot.centre[0]), y + float(top - spot.centre[1])
    u, v = inverse[0, 0] * x + inverse[0, 1] * y, inverse[1, 0] * x + inverse[1, 1] * y

    def cover(*offsets: Array) -> Array:
        shifts = (np.array(offsets) @ inverse.T).tolist()
        nearest = np.min([body.distance(u - du, v - dv) for du, dv in shifts], axis=0)
        return np.asarray(np.clip(0.5 - nearest * unit, 0, 1))

    print_ = photo[top:bottom, left:right].astype(np.float32)
    colour = np.array(paint, np.float32)
    edge = body.distance(u, v)
    through: Array = print_
    if finish.lens != 1:
        shrunk = 1 / finish.lens - 1
        rows, columns = np.indices(x.shape, np.float32)
        through = cv2.remap(print_, columns + shrunk * x, rows + shrunk * y, cv2.INTER_LINEAR)
    surface: Array = colour
    if face is not None:
        across, down = (
            (u / body.half_length + 1) / 2 * face.shape[1],
            (v / body.half_width + 1) / 2 * len(face),
        )
        surface = cv2.remap(
            face.astype(np.float32), across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
    filtered = through * (1 + finish.tint * (colour / max(*paint, 160) - 1))
    lit = (1 - finish.opacity) * filtered + finish.opacity * surface

    towards_lamp = -(x * float(spot.shadow[0]) + y * float(spot.shadow[1])) / (
        unit * float(np.hypot(*spot.shadow))
    )
    rim = np.clip((edge + finish.rim_width) * unit + 0.5, 0, 1)
    glint = finish.gloss * rim * np.clip(np.abs(towards_lamp + 0.1) * 4 - 3, 0, 1)
    upper = _mix(
        lit * (1 + finish.rim * rim)[..., None],
        255,
        glint + finish.sheen * np.clip(1 + towards_lamp / 2, 0, 2),
    )
    side = (0.4 * lit + 0.6 * colour) if face is None else colour
    side = side * np.clip(0.68 + 0.15 * towards_lamp, 0.45, 0.9)[..., None]

    shadow = smooth(cover(foot, (foot + cast) / 2, cast), 0.5 + 0.12 * unit * min(finish.thickness, 1))
    blocked = 1 - (1 - finish.opacity) * 0.7 * colour / 255
    drawn = print_ * (1 - spot.shade * shadow[..., None] * blocked)
    steps = int(np.clip(np.hypot(*foot) / (0.25 * unit), 1, 6))
    drawn = _mix(drawn, side, cover(*(foot * (step + 1) / steps for step in range(steps))))
    photo[top:bottom, left:right] = np.clip(
        _mix(drawn, upper, np.clip(0.5 - edge * unit, 0, 1)) + 0.5, 0, 255
    )
