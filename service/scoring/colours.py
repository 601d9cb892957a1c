"""What colour a child would call a drawing."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from annotations import Label
from service.rules.tasks.colour import Colour
from service.scoring.footprints import Box, Mask
from vision import Pixels

SWATCHES = {
    "red": "e02020 ea5a47 d22f27 b01c20 c8402f d87060",
    "red brown": "8a2420",
    "red pink": "e0306a",
    "orange": "f68b1f e27022 f4aa41 ff7a30",
    "orange pink": "fab58a",
    "yellow": "fcea2b ffd520 fde873 e8d030 f6dc80",
    "yellow orange": "f1b31c f4c44e",
    "green": "5c9e31 b1cc33 2fa050 1d6030 7fd060 c5e08a 6b8e23 a8e0a0 3c5a28",
    "green blue": "20a090 a5dccb 1a6a66 74b5a5",
    "blue": "61b2e4 92d3f5 1e50a0 2060e0 182c6a c2e4fa 30b8d8 5a80b0",
    "blue white": "dceefa",
    "purple": "8967aa b399c8 7030a0 4a2068 a850c8 d4bfe8",
    "purple pink": "b03088",
    "pink": "ffa7c0 e67a94 ff60a8 ffcfdc f0a0d8",
    "pink red": "f28b82",
    "brown": "a57939 6a462f 8a5a2b 4a2e1c c19a65 a0522d 8a7058",
    "brown orange": "cc8f4e b8641e d88c68",
    "black": "000000 202020 3a3a3a 4c4a54",
    "white": "ffffff f0f0ec",
    "white yellow": "fdf3d8",
    "- white": "d0cfce",
    "- black": "626262",
    "- brown": "e8cc9f",
    "- pink": "fadcbc",
    "- yellow": "fbe6b0",
    "-": "9b9b9a 787878 b4b8bc 80909c",
}
"""What a paint is called, then what it might also be called. A dash is grey, beige or skin."""

MOSTLY, PLAINLY = 0.5, 0.35
"""A drawing is of a colour from the first share, or from the second if no other paint has half as much."""
SOME = 0.12
"""The share from which it has some of a colour, which makes a question."""
LINE = 0.005
"""As a share of the picture's width. Anything dark and thinner is an outline, and gives no colour."""
DARK = 90
"""The level, of 255, below which ink is dark."""
HALO = 3
"""In cells. An outline may take in this much of what lies round a thing."""
PICTURE_PIXELS = 1200
"""The longer side at which outlines can still be told from paint."""


_STEP = 8
_NAMES = [names.split() for names, row in SWATCHES.items() for _ in row.split()]


class Paints:
    """A picture's swatches, on a grid of the given rows and columns."""

    def __init__(self, picture: Pixels, shape: tuple[int, int]) -> None:
        dark = (cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)[..., 2] < DARK).astype(np.uint8)
        pen = _square(round(LINE * max(picture.shape)) // 2)
        lines = cv2.dilate(cv2.morphologyEx(dark, cv2.MORPH_TOPHAT, pen), _square(1))
        cells, lines = (
            cv2.resize(each, shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT) for each in (picture, lines)
        )
        # With a margin of one cell, so that every thing has surroundings.
        self._swatches = np.pad(_nearest_swatches()[tuple(np.moveaxis(cells // _STEP, 2, 0))], 1)
        self._painted = np.pad(lines == 0, 1)

    def labels(self, box: Box, mask: Mask) -> dict[str, Label]:
        window = tuple(slice(side.start, side.stop + 2) for side in box)
        inside, swatches, painted = np.pad(mask, 1), self._swatches[window], self._painted[window]
        around = swatches[(cv2.dilate(inside, _square(1)) > inside) & painted]
        backdrop = np.bincount(around, minlength=len(_NAMES)) > SOME * len(around)
        halo = (cv2.erode(inside, _square(HALO)) == 0) & backdrop[swatches]
        own = (inside > 0) & painted & ~halo
        # Of a whisk or a spider's web little is left, so all that the eye sees there must do.
        cells = swatches[own if own.sum() > SOME * mask.sum() else inside > 0]
        called, also = dict.fromkeys([*Colour, "-"], 0.0), dict.fromkeys([*Colour, "-"], 0.0)
        for swatch, count in zip(*np.unique(cells, return_counts=True), strict=True):
            called[_NAMES[swatch][0]] += count / len(cells)
            for name in _NAMES[swatch]:
                also[name] += count / len(cells)
        return {colour.value: _label(colour, called, also[colour]) for colour in Colour if len(cells)}


def _label(colour: Colour, shares: dict[str, float], at_most: float) -> Label:
    rival = max(share for other, share in shares.items() if other != colour)
    if shares[colour] >= MOSTLY or shares[colour] >= max(PLAINLY, 2 * rival):
        return Label.YES
    return Label.ARGUABLE if at_most >= SOME else Label.NO


@cache
def _nearest_swatches() -> NDArray[np.uint8]:
    """By blue, green and red, in steps."""
    levels = np.arange(_STEP // 2, 256, _STEP, dtype=np.uint8)
    cube = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), axis=-1)
    swatches = _lab(
        np.frombuffer(bytes.fromhex(" ".join(SWATCHES.values())), np.uint8).reshape(-1, 3)[:, ::-1]
    )
    distances = (swatches**2).sum(axis=1) - 2 * _lab(cube.reshape(-1, 3)) @ swatches.T
    return np.asarray(distances.argmin(axis=1).reshape(cube.shape[:3]), np.uint8)


def _square(reach: int) -> Mask:
    return np.ones((2 * reach + 1,) * 2, np.uint8)


def _lab(bgr: Pixels) -> NDArray[np.float32]:
    return np.asarray(cv2.cvtColor(bgr[None].astype(np.float32) / 255, cv2.COLOR_BGR2Lab)[0], np.float32)
