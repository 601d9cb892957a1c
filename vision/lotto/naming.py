"""Which face shows at about a given place, and exactly how it lies."""

from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.imaging.geometry import Floats, smooth
from vision.imaging.quads import cut, grown, homography_between, project_quad
from vision.lotto.deck import INNER, PATCH, SIDE, THUMBNAIL, Deck, Face, centred
from vision.lotto.likeness import describe, reordered

RECOGNISED = 0.8  # likeness; different drawings seldom pass 0.7, and the same one is seldom under 0.9
SURELY = 0.85  # below this it may be a lookalike from some other set
TIE = 0.015  # two likenesses as close as this cannot be told apart
RIVALS = 4  # guesses at a face and its way up that get a close look
RIVAL_REACH = 0.15  # of rough likeness: a face further behind the best never catches up

_NEAT = ((0, -9, 9), 2)  # degrees, and twentieths of a side, that a card may be off
_CARELESS = (tuple(range(-40, 50, 10)), 4)
_CLOSE = 48  # pixels across the inner part of a face, for a close look
# The broadest and finest detail in each fit: the first draws lines together, the second makes them exact.
_SCALES = ((5, 9), (1.2, 3))
_MAX_STRAIN = 0.3  # in any entry of the affine matrix: a fit that needs more has slid onto something else
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 5e-4)


@dataclass(frozen=True)
class Match:
    face: Face
    likeness: float
    patch_quad: Floats
    """Where the face's own corners are in the patch."""

    @property
    def off_place(self) -> float:
        """How far its corners are from where it was looked for, in sides."""
        return float(np.linalg.norm(self.patch_quad - centred(SIDE, PATCH), axis=1).max()) / SIDE

    @property
    def turned(self) -> bool:
        return self.off_place > 0.5


def name_face(patch: Floats, deck: Deck, printed: Face | None = None) -> list[Match]:
    """The likeliest faces, best first: of any card, or the one that is `printed` there."""
    matches: list[Match] = []
    for angles, reach in (_NEAT, _CARELESS):
        looks = (_close_look(patch, *guess) for guess in _rough_guesses(patch, deck, printed, angles, reach))
        # A round or square drawing fits several ways up, and then it counts as lying as it is printed.
        ranked = sorted(
            looks, key=lambda each: each.likeness + TIE * (each.face is printed and not each.turned)
        )
        matches = sorted({each.face: each for each in ranked}.values(), key=lambda each: -each.likeness)
        if matches and matches[0].likeness >= SURELY:
            break
    return matches


def _rough_guesses(
    patch: Floats, deck: Deck, printed: Face | None, angles: tuple[int, ...], reach: int
) -> list[tuple[Face, Floats]]:
    step, wide = SIDE * INNER / THUMBNAIL, THUMBNAIL + 2 * reach
    middle = (PATCH - 1) / 2
    views = [_turned(centred(wide * step, PATCH), angle, middle) for angle in angles]
    small = np.array([smooth(cut(patch, view, wide), 0.6) for view in views])
    windows = np.moveaxis(sliding_window_view(small, (THUMBNAIL, THUMBNAIL), axis=(1, 2)), 3, 5)
    likeness = deck.turned_descriptions @ describe(windows.reshape(-1, THUMBNAIL, THUMBNAIL, 3)).T
    is_printed = np.repeat([face is printed for face in deck.faces], 4)
    best = np.where(np.repeat(deck.is_card, 4) | is_printed, likeness.max(axis=1), -np.inf)
    # What is printed on the space goes first among equals, since two boards may share a picture.
    ranked = np.argsort(-(best + 0.05 * (is_printed & (np.arange(len(best)) % 4 == 0))))[:RIVALS]
    guesses = []
    for index in ranked[best[ranked] > best.max() - RIVAL_REACH].tolist():
        view, row, column = np.unravel_index(likeness[index].argmax(), windows.shape[:3])
        shifted = centred(SIDE, PATCH) + (np.array([column, row], np.float32) - reach) * step
        guesses.append((deck.faces[index // 4], reordered(_turned(shifted, angles[view], middle), index % 4)))
    return guesses


def _turned(quad: Floats, degrees: float, middle: float) -> Floats:
    return project_quad(np.vstack([cv2.getRotationMatrix2D((middle, middle), degrees, 1), [0, 0, 1]]), quad)


def _close_look(patch: Floats, face: Face, quad: Floats) -> Match:
    wide = round(_CLOSE / INNER)
    margin = (wide - _CLOSE) // 2
    wanted, inner = cut(face.patch, centred(SIDE, PATCH), wide), np.s_[margin:-margin, margin:-margin]
    rough = cut(patch, quad, wide)
    reliefs = [(_relief(rough, broad), _relief(wanted, broad)[inner], fine) for broad, fine in _SCALES]
    x, y = cv2.minMaxLoc(cv2.matchTemplate(*reliefs[0][:2], cv2.TM_CCOEFF_NORMED))[3]
    warp = np.array([[1, 0, x], [0, 1, y]], np.float32)
    everywhere = np.ones((wide, wide), np.uint8)
    for seen, template, fine in reliefs:
        with suppress(cv2.error):  # raised when the two are too unlike to converge
            _, fitted = cv2.findTransformECC(
                template, seen, warp.copy(), cv2.MOTION_AFFINE, _STOP, everywhere, fine
            )
            if np.abs(fitted[:, :2] - np.eye(2)).max() < _MAX_STRAIN:
                warp = np.asarray(fitted, np.float32)
    to_patch = homography_between(centred(wide, wide), quad) @ np.vstack([warp, [0, 0, 1]])
    quad = project_quad(to_patch, centred(wide, _CLOSE))
    found = cut(patch, grown(quad, INNER), _CLOSE)
    one, other = describe(np.array([smooth(wanted[inner].copy(), 1), smooth(found, 1)]))
    return Match(face, float(one @ other), quad)


def _relief(colours: Floats, broadest: float) -> Floats:
    """One channel in which any colour stands out from pale paper, less the slope of the light."""
    grey = np.asarray(cv2.transform(colours, np.ones((1, 3))), np.float32)
    return grey - smooth(grey, broadest)
