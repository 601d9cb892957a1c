"""Small simulated tables, and a check that a reading of one is exact."""

import math

from vision import KnownPicture, encode_jpeg
from vision.simulate import OPAQUE, Conditions, Counter, busy_picture, scatter, simulate

SIZE = (1120, 800)
PICTURES = {name: busy_picture(seed) for seed, name in enumerate(("farm", "beach"))}
FARM = PICTURES["farm"]


def enrol(folder, pictures):
    for name, pixels in pictures.items():
        (folder / f"{name}.jpg").write_bytes(encode_jpeg(pixels, quality=95))
    return [KnownPicture(name, folder / f"{name}.jpg") for name in pictures]


def tokens(colours=("red",), count=8, *, finish=OPAQUE, size=0.055, seed=0, paint=None):
    points = scatter(SIZE, count, seed=seed, gap=1.35 * size)
    return tuple(Counter(colours[i % len(colours)], xy, size, finish, paint) for i, xy in enumerate(points))


def photograph(*layouts, seed=0, **conditions):
    return simulate(layouts, Conditions(**{"size": (1200, 900), **conditions}), seed=seed)


def assert_exact(sighting, truth, *, radii=0.35):
    diagonal = math.dist(truth.corners[0], truth.corners[2])
    assert max(map(math.dist, sighting.corners, truth.corners)) < 0.02 * diagonal
    assert len(sighting.tokens) == len(truth.tokens)
    for wanted in truth.tokens:
        seen = min(sighting.tokens, key=lambda token: math.dist(token.place.photo_xy, wanted.photo_xy))
        assert seen.colour == wanted.colour
        assert math.dist(seen.place.photo_xy, wanted.photo_xy) < radii * wanted.photo_radius


def troubles(sighting):
    return {doubt.trouble for doubt in sighting.doubts}
