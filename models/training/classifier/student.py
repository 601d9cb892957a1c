"""The student: a table of term vectors, and a small net that joins a phrase's terms."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from annotations.terms import Category
from models.classifier_terms import NOTHING, Phrase
from models.training.classifier.teacher import Floats
from models.training.exporting import export_onnx

_ROLE_SIZE, _HIDDEN = 24, 256
_LARGEST = 8.0  # of any value in the table, which is stored in eight bits
_STEPS, _BATCH, _RATE = 9000, 512, 4e-3


class Joiner(nn.Module):  # type: ignore[misc, unused-ignore]
    """From the four vectors of a phrase to its logits."""

    def __init__(self, width: int, categories: int) -> None:
        super().__init__()
        self._categories = categories
        self.layers = nn.Sequential(
            nn.Linear(len(Phrase._fields) * width, _HIDDEN),
            nn.SiLU(),
            nn.Linear(_HIDDEN, _HIDDEN),
            nn.SiLU(),
            nn.Linear(_HIDDEN, 3 * categories),
        )

    def forward(self, phrases: Tensor, vectors: Tensor) -> Tensor:
        head, contents = vectors[:, 0, : self._categories], vectors[:, 1, : self._categories]
        keep, take, shift = self.layers(vectors.flatten(1) / 3).chunk(3, dim=1)
        joined = keep.sigmoid() * head + take.sigmoid() * contents + shift
        # A lone noun needs no joining, and so loses nothing of what the teacher said.
        return torch.where(phrases[:, 1:].sum(dim=1, keepdim=True) == NOTHING, head, joined)


class Student(nn.Module):  # type: ignore[misc, unused-ignore]
    """The net as it is shipped."""

    table: Tensor

    def __init__(self, table: Tensor, joiner: Joiner) -> None:
        super().__init__()
        self.register_buffer("table", (table * 127 / _LARGEST).round().clamp(-127, 127).to(torch.int8))
        self.joiner = joiner

    def forward(self, phrases: Tensor, known: Tensor) -> Tensor:
        """`known` is batch × 4 × categories: logits to use in place of the table's, or NaN."""
        vectors = self.table[phrases].float() * (_LARGEST / 127)
        logits, rest = vectors[..., : known.shape[2]], vectors[..., known.shape[2] :]
        logits = torch.where(known.isnan(), logits, known.clamp(-_LARGEST, _LARGEST))
        return torch.sigmoid(self.joiner(phrases, torch.cat([logits, rest], dim=2)))


def train(meanings: Floats, cue_rows: Sequence[int], phrases: NDArray[np.int64], logits: Floats) -> Student:
    """A term's vector is its row of `meanings`, logits first, and then a role that cue words learn."""
    fixed = torch.from_numpy(meanings).clamp(-_LARGEST, _LARGEST)
    role_of = torch.ones(len(meanings), dtype=torch.long)  # all other terms share one role
    role_of[NOTHING] = 0
    role_of[list(cue_rows)] = torch.arange(2, 2 + len(cue_rows))
    roles = nn.Embedding(2 + len(cue_rows), _ROLE_SIZE, padding_idx=0)
    joiner = Joiner(meanings.shape[1] + _ROLE_SIZE, logits.shape[1])

    def vectors(rows: Tensor) -> Tensor:
        return torch.cat([fixed[rows], _LARGEST * torch.tanh(roles(role_of[rows]) / 4)], dim=-1)

    inputs, targets = torch.from_numpy(phrases), torch.from_numpy(logits).sigmoid()
    optimiser = torch.optim.AdamW([*roles.parameters(), *joiner.parameters()], _RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=_STEPS)
    for batch in torch.randint(len(inputs), (_STEPS, _BATCH)):
        answers = joiner(inputs[batch], vectors(inputs[batch]))
        optimiser.zero_grad()
        torch.autograd.backward(nn.functional.binary_cross_entropy_with_logits(answers, targets[batch]))
        optimiser.step()
        schedule.step()
    student = Student(vectors(torch.arange(len(meanings))).detach(), joiner)
    student.eval()
    return student


def export(student: Student, metadata: Mapping[str, str], file: Path) -> None:
    places = len(Phrase._fields)
    samples = {
        "phrases": torch.ones(2, places, dtype=torch.long),
        "known": torch.ones(2, places, len(Category)),
    }
    export_onnx(student, samples, "probabilities", {0: "batch"}, file, metadata)
