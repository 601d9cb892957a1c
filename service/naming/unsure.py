"""What the editor takes from a model's guesses: an outline for a tap, and the names most worth a look."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from annotations import Board, Point
from annotations.board import Guess
from annotations.regions import shape_of
from service.scoring.survey import Survey

SURE = 0.7
"""The chance from which a guess's first name is not worth a person's time."""
A_THING = 0.6
"""The `p` below which a guess is taken for a scrap of something else."""
LEAST_PIECE = 0.05
"""The share of an outline's area below which what lies on it is a thing of its own, as a cup on a rug."""
LOOKS_THE_SAME = 0.5
MOST_ASKED = 60
"""About five minutes of tapping."""


def guess_at(board: Board, board_xy: Point, *, small: bool) -> Guess | None:
    """The whole thing at a point, or with `small` a piece of it."""
    shapes = ((guess, shape_of(guess)) for guess in board.guesses if _surrounds(guess, board_xy))
    areas = [(guess, shape.area) for guess, shape in shapes if shape.contains(shapely.Point(board_xy))]
    if not areas:
        return None
    # By `p` alone a meadow would beat the horse on it, and by size alone a hoof would.
    power = 1 if small else 0.25
    best, _ = max(areas, key=lambda pair: pair[0].p / math.pow(pair[1], power))
    if small:
        return best
    # A bear's head is called a bear too, so the largest sound outline of that name is the whole.
    wholes = (pair for pair in areas if _first_name(pair[0]) == _first_name(best) and pair[0].p >= best.p / 2)
    return max(wholes, key=lambda pair: pair[1])[0]


def least_certain(survey: Survey) -> list[Guess]:
    """Things that nobody has named, the likeliest to be misnamed in a game first."""

    def doubt(guess: Guess) -> float:
        return 1 - max((chance for _, chance in survey.names_of(guess)), default=0)

    things = _without_pieces([each for each in survey.board.guesses if each.p >= A_THING])
    unnamed = (each for each in things if each.id not in survey.replaced)
    unsure = [each for each in unnamed if doubt(each) > 1 - SURE and not survey.footprints.is_hidden(each)]
    return sorted(unsure, key=lambda guess: -guess.p * doubt(guess))[:MOST_ASKED]


def look_alikes(guess: Guess) -> list[str]:
    return [other for other, chance in guess.alike.items() if chance >= LOOKS_THE_SAME]


def _without_pieces(guesses: Sequence[Guess]) -> list[Guess]:
    """Non-maximum suppression: a thing that has several outlines is asked about once."""
    ranked = sorted(guesses, key=lambda guess: -guess.p)
    shapes = [shape_of(guess) for guess in ranked]
    index, kept = shapely.STRtree(shapes), set[int]()
    for number, shape in enumerate(shapes):
        rivals = (shapes[other] for other in index.query(shape) if other in kept)
        if not any(_one_thing(shape, rival) for rival in rivals):
            kept.add(number)
    return [ranked[number] for number in sorted(kept)]


def _one_thing(one: BaseGeometry, other: BaseGeometry) -> bool:
    smaller, larger = sorted((one.area, other.area))
    return bool(smaller >= LEAST_PIECE * larger and one.intersection(other).area > smaller / 2)


def _first_name(guess: Guess) -> str | None:
    return next(iter(guess.chances), None)


def _surrounds(guess: Guess, board_xy: Point) -> bool:
    """By its bounds alone, which spares making hundreds of polygons."""
    axes = zip(*(point for ring in guess.region for point in ring), strict=True)
    return all(min(values) <= at <= max(values) for values, at in zip(axes, board_xy, strict=True))
