"""A picture that shows a child what a letter sounds like, without giving away a thing to find."""

from collections import Counter
from functools import cache

from annotations import Board, Language
from annotations.spelling import initial, without_accents
from annotations.vocabulary import Entry, drawing_of, pronounce, vocabulary
from service.rules.values import Value

_LIKELY = 0.1
"""The chance from which a model's guess may well be in the picture."""


class Example(Value):
    name: str
    picture: str


def example_for(letter: str, language: Language, board: Board) -> Example | None:
    """None where every drawn word with this letter is in the picture, or there is none, as for X."""
    names = {name for item in board.items for name in item.names_in(language)}
    meanings = {item.meaning for item in board.items}
    meanings |= {each for guess in board.guesses for each, p in guess.chances.items() if p >= _LIKELY}
    shown = {drawing.art for drawing in map(drawing_of, meanings) if drawing}
    for entry, art in _examples(letter, language):
        if art not in shown and names.isdisjoint(entry.names[language]):
            return Example(name=entry.names[language][0], picture=f"/art/{art}.svg")
    return None


@cache
def _examples(letter: str, language: Language) -> list[tuple[Entry, str]]:
    """Drawn words with the letter's usual sound, so no knife for K and no ship for S. Short ones first."""
    words = [(entry, entry.names[language][0]) for entry in vocabulary()]
    sounds = [
        (entry, name, said.first_sound)
        for entry, name in words
        if initial(name, language) == letter
        and _starts_plainly(name, language)
        and (said := pronounce(name, language))
    ]
    usual = [sound for sound, _ in Counter(sound for *_, sound in sounds).most_common(1)]
    return [
        (entry, drawing.art)
        for entry, name, sound in sorted(sounds, key=lambda each: len(each[1]))
        if sound in usual and (drawing := drawing_of(entry.id)) and drawing.decoy
    ]


def _starts_plainly(name: str, language: Language) -> bool:
    """With one vowel and one consonant. German has more words in "Sch" than in a plain S."""
    return sum(each in "aeiou" for each in without_accents(name, language).lower()[:2]) == 1
