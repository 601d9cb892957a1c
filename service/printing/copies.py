"""Each player's copy of a picture, in their border colour, and the answers to one made from words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image, ImageDraw

from annotations import Board, Item, Language
from annotations.kit.canvas import BORDER, WIDTH
from service.printing.choosing import Picture
from service.printing.order import Order
from service.printing.players import INKS, Player
from service.printing.sheets import FRAME_HEIGHT, FRAME_WIDTH, HEADING, INK, Sheets, opened
from service.printing.wording import wording
from vision.appearance.border import find_border
from vision.appearance.marks import mark_cells

_CAPTION, _TALL_CAPTION = 8.8, 21
"""Millimetres under the picture: for its title, or for marks and words as well."""
_MARK, _MARK_GAP = 13, 3
"""Millimetres. A webcam that sees the whole sheet gives each of the mark's six cells five pixels."""
_FADED = 0.72
_KEY_COLUMNS, _KEY_LINE = 8, 6


@dataclass(frozen=True)
class _Framed:
    """A picture without its border, and the depth in its pixels of the border to print."""

    inside: Image.Image
    border: int

    @classmethod
    def of(cls, picture: Picture) -> Self:
        """The new border takes the old one's place, where the camera will look for it, or else goes round."""
        image = opened(picture.file)
        if band := find_border(np.asarray(image)):
            depth = band.inner
            return cls(image.crop((depth, depth, image.width - depth, image.height - depth)), depth)
        return cls(image, round(max(image.size) * BORDER / WIDTH))

    @property
    def size(self) -> tuple[int, int]:
        return self.inside.width + 2 * self.border, self.inside.height + 2 * self.border


def copy_pages(sheets: Sheets, pictures: Sequence[Picture], players: Sequence[Player], order: Order) -> None:
    """Each player's copies follow one another, so that they can be printed back to back."""
    framed = [_Framed.of(picture) for picture in pictures]
    for number, each in enumerate(framed):
        sheets.store(f"scene{number}", each.inside)
    for player in players:
        for number, (picture, each) in enumerate(zip(pictures, framed, strict=True)):
            _copy(sheets, picture.board, each, f"scene{number}", player, order)


def _copy(sheets: Sheets, board: Board, framed: _Framed, stored: str, player: Player, order: Order) -> None:
    words, upright = wording(order.language), framed.size[1] > framed.size[0]
    sought = [name for name, _ in _sought(board)] if order.words else []
    across, down = (FRAME_HEIGHT, FRAME_WIDTH) if upright else (FRAME_WIDTH, FRAME_HEIGHT)
    caption = _TALL_CAPTION if sought or order.marks else _CAPTION + 3 * upright
    scale = min(across / framed.size[0], (down - caption) / framed.size[1])
    width, height, border = (scale * each for each in (*framed.size, framed.border))
    with sheets.page(upright=upright, credit=words.credit_for(board)), sheets.moved((across - width) / 2, 0):
        sheets.paint(fill=INKS[player.colour])
        sheets.pen.rect(0, 0, width, height, stroke=False, fill=True)
        sheets.stored(stored, border, border, width - 2 * border, height - 2 * border)
        for x in (0, width - _MARK) if order.marks else ():
            _mark(sheets, player.number, x, height + _MARK_GAP)
        left = (_MARK + 5) * order.marks
        room = width - 2 * left
        title = f"{board.number or ''}  {board.title_in(order.language)}".strip()
        after = sheets.text(title, left, height + 7.6, 6.5, font=HEADING, room=room / 2)
        sheets.text(player.label, left + after + 6, height + 7.6, 4)
        if sought:
            _word_lines(sheets, [words.find, *sought], left, height + 9.4, room)


def _word_lines(sheets: Sheets, words: list[str], left: float, top: float, room: float) -> None:
    """One line in large type for early readers, or two of a long list."""
    half = math.ceil(len(words) / 2)
    lines = [words] if len(" ".join(words)) < room / 3 else [words[:half], words[half:]]
    pitch = 8 / len(lines)
    for number, line in enumerate(lines):
        sheets.text("    ".join(line), left, top + pitch * (number + 0.72), min(5, 0.9 * pitch), room=room)


def _mark(sheets: Sheets, number: int, x: float, y: float) -> None:
    """One path, so that no viewer draws hairlines between its cells."""
    cells, path = mark_cells(number), sheets.pen.beginPath()
    side = _MARK / len(cells)
    for row, column in np.argwhere(cells).tolist():
        path.rect(x + column * side, y + row * side, side, side)
    sheets.paint(fill="#000000")
    sheets.pen.drawPath(path, stroke=False, fill=True)


def answer_pages(sheets: Sheets, pictures: Sequence[Picture], language: Language) -> None:
    """The sought things stand out from a faded picture, numbered as in the key beneath."""
    words = wording(language)
    for number, picture in enumerate(pictures):
        board = picture.board
        if not (sought := _sought(board)):
            continue
        key_height = _KEY_LINE * math.ceil(len(sought) / _KEY_COLUMNS)
        scale = min(FRAME_WIDTH / board.size[0], (FRAME_HEIGHT - 18 - key_height) / board.size[1])
        width, height = (scale * side for side in board.size)
        sheets.store(f"answers{number}", _faded(picture, [item for _, item in sought]))
        with sheets.page(credit=words.credit_for(board)), sheets.moved((FRAME_WIDTH - width) / 2, 0):
            sheets.text(f"{words.answers}: {board.title_in(language)}", 0, 7, 7, font=HEADING, room=width)
            sheets.stored(f"answers{number}", 0, 10, width, height)
            for place, (name, item) in enumerate(sought):
                x, y = min((point for ring in item.region for point in ring), key=sum)
                _badge(sheets, place + 1, scale * x, 10 + scale * y)
                row, column = divmod(place, _KEY_COLUMNS)
                x, y = column * width / _KEY_COLUMNS, height + 14.5 + row * _KEY_LINE
                _badge(sheets, place + 1, x + 2.6, y)
                sheets.text(name, x + 6.4, y + 1.3, 3.8, room=width / _KEY_COLUMNS - 7.5)


def _badge(sheets: Sheets, number: int, x: float, y: float) -> None:
    sheets.paint(fill=INK, line="#ffffff")
    sheets.pen.circle(x, y, 2.7, fill=True)
    sheets.text(str(number), x, y + 1.15, 3.3, font=HEADING, colour="#ffffff", anchor="middle")


def _faded(picture: Picture, kept: Sequence[Item]) -> Image.Image:
    image, mask = opened(picture.file), Image.new("L", picture.board.size)
    for ring in (ring for item in kept for ring in item.region):
        ImageDraw.Draw(mask).polygon(ring, fill=255, outline=255, width=3)
    faded = Image.blend(image, Image.new("RGB", image.size, "white"), _FADED)
    return Image.composite(image, faded, mask.resize(image.size))


def _sought(board: Board) -> list[tuple[str, Item]]:
    """In the list's order and its language, which is the title's. Items may have been removed since."""
    language: Language = next(iter(board.title), "en")
    items = {item.meaning: item for item in board.items}
    return [(items[each].name_in(language) or each, items[each]) for each in board.sought if each in items]
