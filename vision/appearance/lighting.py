"""The fit of photo = gain × colour map(picture) + veil, by reweighted least squares.

The map is one for the whole board and stands for the printer and the camera. The gain (lamps, shadows) and
the veil (glare) vary smoothly across it. Levels run from 0 to 1, and maps are planes: channels × rows ×
columns. They are so small that resizing and blurring them are quickest as products with a matrix.
"""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from vision.imaging.geometry import Array

# Widths are in cells of 16 sheet pixels.
LIGHT_SIGMAS = (5.0, 3.0, 1.8, 1.4)  # one for each round of the fit: broad first, so that tokens stand out
TINT_SIGMA = 5.0  # the light's colour changes more slowly than its strength
BROAD_WEIGHT = 0.03  # beside the local fit's 1: it takes over only where nothing nearby can be trusted
OUTLIER_SCALE = 5  # times the median squared error, at which a cell keeps a quarter of its weight
VEIL_RIDGE = 0.004  # on plain print, glare and a brighter lamp look alike; this prefers the lamp
MIN_VEIL, MAX_VEIL = -0.08, 0.9  # negative where the known picture has glare of its own
GAIN_RANGE = (0.15, 4)  # times the board's mean light: from deep shadow to sun
TINT_RANGE = (0.8, 1.25)  # times, in one channel: a lamp beside a window. More is something on the board

_IDENTITY = np.eye(3, 10, dtype=np.float32)
_RIDGE = np.diag([2e-4] * 3 + [6e-4] * 6 + [1e-5]).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Lighting:
    colour_map: Array
    """3 × 10, which multiplies `terms_of` a colour."""
    gain: Array
    """Rows × columns × 3, in cells."""
    veil: Array
    """Rows × columns."""


def fit_lighting(photo: Array, picture: Array, trust: Array) -> Lighting:
    """The two pictures are bytes, and `trust` weighs their pixels, of which there are 2 × 2 to a cell."""
    seen, known = (np.array(cv2.split(pixels), np.float32) / 255 for pixels in (photo, picture))
    terms, trusted = terms_of(known.reshape(3, -1)), trust >= 0.5 * trust.max()
    exposure = (seen.mean(axis=(1, 2)) + 0.01) / (known.mean(axis=(1, 2)) + 0.01)
    prior, weights = _IDENTITY * exposure.mean(), trust + 1e-4
    colour_map = _fit_colour_map(terms, seen, weights, prior)
    for sigma in LIGHT_SIGMAS:
        plain = (colour_map @ terms).reshape(seen.shape)
        gain, veil = _fit_local_light(seen, plain, weights, sigma)
        full_gain, full_veil = (_resized(each, trust.shape) for each in (gain, veil))
        squared = np.square((seen - np.minimum(plain * full_gain + full_veil, 1)) / full_gain).sum(axis=0)
        usual = np.median(squared[trusted]) + 1e-4
        weights = (trust + 1e-4) / (1 + squared / (OUTLIER_SCALE * usual)) ** 2
        colour_map = _fit_colour_map(terms, (seen - full_veil) / full_gain, weights, prior)
    return Lighting(colour_map, cv2.merge(list(gain)), veil)


def terms_of(colours: Array) -> Array:
    """10 × N, of 3 × N colours: all that a quadratic has."""
    return np.vstack([colours, colours**2, colours * colours[[1, 2, 0]], np.ones_like(colours[:1])])


def _fit_colour_map(terms: Array, wanted: Array, weights: Array, prior: Array) -> Array:
    weighted = terms * (weights.ravel() / weights.sum())
    normal, moments = weighted @ terms.T + _RIDGE, weighted @ wanted.reshape(3, -1).T + _RIDGE @ prior.T
    return np.linalg.solve(normal, moments).T.astype(np.float32)


def _fit_local_light(seen: Array, plain: Array, weights: Array, sigma: float) -> tuple[Array, Array]:
    """A weighted straight line from `plain` to `seen` round each cell, and then the light's tint."""
    cells = len(weights) // 2, weights.shape[1] // 2
    xs, ys = plain * weights, seen * weights
    products = np.array([weights, (xs * plain).sum(axis=0), (xs * seen).sum(axis=0)])
    xs, ys, (weights, xx, xy) = (_resized(planes, cells) for planes in (xs, ys, products))

    sums = np.array([3 * weights, xs.sum(axis=0), ys.sum(axis=0), xx, xy])
    blended = _blurred(sums, sigma) + BROAD_WEIGHT * _blurred(sums, TINT_SIGMA)
    x, y, xx, xy = blended[1:] / blended[0]
    veil = np.clip((xx * y - x * xy) / (xx - x * x + VEIL_RIDGE * xx + 1e-6), MIN_VEIL, MAX_VEIL)
    gain = np.clip((xy - veil * x) / (xx + 1e-6), *GAIN_RANGE)

    tint = (_blurred(ys, TINT_SIGMA) + 0.01) / (_blurred(gain * xs + veil * weights, TINT_SIGMA) + 0.01)
    return gain * np.clip(tint / (tint.mean(axis=0) + 1e-6), *TINT_RANGE), veil


def _resized(planes: Array, shape: tuple[int, ...]) -> Array:
    rows, columns = map(_resizing, planes.shape[-2:], shape)
    return np.asarray(rows @ planes @ columns.T)


def _blurred(planes: Array, sigma: float) -> Array:
    rows, columns = (_blurring(length, sigma) for length in planes.shape[-2:])
    return np.asarray(rows @ planes @ columns.T)


@lru_cache
def _resizing(old: int, new: int) -> Array:
    way = cv2.INTER_AREA if new < old else cv2.INTER_LINEAR
    return cv2.resize(np.eye(old, dtype=np.float32), (old, new), interpolation=way)


@lru_cache
def _blurring(length: int, sigma: float) -> Array:
    return cv2.GaussianBlur(np.eye(length, dtype=np.float32), (1, 0), sigmaX=0, sigmaY=sigma)
