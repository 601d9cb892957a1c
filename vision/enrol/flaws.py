"""What would make a picture a poor one to read photos against."""

from enum import StrEnum

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vision.sightings import Pixels

_LONGEST = 1000  # pixels; every measure below is taken at this size
_SOFTEST = 0.8  # the share of its steepness that a sharp edge keeps under a slight blur is well below this
_FEWEST_CELLS = 0.2  # the share of a 12 × 12 grid that must hold a corner to match by
_VEILED, _LIFT = 140, 70  # grey levels: how pale ink is under glare, and by how much paler than elsewhere
_SMALLEST_GLARE = 5  # windows, which lie 10 pixels apart


class Flaw(StrEnum):
    GLARE = "glare"
    BLUR = "blur"
    PLAIN = "plain"


def flaws_of(picture: Pixels, *, photographed: bool) -> list[Flaw]:
    """Only a photo can have glare: in a scan, a white glow is part of the art."""
    scale = _LONGEST / max(picture.shape[:2])
    size = max(128, round(picture.shape[1] * scale)), max(128, round(picture.shape[0] * scale))
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    grey = np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), np.float32)
    whiteness = np.asarray(small.min(axis=2), np.uint8)
    plain = _detail(grey) < _FEWEST_CELLS
    found = {
        Flaw.GLARE: photographed and (_is_veiled(whiteness) or _is_blown(whiteness)),
        Flaw.BLUR: not plain and _softness(grey) > _SOFTEST,
        Flaw.PLAIN: plain,
    }
    return [flaw for flaw, present in found.items() if present]


def _is_veiled(whiteness: NDArray[np.uint8]) -> bool:
    """Glare lifts the darkest ink over a patch. A white thing is as pale, but has no detail."""
    darkest = cv2.erode(whiteness, np.ones((9, 9), np.uint8))
    lightest = cv2.dilate(whiteness, np.ones((9, 9), np.uint8))
    ink, contrast = (sliding_window_view(each[::10, ::10], (9, 9)) for each in (darkest, lightest - darkest))
    floor = np.percentile(ink, 10, axis=(2, 3))
    detailed = np.mean(contrast > 15, axis=(2, 3)) > 0.6
    return bool(np.sum(detailed & (floor > max(_VEILED, np.median(floor) + _LIFT))) >= _SMALLEST_GLARE)


def _is_blown(whiteness: NDArray[np.uint8]) -> bool:
    """The heart of a reflection is pure white and fades out. A white thing ends at its outline."""
    heart = cv2.morphologyEx((whiteness >= 250).astype(np.uint8), cv2.MORPH_OPEN, np.ones((25, 25), np.uint8))
    distance = cv2.distanceTransform(1 - heart, cv2.DIST_L2, 3)
    near, far = (whiteness[(distance > start) & (distance < start + 5)] for start in (3, 30))
    return bool(near.size and far.size and np.percentile(near, 25) > 225 > np.percentile(far, 25))


def _softness(grey: NDArray[np.float32]) -> float:
    inside = grey[grey.shape[0] // 20 : -grey.shape[0] // 20, grey.shape[1] // 20 : -grey.shape[1] // 20]
    sharp, soft = (
        np.percentile(np.hypot(*np.gradient(each)), 99.5)
        for each in (inside, cv2.GaussianBlur(inside, (0, 0), 1.5))
    )
    return float(soft / sharp) if sharp > 1 else 0.0


def _detail(grey: NDArray[np.float32]) -> float:
    corners = cv2.cornerMinEigenVal(cv2.GaussianBlur(grey / 255, (0, 0), 1.5), 7) > 1.5e-4
    return float(np.mean(cv2.resize(corners.astype(np.float32), (12, 12), interpolation=cv2.INTER_AREA) > 0))
