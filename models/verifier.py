"""The token verifier: is there a token in the middle of this patch, where exactly, and of what pigment?"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.sessions import open_session

MODEL = Path(__file__).with_suffix(".onnx")
SCOUT_MODEL = MODEL.with_stem("scout")  # a smaller net with the same outputs, which sifts the proposals
PATCH = 32  # pixels each way
GLIMPSE = 16  # the same, for the scout
REACH = 1.9  # from a patch's middle to its edge, in radii of the proposed disc

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Opinions:
    """One row for each patch. Lengths are in radii of the proposed disc."""

    p: Floats
    """That it is a plain token: a disc, or a square of paper."""
    p_piece: Floats
    """That it is a compact piece of any shape: a token, a brick, a die."""
    offset: Floats
    """N × 2, from the middle of the patch to the centre of the token's top face."""
    radius: Floats
    pigment: Floats
    """N × 3: blue, green and red from 0 to 255, as the token would look with no print showing through."""


class Verifier:
    """Thread-safe."""

    def __init__(self, model: Path = MODEL) -> None:
        # Batches are small, and the reader runs boards side by side.
        self._session = open_session(model, threads=2)
        self.side: int = self._session.get_inputs()[0].shape[1]
        """Of the patches that it takes: PATCH, or GLIMPSE for the scout."""

    def __call__(self, patches: NDArray[np.uint8]) -> Opinions:
        """`patches` is N × side × side × 6: the photo's blue, green and red, then the empty board's."""
        out = (
            self._session.run(None, {"patches": patches})[0] if len(patches) else np.empty((0, 8), np.float32)
        )
        return Opinions(
            p=(1 + np.tanh(out[:, 0] / 2)) / 2,
            p_piece=(1 + np.tanh(out[:, 7 if out.shape[1] > 7 else 0] / 2)) / 2,  # older models lack it
            offset=out[:, 1:3],
            radius=np.exp(np.clip(out[:, 3], -1, 1)),
            pigment=np.clip(255 * out[:, 4:7], 0, 255),
        )
