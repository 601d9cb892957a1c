"""Where two small pictures of one scene differ by more than light, noise and a tremor can explain."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, resize, size_of

NOISE = 11  # levels
UNEVEN_LIGHT = 0.09  # the share of a level that relighting may still be out by
LIGHT_CELL = (16, 4)  # flat, since a lamp's flicker crosses the frame in level bands
CLIPPED = 240

_NEIGHBOURS = np.ones((3, 3), np.uint8)


def differences(one: Array, other: Array, *, tolerance: float = 1) -> Array:
    """A boolean map. Each pixel may match any of its neighbours, so a shift of one pixel is no change."""
    # Brightening clips highlights as the sensor does, whereas nothing can bring them back.
    darker, brighter = sorted((one, other), key=lambda picture: sum(cv2.mean(picture)))
    relit = _relight(darker, brighter)
    excess = cv2.max(_outside(relit, brighter), _outside(brighter, relit))
    allowed = cv2.convertScaleAbs(brighter, alpha=tolerance * UNEVEN_LIGHT, beta=tolerance * NOISE)
    blue, green, red = cv2.split(cv2.subtract(excess, allowed))
    changed = cv2.min(cv2.max(cv2.max(blue, green), red), np.ones_like(red))
    return np.asarray(cv2.boxFilter(changed, -1, (3, 3), normalize=False) * changed >= 3)


def _relight(picture: Array, like: Array) -> Array:
    """First the exposure and white balance, then what is left of shadows and flicker, place by place."""
    own, wanted = (each[::6, ::6].reshape(-1, 3).astype(np.float32) + 4 for each in (picture, like))
    if (unclipped := wanted.max(axis=1) < CLIPPED).any():
        picture = cv2.transform(picture, np.diag(np.median(wanted[unclipped] / own[unclipped], axis=0)))
    width, height = size = size_of(picture)
    grid = max(1, width // LIGHT_CELL[0]), max(1, height // LIGHT_CELL[1])
    own, wanted = (
        cv2.resize(cv2.blur(each, LIGHT_CELL), grid).astype(np.float32) + 4 for each in (picture, like)
    )
    gain = cv2.medianBlur(cv2.convertScaleAbs(wanted / own, alpha=100), 5)  # a median passes over a token
    return cv2.multiply(picture, resize(gain, size), scale=1 / 100)


def _outside(picture: Array, other: Array) -> Array:
    """How far each level lies outside the range of the other picture's levels round it."""
    lowest, highest = cv2.erode(other, _NEIGHBOURS), cv2.dilate(other, _NEIGHBOURS)
    return cv2.max(cv2.subtract(picture, highest), cv2.subtract(lowest, picture))
