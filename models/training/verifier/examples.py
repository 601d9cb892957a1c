"""Labelled patches, cut from simulated photos by the very stages that feed the verifier in use."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from models.training.verifier.art import random_picture
from models.training.verifier.variety import (
    develop,
    enrolled,
    print_decoys,
    random_conditions,
    random_layout,
    random_paint,
)
from models.verifier import GLIMPSE, PATCH
from vision import KnownPicture, Photo
from vision.appearance.border import Border
from vision.appearance.light import Comparison, match_light
from vision.imaging.geometry import Array, project, resize, size_of
from vision.registration.homography import Registration
from vision.registration.rectify import View, rectify
from vision.registration.references import Reference
from vision.simulate import BoardTruth, Layout, simulate
from vision.tokens.detections import Discs
from vision.tokens.patches import PatchCutter, contrast_of
from vision.tokens.proposals import propose_discs, segment_change

PHOTOS_OF_EACH = 6
MOST_PATCHES = 240  # from one photo
FAINTEST = 12  # levels of contrast
COMPACT = {"die": 1.1, "house": 0.67}  # clutter that is a piece: the disc of its area, in its half widths
BROAD = ("card", "domino")

# How far a disc may be from a token, in its radii and in log size. Between the two, either answer will do.
ON_TOKEN = (0.6, 0.5)
NEAR_TOKEN = (0.92, 0.85)


@dataclass(frozen=True)
class Examples:
    patches: Array
    glimpses: Array
    """The same places at the scout's size."""
    targets: Array
    """N × 10: on a piece, near one, its offset (2), its log radius, its pigment (3), and its kind (2).

    The kind says whether it is a plain token, and whether it is clutter. A toy used as a counter is neither.
    """


def make_examples(pictures: int, seed: int) -> Examples:
    most = pictures * PHOTOS_OF_EACH * MOST_PATCHES
    patches, glimpses = (np.empty((most, side, side, 6), np.uint8) for side in (PATCH, GLIMPSE))
    targets, count = np.empty((most, 10), np.float32), 0
    for index in range(pictures):
        for part in _from_one_picture(np.random.default_rng([seed, index])):
            rows = slice(count, count := count + len(part.targets))
            patches[rows], glimpses[rows], targets[rows] = part.patches, part.glimpses, part.targets
    return Examples(patches[:count], glimpses[:count], targets[:count])


def _from_one_picture(rng: Generator) -> Iterator[Examples]:
    picture = random_picture(rng)
    decoys = print_decoys(picture, rng)
    size, bordered = size_of(picture), rng.random() < 0.6
    if bordered:
        picture[Border(0, int(rng.integers(15, 35))).mask(size) > 0] = random_paint(rng, vivid=True)
    reference = Reference.of(KnownPicture("training", Path()), enrolled(picture, rng), size)
    for _ in range(PHOTOS_OF_EACH):
        layout = random_layout(picture, decoys, rng)
        if bordered and reference.border:
            layout = replace(layout, border=random_paint(rng, vivid=True))
        shot = simulate([layout], random_conditions(layout, rng), seed=int(rng.integers(2**31)))
        photo, truth = Photo.of(develop(shot.pixels, rng)), shot.boards[0]
        a, b, c, d = map(tuple, truth.corners + rng.normal(0, 0.8, (4, 2)))
        view = rectify(
            photo, Registration.from_corners(reference, photo, (a, b, c, d)), flat=rng.random() >= 0.9
        )
        if layout.tokens:
            yield _from_one_photo(layout, truth, view, decoys, rng)


def _from_one_photo(layout: Layout, truth: BoardTruth, view: View, decoys: Array, rng: Generator) -> Examples:
    comparison, tokens = match_light(view), _true_discs(layout, truth, view)
    sheet = np.array(size_of(view.pixels))
    scale = sheet / size_of(layout.picture)
    clutter = Discs(
        np.reshape([piece.board_xy for piece in layout.clutter], (-1, 2)) * scale,
        np.array([piece.size for piece in layout.clutter]) * sheet.max() / 2,
    )
    compact = np.array([COMPACT.get(piece.kind, 0) for piece in layout.clutter])
    pieces = Discs.join(tokens, Discs(clutter.sheet_xy, clutter.radius * compact)[compact > 0])
    labels = np.zeros((len(pieces), 5))
    labels[: len(tokens), :3] = _pigments(layout, comparison)
    labels[: len(tokens), 3] = [token.finish.shape is None for token in layout.tokens]
    labels[len(tokens) :, 4] = 1
    features = view.fit.reference.features
    blobs = Discs(features.xy, 0.8 * np.abs(features.pose))
    printed = Discs.join(
        Discs(decoys[:, :2] * scale, decoys[:, 2] * scale[0]),
        blobs[rng.permutation(np.flatnonzero(blobs.radius > 6))[:14]],
    )
    proposed = propose_discs(segment_change(comparison))
    # Every token is proposed several times over, which would swamp the print that only looks changed.
    on_token = _targets(proposed, pieces, labels)[:, 1] > 0
    parts = [_jitter(tokens, 0.07, rng), _jitter(tokens, 0.45, rng), proposed[on_token][::3]]
    parts += [_jitter(clutter, 0.1, rng), _jitter(clutter, 0.4, rng), _jitter(printed, 0.08, rng)]
    # A part of a card or a domino may look like a piece, at any size.
    broad = clutter[np.flatnonzero([piece.kind in BROAD for piece in layout.clutter])]
    parts += [_jitter(Discs(broad.sheet_xy, broad.radius * times), 0.5, rng) for times in (1, 1.5, 2)]
    parts += [proposed[~on_token][:50], proposed[~on_token][50::5]]
    discs = Discs.join(*parts)[:MOST_PATCHES]
    targets = _targets(discs, pieces, labels)
    # A token that cannot be seen would teach the net to guess.
    cut = PatchCutter(comparison)
    unseen = pieces[contrast_of(cut(pieces)) < FAINTEST]
    fair = np.flatnonzero((discs.distances(unseen) > unseen.radius).all(axis=1))
    return Examples(cut(discs[fair]), cut(discs[fair], GLIMPSE), targets[fair])


def _true_discs(layout: Layout, truth: BoardTruth, view: View) -> Discs:
    """Where the tokens appear on the sheet, which differs from where they lie by the error of the fit."""
    sheet = np.array(size_of(view.pixels))
    xy = np.array([token.board_xy for token in truth.tokens]) * sheet / size_of(layout.picture) - 0.5
    back = np.linalg.inv(view.fit.to_photo)
    xy += project(back, [token.photo_xy for token in truth.tokens]) - project(back, view.to_photo(xy))
    return Discs(xy, np.array([token.size * sheet.max() / 2 for token in layout.tokens]))


def _pigments(layout: Layout, comparison: Comparison) -> Array:
    """The tokens' paints in the comparison's light."""
    printed, shown = (
        resize(p, (40, 30))[3:-3, 3:-3].reshape(-1, 3) for p in (layout.picture, comparison.expected)
    )
    pale = printed.min(axis=1) >= np.median(printed.min(axis=1))
    gain = (shown[pale].mean(axis=0) + 5) / (printed[pale].mean(axis=0) + 5)
    return np.asarray(np.clip(np.array([token.paint for token in layout.tokens]) * gain / 255, 0, 1))


def _jitter(discs: Discs, amount: float, rng: Generator) -> Discs:
    noise = rng.normal(0, amount, (len(discs), 3))
    return Discs(
        discs.sheet_xy + noise[:, :2] * discs.radius[:, None], discs.radius * np.exp(0.8 * noise[:, 2])
    )


def _targets(discs: Discs, tokens: Discs, labels: Array) -> Array:
    distances = discs.distances(tokens) / tokens.radius
    nearest, distance = distances.argmin(axis=1), distances.min(axis=1)
    growth = np.log(tokens.radius[nearest] / discs.radius)
    on, near = ((distance < reach) & (np.abs(growth) < ratio) for reach, ratio in (ON_TOKEN, NEAR_TOKEN))
    offset = (tokens.sheet_xy[nearest] - discs.sheet_xy) / discs.radius[:, None]
    return np.asarray(np.c_[on, near, offset, growth, labels[nearest]])
