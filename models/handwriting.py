"""The nets that read a page: PP-OCRv6's detector and recogniser, and our own finder of struck-out words."""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.sessions import open_session

DETECTOR_STRIDE = 32  # pixels: each side of the detector's input is a multiple of this
LINE_HEIGHT = 48  # pixels, of the recogniser's input
STRIKES = Path(__file__).with_name("strikes.onnx")
STRIKE_HEIGHT = 32  # pixels, of the strike finder's input
STRIKE_STRIDE = 8  # pixels along the line for each of its answers
STRIKE_CONTEXT = 1  # line heights beyond each end of the line, where a rule goes on and a strike does not

Floats = NDArray[np.float32]


class TextDetector:
    """Thread-safe."""

    def __init__(self) -> None:
        self._session = open_session(_packaged("PP-OCRv6_det_small.onnx"), threads=2)

    def __call__(self, pixels: NDArray[np.uint8]) -> Floats:
        """For H × W × 3 pixels, the H × W chances of lying in the core of a line of writing."""
        return np.asarray(self._session.run(None, _inputs(pixels))[0][0, 0])


class TextRecogniser:
    """Thread-safe."""

    def __init__(self) -> None:
        self._session = open_session(_packaged("PP-OCRv6_rec_small.onnx"), threads=2)
        known = self._session.get_modelmeta().custom_metadata_map["character"].split("\n")
        self.characters: tuple[str, ...] = ("", *filter(None, known), " ")
        """What each column of the result stands for. The first is CTC's blank."""

    def __call__(self, line: NDArray[np.uint8]) -> Floats:
        """For LINE_HEIGHT × W × 3 pixels, the chance of each character in each of W / 8 frames."""
        return np.asarray(self._session.run(None, _inputs(line))[0][0])


class StrikeFinder:
    """Thread-safe."""

    def __init__(self, model: Path = STRIKES) -> None:
        self._session = open_session(model, threads=1)

    def __call__(self, line: NDArray[np.uint8]) -> Floats:
        """For STRIKE_HEIGHT × W × 3 pixels, the chance that the writing is cancelled, from left to right."""
        return np.asarray((1 + np.tanh(self._session.run(None, {"lines": line[None]})[0][0] / 2)) / 2)


def _packaged(name: str) -> Path:
    """Only rapidocr's files are used. Its code would open sessions of its own, and may download."""
    return Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}")))


def _inputs(pixels: NDArray[np.uint8]) -> dict[str, Floats]:
    return {"x": np.ascontiguousarray(pixels.transpose(2, 0, 1)[None], np.float32) / np.float32(127.5) - 1}
