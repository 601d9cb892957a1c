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
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from annotations.kit import starter_pack
from benchmarks.lotto import kit_box
from benchmarks.vision_accuracy import COLOURS, Trial, kit_scenes, lay_out
from service.home import Home
from vision import KnownPicture, Photo, Pixels, Reader, encode_jpeg, load_photo, load_picture, shrink
from vision.imaging.geometry import Array
from vision.simulate import Conditions, busy_picture, simulate

TWELVE_MP = (4032, 3024)
REPEATS = 5
MANY = 80
SHARED_PHOTOS = {
    "One board": ("phone-1", "phone-2", "translucent-1", "translucent-2"),
    "A table": ("table-1", "table-2", "translucent-table-1", "translucent-table-2"),
}
SPOTSCORE = str(Path(sys.executable).with_name("spotscore"))

# Prints a command's peak memory. A direct child of this large process would inherit its peak.
MEASURED = """import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], capture_output=True)
assert done.returncode == 0 or b"No known picture" in done.stderr, done.stderr
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))"""


def save_large(pixels: Array, path: Path) -> Path:
    """Enlarged, with the fine noise that makes a real photo slow to decode."""
    noise = 2.5 * np.random.default_rng(0).standard_normal((*TWELVE_MP[::-1], 3), np.float32)
    large = cv2.add(cv2.resize(pixels, TWELVE_MP, interpolation=cv2.INTER_CUBIC), noise, dtype=cv2.CV_8U)
    path.write_bytes(encode_jpeg(np.asarray(large, np.uint8), quality=92))
    return path


def time_reading(read: Callable[[Photo], object], photo: Path) -> float:
    """The median, in milliseconds."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        read(load_photo(photo))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def against_many_pictures(scenes: Sequence[KnownPicture], photos: Sequence[Path], folder: Path) -> None:
    """The photos are of the first scene. The kit's lotto is known too, as in a family's home."""
    others = [KnownPicture(f"other-{n}", folder / f"other-{n}.jpg") for n in range(MANY - len(scenes))]
    for seed, other in enumerate(others):
        other.file.write_bytes(encode_jpeg(busy_picture(seed)))
    lottos = kit_box(starter_pack(Home.find().cache)).pictures.values()
    for known in (scenes, [*scenes, *others]):
        reader = Reader([*known, *lottos], cache=folder)
        for photo in photos:
            plain = time_reading(reader.read, photo)
            in_game = time_reading(partial(reader.read_expecting, board_id=scenes[0].id), photo)
            print(f"{photo.stem}, {len(known)} known pictures: {plain:.0f} ms, in a game {in_game:.0f} ms")


def printed_by(*command: str | Path) -> list[Any]:
    done = subprocess.run(command, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def against_textbook(sets: Path, folder: Path) -> None:
    """Both give their own time for each photo, from opening its file, once their pictures are loaded."""
    boards, pack = sets / "scenes" / "boards", folder / "pack"
    adding: list[str | Path] = [SPOTSCORE, "boards", "add", *sorted(boards.glob("*.jpg")), "--pack", pack]
    subprocess.run(adding, capture_output=True, check=True)
    names = [name for group in SHARED_PHOTOS.values() for name in group]
    photos = [save_large(load_picture(sets / "scenes" / f"{n}.jpg"), folder / f"{n}.jpg") for n in names]
    detect = partial(printed_by, SPOTSCORE, "detect", *photos, "--pack", pack, "--json")
    runs = [detect(), detect()]  # on both sides of the baseline, since a shared machine's pace drifts
    baseline = printed_by(sys.executable, sets.resolve().parent / "textbook.py", boards, *photos)
    runs.append(detect())
    ratios = {}
    for name, theirs, *ours in zip(names, baseline, *runs, strict=True):
        ms, found = statistics.median(run["ms"] for run in ours), len(ours[0]["boards"])
        ratios[name] = theirs["ms"] / ms
        print(f"{name}, {found} found: {ms} ms, textbook {theirs['ms']} ms ({ratios[name]:.1f} times)")
    for kind, group in SHARED_PHOTOS.items():
        print(f"{kind}: {statistics.median(ratios[name] for name in group):.1f} times at the median")


def scoring(photo: Path) -> list[str]:
    return [SPOTSCORE, "score", str(photo), "--category", "round"]


def cold_start(photo: Path) -> None:
    times = []
    for _ in range(3):  # the first fills the caches on disk
        start = time.perf_counter()
        subprocess.run(scoring(photo), check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    print(f"A cold `spotscore score`: {min(times[1:]):.2f} s")


def peak_memory(photos: Sequence[Path]) -> None:
    for photo in photos:
        (peak,) = printed_by(sys.executable, "-c", MEASURED, *scoring(photo))
        print(f"Its peak memory, {photo.name}: {peak:.0f} MB")


def on_a_busy_cloth(picture: Pixels, folder: Path) -> list[Path]:
    """The photos that call for every closer search."""
    cloth, small = busy_picture(MANY, (2016, 1512)), shrink(picture, 300)
    bare = save_large(cloth, folder / "busy cloth with no board.jpg")
    cloth[600 : 600 + small.shape[0], 900 : 900 + small.shape[1]] = small
    return [bare, save_large(cloth, folder / "small board on a busy cloth.jpg")]


def main(sets: Path | None = None) -> None:
    scenes, rng = kit_scenes(), np.random.default_rng(0)
    picture = load_picture(scenes[0].file)
    with tempfile.TemporaryDirectory() as scratch:
        folder, photos = Path(scratch), []
        if sets:
            against_textbook(sets, folder)
        for name, count in (("one board", 1), ("four boards", 4)):
            layouts = [lay_out(picture, Trial(), colour, 1, rng) for colour in COLOURS[:count]]
            shot = simulate(layouts, Conditions(size=(2016, 1512)))
            photos.append(save_large(shot.pixels, folder / f"{name}.jpg"))
        against_many_pictures(scenes, photos, folder)
        cold_start(photos[0])
        if os.name == "posix":
            peak_memory([*photos, *on_a_busy_cloth(picture, folder)])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
