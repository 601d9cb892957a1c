"""The lotto boards as a pack holds them."""

from collections.abc import Iterator

from annotations.board import Board, Item
from annotations.kit.canvas import CREDIT
from annotations.kit.lotto.art import WIDTH, WINDOW, board_svg, height_of, window_at
from annotations.kit.lotto.themes import THEMES, Motif, Theme
from annotations.kit.raster import render_png
from annotations.vocabulary import vocabulary

PIXELS_PER_MM = 8  # a card fills a phone's screen
LOTTO_SET = tuple(theme.board_id for theme in THEMES)
"""The colour sides, in the order that they are handed out."""


def lotto_boards() -> Iterator[tuple[Board, bytes]]:
    for theme in THEMES:
        yield from sides_of(theme)


def sides_of(theme: Theme) -> Iterator[tuple[Board, bytes]]:
    """The colour side and then the outline side, each with its PNG."""
    for outline in (False, True):
        picture = render_png(board_svg(theme, outline=outline), WIDTH * PIXELS_PER_MM)
        yield _board(theme, outline=outline), picture


def _board(theme: Theme, *, outline: bool) -> Board:
    board_id = f"{theme.board_id}-outline" if outline else theme.board_id
    return Board(
        id=board_id,
        kind="lotto",
        title=theme.title,
        credit=CREDIT,
        picture=f"{board_id}.png",
        size=(WIDTH * PIXELS_PER_MM, height_of(theme) * PIXELS_PER_MM),
        outline_of=theme.board_id if outline else None,
        rimmed_cards=True,
        items=tuple(_space(motif, place) for place, motif in enumerate(theme.motifs)),
    )


def _space(motif: Motif, place: int) -> Item:
    left, top = (PIXELS_PER_MM * each for each in window_at(place))
    right, bottom = left + WINDOW * PIXELS_PER_MM, top + WINDOW * PIXELS_PER_MM
    entry = vocabulary().get(motif.meaning)
    return Item(
        id=motif.meaning,
        names=entry.names if entry else {},
        meaning=motif.meaning,
        clues=motif.clues,
        region=(((left, top), (right, top), (right, bottom), (left, bottom)),),
    )
