"""Random tokens, prints, rooms and cameras, each ranging wider than any that we expect to meet."""

import colorsys
from dataclasses import replace
from typing import get_args

import cv2
import numpy as np
from numpy.random import Generator

from models.training.verifier.art import clouds, to_bytes
from vision.imaging.geometry import Array, resize, scaled_size, size_of, smooth
from vision.simulate import CUT_OUT, PAINTS, Clutter, Conditions, Counter, Finish, Layout, Paint
from vision.simulate.setup import ClutterKind
from vision.simulate.shapes import Shape

# The simulator's hearts and crosses are left out, to measure how the net does on shapes that are new to it.
SHAPES: tuple[Shape, ...] = ("cube", "brick", "brick", "star", "polygon", "bean", "bear", "pompom", "figure")


def between(rng: Generator, low: float, high: float) -> float:
    """Evenly spread in ratio."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def sometimes(rng: Generator, chance: float, low: float, high: float) -> float:
    return rng.uniform(low, high) if rng.random() < chance else 0


def random_paint(rng: Generator, *, vivid: bool = False) -> Paint:
    kind = rng.random() * (0.75 if vivid else 1)
    if kind < 0.45:
        usual = PAINTS[rng.choice(["red", "yellow", "yellow", "green", "blue"])]
        blue, green, red = np.clip(
            usual * np.array(rng.uniform(0.7, 1.1)) + rng.normal(0, 16, 3), 0, 255
        ).tolist()
        return blue, green, red
    if kind < 0.75:
        saturation, value = rng.uniform(0.5, 1), rng.uniform(120, 255)
    elif kind < 0.88:
        saturation, value = rng.uniform(0, 0.35), rng.uniform(140, 255)
    else:
        saturation, value = rng.uniform(0, 0.85), rng.uniform(15, 100)
    return colorsys.hsv_to_rgb(rng.random(), saturation, value)


def random_finish(rng: Generator) -> Finish:
    kinds = {"translucent": 0.33, "opaque": 0.17, "paper": 0.06, "cut-out": 0.14, "cap": 0.08, "toy": 0.22}
    kind = rng.choice(list(kinds), p=list(kinds.values()))
    if kind == "cut-out":
        return replace(
            CUT_OUT, rim=rng.uniform(-0.8, -0.2), paper=rng.uniform(1, 1.2) + sometimes(rng, 0.2, 0, 0.4)
        )
    if kind == "paper":
        return Finish(square=rng.random() < 0.85, thickness=rng.uniform(0, 0.08), rim=0, gloss=0)
    finish = Finish(
        thickness=rng.uniform(0.4, 1) if kind == "cap" else between(rng, 0.06, 0.4),
        rim=sometimes(rng, 0.75, -0.35, 0.3),
        rim_width=rng.uniform(0.05, 0.25),
        gloss=sometimes(rng, 0.6, 0, 0.7),
        sheen=between(rng, 0.004, 0.1),
    )
    if kind == "toy":
        shape = SHAPES[rng.integers(len(SHAPES))]
        return replace(finish, shape=shape, thickness=between(rng, 0.08, 1.5), rim=finish.rim * rng.random())
    if kind != "translucent":
        return replace(finish, mark=str(rng.integers(1, 13)) if rng.random() < 0.25 else "")
    return replace(
        finish,
        opacity=rng.uniform(0.05, 0.65),
        tint=min(rng.uniform(0.5, 1.4), 1),
        rim=finish.rim + sometimes(rng, 0.2, 0, 0.6),
        lens=1 + sometimes(rng, 0.25, -0.1, 0.25),
    )


def print_decoys(picture: Array, rng: Generator) -> Array:
    """Print things that look like tokens into the picture, and say where they are."""
    count = rng.integers(6, 24)
    decoys = np.c_[
        rng.uniform(0, size_of(picture), (count, 2)), np.exp(rng.uniform(np.log(8), np.log(38), count))
    ]
    for x, y, radius in decoys:
        shape = cv2.ellipse2Poly(
            (round(16 * x), round(16 * y)),
            (round(16 * radius),) * 2,
            int(rng.integers(90)),
            0,
            360,
            int(rng.choice([6, 6, 90])),
        )
        cv2.fillPoly(picture, [np.array(shape)], random_paint(rng), cv2.LINE_AA, 4)
        if rng.random() < 0.4:
            cv2.polylines(picture, [np.array(shape)], True, random_paint(rng), 2, cv2.LINE_AA, 4)
    return np.asarray(decoys)


def random_layout(picture: Array, decoys: Array, rng: Generator) -> Layout:
    """Tokens and clutter on a copy of the picture. `decoys` are its printed discs, as x, y and radius."""
    size = np.array(size_of(picture))
    width = between(rng, 0.025, 0.105)
    tokens: list[Counter] = []
    for _ in range(5):
        finish = random_finish(rng)
        paint = random_paint(rng, vivid=finish.opacity < 1)
        for _ in range(int(np.clip(0.45 / width, 3, 10))):
            xy, own = rng.uniform(0, size), paint
            if tokens and rng.random() < 0.33:
                angle, gap = rng.uniform(0, 2 * np.pi), rng.choice([rng.uniform(0.6, 1), 1, 1.05, 1.15])
                gap = max(gap, 1.1) if finish.shape else gap
                xy = tokens[-rng.integers(1, 3) % len(tokens)].board_xy + gap * width * size[0] * np.array(
                    [np.cos(angle), np.sin(angle)]
                )
            elif rng.random() < 0.15:
                xy = decoys[rng.integers(len(decoys)), :2] + rng.normal(0, 0.15 * width * size[0], 2)
            elif rng.random() < 0.35:  # on its own colour
                spots = rng.integers(0, size, (60, 2))
                xy = spots[np.abs(picture[spots[:, 1], spots[:, 0]] - np.array(paint)).sum(axis=1).argmin()]
                if finish.opacity == 1 and rng.random() < 0.5:
                    blue, green, red = np.clip(picture[xy[1], xy[0]] + rng.normal(0, 8, 3), 0, 255).tolist()
                    own = blue, green, red
            apart = all(np.hypot(*(xy - other.board_xy)) > 0.59 * width * size[0] for other in tokens)
            if apart and (np.abs(xy - size / 2) < size / 2).all():
                glossy = replace(
                    finish, sheen=finish.sheen + sometimes(rng, 0.06 * bool(finish.gloss), 0, 0.45)
                )
                tokens.append(Counter("any", (xy[0], xy[1]), width * rng.uniform(0.96, 1.04), glossy, own))
    clutter = tuple(
        Clutter(rng.choice([*get_args(ClutterKind), "house", "card"]), (x, y), between(rng, 0.025, 0.07))
        for x, y in rng.uniform(0, size, (rng.integers(2, 16), 2))
    )
    layout = Layout(
        _misprint(picture, decoys, rng), tuple(tokens), clutter=clutter, margin=sometimes(rng, 0.5, 0, 0.03)
    )
    return _with_hand(layout, rng) if rng.random() < 0.08 else layout


def random_conditions(layout: Layout, rng: Generator) -> Conditions:
    smallest = min((token.size for token in layout.tokens), default=1)
    side = round(between(rng, max(560, 22 / smallest), 1400))
    return Conditions(
        size=(side, round(0.8 * side)),
        fill=0.97,
        tilt=rng.uniform(0, 30) + sometimes(rng, 0.35, 10, 30),
        turn=rng.choice([0, 0, 90]) + rng.uniform(-20, 20),
        curl=sometimes(rng, 0.3, -0.01, 0.025),
        exposure=between(rng, 0.4, 1.1) + sometimes(rng, 0.25, 0.2, 0.6),
        warmth=rng.uniform(-0.5, 1.1),
        shadow=sometimes(rng, 0.35, 0.2, 0.7),
        glare=sometimes(rng, 0.35, 0.2, 0.95),
        blur=between(rng, 0.3, 1.6),
        noise=between(rng, 1, 8),
    )


def enrolled(picture: Array, rng: Generator) -> Array:
    """The picture as a user might supply it: the file itself, or a photo of the empty board."""
    if rng.random() < 0.65:
        return picture
    size = size_of(picture)
    soft = resize(resize(picture, scaled_size(size, rng.uniform(450, 880))), size)
    shading = 1 + 0.05 * clouds(size, rng, 0.5, 8)[..., :1]
    return develop(to_bytes(soft * shading * rng.uniform(0.8, 1) * rng.uniform(0.92, 1.05, 3)), rng)


def develop(pixels: Array, rng: Generator) -> Array:
    """What a phone does on its own: sharpening, a tone curve and JPEG."""
    if amount := sometimes(rng, 0.4, 0.3, 1.3):
        pixels = cv2.addWeighted(pixels, 1 + amount, smooth(pixels, rng.uniform(0.8, 2)), -amount, 0)
    pixels = cv2.LUT(pixels, to_bytes(255 * np.linspace(0, 1, 256) ** between(rng, 0.8, 1.25)))
    jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 96))])[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def _misprint(picture: Array, decoys: Array, rng: Generator) -> Array:
    """This copy of the board: other inks, and perhaps creases, stains and glints."""
    size, strength = size_of(picture), between(rng, 0.3, 1.4)
    hue, saturation, value = cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2HSV_FULL))
    levels = np.arange(256)
    turn, dull, dark = (
        np.interp(levels, np.arange(7) * 256 / 7, rng.normal(size=7), period=256) for _ in range(3)
    )
    value = cv2.subtract(
        value, cv2.multiply(saturation, cv2.LUT(hue, to_bytes(strength * 25 * np.abs(dark))), scale=1 / 255)
    )
    saturation = cv2.multiply(
        saturation, cv2.LUT(hue, to_bytes(128 - strength * (15 + 14 * dull))), scale=1 / 128
    )
    hue = cv2.LUT(hue, (np.rint(levels + 4 * strength * turn) % 256).astype(np.uint8))
    copy = cv2.cvtColor(cv2.merge([hue, saturation, value]), cv2.COLOR_HSV2BGR_FULL)
    for _ in range(
        2
    ):  # ripples through colour space, so that some inks come out wrong and their neighbours right
        phase = cv2.transform(picture, rng.dirichlet(np.ones(3))[None] * rng.uniform(0.6, 1))
        ripple = np.sin(levels * rng.uniform(0.03, 0.12) + rng.uniform(0, 7)) ** 5
        shift = cv2.LUT(
            cv2.merge([phase] * 3), np.outer(ripple, rng.normal(0, 11 * strength, 3))[None].astype(np.int8)
        )
        copy = cv2.add(
            copy,
            cv2.multiply(shift, cv2.merge([saturation // 2 + 64] * 3), scale=1 / 128, dtype=cv2.CV_8S),
            dtype=cv2.CV_8U,
        )
    for x, y, _ in decoys.astype(int)[rng.random(len(decoys)) < 0.5]:
        around = np.s_[max(y - 60, 0) : y + 60, max(x - 60, 0) : x + 60]
        ink = cv2.inRange(picture[around], picture[y, x] - 12.0, picture[y, x] + 12.0)
        copy[around] = cv2.add(copy[around], rng.normal(0, 13, 3), dst=copy[around].copy(), mask=ink)
    for x, y in rng.integers(0, size, (int(sometimes(rng, 0.5, 2, 9)), 2)):  # one ink is off wherever it is
        ink = cv2.inRange(picture, picture[y, x] - 18.0, picture[y, x] + 18.0)
        if ink.mean() < 0.1 * 255:
            cv2.add(copy, rng.normal(0, 17, 3), dst=copy, mask=ink)
    if rng.random() < 0.12:
        copy = _short_of_ink(copy, rng)
    if rng.random() < 0.3:  # a fold or a loose tile, which no smooth bend can follow
        x = rng.integers(100, size[0] - 100)
        copy[:, x:] = np.roll(copy[:, x:], rng.integers(-3, 4, 2), axis=(0, 1))
        copy[:, x : x + rng.integers(0, 4)] = rng.choice([40, 220])
    for _ in range(int(sometimes(rng, 0.7, 3, 30))):
        _stain(copy, rng)
    return copy


def _short_of_ink(copy: Array, rng: Generator) -> Array:
    """One cartridge fails: all over, towards one side, or in bands."""
    along = np.linspace(0, 1, len(copy))
    lack = [np.ones_like(along), along, along * rng.uniform(8, 25) % 1 < 0.25][rng.integers(3)]
    channel, faded = rng.integers(3), copy.copy()
    ink = np.maximum.reduce(cv2.split(copy)) - copy[..., channel]
    faded[..., channel] += (ink * lack[:, None] * rng.uniform(0.4, 1)).astype(np.uint8)
    return faded


def _stain(copy: Array, rng: Generator) -> None:
    """A glint, a smudge or a quirk of the camera's tone mapping. None has a token's edge."""
    reach = int(rng.integers(12, 60))
    x, y = rng.integers(0, np.subtract(size_of(copy), 2 * reach))
    part = copy[y : y + 2 * reach, x : x + 2 * reach]
    across, down = (np.exp(-((np.linspace(-2, 2, 2 * reach) * rng.uniform(1, 2)) ** 2)) for _ in range(2))
    share = np.minimum(np.outer(down, across) * rng.uniform(0.4, 1.5), 1)[..., None]
    middle = part[reach, reach].astype(float)
    kind = rng.choice(["glint", "smudge", "tint", "ink"], p=[0.15, 0.1, 0.3, 0.45])
    if kind == "ink":
        share = np.sqrt(share) * (np.abs(part - middle).max(axis=2, keepdims=True) < 35)
    shift = {"glint": 255.0 - part, "smudge": -0.6 * part}.get(kind, rng.normal(0, 24, 3) + rng.normal(0, 15))
    part[:] = to_bytes(part + shift * share)


def _with_hand(layout: Layout, rng: Generator) -> Layout:
    size = np.array(size_of(layout.picture))
    palm = rng.uniform(0, size)
    along = complex(*(size / 2 - palm))

    def in_sight(token: Counter) -> bool:
        relative = complex(*(token.board_xy - palm)) * abs(along) / along / size[0]
        return bool(relative.real > 0.36 or abs(relative.imag) > 0.27)

    return replace(layout, hand=(palm[0], palm[1]), tokens=tuple(filter(in_sight, layout.tokens)))
