"""Whole boards read exactly: `python -m benchmarks.vision_accuracy [SETS | REPORTS]`.

SETS is a folder of labelled photo sets, with their `run.py` beside it. REPORTS is a folder of users' bug
reports, which are then replayed in place of all else.
"""

import math
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter as Tally
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from annotations.kit import starter_pack
from benchmarks.bug_reports import replay_folder
from service.home import Home
from vision import KnownPicture, Pixels, Reader, Sighting, Status, encode_jpeg, load_photo, load_picture
from vision.imaging.geometry import resize, size_of, smooth
from vision.imaging.suppression import suppress_non_maxima
from vision.sightings import Point
from vision.simulate import (
    CUT_OUT,
    OPAQUE,
    PAINTS,
    PAPER,
    TRANSLUCENT,
    BoardTruth,
    Clutter,
    Conditions,
    Counter,
    Finish,
    Layout,
    scatter,
    simulate,
)
from vision.simulate.shapes import Shape

PHOTOS = 8  # of each trial
COLOURS = ("red", "yellow", "green", "blue")
FINISHES = (OPAQUE, TRANSLUCENT, CUT_OUT, PAPER)
COLUMNS = ("boards", "found", "exact", "flagged", "silently wrong", "phantom")


@dataclass(frozen=True)
class Trial:
    conditions: Conditions = field(default_factory=Conditions)
    boards: int = 1
    size: float = 0.055
    touching: bool = False
    clutter: bool = False
    hand: bool = False
    finishes: tuple[Finish, ...] = FINISHES
    own_colour: bool = False
    """Whether a third of the tokens lie where the print is most like them."""


def toys(*shapes: Shape) -> tuple[Finish, ...]:
    return tuple(Finish(shape=shape, thickness=0.7) for shape in shapes)


TRIALS = {
    "phone": Trial(),
    "table of four": Trial(Conditions(size=(2016, 1512)), boards=4),
    "steep": Trial(Conditions(tilt=50)),
    "curled": Trial(Conditions(curl=0.04)),
    "dim and warm": Trial(Conditions(exposure=0.45, warmth=1, noise=5, blur=1.2)),
    "shadow": Trial(Conditions(shadow=0.6)),
    "glare": Trial(Conditions(glare=0.7)),
    "mirrored webcam": Trial(Conditions(size=(1280, 720), blur=1, noise=4, mirrored=True)),
    "small tokens": Trial(size=0.025),
    "large tokens": Trial(size=0.1),
    "touching": Trial(touching=True),
    "dice and pencils": Trial(clutter=True),
    "stripes of sun": Trial(Conditions(sun=0.55)),
    "open book": Trial(Conditions(gutter=0.04, tilt=30)),
    "toys": Trial(finishes=toys("brick", "star", "cube", "bean", "bear", "pompom", "figure", "polygon")),
    "untrained shapes": Trial(finishes=toys("heart", "cross")),
    "own colour": Trial(own_colour=True),
    "own colour, paper": Trial(own_colour=True, finishes=(CUT_OUT,)),
    "hand": Trial(hand=True),
}


def kit_scenes() -> list[KnownPicture]:
    kit = starter_pack(Home.find().cache)
    return [KnownPicture(b.id, kit.picture_file(b)) for b in kit.boards.values() if b.kind == "finding"]


def on_own_colour(picture: Pixels, colour: str, rng: Generator) -> list[Point]:
    """Places well apart, first those where a token's worth of the print is nearest to the colour."""
    width, height = size_of(picture)
    unlike = np.abs(resize(picture, (width // 10, height // 10)) - np.array(PAINTS[colour], float)).sum(
        axis=2
    )
    unlike = smooth(unlike, width / 600)
    spots = rng.uniform(0.07 * width, np.subtract((width, height), 0.07 * width), (1500, 2))
    columns, rows = (spots // 10).astype(int).T
    near = np.linalg.norm(spots[:, None] - spots, axis=2) < 0.08 * width
    return [(x, y) for x, y in spots[suppress_non_maxima(near, -unlike[rows, columns])].tolist()]


def lay_out(picture: Pixels, trial: Trial, colour: str, number: int, rng: Generator) -> Layout:
    size, finish = size_of(picture), trial.finishes[number % len(trial.finishes)]
    places = scatter(size, 15, seed=int(rng.integers(2**31)), gap=max(2.2 * trial.size, 0.11))
    if trial.own_colour:
        places = on_own_colour(picture, colour, rng)[:5]
        places += [xy for xy in scatter(size, 10) if all(math.dist(xy, p) > 0.08 * size[0] for p in places)]
    clutter: tuple[Clutter, ...] = ()
    if trial.clutter:
        clutter = (
            Clutter("die", places.pop()),
            Clutter("domino", places.pop()),
            Clutter("pencil", places.pop()),
        )
    if trial.touching:
        places = [(x + side * trial.size * size[0] / 2, y) for x, y in places[:8] for side in (-1, 1)]
    tokens = tuple(Counter(colour, xy, trial.size, finish) for xy in places)
    return Layout(picture, tokens, colour, clutter, places[0] if trial.hand else None, margin=0.03)


def is_exact(sighting: Sighting, truth: BoardTruth, colour: str) -> bool:
    def hits(xy: tuple[float, float], reach: float) -> int:
        return sum(t.colour == colour and math.dist(t.place.photo_xy, xy) < reach for t in sighting.tokens)

    all_hit = all(hits(token.photo_xy, token.photo_radius / 2) == 1 for token in truth.tokens)
    return all_hit and len(sighting.tokens) == len(truth.tokens) and sighting.border == colour


def run_trial(reader: Reader, scenes: list[KnownPicture], trial: Trial, rng: Generator) -> Tally[str]:
    """Under a hand, a board counts as exact when it is reported as covered."""
    tally: Tally[str] = Tally()
    for number in range(PHOTOS):
        scene = scenes[rng.integers(len(scenes))]
        picture, colours = load_picture(scene.file), rng.permutation(COLOURS)[: trial.boards].tolist()
        layouts = [lay_out(picture, trial, colour, number, rng) for colour in colours]
        shot = simulate(
            layouts, replace(trial.conditions, turn=rng.uniform(0, 360)), seed=int(rng.integers(2**31))
        )
        left = reader.read(load_photo(encode_jpeg(shot.pixels, quality=85)))
        for colour, truth in zip(colours, shot.boards, strict=True):
            tally["boards"] += 1
            for seen in left:
                if seen.board == scene.id and max(map(math.dist, seen.corners, truth.corners)) < 40:
                    left.remove(seen)
                    exact = seen.status is Status.COVERED if trial.hand else is_exact(seen, truth, colour)
                    clear = seen.status is Status.CLEAR
                    tally.update(
                        {
                            "found": 1,
                            "exact": exact,
                            "flagged": not clear,
                            "silently wrong": clear and not exact,
                        }
                    )
                    break
        tally["phantom"] += len(left)
    return tally


def print_row(name: str, tally: Tally[str]) -> None:
    print(f"{name:18}", *(f"{tally[column]:{len(column)}d}" for column in COLUMNS), flush=True)


def main(sets: Path | None = None) -> None:
    if sets and any(sets.glob("*.zip")):
        replay_folder(sets)
        return
    scenes, total = kit_scenes(), Tally[str]()
    print(f"{'Simulated':18}", *COLUMNS)
    with tempfile.TemporaryDirectory() as cache:
        reader = Reader(scenes, cache=Path(cache))
        for seed, (name, trial) in enumerate(TRIALS.items()):
            tally = run_trial(reader, scenes, trial, np.random.default_rng(seed))
            print_row(name, tally)
            total += Tally() if trial.hand else tally
        print_row("all but hand", total)
        if sets:
            folders = sorted(truth.parent for truth in sets.glob("*/truth.json"))
            command = shlex.quote(str(Path(sys.executable).with_name("spotscore")))
            environment = {**os.environ, "SPOTSCORE": command, "SPOTSCORE_HOME": cache}
            subprocess.run(
                [sys.executable, sets.resolve().parent / "run.py", *folders], env=environment, check=True
            )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
