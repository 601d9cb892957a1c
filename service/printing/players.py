"""The pages that each player needs: their tokens and their list."""

from collections.abc import Sequence
from dataclasses import dataclass

from annotations.kit.canvas import TOKEN_MM
from service.printing.sheets import FAINT, FRAME_WIDTH, HEADING, Sheets
from service.printing.wording import Wording

INKS = {"red": "#e03127", "yellow": "#ffd21f", "green": "#23a047", "blue": "#1f66d0"}
"""Strong and far apart in hue, so that they are still themselves after a cheap printer and a warm lamp."""

TOKEN_SQUARE_MM = TOKEN_MM + 1
"""A token is a disc on a white square, whose corners show it up even on its own colour."""
_TOKEN_COLUMNS, _TOKEN_ROWS = 4, 5
_BLOCKS_ACROSS, _BLOCKS_DOWN = 4, 2
_ROUNDS, _LINES = 5, 8


@dataclass(frozen=True)
class Player:
    number: int
    colour: str
    label: str
    """Says in words whose a sheet is, for black-and-white prints and for those who confuse colours."""


def seat(count: int, words: Wording) -> list[Player]:
    """Past four, the colours come round again and the players are numbered."""
    colours = [list(INKS)[index % len(INKS)] for index in range(count)]
    return [
        Player(number, colour, words.colours[colour] + (f" {number}" if count > len(INKS) else ""))
        for number, colour in enumerate(colours, start=1)
    ]


def token_pages(sheets: Sheets, players: Sequence[Player], words: Wording) -> None:
    a_page = _BLOCKS_ACROSS * _BLOCKS_DOWN
    for first in range(0, len(players), a_page):
        with sheets.page():
            after = sheets.text(words.tokens, 0, 7, 8, font=HEADING)
            sheets.paragraph(words.tokens_how, after + 8, 0, FRAME_WIDTH - after - 8, 3.3)
            for place, player in enumerate(players[first : first + a_page]):
                row, column = divmod(place, _BLOCKS_ACROSS)
                with sheets.moved(1 + column * 66.5, 21 + row * 90):
                    _token_block(sheets, player)


def _token_block(sheets: Sheets, player: Player) -> None:
    side = TOKEN_SQUARE_MM
    sheets.text(player.label, 0, -2, 4.5, font=HEADING)
    sheets.paint(line=FAINT, width=0.15)
    sheets.pen.grid([side * n for n in range(_TOKEN_COLUMNS + 1)], [side * n for n in range(_TOKEN_ROWS + 1)])
    sheets.paint(fill=INKS[player.colour], width=0.3)
    for row in range(_TOKEN_ROWS):
        for column in range(_TOKEN_COLUMNS):
            sheets.pen.circle((column + 0.5) * side, (row + 0.5) * side, TOKEN_MM / 2 - 0.15, fill=True)


def list_pages(sheets: Sheets, players: Sequence[Player], words: Wording) -> None:
    """Two lists to a page."""
    for _ in players[::2]:
        with sheets.page():
            sheets.paint(line=FAINT, dashed=True)
            sheets.pen.line(0, 96, FRAME_WIDTH, 96)
            for top in (0, 99):
                with sheets.moved(0, top):
                    _list(sheets, words)


def _list(sheets: Sheets, words: Wording) -> None:
    pitch = (FRAME_WIDTH + 3) / _ROUNDS
    width = pitch - 3
    sheets.paint(line=FAINT)
    sheets.pen.line(sheets.text(words.name, 0, 6, 5, font=HEADING) + 2, 6.5, 110, 6.5)
    sheets.text(words.total, FRAME_WIDTH - 22, 6, 5, font=HEADING, anchor="end")
    sheets.pen.line(FRAME_WIDTH - 20, 6.5, FRAME_WIDTH, 6.5)
    for index in range(_ROUNDS):
        with sheets.moved(index * pitch, 10):
            sheets.pen.roundRect(0, 0, width, 83, 2.5)
            sheets.text(f"{words.round} {index + 1}", 2.5, 6.8, 4, font=HEADING)
            sheets.text(words.letter, width - 11.5, 6.6, 2.4, anchor="end")
            sheets.pen.roundRect(width - 10, 1.8, 8, 8, 1.5)
            for line in range(_LINES):
                y = 17.5 + 8 * line
                sheets.pen.lines([(2.5, y, width - 10, y), (width - 8, y, width - 2, y)])
            sheets.text(words.points, width - 11.5, 80, 2.8, anchor="end")
            sheets.pen.roundRect(width - 10, 75.2, 8, 6, 1.5)
