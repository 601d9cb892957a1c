"""A picture lotto's pages: its boards, and cards cut from their spaces."""

from collections.abc import Sequence

from PIL import Image

from annotations import Board, Language
from annotations.kit.lotto.art import WIDTH, with_rim
from service.printing.choosing import Picture
from service.printing.sheets import FAINT, FRAME_HEIGHT, FRAME_WIDTH, HEADING, Sheets, opened
from service.printing.wording import Wording, wording

_TOP = 22
_TALLEST = FRAME_WIDTH - _TOP - 6
"""Millimetres of an upright page, between its heading and its credit."""


def board_pages(sheets: Sheets, pictures: Sequence[Picture], language: Language) -> None:
    for number, picture in enumerate(pictures):
        board = picture.board
        width, height = (_scale(board) * side for side in board.size)
        left = (FRAME_HEIGHT - width) / 2
        sheets.store(f"lotto{number}", opened(picture.file))
        with sheets.page(upright=True, credit=wording(language).credit_for(board)):
            sheets.text(board.title_in(language), left, _TOP - 6, 8, font=HEADING, room=width)
            sheets.stored(f"lotto{number}", left, _TOP, width, height)


def card_pages(sheets: Sheets, pictures: Sequence[Picture], words: Wording) -> None:
    for picture in pictures:
        if picture.board.items and not picture.board.outline_of:
            _card_pages(sheets, picture, words)


def _card_pages(sheets: Sheets, picture: Picture, words: Wording) -> None:
    """The cards touch, so that one cut serves two."""
    board, image = picture.board, opened(picture.file)
    cards = [_card(image, board, item.region[0]) for item in board.items]
    scale = _scale(board) * board.size[0] / image.width
    width, height = (scale * max(card.size[axis] for card in cards) for axis in (0, 1))
    across, down = min(max(1, int(FRAME_HEIGHT / width)), len(cards)), max(1, int(_TALLEST / height))
    left = (FRAME_HEIGHT - across * width) / 2
    for first in range(0, len(cards), across * down):
        with sheets.page(upright=True, credit=words.credit_for(board)):
            how = words.cards_how if board.rimmed_cards else words.plain_cards_how
            sheets.paragraph(how, min(left, 13), 6, FRAME_HEIGHT - 2 * min(left, 13), 3.6)
            for place, card in enumerate(cards[first : first + across * down]):
                row, column = divmod(place, across)
                place_mm = left + column * width, _TOP + row * height, scale * card.width, scale * card.height
                sheets.picture(card, *place_mm)
                sheets.paint(line="#ffffff" if board.rimmed_cards else FAINT, width=0.2)
                sheets.pen.rect(*place_mm)


def _card(image: Image.Image, board: Board, ring: Sequence[tuple[float, float]]) -> Image.Image:
    xs, ys = ([each * image.width / board.size[0] for each in axis] for axis in zip(*ring, strict=True))
    space = image.crop((min(xs), min(ys), max(max(xs), min(xs) + 1), max(max(ys), min(ys) + 1)))
    return with_rim(space) if board.rimmed_cards else space


def _scale(board: Board) -> float:
    """Millimetres to a pixel of the board."""
    return min(WIDTH / board.size[0], _TALLEST / board.size[1])
