"""Comparing pictures by their pattern alone, whatever the light."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Array, smooth

NOISE_CONTRAST = 3.0  # grey levels: less local contrast than this is noise
WINDOW = (7, 7)  # pixels: at a quarter of a sheet, a little less than a token
BAND = (0.7, 2)  # Gaussian widths in pixels: finer detail is noise, and coarser is light
MIN_TEXTURE = 0.7  # of the noise: fainter print has no weight, and one noise more has all of it


@dataclass(frozen=True)
class LocalCorrelation:
    """Maps over two aligned pictures: normalised cross-correlation, and the contrast of each."""

    correlation: Array
    seen_contrast: Array
    known_contrast: Array

    @property
    def texture_weight(self) -> Array:
        """From 0 to 1: how far the known picture has a pattern here to compare."""
        return np.asarray(np.clip(self.known_contrast / NOISE_CONTRAST - MIN_TEXTURE, 0, 1))


def correlate_locally(seen_grey: Array, known_grey: Array) -> LocalCorrelation:
    seen, known = _band_pass(seen_grey), _band_pass(known_grey)
    seen_contrast, known_contrast = (np.sqrt(np.abs(cv2.blur(d * d, WINDOW))) for d in (seen, known))
    correlation = cv2.blur(seen * known, WINDOW) / (seen_contrast * known_contrast + 0.2)
    return LocalCorrelation(correlation, seen_contrast, known_contrast)


def even_contrast(grey: Array) -> Array:
    """Bytes with the same local brightness and contrast everywhere, which is what optical flow assumes."""
    values = grey.astype(np.float32)
    detail = values - cv2.blur(values, (15, 15))
    contrast = cv2.blur(np.abs(detail), (21, 21)) + NOISE_CONTRAST
    return cv2.addWeighted(detail / contrast, 45, detail, 0, 128, dtype=cv2.CV_8U)


def _band_pass(grey: Array) -> Array:
    values = grey.astype(np.float32)
    return np.asarray(smooth(values, BAND[0]) - smooth(values, BAND[1]))
