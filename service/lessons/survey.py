"""What can be done with a list: which words are known, which can be drawn, and which pictures hold them."""

from collections.abc import Iterable, Sequence

from annotations import Board, Language
from annotations.vocabulary import Entry, drawing_of
from service.rules.values import Value
from service.rules.words.matching import meanings_of, word_key


class Holding(Value):
    """The words of a list that one picture shows."""

    board: str
    words: tuple[str, ...]


def unknown(words: Iterable[str], language: Language) -> list[str]:
    return [word for word in words if not meanings_of(word, language)]


def drawable(words: Iterable[str], language: Language) -> dict[str, Entry]:
    """Each word's everyday meaning among those with a drawing. A drawing goes to the first word that asks."""
    found: dict[str, tuple[str, Entry]] = {}
    for word in words:
        for entry in meanings_of(word, language):
            if (drawing := drawing_of(entry.id)) and drawing.art not in found:
                found[drawing.art] = word, entry
                break
    return dict(found.values())


def holdings(words: Sequence[str], language: Language, boards: Iterable[Board]) -> list[Holding]:
    """The finding boards that show any of the words, those with most first."""
    keys, found = {word: word_key(word, language) for word in words}, []
    for board in boards:
        if board.kind == "finding":
            names = {name for item in board.items for name in item.names_in(language)}
            shown = {word_key(name, language) for name in names}
            found.append(Holding(board=board.id, words=tuple(word for word in words if keys[word] in shown)))
    return sorted((each for each in found if each.words), key=lambda each: -len(each.words))
