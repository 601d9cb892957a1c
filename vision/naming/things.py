"""Named outlines as a pack stores them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from models.naming.calibration import Calibration, Words
from vision.naming.candidates import Candidate
from vision.naming.chances import Evidence, Floats, alike_features, logistic, name_chances, thing_features
from vision.sightings import Point

Region = tuple[tuple[Point, ...], ...]

# These keep a board's file to some hundreds of kilobytes.
MOST_NAMES, LEAST_CHANCE = 32, 0.002
MOST_ALIKE, LEAST_ALIKE = 8, 0.3
TOLERANCE = 0.0012  # spans: a quarter of a millimetre


@dataclass(frozen=True)
class Thing:
    id: str
    region: Region
    """In the picture's pixels. A ring inside another is a hole."""
    chances: dict[str, float]
    """By word, the likeliest first."""
    p: float
    """The chance that it is a thing to aim at, and not a fragment."""
    alike: dict[str, float]
    """By the id of another thing: the chance that both are of one kind."""


def things_of(
    named: Mapping[str, Candidate], span: float, words: Words, calibration: Calibration
) -> tuple[Thing, ...]:
    if not named or not len(words.ids):
        return ()
    ids, candidates = np.array(list(named)), list(named.values())
    evidence = Evidence.of(candidates, span)
    chances = name_chances(evidence, words, calibration)
    p = logistic(thing_features(evidence, chances), calibration.thing)
    alike = logistic(alike_features(evidence, chances), calibration.alike) * evidence.apart
    return tuple(
        Thing(
            str(ids[at]),
            _region(candidates[at].outline.shape, TOLERANCE * span),
            _likeliest(words.ids, chances[at], MOST_NAMES, LEAST_CHANCE),
            max(round(float(p[at]), 3), 0.001),
            _likeliest(ids, alike[at], MOST_ALIKE, LEAST_ALIKE),
        )
        for at in np.argsort(-evidence.sides)
    )


def _likeliest(keys: NDArray[np.str_], chances: Floats, most: int, least: float) -> dict[str, float]:
    # Rounded down, so that they never add up to more than 1.
    best = np.argsort(-chances)[:most]
    return {str(keys[at]): int(chances[at] * 1000) / 1000 for at in best if chances[at] >= least}


def _region(shape: BaseGeometry, tolerance: float) -> Region:
    rings = shapely.get_rings(shapely.get_parts(shape.simplify(tolerance)))
    return tuple(tuple((round(x, 1), round(y, 1)) for x, y in ring.coords[:-1]) for ring in rings)
