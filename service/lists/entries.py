"""Cutting a line of writing into the entries of a list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from service.lists.spelling import Reading, Speller
from vision.handwriting import Box, Writing, plain

# Log odds, to set against those of the spellings.
SPLIT_AT_SPACE = -4.0  # "beach ball" is one thing, even where both words are in the picture
SPLIT_AT_GAP = -0.5
BULLET = -3.0  # a lone letter is a bullet or a number that was misread
NO_LETTERS = 0.1  # a number or a mark is left out, unless the word reads better with it

WIDE_GAP = 1.5  # line heights, from the middle of one letter to that of the next
LEGIBLE = 0.85  # the recogniser's mean chance for the letters of a word
MOST_PIECES = 4  # in an entry that does not end its line

_BETWEEN_SEPARATORS = r"(?:(?! \d+[.)])[^,;:])+:?"
_PIECE = r"\d+[.)]?|[*-]|[^ ]+"


@dataclass(frozen=True)
class Entry:
    writing: Writing
    reading: Reading

    @property
    def box(self) -> Box:
        return self.writing.box

    @property
    def is_legible(self) -> bool:
        return len(plain(self.writing.text)) > 1 and self.writing.lattice.legibility > LEGIBLE


def entries_of(line: Writing, speller: Speller) -> list[Entry]:
    """Commas and numbers always part two entries, and a space does if both sides read better alone."""
    entries = []
    for part in line.pieces(_BETWEEN_SEPARATORS) or [line]:
        # A word that was struck out is often put right beside it.
        for _, pieces in groupby(part.pieces(_PIECE) or [part], key=lambda piece: piece.is_struck_out):
            entries += _best_entries(_without_lone_letters(pieces), speller)
    return entries


def _without_lone_letters(pieces: Iterable[Writing]) -> list[Writing]:
    """A lone letter goes with those before, or S P A C E D writing has too many ways to be cut."""
    joined: list[Writing] = []
    for piece in pieces:
        is_part = len(joined) > 1 and len(plain(piece.text)) == 1 and plain(joined[-1].text)
        if is_part and joined[-1].gap_to(piece) <= WIDE_GAP:
            joined[-1] = joined[-1].through(piece)
        else:
            joined.append(piece)
    return joined


def _best_entries(pieces: Sequence[Writing], speller: Speller) -> list[Entry]:
    if len(pieces) == 1:
        return [Entry(pieces[0], speller.read(pieces[0].lattice))]

    @cache
    def best_from(start: int) -> tuple[float, list[Entry]]:
        if start == len(pieces):
            return 0, []
        options = []
        if len(letters := plain(pieces[start].text)) < 2:
            score, rest = best_from(start + 1)
            options.append((score + (BULLET if letters else NO_LETTERS), rest))
        for stop in sorted({*range(start + 1, min(start + MOST_PIECES, len(pieces))), len(pieces)}):
            writing = pieces[start].through(pieces[stop - 1])
            reading, (score, rest) = speller.read(writing.lattice), best_from(stop)
            if rest:
                score += SPLIT_AT_GAP if writing.gap_to(rest[0].writing) > WIDE_GAP else SPLIT_AT_SPACE
            options.append((score + reading.score, [Entry(writing, reading), *rest]))
        return max(options, key=lambda option: option[0])

    return best_from(0)[1]
