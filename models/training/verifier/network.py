"""The verifier's network, its training loop and its export."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.verifier.examples import Examples
from models.verifier import PATCH

LAYERS = ((32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1))  # channels and stride
HIDDEN = 128
BATCH = 128
LEARNING_RATE = 3e-3
RESUMED_RATE = 1.5e-3  # lower, so that what it knew is not shaken out
WEIGHT_DECAY = 0.05
EASY = 0.12  # patches are drawn in proportion to this plus their last error, so hard ones come up more often
RESAMPLE_EVERY = 200
PRESENCE = [0, 7]  # outputs: a plain token, and a piece of any shape


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self) -> None:
        super().__init__()
        layers, channels = [], 9
        for width, stride in LAYERS:
            layers += [
                nn.Conv2d(channels, width, 4 if channels == 9 else 3, stride, 1, bias=False),
                nn.BatchNorm2d(width),
                nn.ReLU(True),
            ]
            channels = width
        flat = channels * (PATCH // 8) ** 2
        self.body = nn.Sequential(
            *layers, nn.Flatten(), nn.Linear(flat, HIDDEN), nn.BatchNorm1d(HIDDEN), nn.ReLU()
        )
        self.head = nn.Linear(HIDDEN, 8)

    def forward(self, patches: Tensor) -> Tensor:
        pixels = patches.permute(0, 3, 1, 2).contiguous().float() / 255
        seen, expected = pixels[:, :3], pixels[:, 3:]
        # A translucent token multiplies the print, so relative change is what stays the same across it.
        change = 3 * (seen - expected) / (seen + expected + 0.2)
        inputs = torch.cat([2 * pixels - 1, change], dim=1)
        if self.training:  # arithmetic is quickest on planes, and convolution on interleaved channels
            inputs = inputs.to(torch.bfloat16, memory_format=torch.channels_last)
        features = self.body(inputs)
        with torch.autocast("cpu", enabled=False):
            return self.head(features.float())


def train(examples: Examples, steps: int, seed: int, start: Network | None = None) -> Network:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network: Network = (start or Network()).to(memory_format=torch.channels_last)
    rate = RESUMED_RATE if start else LEARNING_RATE
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    recent, difficulty = 0.0, np.full(len(examples.targets), 0.5)
    for step in range(1, steps + 1):
        if step % RESAMPLE_EVERY == 1:
            odds = (difficulty + EASY) / (difficulty + EASY).sum()
            batches = rng.choice(len(odds), (RESAMPLE_EVERY, BATCH), p=odds)
        rows = batches[step % RESAMPLE_EVERY]
        patches, targets = _vary(
            torch.from_numpy(examples.patches[rows]), torch.from_numpy(examples.targets[rows]), rng
        )
        with torch.autocast("cpu", torch.bfloat16):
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


def export(network: Network, path: Path) -> None:
    sample = torch.zeros((2, PATCH, PATCH, 6), dtype=torch.uint8)
    program = torch.onnx.export(
        network.to(memory_format=torch.contiguous_format),
        (sample,),
        input_names=["patches"],
        output_names=["opinions"],
        dynamic_shapes=({0: "batch"},),
        verbose=False,
    )
    for node in program.model.graph:
        node.metadata_props.clear()  # stack traces, with the paths of whoever trained it
    program.save(path, external_data=False)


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
