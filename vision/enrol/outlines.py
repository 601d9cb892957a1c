"""A guess at the outline of the thing at a point."""

import cv2
import numpy as np

from vision.sightings import Pixels, Point

_WINDOW = 112  # pixels: the neighbourhood is cut at this size, which keeps a tap instant
_REACH = 4.0  # radii: how far the thing may extend from the point
_LIKELY = 1.6  # radii: how far it probably does
_CERTAIN = 0.3  # radii: how far it surely does


def suggest_outline(picture: Pixels, board_xy: Point, radius: float) -> tuple[Point, ...]:
    """An outline that holds the point. `radius` is about that of a token: half a small thing's width."""
    height, width = picture.shape[:2]
    centre = np.clip(board_xy, 0, (width - 1, height - 1))
    side = max(8, round(2 * _REACH * radius))
    patch = cv2.getRectSubPix(picture, (side, side), (float(centre[0]), float(centre[1])))
    window = np.asarray(cv2.resize(patch, (_WINDOW, _WINDOW), interpolation=cv2.INTER_AREA), np.uint8)
    contours, _ = cv2.findContours(_thing_in_the_middle(window), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    outline = cv2.approxPolyDP(max(contours, key=cv2.contourArea), 0.8, True).reshape(-1, 2)
    points = np.clip(centre + (outline + 0.5 - _WINDOW / 2) * (side / _WINDOW), 0, (width, height))
    return tuple((round(x, 1), round(y, 1)) for x, y in points.tolist())


def _thing_in_the_middle(window: Pixels) -> Pixels:
    radii = np.hypot(*(np.indices(window.shape[:2]) + 0.5 - _WINDOW / 2)) * (2 * _REACH / _WINDOW)
    zones = [radii < _CERTAIN, radii < _LIKELY, radii < _REACH]
    mask = np.select(zones, [cv2.GC_FGD, cv2.GC_PR_FGD, cv2.GC_PR_BGD], cv2.GC_BGD).astype(np.uint8)
    cv2.setRNGSeed(0)  # the same tap gives the same outline
    cv2.grabCut(window, mask, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 3, cv2.GC_INIT_WITH_MASK)
    thing = np.isin(mask, (cv2.GC_FGD, cv2.GC_PR_FGD)).astype(np.uint8)
    thing = cv2.morphologyEx(thing, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3)))
    _, pieces = cv2.connectedComponents(thing | (radii < 2 * _CERTAIN).astype(np.uint8), connectivity=4)
    return np.asarray(pieces == pieces[_WINDOW // 2, _WINDOW // 2], np.uint8)
