"""Whether a scene holds enough, and large enough, things to play every round on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import shapely

from annotations.board import Board, Item
from annotations.kit.canvas import TOKEN
from annotations.spelling import initial
from annotations.terms import Category, Label, Language
from annotations.vocabulary import vocabulary

FEWEST_ITEMS = 100
FEWEST_IN_CATEGORY = 6
FEWEST_FOR_LETTER = 4


def shortfalls(board: Board) -> Iterator[str]:
    if len(board.items) < FEWEST_ITEMS:
        yield f"only {len(board.items)} items"
    if unknown := {item.names_in("en")[0] for item in board.items if not vocabulary().get(item.meaning)}:
        yield f"not in the vocabulary: {' '.join(sorted(unknown))}"
    for category in Category:
        if len(fitting := meanings_in(board, category)) < FEWEST_IN_CATEGORY:
            yield f"only {len(fitting)} things are {category}"
    for item in board.items:
        if item.part_of is None and span(item) < TOKEN:
            yield f"{item.id} spans {span(item):.0f} pixels, and a token {TOKEN:.0f}"
    if max(Counter(item.meaning for item in board.items if not item.part_of).values(), default=0) < 2:
        yield "nothing is repeated"


def meanings_in(board: Board, category: Category) -> set[str]:
    return {item.meaning or item.id for item in board.items if item.labels.get(category) is Label.YES}


def letters(board: Board, language: Language) -> str:
    """The letters that start the names of enough different things."""
    meanings = defaultdict(set)
    for item in board.items:
        for name in item.names_in(language):
            meanings[initial(name, language)].add(item.meaning)
    return "".join(sorted(letter for letter, found in meanings.items() if len(found) >= FEWEST_FOR_LETTER))


def common_letters(boards: Iterable[Board], language: Language) -> list[str]:
    return sorted(set.intersection(*(set(letters(board, language)) for board in boards)))


def homonyms(board: Board, language: Language) -> list[str]:
    """Main names that stand for more than one thing."""
    named = {(item.names_in(language)[0], item.meaning) for item in board.items}
    return sorted(name for name, count in Counter(name for name, _ in named).items() if count > 1)


def span(item: Item) -> float:
    """The diameter of the smallest disc that hides the item."""
    points = shapely.MultiPoint([point for ring in item.region for point in ring])
    return 2 * float(shapely.minimum_bounding_radius(points))
