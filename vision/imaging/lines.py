"""Smoothing a map along straight lines, which keeps a shadow's edge or a fold and drops a token."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.imaging.geometry import Array, outline, project, size_of

_STRIDE = 8  # pixels along a line between medians, which change slowly that way


def median_along(values: Array, known: Array, to_rows: Array, length: int) -> Array:
    """The running median of the `known` values, along the lines that the homography turns into rows."""
    corners = project(to_rows, outline(size_of(values)))
    (left, top), (width, height) = corners.min(axis=0) - 1, np.ptp(corners, axis=0).astype(int) + 3
    matrix = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ to_rows
    rows = cv2.warpPerspective(values, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    rows[cv2.warpPerspective(known.astype(np.float32), matrix, (width, height)) < 0.25] = np.nan
    padded = np.pad(rows, [(0, 0), (length // 2, length // 2)], constant_values=np.nan)
    windows = np.sort(sliding_window_view(padded, length, axis=1)[:, ::_STRIDE])  # the unknown go last
    middle = np.isfinite(windows).sum(axis=2, keepdims=True) // 2
    medians = np.nan_to_num(np.take_along_axis(windows, middle, axis=2)[..., 0], nan=float(np.median(values)))
    back, flags = np.diag([1 / _STRIDE, 1, 1]) @ matrix, cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(medians, back, size_of(values), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def turning(normal: float) -> Array:
    """The 3 × 3 rotation that turns lines into rows, given the angle of their normal."""
    cos, sin = np.cos(normal), np.sin(normal)
    return np.array([[sin, -cos, 0], [cos, sin, 0], [0, 0, 1]])
