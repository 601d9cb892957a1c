"""Seeded photos of written lists for the starter kit's scenes, with the truth about them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar, get_args

import numpy as np
import pypdfium2
from numpy.random import Generator
from rapidfuzz import fuzz, process

from annotations import Language
from annotations.spelling import initial
from annotations.vocabulary import vocabulary
from service.printing.order import Paper
from service.printing.players import list_pages, seat
from service.printing.sheets import FRAME_HEIGHT, FRAME_WIDTH, Sheets
from service.printing.wording import wording
from service.rules.words.matching import Names, match_word
from vision import load_picture
from vision.imaging.geometry import Array, Size, grey, resize, scaled_size, size_of
from vision.simulate import Conditions
from vision.simulate.handwriting import (
    BALLPOINT,
    FELT_PENS,
    PENCIL,
    PIXELS_PER_MM,
    RULE_MM,
    Hand,
    Page,
    Ruling,
    Strike,
    font_file,
)

Stationery = Ruling | Literal["sheet"]

RULINGS: tuple[Ruling, ...] = get_args(Ruling)
PAPERS: tuple[Stationery, ...] = (*RULINGS, "sheet")
STYLES = ("capitals", "print", "joined")
PLAYERS = ("Anna", "Tom", "Sofia", "Max", "Lena", "Ben", "Chloé", "Pablo")
HEADINGS = ("My list", "Level 3", "12.4.", "Spotscore")
SLIPS = r"(.)\1>\1 ck?>k e$> (?<=..)e>i (?<=.)o>u (?<=.)a>e (?<=.)h> ie>i v>b z>s"  # as `pattern>replacement`
SHEET_LINES, SHEET_PITCH = 7, (FRAME_WIDTH + 3) / 5
PHONE = (1512, 2016)  # a 12-megapixel photo, as it is decoded

T = TypeVar("T")


@dataclass(frozen=True)
class Word:
    text: str
    things: tuple[str, ...]
    """The keys of what it may be credited as. None, if it is not in the picture."""


@dataclass(frozen=True)
class WrittenList:
    pixels: Array
    words: list[Word]
    player: str
    kinds: tuple[str, ...]
    """Its paper, style and so on, for figures by kind."""


def choose_words(names: Names, letter: str, language: Language, count: int, rng: Generator) -> list[Word]:
    """One in seven is not in the picture. A fifth of the rest have a slip that typing would be forgiven."""
    everyday = {entry.names[language][0] for entry in vocabulary()}
    there = {name for accepted in names.values() for name in accepted}
    present, absent = (
        sorted(name for name in pool if initial(name, language) == letter and len(name) < 15)
        for pool in (there, everyday - there)
    )
    words: list[Word] = []
    while len(words) < count and present:
        if absent and rng.random() < 1 / 7:
            # Half of these are as near to a name as can be, like "bell" to "ball".
            near = process.extractOne(_any(present, rng), absent, scorer=fuzz.ratio)
            text = absent.pop(near[2] if near and rng.random() < 0.5 else rng.integers(len(absent)))
        else:
            text = present.pop(rng.integers(len(present)))
        things = match_word(text, names, language).keys
        if things and rng.random() < 0.2:
            rules = (rule.split(">") for rule in rng.permutation(SLIPS.split()))
            slipped = (re.sub(right, wrong, text, count=1) for right, wrong in rules)
            mended = (each for each in slipped if match_word(each, names, language).keys == things)
            text = next((each for each in mended if each != text), text)
        if not any(set(things) & set(word.things) for word in words):
            words.append(Word(text, things))
    return words


def write_list(
    words: Sequence[Word],
    language: Language,
    rng: Generator,
    size: Size = PHONE,
    paper: Stationery | None = None,
) -> WrittenList:
    paper, style, player = paper or _any(PAPERS, rng), _any(STYLES, rng), _any(PLAYERS, rng)
    height_mm, spacing = (rng.uniform(3.2, 4), 0.08) if paper == "sheet" else (rng.uniform(4.5, 7), 0.2)
    hand = Hand.any(rng, joined=style == "joined", height_mm=height_mm, most_spacing=spacing)
    cases: list[Callable[[str], str]] = [str, str.capitalize]
    case = str.upper if style == "capitals" else _any(cases, rng)
    if paper == "sheet":
        words, size = words[:SHEET_LINES], size[::-1]
        page = on_sheet(
            [case(word.text) for word in words], case(player), hand, language, _any((1, 2, 3), rng), rng
        )
    else:
        page = Page.blank(paper, rng)
        _on_paper(page, [case(word.text) for word in words], case(player), hand, rng)
    pen = "pencil" if hand.pen == PENCIL else "pen"
    return WrittenList(_photograph(page, size, rng), list(words), player, (paper, style, pen))


def _photograph(page: Page, size: Size, rng: Generator) -> Array:
    turn = _any((0, 0, 0, 90, 180, 270), rng)
    conditions = Conditions(
        size=size[::-1] if turn % 180 else size,
        fill=rng.uniform(0.85, 1),
        tilt=rng.uniform(0, 25),
        turn=turn + rng.uniform(-15, 15),
        exposure=rng.uniform(0.55, 1.05),
        warmth=rng.uniform(-0.3, 0.7),
        shadow=_any((0, 0.3, 0.55), rng),
        blur=rng.uniform(0.5, 1.2),
        noise=rng.uniform(1, 4),
    )
    return page.photograph(conditions)


def _any(choices: Sequence[T], rng: Generator) -> T:
    return choices[int(rng.integers(len(choices)))]


def _on_paper(page: Page, texts: Sequence[str], player: str, hand: Hand, rng: Generator) -> None:
    if rng.random() < 0.3:
        heading = Hand(font_file("Delius"), FELT_PENS[0], height_mm=4, shake=0)
        page.write(_any(HEADINGS, rng), heading, 80, 2 * RULE_MM)
    if rng.random() < 0.6:
        page.write(_any(("", "", "Name: "), rng) + player, hand, _any((22, 100), rng), 4 * RULE_MM)
    lines: list[tuple[str, Strike | None]] = [(text, None) for text in texts]
    for _ in range(_any((0, 0, 1, 2), rng)):
        regretted = _any(texts, rng)
        lines.insert(rng.integers(len(lines)), (regretted, _any(get_args(Strike), rng)))
    narrow = max(map(len, texts)) * hand.height_mm * (0.9 + 1.4 * hand.spacing) < 75
    rows = -(-len(lines) // 2) if narrow and rng.random() < 0.6 else len(lines)
    pitch = RULE_MM * (2 if rows <= 12 and hand.height_mm > 5.5 else 1 if hand.height_mm <= 5.5 else 1.5)
    marker = _any(("", "", "{}. ", "{}) ", "{} ", "- ", "• "), rng)
    for number, (text, strike) in enumerate(lines):
        column, row = divmod(number, rows)
        x, y = 20 + 95 * column + rng.normal(0, 1.2), 6 * RULE_MM + pitch * row + rng.normal(-0.4, 0.4)
        if marker:
            x = page.write(marker.format(number + 1), hand, x, y - (marker[0] in "-•")) + rng.uniform(2, 5)
        page.write(text, hand, x, y, strike)


def on_sheet(
    texts: Sequence[str], player: str, hand: Hand, language: Language, round_number: int, rng: Generator
) -> Page:
    """The columns of the rounds before are filled too."""
    page, now = Page(_sheet(language), rng), round_number - 1
    left, top = (297 - FRAME_WIDTH) / 2, (210 - FRAME_HEIGHT) / 2
    page.write(player, hand, left + 28, top + 6)
    nouns = [name for entry in vocabulary() if len(name := entry.names[language][0]) < 8]
    others = [letter for letter in "BCLMPRST" if letter not in {initial(text, language) for text in texts}]
    for column, letter in enumerate([*map(str, rng.choice(others, now, replace=False)), texts[0][0].upper()]):
        earlier = [name for name in nouns if initial(name, language) == letter]
        x = left + column * SHEET_PITCH
        page.write(letter, hand, x + SHEET_PITCH - 11, top + 18)
        for row, text in enumerate(texts if column == now else rng.choice(earlier, 5)):
            end = page.write(str(text), hand, x + rng.uniform(2.5, 5), top + 27 + 8 * row)
            if column < now and end < x + SHEET_PITCH - 13:
                page.write(_any("13", rng), hand, x + SHEET_PITCH - 9, top + 27 + 8 * row)
    return page


@cache
def _sheet(language: Language) -> Array:
    """The kit's list sheet, cut along its dashes."""
    sheets, words = Sheets(Paper.A4, credit="", language=language), wording(language)
    list_pages(sheets, seat(1, words), words)
    pixels = pypdfium2.PdfDocument(sheets.pdf())[0].render(PIXELS_PER_MM * 25.4 / 72).to_numpy()
    return np.array(pixels[: 102 * PIXELS_PER_MM, :, :3])


def paste_list(files: Sequence[Path], rng: Generator) -> WrittenList:
    """A page of real words, each from a tightly cut scan."""
    paper, pen = _any(RULINGS, rng), _any((PENCIL, BALLPOINT), rng)
    page, height_mm = Page.blank(paper, rng), rng.uniform(5, 7)
    for row, file in enumerate(files):
        ink = 1 - grey(load_picture(file)) / np.float32(255)
        ink = resize(ink, scaled_size(size_of(ink), max(ink.shape) * height_mm * PIXELS_PER_MM / len(ink)))
        page.draw(ink, pen, 25 + rng.normal(0, 1.2), (3 + 2 * row) * RULE_MM - height_mm)
    return WrittenList(_photograph(page, PHONE, rng), [], "", (paper,))
