"""Simulate lines, train the strike finder, export it, and score it on lines that it has not seen."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.handwriting import STRIKE_HEIGHT, STRIKE_STRIDE, STRIKES, StrikeFinder
from models.training.exporting import export_onnx
from models.training.strikes.examples import WIDTH, Examples, make_examples

LAYERS = ((16, 2), (32, 2), (32, 1), (48, 2))  # channels and stride
HIDDEN = 64
DILATIONS = (1, 2, 4)  # along the line, so that each answer sees two line heights either way
BATCH = 32
LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.05
EASY = 0.01  # lines are drawn in proportion to this plus their last loss, so hard ones come up more often


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self) -> None:
        super().__init__()
        convolutions, channels = [], 3
        for width, stride in LAYERS:
            convolutions.append(nn.Conv2d(channels, width, 3, stride, 1, bias=False))
            channels = width
        self.body = nn.Sequential(
            *map(_block, convolutions),
            _block(nn.Conv2d(channels, HIDDEN, (STRIKE_HEIGHT // STRIKE_STRIDE, 1), bias=False)),
        )
        self.along = nn.ModuleList(
            _block(nn.Conv2d(HIDDEN, HIDDEN, (1, 3), padding=(0, step), dilation=(1, step), bias=False))
            for step in DILATIONS
        )
        self.head = nn.Conv2d(HIDDEN, 1, 1)

    def forward(self, lines: Tensor) -> Tensor:
        features = self.body(1 - lines.permute(0, 3, 1, 2).float() / 255)
        for block in self.along:
            features = features + block(features)
        return self.head(features)[:, 0, 0]


def _block(convolution: nn.Conv2d) -> nn.Sequential:
    return nn.Sequential(convolution, nn.BatchNorm2d(convolution.out_channels), nn.ReLU(True))


def train(examples: Examples, steps: int, seed: int) -> Network:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network: Network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps, pct_start=0.1)
    errors = np.full(len(examples.lines), 0.1)
    for _ in range(steps):
        drawn = rng.choice(len(errors), 20 * BATCH, replace=False)
        odds = errors[drawn] + EASY
        rows = rng.choice(drawn, BATCH, replace=False, p=odds / odds.sum())
        lines, labels = torch.from_numpy(examples.lines[rows]), torch.from_numpy(examples.labels[rows])
        # Writing that is mirrored or upside down stands in for the hands that no font has.
        if rng.random() < 0.3:
            lines, labels = lines.flip(2), labels.flip(1)
        if rng.random() < 0.15:
            lines = lines.flip(1)
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(lines)
        losses = functional.binary_cross_entropy_with_logits(
            logits.float(), (labels > 0).float(), (labels >= 0).float(), reduction="none"
        ).mean(dim=1)
        errors[rows] = losses.detach().clamp(max=0.2)
        optimiser.zero_grad()
        losses.mean().backward()
        optimiser.step()
        schedule.step()
    network.eval()
    return network


def export(network: Network, path: Path) -> None:
    line = torch.zeros((1, STRIKE_HEIGHT, WIDTH, 3), dtype=torch.uint8)
    export_onnx(network, {"lines": line}, "logits", {2: "width"}, path)


def report(model: Path, examples: Examples) -> str:
    finder = StrikeFinder(model)
    found = np.stack([finder(line) for line in examples.lines]) > 0.5
    struck, plain = found[examples.labels == 1], found[examples.labels == 0]
    return f"marks {struck.mean():.1%} of the length of cancelled words, and {plain.mean():.1%} of others"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training.strikes", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--out", type=Path, default=STRIKES)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)  # sums then add up in one order, so a seed gives one model
    export(train(make_examples(3000, 50000, options.seed), options.steps, options.seed), options.out)
    print(report(options.out, make_examples(200, 1000, options.seed + 1)))


if __name__ == "__main__":
    main()
