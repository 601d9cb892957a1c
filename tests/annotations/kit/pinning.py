"""What each printed board looks like. `python -m tests.annotations.kit.pinning` adds missing ones."""

import csv
import math
import tempfile
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from annotations.kit import starter_pack
from annotations.regions import shape_of

PINS = Path(__file__).with_name("pins")

# Another build of the renderer may round differently, which can gain or lose a sliver of a region.
SHRINK = 10
MOST_LEVELS = 24
MOST_PIXELS = 10


def thumbnail(picture):
    with Image.open(picture) as image:
        return image.convert("RGB").reduce(SHRINK)


def shapes(board):
    return {(item.id, item.part_of or ""): shape_of(item) for item in board.items}


def measure(shape):
    """The point deepest inside a region, and the side of a square of its area."""
    return *shapely.maximum_inscribed_circle(shape).coords[0], math.sqrt(shape.area)


def holds(shape, x, y, side):
    return shape.dwithin(shapely.Point(x, y), 2) and abs(math.sqrt(shape.area) - side) <= MOST_PIXELS


def changes(board, picture):
    with (PINS / f"{board.id}.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    pinned, now = {(item, whole): map(float, rest) for item, whole, *rest in rows}, shapes(board)
    found = [f"{item} came or went" for item, _ in sorted(pinned.keys() ^ now.keys())]
    found += [f"{key[0]} changed" for key in now if key in pinned and not holds(now[key], *pinned[key])]
    with Image.open(PINS / f"{board.id}.png") as before:
        if np.abs(np.asarray(before, int) - np.asarray(thumbnail(picture))).max() > MOST_LEVELS:
            found.append("the picture changed")
    return found


def pin(board, picture):
    thumbnail(picture).save(PINS / f"{board.id}.png", optimize=True)
    with (PINS / f"{board.id}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["item", "part_of", "x", "y", "side"])
        writer.writerows([*key, *map(round, measure(shape))] for key, shape in shapes(board).items())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        kit = starter_pack(Path(cache))
        for board in kit.boards.values():
            if not (PINS / f"{board.id}.csv").exists():
                pin(board, kit.picture_file(board))
                print("Pinned", board.id)
