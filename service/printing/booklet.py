"""Putting the pages in order."""

from collections.abc import Mapping
from dataclasses import dataclass

from annotations.kit.audit import common_letters
from annotations.kit.lotto.themes import THEMES
from annotations.pack import Pack
from annotations.terms import Category
from service.printing.lotto import board_pages, card_pages
from service.printing.order import KitSet, Order
from service.printing.players import list_pages, scene_pages, seat, token_pages
from service.printing.sheets import Sheets
from service.printing.table import rules_page, spinner_page
from service.printing.wording import wording


@dataclass(frozen=True)
class Booklet:
    pdf: bytes
    pages: int
    two_sided: int
    """How many pages, from the first, are boards that can be printed back to back."""


def make_booklet(pack: Pack, order: Order, category_names: Mapping[Category, str]) -> Booklet:
    words = wording(order.language)
    sheets = Sheets(order.paper, credit=words.credit, language=order.language)
    if order.set is KitSet.LOTTO:
        board_pages(sheets, pack, THEMES[: order.players], order.language)
        two_sided = sheets.pages
        card_pages(sheets, THEMES[: order.players], words)
    else:
        scenes = sorted(
            (each for each in pack.boards.values() if each.number), key=lambda each: each.number or 0
        )
        players = seat(order.players, words)
        scene_pages(sheets, pack, scenes[: order.scenes], players, order.language)
        # With an odd number of scenes, two players would have to share a sheet.
        two_sided = 0 if order.scenes % 2 else sheets.pages
        token_pages(sheets, players, words)
        # Letters that suit every scene, so that the spinner also serves those printed later.
        spinner_page(sheets, category_names, common_letters(scenes, order.language), words)
        list_pages(sheets, players, words)
        rules_page(sheets, words)
    return Booklet(pages=sheets.pages, two_sided=two_sided, pdf=sheets.pdf())
