"""A team's mark: an ArUco square in the margin under each bottom corner of a picture."""

from functools import cache

import cv2
import numpy as np

from vision.imaging.geometry import Array
from vision.photos import Photo
from vision.registration.rectify import View

_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
_CELLS = 6  # across a mark, its black frame included
_WINDOW, _OVERHANG = 0.19, 0.05
"""Of the picture's long side: the square that is searched, and how far it reaches past the corner."""
_WINDOW_PIXELS = 144  # about six to a cell


def mark_cells(number: int) -> Array:
    """6 × 6, true where the mark for a number from 1 to 49 is black."""
    return np.asarray(cv2.aruco.generateImageMarker(_DICTIONARY, number, _CELLS) == 0)


def read_mark(photo: Photo, view: View) -> int | None:
    """One mark is enough, since a thumb may hide the other. Two that differ count for nothing."""
    height, width = view.pixels.shape[:2]
    side, overhang = (share * max(width, height) for share in (_WINDOW, _OVERHANG))
    numbers = set()
    for left in (-overhang, width + overhang - side):
        step = side / _WINDOW_PIXELS
        to_photo = view.fit.to_photo @ np.array([[step, 0, left], [0, step, height - 4 * step], [0, 0, 1]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        window = cv2.warpPerspective(photo.pixels, to_photo, (_WINDOW_PIXELS,) * 2, flags=flags)
        squares, ids, _ = _detector().detectMarkers(window)
        if ids is not None:
            numbers |= {
                int(number) for square, number in zip(squares, ids.flat, strict=True) if _is_upright(square)
            }
    return numbers.pop() if len(numbers) == 1 else None


def _is_upright(square: Array) -> bool:
    """A sheet that lies head to head with this one shows its mark upside down."""
    first, second = square.reshape(4, 2)[:2]
    across, down = second - first
    return bool(across > 3 * abs(down))


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 23  # one pass: the size is known
    settings.minMarkerPerimeterRate = 0.6
    return cv2.aruco.ArucoDetector(_DICTIONARY, settings)
