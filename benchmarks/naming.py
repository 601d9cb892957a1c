"""Name a picture with the real models on two threads: `python -m benchmarks.naming [PICTURE]`.

It fetches the models if they are missing. With no picture it takes a scene of the kit, whose names are known.
"""

import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from annotations import Board, Regions
from annotations.board import Guess
from annotations.vocabulary import vocabulary
from benchmarks.aim import BOARD_MM, TOKEN_MM, targets
from models.downloads import ModelStore
from models.naming import DOWNLOADS, NamingModels
from service.home import Home
from service.library import Library
from service.scoring.survey import Survey
from vision import load_picture
from vision.naming import Thing, name_things

SCENE = "kitchen"
"""One that the calibration was not fitted on."""
LIMIT_SECONDS, LIMIT_MB = 300, 2000


def run(file: Path, models: NamingModels) -> tuple[tuple[Thing, ...], bool]:
    """The things, and whether they came within the limits."""
    picture = load_picture(file)
    times, started = [time.perf_counter()], time.process_time()
    for progress in name_things(picture, models, [entry.id for entry in vocabulary()]):
        times.append(time.perf_counter())
        last = progress
    things = last.things()
    seconds, steps = time.perf_counter() - times[0], np.diff(times)
    print(f"{file.name}: {len(things)} things in {seconds:.0f} s (limit {LIMIT_SECONDS} s)")
    print(f"Processor time: {time.process_time() - started:.0f} s")
    print(f"Steps: {np.median(steps):.2f} s at the median, and {steps.max():.1f} s at the longest")
    megabytes = peak_mb()
    print(f"Peak memory: {megabytes:.0f} MB (limit {LIMIT_MB} MB)")
    return things, seconds < LIMIT_SECONDS and megabytes < LIMIT_MB


def peak_mb() -> float:
    import resource  # not on Windows

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(truth: Board, file: Path, things: Sequence[Thing]) -> None:
    guessed = truth.model_copy(update={"items": (), "guesses": tuple(Guess(**asdict(it)) for it in things)})
    survey, radius = Survey(guessed, Regions(guessed), file), truth.size[0] * TOKEN_MM / BOARD_MM / 2
    wholes = [(item, place) for item, place in targets(truth) if not item.part_of]
    hits = [
        [name.name_in("en") in item.names["en"] for name, _ in survey.likeliest_at(place, radius)[:5]]
        for item, place in wholes
    ]
    first, five = (np.mean([any(each[:most]) for each in hits]) for most in (1, 5))
    print(f"Of its {len(wholes)} whole things, right name first {first:.2f}, among five {five:.2f}")


def main(file: Path | None = None) -> None:
    home = Home.find()
    store = ModelStore(home.models)
    store.fetch(DOWNLOADS, lambda done, total: None)
    print(f"Download: {sum(each.size for each in DOWNLOADS) / 1e6:.0f} MB")
    library = Library(home)
    things, within_limits = run(file or library.picture_file(SCENE), NamingModels(store.folder))
    if not file:
        compare(library.board(SCENE), library.picture_file(SCENE), things)
    sys.exit(not within_limits)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
