"""Simulate, train, export, quantise, and score the result on pictures that it has not seen."""

import argparse
import tempfile
from pathlib import Path

import cv2
import numpy as np
import torch
from threadpoolctl import threadpool_limits

from models.training.verifier.examples import make_examples
from models.training.verifier.network import Design, export, train
from models.training.verifier.quantise import quantise
from models.verifier import GLIMPSE, MODEL, PATCH, SCOUT_MODEL, Verifier
from vision.imaging.geometry import Array

VERIFIER = Design(PATCH, ((32, 2), (32, 1), (48, 2), (48, 1), (80, 2), (80, 1)), hidden=128)
SCOUT = Design(GLIMPSE, ((32, 2), (32, 1), (48, 2), (48, 1)), hidden=64)
TYPICAL = 8000  # patches, which set the ranges of the eight-bit numbers
HELD_OUT = 20  # pictures


def report(model: Path, patches: Array, targets: Array) -> str:
    verifier = Verifier(model)
    opinions = [verifier(batch) for batch in np.array_split(patches, 100)]
    accepted = np.concatenate([opinion.p for opinion in opinions]) >= 0.5
    pieces = np.concatenate([opinion.p_piece for opinion in opinions]) >= 0.5
    offsets = np.concatenate([opinion.offset for opinion in opinions])
    on, near, plain, clutter = targets[:, [0, 1, 8, 9]].T > 0
    token, toy, other = on & plain, on & ~plain & ~clutter, ~near | clutter
    errors = np.linalg.norm(offsets - targets[:, 2:4], axis=1) / np.exp(targets[:, 4])
    return (
        f"accepts {accepted[token].mean():.1%} of {token.sum()} patches on a token "
        f"and {accepted[other].mean():.1%} of {other.sum()} on print or clutter; "
        f"sees a piece in {pieces[toy].mean():.1%} of {toy.sum()} on a toy "
        f"and {pieces[~near].mean():.1%} of {(~near).sum()} on none; "
        f"median error of the centre {np.median(errors[token]):.3f} radii"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training.verifier", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pictures", type=int, default=280)
    parser.add_argument("--steps", type=int, default=28000)
    parser.add_argument("--out", type=Path, default=MODEL.parent, help="the folder for both models")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    threadpool_limits(1)
    torch.set_num_threads(1)  # sums then add up in one order, so a seed gives one model
    seen, unseen = make_examples(options.pictures, options.seed), make_examples(HELD_OUT, options.seed + 1)
    print(f"{len(seen.targets)} patches", flush=True)
    for name, design, steps, patches, held_out in (
        (SCOUT_MODEL.name, SCOUT, options.steps // 2, seen.glimpses, unseen.glimpses),
        (MODEL.name, VERIFIER, options.steps, seen.patches, unseen.patches),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            exact = Path(scratch) / name
            export(train(design, patches, seen.targets, steps, options.seed), design.side, exact)
            quantise(exact, options.out / name, patches[:: len(patches) // TYPICAL + 1])
        print(name, report(options.out / name, held_out, unseen.targets), flush=True)


if __name__ == "__main__":
    main()
