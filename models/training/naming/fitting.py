"""Fits the calibration, so that the true names are likeliest at the places where tokens would lie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.optimize import minimize

from annotations.vocabulary import vocabulary
from models.naming.calibration import Calibration, Words
from models.training.naming.art import Example
from vision.naming.candidates import Candidate
from vision.naming.chances import Evidence, Floats, alike_features, logistic, name_chances, thing_features
from vision.naming.outlining import span_of

START = Calibration((50, 70), (70, 20), 0.4, (0.4, 0.6, 0.3), 7, 0.2, (0,) * 9, (0,) * 4)
RIDGE = 20  # towards START: the kit's scenes share their words and style, which a free fit leans on too much
MATCH_IOU = 0.6
LEAST_SIDE = 0.018  # spans: nobody aims a token at a thing under 4 mm
WOBBLE = 0.011  # spans: 2.5 mm
NOTICED_SIDE = 0.055  # spans: the judge takes a smaller thing to be the less likely aim, in proportion


@cache
def _accepted(meaning: str) -> NDArray[np.bool_]:
    """For each word, whether it would do as a name: a hen may be called a chicken."""
    [names] = [entry.names["en"] for entry in vocabulary() if entry.id == meaning]
    return np.array([it.names["en"][0] in names or names[0] in it.names["en"] for it in vocabulary()])


@dataclass(frozen=True)
class Trial:
    """N outlines of a picture, set against its T true things."""

    evidence: Evidence
    words: Words
    meanings: NDArray[np.str_]
    accepted: Floats
    """T × words."""
    weights: Floats
    ious: Floats
    """T × N."""
    reach: Floats
    """T × N: how well each outline explains a token in the middle of the thing, before its `p`."""

    @classmethod
    def of(cls, example: Example, named: Sequence[Candidate], words: Words) -> Self:
        span = span_of(example.picture)
        evidence = Evidence.of(named, span)
        truths = [each for each in example.truths if each.shape.area > (LEAST_SIDE * span) ** 2]
        found, true = np.array([it.outline.shape for it in named]), np.array([[it.shape] for it in truths])
        shared, areas = shapely.area(shapely.intersection(true, found)), shapely.area(found)
        tokens = shapely.buffer(shapely.get_point(shapely.maximum_inscribed_circle(true), 0), WOBBLE * span)
        reach = shapely.area(shapely.intersection(tokens, found)) / areas
        return cls(
            evidence,
            words,
            np.array([each.meaning for each in truths]),
            np.array([_accepted(each.meaning) for each in truths], np.float32),
            np.array([each.weight for each in truths]),
            shared / (shapely.area(true) + areas - shared),
            reach * np.minimum(evidence.sides / NOTICED_SIDE, 1),
        )

    def rightness(self, chances: Floats) -> Floats:
        """T × N: the chance that an outline gives the thing's name. An unknown may be any word."""
        return np.asarray(
            self.accepted @ (chances + (1 - chances.sum(axis=1, keepdims=True)) / chances.shape[1]).T
        )

    def shares(self, p: Floats) -> Floats:
        """T × N: the chance that a token on the thing is taken to mean each outline."""
        weighed = self.reach * p + 1e-12
        return np.asarray(weighed / weighed.sum(axis=1, keepdims=True))

    def loss(self, rightness: Floats, p: Floats) -> float:
        return float(-self.weights @ np.log((self.shares(p) * rightness).sum(axis=1)))

    def at_tokens(self, calibration: Calibration) -> Floats:
        """T × words: the chances for a token on each thing."""
        chances = name_chances(self.evidence, self.words, calibration)
        return self.shares(logistic(thing_features(self.evidence, chances), calibration.thing)) @ chances


def fit(trials: Sequence[Trial]) -> Calibration:
    """Names and outlines' chances depend on each other, so they take turns."""
    calibration = _fit_things(trials, START)
    calibration = _fit_things(trials, _fit_names(trials, calibration))
    return _fit_alike(trials, calibration)


def _fit_names(trials: Sequence[Trial], start: Calibration) -> Calibration:
    def unpacked(x: Floats) -> Calibration:
        a, b, around, within, style, *traits, unknown, ubiquity = x.tolist()
        weights = {"framings": (50 * a, 50 * b), "overlaps": (50 * around, 50 * within)}
        return replace(
            start, **weights, style=style, traits=tuple(traits), unknown=5 * unknown, ubiquity=ubiquity
        )

    ps = [
        logistic(thing_features(it.evidence, name_chances(it.evidence, it.words, start)), start.thing)
        for it in trials
    ]

    scaled = np.divide([*start.framings, *start.overlaps], 50)
    first = [*scaled, start.style, *start.traits, start.unknown / 5, start.ubiquity]

    def loss(x: Floats) -> float:
        chances = (name_chances(it.evidence, it.words, unpacked(x)) for it in trials)
        losses = (it.loss(it.rightness(each), p) for it, each, p in zip(trials, chances, ps, strict=True))
        return sum(losses) + RIDGE * float(np.square(x - first).sum())

    return unpacked(_least(loss, first, steps=6))


def _fit_things(trials: Sequence[Trial], calibration: Calibration) -> Calibration:
    """Tokens tell only how outlines compare, so `p` must also be the chance of matching a true thing."""
    chances = [name_chances(it.evidence, it.words, calibration) for it in trials]
    features = [thing_features(it.evidence, each) for it, each in zip(trials, chances, strict=True)]
    rightness = [it.rightness(each) for it, each in zip(trials, chances, strict=True)]
    matched = np.concatenate([(it.ious > MATCH_IOU).any(axis=0) for it in trials])

    def loss(x: Floats) -> float:
        ps = [logistic(each, x.tolist()) for each in features]
        at_tokens = sum(it.loss(right, p) for it, right, p in zip(trials, rightness, ps, strict=True))
        return at_tokens + 0.05 * _cross_entropy(np.concatenate(ps), matched) + 0.1 * float(x @ x)

    return replace(calibration, thing=tuple(_least(loss, calibration.thing).tolist()))


def _fit_alike(trials: Sequence[Trial], calibration: Calibration) -> Calibration:
    features, same = [], []
    for trial in trials:
        evidence, real = trial.evidence, trial.ious.max(axis=0) > MATCH_IOU
        meanings = trial.meanings[trial.ious.argmax(axis=0)]
        pairs = np.triu(real[:, None] & real & evidence.apart, 1)
        features.append(alike_features(evidence, name_chances(evidence, trial.words, calibration))[pairs])
        same.append((meanings[:, None] == meanings)[pairs])
    rows, truth = np.concatenate(features), np.concatenate(same)
    weights = _least(lambda x: _cross_entropy(logistic(rows, x.tolist()), truth), calibration.alike)
    return replace(calibration, alike=tuple(weights.tolist()))


def _cross_entropy(p: Floats, truth: NDArray[np.bool_]) -> float:
    return float(-np.log(np.where(truth, p, 1 - p) + 1e-9).sum())


def _least(loss: Callable[[Floats], float], start: Sequence[float], steps: int = 100) -> Floats:
    found = minimize(loss, start, method="L-BFGS-B", options={"maxiter": steps, "eps": 1e-3})
    return np.asarray(found.x).round(3)


def report(trials: Sequence[Trial], calibration: Calibration) -> str:
    """How often the first name is right, in all and by the chance that it was given."""
    chances = np.concatenate([it.at_tokens(calibration) for it in trials])
    weights = np.concatenate([it.weights for it in trials])
    accepted = np.concatenate([it.accepted for it in trials])
    right = np.take_along_axis(accepted, np.argsort(-chances)[:, :5], axis=1)
    first, five = (np.average(right[:, :most].any(axis=1), weights=weights) for most in (1, 5))
    lines = [f"{len(weights)} things: right name first {first:.3f}, among five {five:.3f}"]
    sure = chances.max(axis=1)
    for band in np.unique(bands := np.minimum(sure * 4, 3).astype(int)):
        said, was = (np.average(each, weights=weights * (bands == band)) for each in (sure, right[:, 0]))
        lines.append(f"given {said:.2f}, right {was:.2f}")
    return "\n".join(lines)
