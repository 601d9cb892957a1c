"""The recogniser's CTC output for one line, read freely or against given words."""

import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vision.imaging.geometry import Array

LETTERS = string.ascii_lowercase + "ß"
SYMBOLS = ("", *LETTERS, *"àáâäçèéêëìíîïñòóôöùúûüœ", *string.digits, *" .,;:/()-'*")
"""What a frame may show. Case is dropped, and the first is CTC's blank."""

_LOOKALIKES = {"0": "o", "1": "li", "2": "z", "4": "a", "5": "s", "6": "bg", "7": "t", "8": "b", "9": "gq"}
_FOREIGN_TWINS = dict(zip("авсенкмортхуαβεικνορτχ", "abcehkmoptxyabeikvoptx", strict=True))
_LEAST_CHANCE = 1e-6  # of any letter in any frame: the net is too sure of what it does not see
_BEAM = 8  # spellings that are kept from frame to frame
_BEAM_CHANCE = 0.01  # a letter less likely than this starts no spelling


def plain(text: str) -> str:
    """Only the letters, without case or accents."""
    letters = unicodedata.normalize("NFD", text.lower().replace("œ", "oe"))
    return "".join(letter for letter in letters if letter in LETTERS)


def symbol_table(characters: Sequence[str]) -> Array:
    """The matrix that sums the chances of a recogniser's characters into those of `SYMBOLS`."""
    columns = {symbol: column for column, symbol in enumerate(SYMBOLS)}
    table = np.zeros((len(characters), len(SYMBOLS)), np.float32)
    for row, character in enumerate(characters):
        symbol = unicodedata.normalize("NFKC", character).lower()
        symbol = _FOREIGN_TWINS.get(symbol, symbol)
        if symbol not in columns:
            is_mark = unicodedata.category(character[0])[0] in "PS"
            symbol = "*" if is_mark else plain(symbol) or symbol
        if symbol in columns:
            table[row, columns[symbol]] = 1
    return table


class Lexicon:
    """Words, laid out so that a lattice can score them all at once."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)
        spelt = [[1 + LETTERS.index(letter) for letter in plain(word)] for word in self.words]
        self.lengths = np.array([len(each) for each in spelt], int)
        self.letters = np.zeros((self.lengths.max(initial=1), len(spelt)), int)
        for column, each in enumerate(spelt):
            self.letters[: len(each), column] = each


@dataclass(frozen=True, eq=False)
class Lattice:
    chances: Array
    """Frames from left to right × `SYMBOLS`. What a row lacks of 1 is the chance of another script."""

    @cached_property
    def marks(self) -> list[tuple[int, str]]:
        """The likeliest symbols, each with the frame where it starts."""
        best = self.chances.argmax(axis=1)
        return [(int(at), SYMBOLS[best[at]]) for at in np.flatnonzero(np.diff(best, prepend=0)) if best[at]]

    @property
    def text(self) -> str:
        return "".join(symbol for _, symbol in self.marks)

    @property
    def letter_chances(self) -> Array:
        """How sure the recogniser is of each letter of `text`."""
        return np.array([self.chances[at].max() for at, symbol in self.marks if symbol.isalpha()])

    @property
    def legibility(self) -> float:
        return float(self.letter_chances.mean()) if len(self.letter_chances) else 0

    @property
    def clear_letters(self) -> float:
        """How many letters it has, where a doubtful one counts for little."""
        return float((self.letter_chances**4).sum())

    def log_likelihoods(self, lexicon: Lexicon) -> Array:
        """CTC's forward algorithm, for every word at once. Spaces, marks and accents make no difference."""
        letters = lexicon.letters
        may_follow = letters[1:] != letters[:-1]  # a doubled letter needs a blank between
        on_letter, on_blank = np.zeros(letters.shape), np.zeros((len(letters) + 1, letters.shape[1]))
        on_blank[0] = 1
        for frame in self._letter_frames:
            arriving = on_letter + on_blank[:-1]
            arriving[1:] += on_letter[:-1] * may_follow
            on_blank[1:] += on_letter
            on_blank *= frame[0]
            on_letter = arriving * frame[letters]
        words = np.arange(letters.shape[1])
        whole = on_blank[lexicon.lengths, words] + on_letter[lexicon.lengths - 1, words] * (
            lexicon.lengths > 0
        )
        return np.asarray(np.log(whole + np.finfo(float).tiny))

    def spellings(self) -> list[str]:
        """The likeliest strings of plain letters, by beam search."""
        beam = {("", 0): 1.0}
        for frame in self._letter_frames:
            grown: dict[tuple[str, int], float] = defaultdict(float)
            for (spelling, last), chance in beam.items():
                for now in np.flatnonzero(frame > _BEAM_CHANCE).tolist():
                    grown[spelling + (SYMBOLS[now] if now != last else ""), now] += chance * frame[now]
            beam = dict(sorted(grown.items(), key=lambda each: -each[1])[: 2 * _BEAM])
        return list(dict.fromkeys(spelling for spelling, _ in beam))[:_BEAM]

    @cached_property
    def _letter_frames(self) -> Array:
        """Frames × the blank and `LETTERS`."""
        frames = self.chances @ _TO_LETTERS + _LEAST_CHANCE
        return np.asarray(frames / (self.chances.sum(axis=1, keepdims=True) + len(LETTERS) * _LEAST_CHANCE))


def _to_letters() -> Array:
    """A digit may be the line's number, and so nothing, or a letter that looks like it."""
    table = np.zeros((len(SYMBOLS), 1 + len(LETTERS)))
    for row, symbol in enumerate(SYMBOLS):
        table[row, SYMBOLS.index(plain(symbol)[:1])] = 1
        for letter in _LOOKALIKES.get(symbol, ""):
            table[row, SYMBOLS.index(letter)] = 0.3
    return table


_TO_LETTERS = _to_letters()
