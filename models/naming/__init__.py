"""The two downloaded models that outline and name the things in a picture. See `naming.md`."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from models.naming.bundle import SHIPPED, Bundle
from models.naming.segmenter import Floats, Segmenter

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

__all__ = ["DOWNLOADS", "RELEASE", "SHIPPED", "Bundle", "NamingModels"]

RELEASE = "SAM 2.1 tiny and SigLIP 2 base, 1"
"""The number rises with any change to outlines or crops, which makes earlier notes useless."""
DOWNLOADS = SHIPPED.downloads


class NamingModels:
    """`folder` holds the bundle's downloads, already checked. Each model is opened when it is first used."""

    def __init__(self, folder: Path, bundle: Bundle = SHIPPED, *, threads: int = 2) -> None:
        self._folder, self.bundle, self._threads = folder, bundle, threads

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(self.bundle, self._folder, threads=self._threads)

    def embed(self, crops: NDArray[np.uint8]) -> Floats:
        """From N × side × side × 3 in red, green and blue, to N unit vectors in the space of the words'."""
        return np.asarray(self._crop_encoder.run(None, {"rgb": crops})[0])

    @cached_property
    def _crop_encoder(self) -> "InferenceSession":
        return self.bundle.open("crop_encoder", self._folder, threads=self._threads)
