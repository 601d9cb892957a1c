"""SAM 2.1: what is the outline of the thing at this point?"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.naming.bundle import Bundle

TILE = 1024  # pixels each way
GRID = 64  # cells of features each way
CELL = TILE // GRID

Floats = NDArray[np.float32]
Features = dict[str, Floats]
"""A tile as the decoder takes it: maps of 1 × depth × side × side, whose sides are multiples of GRID."""


@dataclass(frozen=True)
class Masks:
    """Three readings of one point, such as a pocket, the coat and its wearer."""

    logits: Floats
    """3 × side × side over the window, positive inside the thing."""
    scores: Floats
    """The model's own estimate of each mask's IoU with the truth."""
    window: tuple[int, int, int]
    """Left, top and side, in the tile's pixels."""


class Segmenter:
    def __init__(self, bundle: Bundle, downloaded: Path, *, threads: int) -> None:
        self._encoder = bundle.open("tile_encoder", downloaded, threads=threads)
        self._decoder = bundle.open("mask_decoder", downloaded, threads=threads)

    def encode(self, rgb: NDArray[np.uint8]) -> Features:
        """`rgb` is TILE × TILE × 3."""
        maps = self._encoder.run(None, {"rgb": rgb})
        return dict(zip(("fine", "middle", "coarse", "places"), maps, strict=True))

    def masks_at(self, features: Features, tile_xy: tuple[float, float], cells: int = GRID) -> Masks:
        """Looks only at a window of `cells` each way about the point. The cost goes with its area."""
        left, top = (min(max(round(at / CELL - cells / 2), 0), GRID - cells) for at in tile_xy)
        inputs = {"xy": np.array(tile_xy, np.float32)}
        for name, whole in features.items():
            zoom = whole.shape[-1] // GRID
            inputs[name] = whole[..., zoom * top : zoom * (top + cells), zoom * left : zoom * (left + cells)]
        logits, scores = self._decoder.run(None, inputs)
        return Masks(logits, scores, (left * CELL, top * CELL, cells * CELL))
