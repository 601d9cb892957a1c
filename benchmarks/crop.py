"""How well boards that were cut out of a photo read the other photos of their pictures.

    python -m benchmarks.crop SET PHOTO...

SET is a folder with `truth.json`, its photos, and the true pictures in `boards/`. Each PHOTO in it shows an
empty board and is enrolled as `boards add --crop` does. The true picture is read beside it, for comparison.
A board is read exactly when its border and every token are right and nothing is extra.
"""

import argparse
import json
import math
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from service.boards.enrolling import Source, Wishes, enrol
from service.home import Home
from service.library import Library
from vision import Sighting, load_photo, load_picture
from vision.enrol import Pages, matching_turn

Truth = dict[str, Any]


def is_exact(truth: Truth, seen: Sighting) -> bool:
    if "corners" in truth:  # by the middle, since a cropped board keeps the turn that it lay at
        apart = np.linalg.norm(np.mean(truth["corners"], axis=0) - np.mean(seen.corners, axis=0))
        if apart > 0.1 * math.dist(seen.corners[0], seen.corners[2]):
            return False
    left = list(seen.tokens)
    for token in truth["tokens"]:
        match = next(
            (t for t in left if t.colour == token["colour"] and covers(token, t.place.photo_xy)), None
        )
        if match is None:
            return False
        left.remove(match)
    unjudged = all(any(covers(thing, t.place.photo_xy) for thing in truth.get("ignore", [])) for t in left)
    return unjudged and truth.get("border") in (None, seen.border)


def covers(disc: Truth, photo_xy: tuple[float, float]) -> bool:
    return bool(math.dist((disc["x"], disc["y"]), photo_xy) <= disc["radius"])


def enrolled(picture: Path, scratch: Path, *, crop: bool) -> Library:
    library = Library(Home(scratch), scratch / picture.name, create=True)
    enrol(library, "board", Source(Pages(picture), crop=crop), None, Wishes("en"))
    return library


def measure(folder: Path, name: str, scratch: Path) -> tuple[int, int, int]:
    """How many boards there are, and how many the cropped and the true picture read exactly."""
    cropped = enrolled(folder / name, scratch, crop=True)
    cut = load_picture(cropped.picture_file("board"))
    original = next(p for p in folder.glob("boards/*.jpg") if matching_turn(cut, load_picture(p)) is not None)
    readers = [cropped.reader, enrolled(original, scratch / "true", crop=False).reader]
    count, exact = 0, [0, 0]
    for photo in json.loads((folder / "truth.json").read_text(encoding="utf-8"))["photos"]:
        wanted = [
            each for each in photo["boards"] if each["board"] == original.stem and not each.get("covered")
        ]
        if photo["file"] == name or not wanted:
            continue
        pixels = load_photo(folder / photo["file"])
        count += len(wanted)
        for index, reader in enumerate(readers):
            sightings = reader.read(pixels)
            right = sum(any(is_exact(truth, seen) for seen in sightings) for truth in wanted)
            exact[index] += right
            if right < len(wanted):
                print(f"  {photo['file']} was misread against the {('cropped', 'true')[index]} picture")
    return count, exact[0], exact[1]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("photos", nargs="+")
    options, rows = parser.parse_args(), []
    for name in options.photos:
        with tempfile.TemporaryDirectory() as scratch:
            rows.append(measure(options.set, name, Path(scratch)))
        print("{}: of {} boards, {} exact when cropped and {} with the true picture".format(name, *rows[-1]))
    count, cropped, true = np.sum(rows, axis=0)
    print(f"all: {cropped} of {count} ({cropped / count:.0%}) when cropped, {true} with the true picture")


if __name__ == "__main__":
    main()
