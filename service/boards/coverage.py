"""How much a board offers for each category and letter."""

from collections import defaultdict

from annotations import Board, Category, Label, Language
from annotations.spelling import initial
from service.rules.tasks.letter import alphabet
from service.rules.values import Value
from service.scoring.judge import Judge
from service.scoring.meanings import accepted_names, key_of, naming_language

Judged = dict[str, dict[Category, Label]]


class Coverage(Value):
    """Things count as in play: two apples are one."""

    categories: dict[Category, int]
    letters: dict[str, int]


def judged_labels(board: Board, judge: Judge, language: Language) -> Judged:
    """The judge's labels for each item that has a name."""
    judged = {}
    for item in board.items:
        named_in = naming_language(item, language)
        if name := item.name_in(named_in):
            opinions = judge.opinions(name, named_in, meaning=item.meaning)
            judged[item.id] = {category: opinion.label for category, opinion in opinions.items()}
    return judged


def coverage_of(board: Board, judged: Judged, language: Language) -> Coverage:
    things: dict[str, set[str]] = defaultdict(set)
    for item in board.items:
        labels = judged.get(item.id, {}) | item.labels
        fitting = [category for category, label in labels.items() if label is Label.YES]
        for field in (*fitting, *(initial(name, language) for name in accepted_names(item, language))):
            things[field].add(key_of(item, language))
    return Coverage(
        categories={category: len(things[category]) for category in Category},
        letters={letter: len(things[letter]) for letter in alphabet(language)},
    )
