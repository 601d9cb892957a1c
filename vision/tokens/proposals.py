"""Segmenting what changed, in HSV, and proposing a disc wherever a token might lie.

Discs are N × 3 arrays of x, y and radius on the sheet. Missing a token here is final, while a false proposal
only costs the verifier a glance, so every threshold is low.
"""

import cv2
import numpy as np

from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, resize, size_of, smooth

BOX_SIDES = (7, 11, 15, 21, 29, 39)  # in half-size pixels: tokens from 2% to 11% of the sheet
LEAST_CHANGE = 7.0  # levels; below this is noise even in a perfect photo
LEAST_SCORE = 0.13
LEAST_CHANGED_SHARE = 0.22  # even a token on its own colour shows its edge and its shadow
MOST_PROPOSALS = 200

_ANGLES = np.arange(256) * (2 * np.pi / 256)
_COS, _SIN = np.cos(_ANGLES).astype(np.float32), np.sin(_ANGLES).astype(np.float32)
_OVER_A_DISC = np.array([(x, y) for x in range(-4, 5) for y in range(-4, 5) if x * x + y * y <= 20]) / 4.5
_ROUND_A_DISC = 1.6 * np.c_[_COS[::8], _SIN[::8]]
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def segment_change(comparison: Comparison) -> Array:
    """A map at half the sheet's size, from 0 (as printed) to 1 (surely changed)."""
    seen, expected = _hsv_cone(comparison.seen), _hsv_cone(comparison.expected)
    # Edges never line up exactly, so a value that occurs a pixel away is mostly forgiven.
    beyond = cv2.max(seen - cv2.dilate(expected, _NEIGHBOURS), cv2.erode(expected, _NEIGHBOURS) - seen)
    difference = 0.7 * np.maximum(beyond, 0) + 0.3 * cv2.absdiff(seen, expected)
    distance = np.sqrt(cv2.transform(difference * difference, np.array([[1, 1, 0.6]], np.float32)))
    threshold = max(LEAST_CHANGE, 2.2 * float(np.median(distance[::4, ::4])))
    squared = np.square(distance / (1.6 * threshold))
    return np.asarray(squared / (1 + squared))


def propose_discs(change: Array) -> Array:
    """Blobs of every token size that are more changed than their surroundings, the likeliest first."""
    found = [_peaks(change, side) for side in BOX_SIDES]
    scored = np.concatenate(found)
    return _thin(scored[_changed_share(change, scored) >= LEAST_CHANGED_SHARE])


def propose_among(change: Array, tokens: Array) -> Array:
    """Discs like the tokens in what those leave unexplained. This parts the ones that touch or overlap."""
    rest = change.copy()
    for x, y, radius in tokens / 2:
        cv2.circle(rest, (round(x), round(y)), round(1.1 * radius), 0, cv2.FILLED)
    radius = float(np.median(tokens[:, 2]))
    discs = _thin(_peaks(rest, int(radius * 0.7) | 1, surround=0.3))[: MOST_PROPOSALS // 4]
    discs[:, 2] = radius
    return np.asarray(discs[_changed_share(change, discs) >= LEAST_CHANGED_SHARE])


def change_around(change: Array, discs: Array, tokens: Array) -> Array:
    """The share of a ring round each disc that has surely changed, other than by those tokens."""
    points = discs[:, None, :2] + discs[:, None, 2:] * _ROUND_A_DISC
    free = (np.linalg.norm(points[:, :, None] - tokens[:, :2], axis=3) > 1.5 * tokens[:, 2]).all(axis=2)
    free &= ((points >= 0) & (points < 2 * np.array(size_of(change)))).all(axis=2)
    return np.asarray((free & (_sample(change, points) > 0.8)).mean(axis=1))


def _sample(change: Array, sheet_xy: Array) -> Array:
    cells = np.clip(np.rint((sheet_xy - 0.5) / 2), 0, np.subtract(size_of(change), 1)).astype(int)
    return np.asarray(change[cells[..., 1], cells[..., 0]])


def _changed_share(change: Array, discs: Array) -> Array:
    """How much of each disc has changed, from 0 to 1."""
    return np.asarray(_sample(change, discs[:, None, :2] + discs[:, None, 2:3] * _OVER_A_DISC).mean(axis=1))


def _hsv_cone(sheet: Array) -> Array:
    """Hue as an angle and chroma as a radius, so that the hue of a grey or a black counts for nothing."""
    width, height = size_of(sheet)
    hsv = cv2.cvtColor(resize(sheet, (width // 2, height // 2)), cv2.COLOR_BGR2HSV_FULL)
    hue, saturation, value = cv2.split(hsv)
    brightness = value.astype(np.float32)
    chroma = saturation * brightness / 255
    return cv2.merge([chroma * cv2.LUT(hue, _COS), chroma * cv2.LUT(hue, _SIN), brightness])


def _peaks(change: Array, side: int, surround: float = 0.8) -> Array:
    """N × 4: discs and their scores."""
    wide = int(side * 1.7) | 1
    inner = cv2.blur(change, (side, side))
    share = (side / wide) ** 2
    ring = (cv2.blur(change, (wide, wide)) - share * inner) / (1 - share)
    score = smooth(inner - surround * ring, 1)
    reach = np.ones((side // 2 * 2 + 1,) * 2, np.uint8)
    y, x = np.nonzero((score >= cv2.dilate(score, reach)) & (score > LEAST_SCORE))
    return np.column_stack([2 * x + 0.5, 2 * y + 0.5, np.full(len(x), 1.15 * side), score[y, x]])


def _thin(scored: Array) -> Array:
    """Drop each disc that a better one of about its size already stands for."""
    scored = scored[np.argsort(-scored[:, 3], kind="stable")][: 4 * MOST_PROPOSALS]
    xy, radius = scored[:, :2] @ (1, 1j), scored[:, 2]
    ratio = radius[:, None] / radius
    same = (np.abs(xy[:, None] - xy) < 0.7 * radius[:, None]) & (ratio > 0.6) & (ratio < 2.3)
    kept = np.ones(len(scored), bool)
    for index in range(len(scored)):
        if kept[index]:
            kept[index + 1 :] &= ~same[index, index + 1 :]
    return scored[kept, :3][:MOST_PROPOSALS]
