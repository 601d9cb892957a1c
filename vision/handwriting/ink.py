"""Telling ink from paper, whatever the light and the pen."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, grey, resize, scaled_size, size_of, smooth

LIGHT_SIZE = 500  # pixels along the photo at which the paper's brightness is worked out
WIDEST_STROKE = 15  # of those pixels: anything dark and wider is a shadow
FAINTEST_INK = 40  # levels below the paper: contrast is stretched no further, or noise would pass for ink


def whiten(pixels: Array) -> Array:
    """The photo as if evenly lit, with white paper."""
    small = smooth(resize(pixels, scaled_size(size_of(pixels), LIGHT_SIZE)), 0.7)
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((WIDEST_STROKE, WIDEST_STROKE), np.uint8))
    return cv2.divide(pixels, resize(paper, size_of(pixels)), scale=255)


def darken(pixels: Array, sample: Array | None = None) -> Array:
    """Stretch the contrast so that the ink is black, be it pencil. A `sample` says how dark it is now."""
    ink, paper = np.percentile((pixels if sample is None else sample).min(axis=-1), (2, 60))
    gain = 255 / max(paper - ink, FAINTEST_INK)
    return cv2.LUT(pixels, np.clip(255 + gain * (np.arange(256) - paper), 0, 255).astype(np.uint8))


def blacken_warm_colours(pixels: Array) -> Array:
    """The detector overlooks an orange pen beside black print. Blue rules are to stay as pale as they are."""
    return cv2.merge([np.minimum(grey(pixels), pixels[..., 0])] * 3)
