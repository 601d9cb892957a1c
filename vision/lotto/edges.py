"""Whether a card lies on a space that shows the right picture, from the space's edge alone.

Seen from the picture, an empty space's edge is just where it is printed. Round a card it is not: a strip of
the space shows beside it, or its shadow or side draws a line. Little here depends on the board lying flat.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.imaging.geometry import Floats, smooth
from vision.imaging.log_colour import from_log
from vision.imaging.quads import cut, grown, homography_between, project_quad
from vision.lotto.deck import PATCH, SIDE, SURROUND, Face, centred
from vision.lotto.naming import Match

# What an empty space may show through noise, curl and blur. Each measure counts in multiples of its own.
USUAL_SHIFT = 1.2  # pixels, of 120, between where an edge is and where it is printed
USUAL_LINE = 0.02  # brightness that the print does not explain, as a share of the brightest there
USUAL_SHADOW = 0.07  # share of the paper's brightness by which the frame is darker on one side only
USUAL_RIM = 0.12  # and by which it is darker all round this space than elsewhere
USUAL_OFFSET = 3.0  # pixels between the picture and its place on the board
NO_SIGN = 0.5  # in those multiples
FAINT_TOGETHER = 0.44  # the geometric mean of the signs: lower, and empty spaces in shade are asked about

_TURNS = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
_STRETCHES = 3  # of each side: the fewest that show a slant and let one be spoiled
_CORNER = SIDE // 10  # pixels left out at each end of a side, since corners may be rounded
_EDGE = (PATCH - SIDE) // 2
_OUTSIDE, _INSIDE = 6, 8  # pixels across the edge
_SHIFTS = np.arange(-4, 4.1, 0.25)  # pixels by which a printed edge is tried out of place
_WORTH_CHECKING = (0.8, 3)  # strengths that a second look could turn
_SOFTEST = 3  # its place among the `_looks`
_BARE = 0.85  # of the palest margin's brightness, from which another is unprinted too
_INK_SPREAD = 2  # pixels, at most, by which a printer fattens a drawing
_GREY = np.array([0.114, 0.587, 0.299], np.float32)  # a JPEG keeps only this sharp
_NEIGHBOUR_REACH = 9  # pixels beyond an edge, within which another card or its shadow may confuse it


@dataclass(frozen=True)
class Edge:
    """Signs of a card, each about 1 at most on an empty space."""

    shift: float
    line: float
    shadow: float
    rim: float
    offset: float
    blurred: bool
    """Whether the photo is too soft here for a neat card to show at all."""

    @property
    def strength(self) -> float:
        """A rim speaks for itself. An offset never does, since a curled board gives one too."""
        return max(self.rim, (math.hypot(self.shift, self.line, self.shadow) + min(self.offset, 1)) / 2)

    @property
    def may_be_shade(self) -> bool:
        """The edge of an arm's shadow draws a line too, but puts nothing out of place."""
        return max(self.shift, self.shadow, self.rim, self.offset) < NO_SIGN

    @property
    def is_suspect(self) -> bool:
        """Curl, noise and shade each give a sign or two, but seldom all four on one space, even faintly."""
        return self.shift * self.line * self.shadow * min(self.offset, 1) > FAINT_TOGETHER**4


def examine_edge(patch: Floats, match: Match, neighbours: Sequence[Floats], frame_shade: float) -> Edge:
    """`neighbours` are the quads of other cards, in the patch's pixels."""
    known = _printed_profiles(match.face)
    clear = _clear_of(neighbours, match)
    # A narrow drawing tells its own stretch badly, and a bent board is stretched: a card shows either way.
    edge = _edge(patch, match.patch_quad, known, clear, frame_shade)
    if not _WORTH_CHECKING[0] < edge.strength < _WORTH_CHECKING[1]:
        return edge
    other = _edge(patch, _unstretched(match.patch_quad), known, clear, frame_shade)
    return min(edge, other, key=lambda each: each.strength)


def _edge(patch: Floats, quad: Floats, known: Floats, clear: NDArray[np.bool_], frame_shade: float) -> Edge:
    seen = _profiles(from_log(cut(patch, grown(quad, SURROUND), PATCH)))[
        :, _EDGE - _OUTSIDE : _EDGE + _INSIDE
    ]
    _, colour_fit = _fit(seen, known)
    left, grey_fit = _fit((seen @ _GREY)[..., None], (known @ _GREY)[..., None])
    shifts = _lopsided(_SHIFTS[colour_fit % len(_SHIFTS)] * _has_edge(known))
    left = left[..., 0] / (seen @ _GREY).max(axis=1, keepdims=True).clip(30)
    # What all sides share is mostly the camera's doing, so it counts for half.
    lines = np.maximum(np.abs(left - np.median(left, axis=0)), np.abs(left) / 2).max(axis=1)
    printed = known[:, len(_SHIFTS) // 2]
    darkening = _step(printed) - _step(seen)
    # Ink prints lighter or darker by unknown amounts, so shade is judged only beside bare paper.
    inside = printed[:, -3:].mean(axis=(1, 2))
    bare = inside >= _BARE * inside.max()
    return Edge(
        shift=_second(shifts * clear) / USUAL_SHIFT,
        line=_second(lines * clear) / USUAL_LINE,
        shadow=_second((darkening - np.quantile(darkening[bare], 0.3)) * clear * bare) / USUAL_SHADOW,
        rim=max(0, float(np.median(darkening[bare])) - frame_shade) / USUAL_RIM,
        offset=float(np.linalg.norm(quad - centred(SIDE, PATCH), axis=1).mean()) / USUAL_OFFSET,
        blurred=bool((grey_fit // len(_SHIFTS) == _SOFTEST).mean() > 0.5),
    )


def _unstretched(quad: Floats) -> Floats:
    """The nearest square of a space's own size."""
    middle, square = quad.mean(axis=0), centred(SIDE, 1)
    turn = np.vdot(square @ (1, 1j), (quad - middle) @ (1, 1j))
    turned = square @ (1, 1j) * turn / abs(turn)
    return np.asarray(middle + np.c_[turned.real, turned.imag], np.float32)


def _lopsided(shifts: NDArray[np.floating]) -> Floats:
    """Less what opposite sides share: ink that spreads makes a picture seem a little larger than it is."""
    one, opposite = shifts.reshape(2, 2, _STRETCHES)
    first, second = np.median(one, axis=1), np.median(opposite, axis=1)
    shared = np.median([first, second, np.zeros(2)], axis=0).clip(-_INK_SPREAD, _INK_SPREAD)
    lopsided = np.array([one, opposite]) - shared[:, None]
    # A side's slant counts for half, since a round or narrow drawing tells its own turn badly.
    return np.asarray(np.abs(lopsided + np.median(lopsided, axis=2, keepdims=True)).ravel() / 2, np.float32)


def _step(profiles: Floats) -> Floats:
    """Brightness outside the edge, as a share of that inside."""
    outside, inside = profiles[:, 1:4].mean(axis=(1, 2)), profiles[:, -3:].mean(axis=(1, 2))
    return np.asarray(outside / np.maximum(inside, outside / 2).clip(1), np.float32)


def _second(values: NDArray[np.floating]) -> float:
    """A card shows along a whole side; a crumb or a shadow that crosses the edge shows at one spot."""
    return float(np.sort(values)[-2])


def _profiles(patch: Floats) -> Floats:
    """Colour from outside to inside, averaged along each stretch of each side: 12 × depth × 3."""
    along = slice(_EDGE + _CORNER, -_EDGE - _CORNER)
    sides = (turned[: 2 * _EDGE, along] for turned in (patch, *(cv2.rotate(patch, turn) for turn in _TURNS)))
    stretches = [cv2.resize(side, (_STRETCHES, 2 * _EDGE), interpolation=cv2.INTER_AREA) for side in sides]
    profiles = np.array(stretches).swapaxes(1, 2).reshape(-1, 2 * _EDGE, 3)
    # Detail finer than this differs between any two resamplings of one edge.
    return np.asarray(cv2.GaussianBlur(profiles, (5, 1), 0.7), np.float32)


@lru_cache(128)
def _looks(face: Face) -> Floats:
    """The printed profiles, blurred or sharpened as cameras do."""
    patch = face.pixels.astype(np.float32)
    crisp, soft, softer, softest = (_profiles(smooth(patch, sigma)) for sigma in (0.4, 0.9, 1.5, 2.3))
    return np.stack([crisp, soft, softer, softest, 2 * crisp - soft, 1.6 * soft - 0.6 * softest], axis=1)


def _printed_profiles(face: Face) -> Floats:
    """Every way that each stretch may look when empty: each of its looks, at each shift."""
    looks = _looks(face)
    places = np.arange(_EDGE - _OUTSIDE, _EDGE + _INSIDE) + _SHIFTS[:, None]
    low, part = np.floor(places).astype(int), (places % 1)[..., None].astype(np.float32)
    shifted = looks.take(low, axis=2) * (1 - part) + looks.take(low + 1, axis=2) * part
    return np.asarray(shifted.reshape(len(looks), -1, _OUTSIDE + _INSIDE, 3), np.float32)


def _fit(seen: Floats, known: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """For each stretch, what its best look leaves unexplained in any light, and which look that is."""
    seen = seen - seen.mean(axis=1, keepdims=True)
    # Sums stand in for the residuals themselves, which are worked out only for the best.
    total = np.einsum("sldc->slc", known)
    power = np.einsum("sldc,sldc->slc", known, known) - total**2 / seen.shape[1]
    shared = np.einsum("sldc,sdc->slc", known, seen)
    gain = (shared / (power + 1)).clip(0.1, 2)
    best = (gain * (gain * power - 2 * shared)).sum(axis=2).argmin(axis=1)
    chosen = np.arange(len(best)), best
    look = known[chosen] - known[chosen].mean(axis=1, keepdims=True)
    left, slope = seen - gain[chosen][:, None] * look, np.gradient(look, axis=1)
    # The shifts tried are a quarter of a pixel apart, and on a sharp edge the rest would pass for a line.
    rest = (left * slope).sum(axis=1, keepdims=True) / ((slope**2).sum(axis=1, keepdims=True) + 1)
    return left - rest.clip(-0.2, 0.2) * slope, best


def _has_edge(known: Floats) -> NDArray[np.bool_]:
    """Where the print has no clear step, a shift means nothing."""
    return np.asarray(np.ptp(known[:, len(_SHIFTS) // 2], axis=1).max(axis=1) > 25)


def _clear_of(neighbours: Sequence[Floats], match: Match) -> NDArray[np.bool_]:
    hidden = np.zeros((PATCH, PATCH), np.uint8)
    to_aligned = homography_between(match.patch_quad, centred(SIDE, PATCH))
    for quad in neighbours:
        cv2.fillConvexPoly(hidden, project_quad(to_aligned, quad).round().astype(np.int32), 1)
    strips = _profiles(cv2.merge([hidden] * 3).astype(np.float32))[:, _EDGE - _NEIGHBOUR_REACH : _EDGE]
    return np.asarray(strips.max(axis=(1, 2)) < 0.2)
