"""Polishing a rough fit by optical flow, and judging it by how well the pictures then agree."""

import cv2
import numpy as np

from vision.imaging.geometry import Array, Size, project, resize, scaling, size_of
from vision.imaging.texture import correlate_locally, even_contrast
from vision.registration.homography import Registration

# Tracking.
MIN_ANCHORS = 10  # a homography needs four, and some go astray under tokens
FLOW_WINDOW = (13, 13)  # half-sheet pixels: about a token, so that each spoils few anchors
MAX_FLOW_ERROR = 30  # levels across that window: more, and the anchor is hidden
INLIER_DISTANCE = 5.0  # sheet pixels that a curled board may stray from flat

# Agreement.
MIN_CORRELATION = 0.55  # local: other art seldom reaches it by chance
MIN_IN_VIEW = 0.6  # of the pattern: what more is out of the frame counts as disagreeing

# Sampling.
CROP_MARGIN = 0.04  # of the board's extent, as room for its curl
MAX_DENSITY = 1.7  # photo pixels to a sample, past which bilinear sampling aliases

_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)


def refine(grey_photo: Array, fit: Registration) -> Registration:
    """A better homography, if one can be found, with its agreement."""
    anchors, moved = track_anchors(grey_photo, fit, levels=3, every=2)
    if len(anchors) >= MIN_ANCHORS:
        correction, _ = cv2.findHomography(anchors, moved, cv2.USAC_DEFAULT, INLIER_DISTANCE, maxIters=300)
        if (
            correction is not None
            and (better := Registration(fit.reference, fit.to_photo @ correction)).plausible
        ):
            fit = better
    return Registration(fit.reference, fit.to_photo, agreement(grey_photo, fit))


def track_anchors(
    grey_photo: Array, fit: Registration, *, levels: int, every: int = 1
) -> tuple[Array, Array]:
    """The anchors that could be followed, and where each really is, both N × 2 `sheet_xy`."""
    reference = fit.reference
    start = (reference.anchors[::every] - 0.5) / 2
    if not len(start):
        return start, start
    seen = even_contrast(straighten(grey_photo, fit, size_of(reference.pattern)))
    end, found, error = cv2.calcOpticalFlowPyrLK(
        reference.pattern, seen, start, start.copy(), winSize=FLOW_WINDOW, maxLevel=levels, criteria=_STOP
    )
    good = (found.ravel() > 0) & (error.ravel() < MAX_FLOW_ERROR)
    return start[good] * 2 + 0.5, end.reshape(-1, 2)[good] * 2 + 0.5


def agreement(grey_photo: Array, fit: Registration) -> float:
    """Parts beyond the photo's frame count for nothing, until they are most of the picture."""
    width, height = fit.reference.sheet_size
    size = width // 4, height // 4
    similarity = correlate_locally(straighten(grey_photo, fit, size), resize(fit.reference.half_grey, size))
    weight = similarity.texture_weight
    if border := fit.reference.border:  # other pictures have the same frame
        depth = border.inner // 4 + 3
        weight = weight * np.pad(np.ones_like(weight)[depth:-depth, depth:-depth], depth)
    in_view = weight * visible_part(size_of(grey_photo), fit, size)
    return float(
        in_view[similarity.correlation > MIN_CORRELATION].sum()
        / max(in_view.sum(), MIN_IN_VIEW * weight.sum(), 1)
    )


def straighten(image: Array, fit: Registration, size: Size) -> Array:
    """The board cut from the photo, taken to be flat."""
    source, from_photo = source_for(image, fit, size)
    matrix = from_photo @ fit.to_photo @ scaling(size, fit.reference.sheet_size)
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(source, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def source_for(image: Array, fit: Registration, size: Size) -> tuple[Array, Array]:
    """The board's part of the photo, halved until sampling it at `size` cannot alias, and the map into it."""
    quad = fit.quad
    margin = CROP_MARGIN * np.ptp(quad, axis=0).max()
    left, top = np.clip(quad.min(axis=0) - margin, 0, np.maximum(np.array(size_of(image)) - 2, 0)).astype(int)
    right, bottom = np.maximum(quad.max(axis=0) + margin, (left + 2, top + 2)).astype(int)
    part, matrix = image[top:bottom, left:right], np.array([[1.0, 0, -left], [0, 1, -top], [0, 0, 1]])
    density = np.sqrt(fit.area / (size[0] * size[1]))
    while density > MAX_DENSITY and min(part.shape[:2]) >= 4:
        even = part[: len(part) // 2 * 2, : part.shape[1] // 2 * 2]
        part = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        matrix, density = scaling((2, 2), (1, 1)) @ matrix, density / 2
    return part, matrix


def visible_part(photo_size: Size, fit: Registration, size: Size) -> Array:
    """A boolean map of the board at `size`: what lies inside the photo's frame."""
    if ((fit.quad >= 0) & (fit.quad < photo_size)).all():
        return np.ones(size[::-1], bool)
    grid = np.indices(size[::-1])[::-1].reshape(2, -1).T
    xy = project(fit.to_photo @ scaling(size, fit.reference.sheet_size), grid)
    return np.asarray(((xy >= -0.5) & (xy < photo_size)).all(axis=1)).reshape(size[::-1])
