"""Simulate, train, export, quantise, and score the result on pictures that it has not seen."""

import argparse
import tempfile
from pathlib import Path

import cv2
import numpy as np
import torch

from models.training.verifier.examples import Examples, make_examples
from models.training.verifier.network import export, train
from models.training.verifier.quantise import quantise
from models.training.verifier.resume import resume
from models.verifier import MODEL, Verifier

CALIBRATION_PICTURES = 8
HELD_OUT_PICTURES = 20


def report(model: Path, examples: Examples) -> str:
    verifier = Verifier(model)
    opinions = [verifier(batch) for batch in np.array_split(examples.patches, 100)]
    accepted = np.concatenate([opinion.p for opinion in opinions]) >= 0.5
    pieces = np.concatenate([opinion.p_piece for opinion in opinions]) >= 0.5
    offsets = np.concatenate([opinion.offset for opinion in opinions])
    on, near, plain, clutter = examples.targets[:, [0, 1, 8, 9]].T > 0
    token, toy, other = on & plain, on & ~plain & ~clutter, ~near | clutter
    errors = np.linalg.norm(offsets - examples.targets[:, 2:4], axis=1) / np.exp(examples.targets[:, 4])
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
    parser.add_argument("--pictures", type=int, default=240)
    parser.add_argument("--steps", type=int, default=20000)
    parser.add_argument("--resume", type=Path, help="an ONNX verifier to train on from")
    parser.add_argument("--out", type=Path, default=MODEL)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)  # sums then add up in one order, so a seed gives one model
    examples = make_examples(options.pictures, options.seed)
    print(f"{len(examples.targets)} patches", flush=True)
    typical = make_examples(CALIBRATION_PICTURES, options.seed).patches
    start = resume(options.resume, typical[::20]) if options.resume else None
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / MODEL.name
        export(train(examples, options.steps, options.seed, start), exact)
        quantise(exact, options.out, typical)
    print(report(options.out, make_examples(HELD_OUT_PICTURES, options.seed + 1)))


if __name__ == "__main__":
    main()
