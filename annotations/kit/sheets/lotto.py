"""A lotto set of the sought things, laid out like the starter kit's."""

import math
from collections.abc import Sequence
from random import Random

from annotations.board import Board
from annotations.kit.lotto.boards import sides_of
from annotations.kit.lotto.themes import THEMES, Motif, Theme
from annotations.kit.sheets.decoys import decoys_for
from annotations.terms import Language
from annotations.vocabulary import Entry
from annotations.vocabulary.drawings import drawings

_SPACES = (9, 6)
_FEWEST_BOARDS = 2


def lotto_set(
    board_id: str, title: dict[Language, str], sought: Sequence[Entry], avoided: Sequence[Entry]
) -> list[tuple[Board, bytes]]:
    """Boards `ID`, `ID-2` and so on, each followed by its outline side. Decoys fill the spaces left over."""
    dice = Random(" ".join([board_id, *(entry.id for entry in sought)]))
    counts = {spaces: max(_FEWEST_BOARDS, math.ceil(len(sought) / spaces)) for spaces in _SPACES}
    spaces = min(_SPACES, key=lambda each: each * counts[each])
    count, decoys = counts[spaces], decoys_for([*sought, *avoided], dice)
    # Dealt round the boards, so that each has its share of the words.
    cards = [*dice.sample(sought, len(sought)), *decoys][: count * spaces]
    colours = dice.sample([theme.colour for theme in THEMES], len(THEMES))
    clues = {motif.meaning: motif.clues for theme in THEMES for motif in theme.motifs}
    boards, asked = [], {"sought": tuple(each.id for each in sought)}
    for index in range(count):
        hand = dice.sample(cards[index::count], spaces)
        theme = Theme(
            f"{board_id}-{index + 1}" if index else board_id,
            colours[index % len(colours)],
            drawings()[decoys[-1 - index].id].art,
            {language: f"{name[:110]} {index + 1}" for language, name in title.items()},
            tuple(Motif(each.id, drawings()[each.id].art, clues.get(each.id, {})) for each in hand),
        )
        boards += [(board.model_copy(update=asked), png) for board, png in sides_of(theme)]
    return boards
