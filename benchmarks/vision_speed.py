"""From a 12 MP file to a result: `python -m benchmarks.vision_speed [SETS]`.

SETS is a folder of photo sets that includes `scenes`, with the baseline `textbook.py` beside it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from benchmarks.vision_accuracy import COLOURS, Trial, kit_scenes, lay_out
from vision import KnownPicture, Reader, encode_jpeg, load_photo, load_picture
from vision.imaging.geometry import Array
from vision.simulate import Conditions, busy_picture, simulate

TWELVE_MP = (4032, 3024)
REPEATS = 7
ROUNDS = 3  # taking turns with the baseline, since a shared machine's pace drifts
MANY = 80
SHARED_PHOTOS = ("phone-1", "translucent-1", "table-1", "translucent-table-1")

# Prints a command's peak memory. A direct child of this large process would inherit its peak.
MEASURED = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))"""


def save_large(pixels: Array, path: Path) -> Path:
    """Enlarged, with the fine noise that makes a real photo slow to decode."""
    noise = 2.5 * np.random.default_rng(0).standard_normal((*TWELVE_MP[::-1], 3), np.float32)
    large = cv2.add(cv2.resize(pixels, TWELVE_MP, interpolation=cv2.INTER_CUBIC), noise, dtype=cv2.CV_8U)
    path.write_bytes(encode_jpeg(np.asarray(large, np.uint8), quality=92))
    return path


def time_reading(reader: Reader, photo: Path) -> tuple[float, int]:
    """The median time in milliseconds, and how many boards were found."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        sightings = reader.read(load_photo(photo))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), len(sightings)


def against_many_pictures(scenes: Sequence[KnownPicture], photos: Sequence[Path], folder: Path) -> None:
    others = [KnownPicture(f"other-{n}", folder / f"other-{n}.jpg") for n in range(MANY - len(scenes))]
    for seed, other in enumerate(others):
        other.file.write_bytes(encode_jpeg(busy_picture(seed)))
    few, many = Reader(scenes, cache=folder), Reader([*scenes, *others], cache=folder)
    for photo in photos:
        (quick, boards), (slow, _) = time_reading(few, photo), time_reading(many, photo)
        print(
            f"Simulated, {boards} found: {quick:.0f} ms with {len(scenes)} known pictures, "
            f"{slow:.0f} ms with {MANY} ({slow / quick:.2f} times)"
        )


def against_textbook(sets: Path, folder: Path) -> None:
    boards = sets / "scenes" / "boards"
    reader = Reader([KnownPicture(file.stem, file) for file in sorted(boards.glob("*.jpg"))], cache=folder)
    for name in SHARED_PHOTOS:
        photo = save_large(load_picture(sets / "scenes" / f"{name}.jpg"), folder / f"{name}.jpg")
        command = [sys.executable, str(sets.resolve().parent / "textbook.py"), str(boards), str(photo)]
        rounds = []
        for _ in range(ROUNDS):
            printed = subprocess.run(command, capture_output=True, check=True).stdout
            rounds.append((json.loads(printed)["ms"], *time_reading(reader, photo)))
        baseline, ours, found = map(statistics.median, zip(*rounds, strict=True))
        print(f"{name}, {found} found: {ours:.0f} ms, textbook {baseline} ms ({baseline / ours:.1f} times)")


def cold_start(photo: Path) -> None:
    command = [str(Path(sys.executable).with_name("spotscore")), "score", str(photo), "--category", "round"]
    times = []
    for _ in range(4):  # the first fills the caches on disk
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    print(f"A cold `spotscore score`: {statistics.median(times[1:]):.2f} s")
    if os.name == "posix":
        peak = subprocess.run(
            [sys.executable, "-c", MEASURED, *command], capture_output=True, check=True
        ).stdout
        print(f"Its peak memory: {float(peak):.0f} MB")


def main(sets: Path | None = None) -> None:
    scenes, rng = kit_scenes(), np.random.default_rng(0)
    picture = load_picture(scenes[0].file)
    with tempfile.TemporaryDirectory() as scratch:
        folder, photos = Path(scratch), []
        for count in (1, 4):
            layouts = [lay_out(picture, Trial(), colour, 1, rng) for colour in COLOURS[:count]]
            shot = simulate(layouts, Conditions(size=(2016, 1512)))
            photos.append(save_large(shot.pixels, folder / f"{count}-boards.jpg"))
        against_many_pictures(scenes, photos, folder)
        cold_start(photos[0])
        if sets:
            against_textbook(sets, folder)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
