"""Colours as logarithms. Light multiplies colours, so here it only adds."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, Floats

_OFFSET = 64  # levels; it tames the darks, which print and glare wash out by unknown amounts


def to_log(levels: Array) -> Floats:
    return np.asarray(cv2.log(levels.astype(np.float32) + _OFFSET), np.float32)


def from_log(colours: Floats) -> Floats:
    return np.asarray(cv2.exp(colours) - _OFFSET, np.float32)
