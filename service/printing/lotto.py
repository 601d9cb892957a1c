"""The picture lotto's pages."""

from collections.abc import Sequence

from PIL import Image

from annotations.kit.lotto import art
from annotations.kit.lotto.themes import Theme
from annotations.pack import Pack
from annotations.terms import Language
from service.printing.sheets import FRAME_HEIGHT, HEADING, Sheets
from service.printing.wording import Wording

_TOP = 22
_CARDS_ACROSS = 3


def board_pages(sheets: Sheets, pack: Pack, themes: Sequence[Theme], language: Language) -> None:
    """Each board is followed by its outline side, for printing back to back."""
    left = (FRAME_HEIGHT - art.WIDTH) / 2
    for theme in themes:
        for board in (pack.boards[f"lotto-{theme.name}{side}"] for side in ("", "-outline")):
            with Image.open(pack.picture_file(board)) as picture:
                sheets.store(board.id, picture.convert("RGB"))
            with sheets.page(upright=True):
                sheets.text(board.title_in(language), left, _TOP - 6, 8, font=HEADING)
                sheets.stored(board.id, left, _TOP, art.WIDTH, art.HEIGHT)


def card_pages(sheets: Sheets, themes: Sequence[Theme], words: Wording) -> None:
    for theme in themes:
        with sheets.page(upright=True):
            _cards(sheets, theme, words)


def _cards(sheets: Sheets, theme: Theme, words: Wording) -> None:
    width = _CARDS_ACROSS * art.CARD
    left = (FRAME_HEIGHT - width) / 2
    sheets.paragraph(words.cards_how, left, 6, width, 3.6)
    for place, motif in enumerate(theme.motifs):
        row, column = divmod(place, _CARDS_ACROSS)
        sheets.drawing(art.card_svg(motif), left + column * art.CARD, _TOP + row * art.CARD, art.CARD)
    cuts = [step * art.CARD for step in range(_CARDS_ACROSS + 1)]
    sheets.paint(line="#ffffff", width=0.2)
    sheets.pen.grid([left + cut for cut in cuts], [_TOP + cut for cut in cuts])
