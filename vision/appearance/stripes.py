"""Light with hard, straight edges: sun through a blind, or the shade in a book's gutter.

Such light changes within a token's width, so no smooth fit can tell it from one. But it runs on in straight
lines, and a token does not. Maps here are at a quarter of the sheet's size, in cells.
"""

import cv2
import numpy as np

from vision.imaging.geometry import Array, grey, resize, size_of, smooth
from vision.imaging.lines import median_along, turning
from vision.registration.gutter import Gutter

DARK_OFFSET = 8  # levels added before a ratio is taken, or noise in black would be an edge
STEEPEST = 0.25  # log ratio across two cells: an edge counts for no more, so that a few tokens cannot outvote
MIN_STRIPINESS = 0.003  # mean squared slope in one direction, less that across it
LENGTH = 81  # cells over which a stripe runs on: twice as far as three tokens in a row
MAX_FAN = 0.5  # change of the stripes' spacing from the middle of the board to its edge, as a share
MAX_TINT = 0.5  # spread of the channels' log ratios: more is a token, and says nothing of the light
SLOPE_RANGE = (0.6, 1.4)  # of one channel's shading over the mean: shade is bluer than sun, but not blue


def find_stripes(photo: Array, picture: Array, usable: Array, gutter: Gutter | None) -> Array | None:
    """How much of each channel's light reaches each cell, up to 1. None in ordinary light."""
    shading = _log_ratio(grey(photo), grey(picture))
    half = shading.shape[1] // 2, shading.shape[0] // 2
    coarse = resize(shading, half)
    slope = cv2.Sobel(coarse, cv2.CV_32F, 1, 0, scale=1 / 8) + 1j * cv2.Sobel(
        coarse, cv2.CV_32F, 0, 1, scale=1 / 8
    )
    slope *= (resize(usable, half) > 0.99) / np.maximum(np.abs(slope) / STEEPEST, 1)
    # Squaring doubles the angle, so the two edges of a stripe add up, and those round a token cancel.
    stripiness = np.mean(slope * slope)
    if abs(stripiness) >= MIN_STRIPINESS:
        to_rows = _to_rows(slope, np.angle(stripiness) / 2)
    elif gutter:
        to_rows = turning(gutter.normal)
    else:
        return None
    ratios = _log_ratio(photo, picture)
    tint = np.ptp(ratios - np.median(ratios[::4, ::4], axis=(0, 1)), axis=2)
    stripes = median_along(shading, (usable > 0) & (tint < MAX_TINT), to_rows, LENGTH)
    stripes -= np.percentile(stripes, 98)
    return np.asarray(np.exp(stripes[..., None] * _slopes(ratios, stripes, usable)))


def _log_ratio(photo: Array, picture: Array) -> Array:
    return cv2.log((photo + np.float32(DARK_OFFSET)) / (picture + np.float32(DARK_OFFSET)))


def _to_rows(slope: Array, normal: float) -> Array:
    """The homography that makes the stripes level. They fan out if the board or the blind is askew."""
    centre = np.array(size_of(slope), float)
    y, x = np.indices(slope.shape)
    to_rows = turning(normal) @ np.array([[1, 0, -centre[0]], [0, 1, -centre[1]], [0, 0, 1]])
    across = to_rows[1, 0] * 2 * x + to_rows[1, 1] * 2 * y + to_rows[1, 2]
    lean = np.angle((slope * np.exp(-1j * normal)) ** 2) / 2
    turn = fan = 0.0
    for tolerance in (0.3, 0.15, 0.1):  # radians
        weights = np.abs(slope) / (1 + ((lean - turn - fan * across) / tolerance) ** 2)
        fan, turn = np.polyfit(across.ravel(), lean.ravel(), 1, w=weights.ravel())
    fan = np.clip(fan, -MAX_FAN / centre.max(), MAX_FAN / centre.max())
    return np.asarray(np.array([[1, 0, 0], [0, 1, 0], [fan, 0, 1]]) @ turning(np.pi / 2 + turn) @ to_rows)


def _slopes(ratios: Array, stripes: Array, usable: Array) -> Array:
    """How deep the stripes are in each channel, where 1 is their depth in grey."""
    detail = (stripes - smooth(stripes, 12)) * usable
    detail -= usable * detail.sum() / usable.sum()
    depths = np.tensordot(detail, ratios, 2)
    return np.asarray(np.clip(depths / (depths @ (0.114, 0.587, 0.299) + 1e-6), *SLOPE_RANGE), np.float32)
