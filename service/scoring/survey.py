"""What a board shows at each place, whatever the task: its items, and what a model made of the rest."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import shapely

from annotations import Board, Item, Label, Language, Point, Regions
from annotations.board import Guess
from annotations.regions import shape_of
from annotations.vocabulary import vocabulary
from service.scoring.colours import PICTURE_PIXELS, Paints
from service.scoring.footprints import Footprints
from service.scoring.meanings import is_mere_part, key_of
from vision import load_picture

MOST_SUGGESTIONS = 5
SAMPLE = 80
"""How many things are looked at to tell what share of a picture fits a task."""
FAINT = 0.001
"""The share of a spot's likelihood below which a guess, or a name, is not worth a thought."""


@dataclass(frozen=True)
class Naming:
    """A name that a guess may have."""

    guess: Guess
    item: Item
    weight: float


Shown = Item | Naming


def called(thing: Shown) -> Item:
    return thing.item if isinstance(thing, Naming) else thing


def drawn(thing: Shown) -> Item | Guess:
    return thing.guess if isinstance(thing, Naming) else thing


class Survey:
    def __init__(self, board: Board, regions: Regions, picture: Path) -> None:
        self.board, self.regions, self.footprints = board, regions, Footprints(board)
        self.picture = picture
        self._words: dict[str, Item] = {}
        self._colours: dict[int, dict[str, Label]] = {}

    def likeliest_at(self, board_xy: Point, radius: float) -> list[tuple[Item, float]]:
        """What a token means when there is no task, with chances. A mere part speaks for its whole."""
        spot = self.regions.at(board_xy, radius)
        items = {item.id: item for item in (*spot.meant, *spot.neighbours)}
        namings, unknown = self.guessed_at(board_xy, radius)
        weighed = [(each.item, each.weight) for each in namings]
        for item in items.values():
            whole = item
            while is_mere_part(whole) and whole.part_of in items:
                whole = items[whole.part_of]
            weighed.append((whole, self.footprints.of_item(item, board_xy, radius)))
        total, chances = sum(weight for _, weight in weighed) + unknown or 1, defaultdict[int, float](float)
        for item, weight in weighed:
            chances[id(item)] += weight / total
        things = {id(item): item for item, _ in weighed}
        return sorted(
            ((things[key], p) for key, p in chances.items() if p > FAINT), key=lambda pair: -pair[1]
        )

    def guessed_at(self, board_xy: Point, radius: float) -> tuple[list[Naming], float]:
        """The names for a token's place by likelihood, and the likelihood of anything else."""
        near = self.footprints.of_guesses(board_xy, radius)
        total = sum(likelihood for _, likelihood in near)
        namings = [
            Naming(guess, item, likelihood * chance)
            for guess, likelihood in near
            if likelihood > FAINT * total
            for item, chance in self.names_of(guess)
            if likelihood * chance > FAINT * total
        ]
        namings.sort(key=lambda each: -each.weight)
        return namings, max(total - sum(each.weight for each in namings), 0)

    def names_of(self, guess: Guess) -> list[tuple[Item, float]]:
        """Its own chances, drawn towards the names that people have given to things that look the same."""
        chances = dict(guess.chances)
        for key, alike in self._answers.get(guess.id, {}).items():
            chances = {each: (1 - alike) * chance for each, chance in chances.items()}
            chances[key] = chances.get(key, 0) + alike
        named = ((self._word(key), chance) for key, chance in chances.items())
        return sorted(((item, chance) for item, chance in named if item), key=lambda pair: -pair[1])

    def colours_of(self, thing: Item | Guess) -> dict[str, Label]:
        if id(thing) not in self._colours:
            self._colours[id(thing)] = self._paints.labels(*self.footprints.cells_of(thing))
        return self._colours[id(thing)]

    def things(self, least: float) -> list[Shown]:
        """The items, and the guessed things that are there with at least this chance."""
        return [*self.board.items, *(each for each in self._namings if each.weight >= least)]

    def guess_for(self, board_xy: Point, radius: float, meaning: str | None) -> Guess | None:
        """The outline that a name for a token's place belongs to: one that bears it, else the likeliest."""
        bearing = (
            each.guess
            for each in self.guessed_at(board_xy, radius)[0]
            if meaning and each.item.meaning == meaning
        )
        under = (
            each
            for each, _ in self.footprints.of_guesses(board_xy, radius)
            if shape_of(each).intersects(shapely.Point(board_xy))
        )
        return next(bearing, None) or next(under, None)

    @cached_property
    def _namings(self) -> list[Naming]:
        """Every name of every guess that no item hides, with the chance that such a thing is there."""
        namings = (
            Naming(guess, item, guess.p * chance)
            for guess in self.board.guesses
            if not (self.board.items and self.footprints.is_hidden(guess))
            for item, chance in self.names_of(guess)
        )
        return sorted(namings, key=lambda each: -each.weight)

    @cached_property
    def sample(self) -> list[Shown]:
        """Things in the proportions in which they are chosen."""
        priors = self.footprints.priors
        picks = np.searchsorted(np.cumsum([p for _, p in priors]), (np.arange(SAMPLE) + 0.5) / SAMPLE)
        things = [priors[number][0] for number in picks if number < len(priors)]
        guessed = (each for each in things if isinstance(each, Guess))
        namings = [Naming(guess, *pair) for guess in guessed for pair in self.names_of(guess)[:1]]
        return [*(each for each in things if isinstance(each, Item)), *namings]

    @cached_property
    def _paints(self) -> Paints:
        return Paints(load_picture(self.picture, longest=PICTURE_PIXELS), self.footprints.shape)

    @cached_property
    def replaced(self) -> dict[str, Item]:
        """By a guess's id: the item that a person has named in its place."""
        if not self.board.items:
            return {}
        named = ((guess.id, self.footprints.named_as(n)) for n, guess in enumerate(self.board.guesses))
        return {guess_id: item for guess_id, item in named if item and item.names}

    @cached_property
    def _answers(self) -> dict[str, dict[str, float]]:
        """For each guess, the names that its look-alikes were given, with the chance that it shares each.

        They are worked out from the board as it stands, so that undoing or mending a name needs no more.
        """
        answers: dict[str, dict[str, float]] = defaultdict(dict)
        links = ((guess.id, other, p) for guess in self.board.guesses for other, p in guess.alike.items())
        for *pair, alike in sorted(links, key=lambda link: link[2]) if self.replaced else ():
            for one, other in (pair, reversed(pair)):
                if item := self.replaced.get(other):
                    key = key_of(item, next(iter(item.names)))
                    if not vocabulary().get(key):
                        self._words[key] = named_item(item.names, item.meaning)
                    answers[one][key] = alike
        return answers

    def _word(self, key: str) -> Item | None:
        """None for a word that a pack has from a later vocabulary."""
        if key not in self._words and (entry := vocabulary().get(key)):
            self._words[key] = named_item(entry.names, key)
        return self._words.get(key)


def named_item(names: dict[Language, tuple[str, ...]], meaning: str | None) -> Item:
    """An item that is on no board, and has no region."""
    return Item.model_construct(id="", names=names, meaning=meaning, region=())
