"""Polishing a rough fit by optical flow, and judging it by how well the pictures then agree."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, Size, project, resize, scaling, size_of
from vision.imaging.texture import compare_patterns, even_contrast
from vision.registration.fits import Fit

FEWEST_ANCHORS = 10
AGREEING = 0.55  # local correlation
TOLERANCE = 5.0  # sheet pixels that a curled board may stray from flat

_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)


def refine(grey_photo: Array, fit: Fit) -> Fit:
    """A better homography, if one can be found, with its agreement."""
    anchors, moved = track_anchors(grey_photo, fit, levels=3, every=2)
    if len(anchors) >= FEWEST_ANCHORS:
        correction, _ = cv2.findHomography(anchors, moved, cv2.USAC_DEFAULT, TOLERANCE, maxIters=300)
        if correction is not None and (better := Fit(fit.reference, fit.to_photo @ correction)).plausible:
            fit = better
    return Fit(fit.reference, fit.to_photo, agreement(grey_photo, fit))


def track_anchors(grey_photo: Array, fit: Fit, *, levels: int, every: int = 1) -> tuple[Array, Array]:
    """The anchors that could be followed, and where each really is, both N × 2 `sheet_xy`."""
    reference = fit.reference
    start = (reference.anchors[::every] - 0.5) / 2
    if not len(start):
        return start, start
    seen = even_contrast(straighten(grey_photo, fit, size_of(reference.pattern)))
    end, found, error = cv2.calcOpticalFlowPyrLK(
        reference.pattern, seen, start, start.copy(), winSize=(13, 13), maxLevel=levels, criteria=_STOP
    )
    good = (found.ravel() > 0) & (error.ravel() < 30)
    return start[good] * 2 + 0.5, end.reshape(-1, 2)[good] * 2 + 0.5


def agreement(grey_photo: Array, fit: Fit) -> float:
    """Parts beyond the photo's frame count for nothing, until they are most of the picture."""
    width, height = fit.reference.sheet_size
    size = width // 4, height // 4
    likeness = compare_patterns(straighten(grey_photo, fit, size), resize(fit.reference.half_grey, size))
    telling = likeness.telling
    if border := fit.reference.border:  # other pictures have the same frame
        depth = border.inner // 4 + 3
        telling = telling * np.pad(np.ones_like(telling)[depth:-depth, depth:-depth], depth)
    in_view = telling * visible_part(size_of(grey_photo), fit, size)
    return float(in_view[likeness.correlation > AGREEING].sum() / max(in_view.sum(), 0.6 * telling.sum(), 1))


def straighten(image: Array, fit: Fit, size: Size) -> Array:
    """The board cut from the photo, taken to be flat."""
    source, from_photo = source_for(image, fit, size)
    matrix = from_photo @ fit.to_photo @ scaling(size, fit.reference.sheet_size)
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(source, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def source_for(image: Array, fit: Fit, size: Size) -> tuple[Array, Array]:
    """The board's part of the photo, halved until sampling it at `size` cannot alias, and the map into it."""
    quad = fit.quad
    margin = 0.04 * np.ptp(quad, axis=0).max()
    left, top = np.clip(quad.min(axis=0) - margin, 0, np.maximum(np.array(size_of(image)) - 2, 0)).astype(int)
    right, bottom = np.maximum(quad.max(axis=0) + margin, (left + 2, top + 2)).astype(int)
    part, matrix = image[top:bottom, left:right], np.array([[1.0, 0, -left], [0, 1, -top], [0, 0, 1]])
    density = np.sqrt(fit.area / (size[0] * size[1]))
    while density > 1.7 and min(part.shape[:2]) >= 4:
        even = part[: len(part) // 2 * 2, : part.shape[1] // 2 * 2]
        part = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        matrix, density = scaling((2, 2), (1, 1)) @ matrix, density / 2
    return part, matrix


def visible_part(photo_size: Size, fit: Fit, size: Size) -> Array:
    """A boolean map of the board at `size`: what lies inside the photo's frame."""
    if ((fit.quad >= 0) & (fit.quad < photo_size)).all():
        return np.ones(size[::-1], bool)
    grid = np.indices(size[::-1])[::-1].reshape(2, -1).T
    xy = project(fit.to_photo @ scaling(size, fit.reference.sheet_size), grid)
    return np.asarray(((xy >= -0.5) & (xy < photo_size)).all(axis=1)).reshape(size[::-1])
