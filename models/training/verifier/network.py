"""The network of the verifier and of its scout, their training loop and their export."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.exporting import export_onnx
from vision.imaging.geometry import Array

BATCH = 128
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.05
EASY = 0.12  # patches are drawn in proportion to this plus their last error, so hard ones come up more often
RESAMPLE_EVERY = 200
PRESENCE = [0, 7]  # outputs: a plain token, and a piece of any shape


@dataclass(frozen=True)
class Design:
    side: int
    """Of a patch, in pixels."""
    layers: tuple[tuple[int, int], ...]
    """The channels and stride of each convolution. Eight-bit kernels work on 16 channels at a time."""
    hidden: int


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, design: Design) -> None:
        super().__init__()
        layers, channels, side = [], 9, design.side
        for width, stride in design.layers:
            layers += [
                nn.Conv2d(channels, width, 4 if channels == 9 else 3, stride, 1, bias=False),
                nn.BatchNorm2d(width),
                nn.ReLU(True),
            ]
            channels, side = width, side // stride
        dense = [nn.Linear(channels * side**2, design.hidden), nn.BatchNorm1d(design.hidden), nn.ReLU()]
        self.body = nn.Sequential(*layers, nn.Flatten(), *dense, nn.Linear(design.hidden, 8))

    def forward(self, patches: Tensor) -> Tensor:
        pixels = patches.permute(0, 3, 1, 2).contiguous().float() / 255
        seen, expected = pixels[:, :3], pixels[:, 3:]
        # A translucent token multiplies the print, so relative change is what stays the same across it.
        change = 3 * (seen - expected) / (seen + expected + 0.2)
        inputs = torch.cat([2 * pixels - 1, change], dim=1)
        if self.training:  # arithmetic is quickest on planes, and convolution on interleaved channels
            inputs = inputs.contiguous(memory_format=torch.channels_last)
        return self.body(inputs)


def train(design: Design, all_patches: Array, all_targets: Array, steps: int, seed: int) -> Network:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network: Network = Network(design).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps, pct_start=0.1)
    recent, difficulty = 0.0, np.full(len(all_targets), 0.5)
    for step in range(1, steps + 1):
        if step % RESAMPLE_EVERY == 1:
            odds = (difficulty + EASY) / (difficulty + EASY).sum()
            batches = rng.choice(len(odds), (RESAMPLE_EVERY, BATCH), p=odds)
        rows = batches[step % RESAMPLE_EVERY]
        patches, targets = _vary(
            torch.from_numpy(all_patches[rows]), torch.from_numpy(all_targets[rows]), rng
        )
        out = network(patches)
        loss = _loss(out, targets)
        wanted, judged = _presence(targets)
        errors = judged * (out[:, PRESENCE].detach().sigmoid() - wanted).abs()
        difficulty[rows] = errors.amax(dim=1).clamp(max=0.5) + EASY * targets[:, 0]
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item() / 500
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent:.3f}", flush=True)
            recent = 0
    network.eval()
    return network


def export(network: Network, side: int, path: Path) -> None:
    sample = torch.zeros((2, side, side, 6), dtype=torch.uint8)
    export_onnx(
        network.to(memory_format=torch.contiguous_format), {"patches": sample}, "opinions", {0: "batch"}, path
    )


def _vary(patches: Tensor, targets: Tensor, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """One of the square's eight symmetries, and now and then another order of the colour channels."""
    if rng.random() < 0.5:
        patches, targets = patches.transpose(1, 2), targets[:, [0, 1, 3, 2, 4, 5, 6, 7, 8, 9]]
    for axis, column in ((2, 2), (1, 3)):
        if rng.random() < 0.5:
            patches = patches.flip(axis)
            targets[:, column] *= -1
    if rng.random() < 0.3:
        order = torch.from_numpy(rng.permutation(3))
        patches, targets[:, 5:8] = patches[..., torch.cat([order, order + 3])], targets[:, 5 + order]
    return patches.contiguous(), targets


def _presence(targets: Tensor) -> tuple[Tensor, Tensor]:
    """The right answers, and which of them count. A toy may pass for a plain token or not."""
    on, near, plain, clutter = targets[:, [0, 1, 8, 9]].T
    judged = [1 - near + on * plain + near * clutter, 1 - near + on]
    return torch.stack([on * plain, on], dim=1), torch.stack(judged, dim=1)


def _loss(out: Tensor, targets: Tensor) -> Tensor:
    on, near, clutter = targets[:, [0, 1, 9]].T
    wanted, judged = _presence(targets)
    presence = functional.binary_cross_entropy_with_logits(out[:, PRESENCE], wanted, weight=judged)
    errors = functional.smooth_l1_loss(out[:, 1:7], targets[:, 2:8], reduction="none", beta=0.02)
    geometry = (errors[:, :3].sum(dim=1) * (on + 0.4 * (near - on))).mean()
    pigment = (errors[:, 3:].sum(dim=1) * on * (1 - clutter)).mean()  # its paint is not recorded
    return 3 * presence + 2 * geometry + 1.2 * pigment
