"""What ships for naming: graphs that hold no weights, and where in the downloads their weights lie."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.downloads import Download
from models.naming.calibration import Calibration, Words
from models.sessions import open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MANIFEST, WORDS, CALIBRATION = "manifest.json", "words.npz", "calibration.json"
STEPS = ".steps"
"""Ends the name of a rounded layer's scales, where its weights' name ends in `.weight`."""
LEVELS = 63  # each side of zero: with 127, sums overflow on processors that have AVX2 but no VNNI


class Weight(NamedTuple):
    """A tensor of 32-bit floats in a download."""

    name: str
    offset: int
    shape: tuple[int, ...]
    rounded: bool
    """Whether the graph takes it as bytes, transposed, with one scale for each output."""


@dataclass(frozen=True)
class Bundle:
    """A folder that `models.training.naming` wrote."""

    folder: Path

    @cached_property
    def _manifest(self) -> Any:
        return json.loads((self.folder / MANIFEST).read_bytes())

    @property
    def downloads(self) -> tuple[Download, ...]:
        return tuple(Download(**pin) for pin in self._manifest["downloads"])

    @cached_property
    def words(self) -> Words:
        return Words.read(self.folder / WORDS)

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration(**json.loads((self.folder / CALIBRATION).read_bytes()))

    def open(self, graph: str, downloaded: Path, *, threads: int) -> "InferenceSession":
        listed = self._manifest["graphs"][graph]
        weights = _read(downloaded / listed["download"], [Weight(*row) for row in listed["weights"]])
        return open_session(self.folder / f"{graph}.onnx", threads=threads, weights=dict(weights))


def _read(file: Path, weights: list[Weight]) -> Iterator[tuple[str, NDArray[Any]]]:
    for name, offset, shape, rounded in weights:
        values = np.fromfile(file, "<f4", math.prod(shape), offset=offset).reshape(shape)
        if rounded:
            steps = np.abs(values).max(axis=1) / LEVELS + 1e-12
            yield name.removesuffix(".weight") + STEPS, steps
            values = np.ascontiguousarray(np.rint(values / steps[:, None]).astype(np.int8).T)
        yield name, values


SHIPPED = Bundle(Path(__file__).with_name("shipped"))
