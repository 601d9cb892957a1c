"""Lines as the reader cuts them out, with some of their words cancelled."""

from dataclasses import dataclass, replace
from typing import get_args

import cv2
import numpy as np
from numpy.random import Generator

from annotations.terms import LANGUAGES
from annotations.vocabulary import vocabulary
from models.handwriting import STRIKE_HEIGHT, STRIKE_STRIDE
from vision.handwriting.ink import darken
from vision.imaging.geometry import Array, smooth
from vision.simulate.handwriting import PIXELS_PER_MM, Hand, Strike, struck_out

WIDTH = 160  # pixels of a finished line
STRUCK_SHARE = 0.28
_CANVAS = (2 * STRIKE_HEIGHT, 2 * WIDTH)


@dataclass(frozen=True)
class Examples:
    lines: Array
    """N × STRIKE_HEIGHT × WIDTH × 3."""
    labels: Array
    """For each step along each line: 1 on a cancelled word, 0 on another, and -1 between words."""


@dataclass(frozen=True)
class _Word:
    hand: Hand
    ink: Array
    baseline: int


def make_examples(words: int, lines: int, seed: int) -> Examples:
    """Writing a word is slow, so each is used in several lines."""
    rng, entries = np.random.default_rng(seed), list(vocabulary())
    written = []
    for _ in range(words):
        text = entries[rng.integers(len(entries))].names[LANGUAGES[rng.integers(len(LANGUAGES))]][0][:8]
        hand = Hand.any(rng, joined=rng.random() < 0.4, height_mm=rng.uniform(3.2, 7), most_spacing=0.35)
        pen = replace(hand.pen, width_mm=hand.pen.width_mm * rng.uniform(0.6, 1.2))
        # Letters that crowd into one another are the hardest to tell from a scribble.
        spacing = hand.spacing if rng.random() < 0.5 else rng.uniform(-0.07, 0.03)
        hand = replace(hand, pen=pen, spacing=spacing, shake=rng.uniform(0.3, 1.8))
        cased = text.upper() if not hand.joined and rng.random() < 0.5 else text.capitalize()
        written.append(_Word(hand, *hand.write(cased if rng.random() < 0.7 else text, rng)))
    pixels, labels = zip(*(_line(written, rng) for _ in range(lines)), strict=True)
    return Examples(np.stack(pixels), np.stack(labels))


def _line(written: list[_Word], rng: Generator) -> tuple[Array, Array]:
    ink, labels = np.zeros(_CANVAS, np.float32), np.full(_CANVAS[1], -1, np.int8)
    tall = _CANVAS[0] * rng.uniform(0.33, 0.72)
    baseline, x = (_CANVAS[0] + tall * rng.uniform(0.55, 1.1)) / 2, int(rng.integers(10, 90))
    while x < _CANVAS[1] - 60:
        word, is_struck = written[rng.integers(len(written))], rng.random() < STRUCK_SHARE
        if is_struck:
            strike = rng.choice(["line", "line", *get_args(Strike)])
            word = replace(word, ink=struck_out(word.ink, word.baseline, word.hand, strike, rng))
        end = _stamp(ink, word, x, baseline, tall, rng)
        labels[x:end] = is_struck
        if rng.random() < 0.12:
            left, right = (baseline + rng.uniform(0, 0.3, 2) * tall).astype(int).tolist()
            cv2.line(ink, (x, left), (end, right), 1, int(rng.integers(1, 4)))  # underlined
        x = end + int(rng.integers(15, 200))
    for side in (-1, 1):
        if rng.random() < 0.3:
            neighbour = written[rng.integers(len(written))]
            _stamp(
                ink, neighbour, int(rng.integers(90)), baseline + side * tall * rng.uniform(1.3, 2), tall, rng
            )
    return _photographed(ink, rng), labels[STRIKE_STRIDE :: 2 * STRIKE_STRIDE]


def _stamp(ink: Array, word: _Word, x: int, baseline: float, tall: float, rng: Generator) -> int:
    """Returns where the word ends."""
    down = tall / (word.hand.height_mm * PIXELS_PER_MM)
    across = down * np.exp(rng.uniform(-0.5, 0.3))
    matrix = np.array([[across, 0, x], [0, down, baseline - down * word.baseline]])
    np.maximum(ink, cv2.warpAffine(word.ink, matrix, _CANVAS[::-1]), out=ink)
    return x + round(float(across * word.ink.shape[1]))


def _photographed(ink: Array, rng: Generator) -> Array:
    """In any colour, on any ruling: a rule may be as dark as the pencil, and run through the word."""
    rules = np.zeros(_CANVAS, np.uint8)
    if rng.random() < 0.7:
        pitch, slope, width = rng.uniform(22, 90), rng.normal(0, 7), int(rng.integers(1, 3))
        for y in np.arange(-rng.uniform(0, pitch), _CANVAS[0] + 20, pitch):
            cv2.line(rules, (0, round(y)), (_CANVAS[1], round(y + slope)), 255, width, cv2.LINE_AA)
        for x in np.arange(rng.uniform(0, pitch), _CANVAS[1], pitch) if rng.random() < 0.5 else ():
            cv2.line(rules, (round(x), 0), (round(x - slope / 3), _CANVAS[0]), 255, width, cv2.LINE_AA)
    pen, rule = (1 - rng.random() ** 2 * rng.random(3) for _ in range(2))
    pen, rule = pen * rng.uniform(0.35, 1), rule * rng.uniform(0.1, 0.45)
    pressure = cv2.resize(rng.uniform(0.65, 1, (4, 20)).astype(np.float32), _CANVAS[::-1])
    small = [
        cv2.resize(layer, (WIDTH, STRIKE_HEIGHT), interpolation=cv2.INTER_AREA)[..., None]
        for layer in (ink * pressure, rules / np.float32(255))
    ]
    light = smooth((1 - small[0] * pen) * (1 - small[1] * rule), 0.2 + rng.random() ** 2)
    pixels = np.clip(250 * light + rng.normal(0, rng.uniform(1, 5), light.shape), 0, 255).astype(np.uint8)
    return darken(pixels)
