"""Comparing pictures by their pattern alone, whatever the light."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Array, smooth

FLAT = 3.0  # grey levels: less local contrast than this is noise
WINDOW = (7, 7)


@dataclass(frozen=True)
class Likeness:
    """Maps over two aligned pictures."""

    correlation: Array
    seen_contrast: Array
    known_contrast: Array

    @property
    def telling(self) -> Array:
        """From 0 to 1: how far the known picture has a pattern here to compare."""
        return np.asarray(np.clip(self.known_contrast / FLAT - 0.7, 0, 1))


def compare_patterns(seen_grey: Array, known_grey: Array) -> Likeness:
    seen, known = _detail(seen_grey, 2), _detail(known_grey, 2)
    seen_contrast, known_contrast = (np.sqrt(np.abs(cv2.blur(d * d, WINDOW))) for d in (seen, known))
    correlation = cv2.blur(seen * known, WINDOW) / (seen_contrast * known_contrast + 0.2)
    return Likeness(correlation, seen_contrast, known_contrast)


def even_contrast(grey: Array) -> Array:
    """Bytes with the same local brightness and contrast everywhere, which is what optical flow assumes."""
    values = grey.astype(np.float32)
    detail = values - cv2.blur(values, (15, 15))
    contrast = cv2.blur(np.abs(detail), (21, 21)) + FLAT
    return cv2.addWeighted(detail / contrast, 45, detail, 0, 128, dtype=cv2.CV_8U)


def _detail(grey: Array, sigma: float) -> Array:
    values = grey.astype(np.float32)
    return np.asarray(smooth(values, 0.7) - smooth(values, sigma))
