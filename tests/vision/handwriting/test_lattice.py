from itertools import groupby, product

import numpy as np
import pytest

from vision.handwriting import Lattice, Lexicon
from vision.handwriting.lattice import SYMBOLS, symbol_table


def lattice(*frames):
    """Each frame is a symbol, or a dictionary of symbols with their chances."""
    rows = [frame if isinstance(frame, dict) else {frame: 1} for frame in frames]
    return Lattice(np.array([[row.get(symbol, 0) for symbol in SYMBOLS] for row in rows], float))


def chances(of, *words):
    return np.exp(of.log_likelihoods(Lexicon(words))).tolist()


def test_a_word_is_as_likely_as_all_the_paths_that_spell_it():
    table = np.random.default_rng(0).dirichlet(np.ones(3), 5)
    symbols, sums = ("", "a", "b"), {}
    for path in product(range(3), repeat=5):
        word = "".join(symbols[index] for index, _ in groupby(path))
        sums[word] = sums.get(word, 0) + table[range(5), path].prod()
    words = ("a", "ab", "aa", "abba", "babab")
    line = lattice(*(dict(zip(symbols, row, strict=True)) for row in table))
    assert chances(line, *words) == pytest.approx([sums[word] for word in words], rel=0.01)


def test_case_accents_spaces_and_bullets_make_no_difference():
    line = lattice("*", " ", "é", "", "t", " ", "e")
    assert chances(line, "Été", "e-te", "ate") == pytest.approx([1, 1, 0], abs=0.01)


def test_a_digit_is_a_number_or_the_letter_that_it_looks_like():
    sun, un, bun = chances(lattice("5", "u", "n"), "sun", "un", "bun")
    assert min(sun, un) > 1000 * bun


def test_the_free_spellings_come_likeliest_first():
    line = lattice("b", {"a": 0.3, "e": 0.7}, "l", "", "l")
    assert (line.text, line.spellings()) == ("bell", ["bell", "ball"])


@pytest.mark.parametrize(
    ("character", "symbol"),
    [("B", "b"), ("В", "b"), ("Ñ", "ñ"), ("ğ", "g"), ("•", "*"), ("", ""), ("口", None)],
)
def test_the_recognisers_characters_are_folded(character, symbol):
    [row] = symbol_table([character])
    assert [SYMBOLS[column] for column in np.flatnonzero(row)] == ([] if symbol is None else [symbol])
