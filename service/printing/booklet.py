"""Putting the pages in order."""

from dataclasses import dataclass
from string import ascii_uppercase

from annotations.kit.audit import common_letters
from service.printing.choosing import Selection
from service.printing.copies import answer_pages, copy_pages
from service.printing.lotto import board_pages, card_pages
from service.printing.order import Order
from service.printing.players import list_pages, seat, token_pages
from service.printing.sheets import Sheets
from service.printing.table import rules_page, spinner_page
from service.printing.wording import wording


@dataclass(frozen=True)
class Booklet:
    pdf: bytes
    pages: int
    two_sided: int
    """How many pages, from the first, are boards that can be printed back to back."""


def booklet(selection: Selection, order: Order) -> Booklet:
    words = wording(order.language)
    sheets = Sheets(order.paper, credit=words.credit, language=order.language)
    lotto = [each for each in selection.pictures if each.board.kind == "lotto"]
    scenes = [each for each in selection.pictures if each.board.kind == "finding"]
    players = seat(order.players, words)

    board_pages(sheets, lotto, order.language)
    copy_pages(sheets, scenes, players, order)
    # Otherwise two players, or two lotto boards, would have to share a sheet.
    paired = len(scenes) % 2 == 0 and len(lotto) == 2 * sum(bool(each.board.outline_of) for each in lotto)
    two_sided = sheets.pages if paired else 0
    card_pages(sheets, lotto, words)
    answer_pages(sheets, scenes, order.language)
    if scenes:
        token_pages(sheets, players, words)
    if scenes and order.extras:
        # Pictures that have no names yet favour no letters.
        letters = common_letters(selection.spun_on, order.language) or list(ascii_uppercase)
        spinner_page(sheets, letters, order.language)
        list_pages(sheets, players, words)
        rules_page(sheets, words)
    return Booklet(pages=sheets.pages, two_sided=two_sided, pdf=sheets.pdf())
