"""Matching the known picture to the photo's light, so that what still differs is on the board."""

from dataclasses import dataclass, field
from functools import cache, cached_property

import cv2
import numpy as np

from vision.appearance.border import Border, border_of_copy
from vision.appearance.lighting import MIN_VEIL, fit_lighting, terms_of
from vision.appearance.stripes import find_stripes
from vision.imaging.geometry import Array, grey, resize, size_of, smooth
from vision.imaging.texture import LocalCorrelation, correlate_locally
from vision.registration.rectify import View

# White.
PAPER_SHADE = 0.85  # white is measured this much darker, as white itself may have clipped
HEADROOM = 0.9  # white paper comes out at this level, as a token may be brighter

# Blur, as a Gaussian's width in sheet pixels.
MIN_BLUR, MAX_BLUR = 0.4, 4.0  # less changes no pixel, and more leaves no fine detail to measure by
BLUR_AREA = 4.4  # turns lost detail into a width; calibrated on Gaussian blurs

COLOUR_STEP = 8  # levels between the colours of a table with five bits a channel


@dataclass(frozen=True, eq=False)
class Comparison:
    """Two sheets in the same even, white light, and maps at a quarter of their size."""

    seen: Array = field(repr=False)
    """The photo, corrected for white balance, shadow and glare but never through the colour map."""
    expected: Array = field(repr=False)
    """What `seen` would be if the board were empty."""
    similarity: LocalCorrelation = field(repr=False)
    range_left: Array = field(repr=False)
    """The share of the camera's range that lies above the glare."""
    blur: float
    """How much softer the photo is than the picture, as a Gaussian's width in sheet pixels."""
    border: Border | None

    @cached_property
    def pyramid(self) -> list[tuple[Array, ...]]:
        """`seen` and `expected` at their own size, and at a half, a quarter and an eighth of it."""
        levels: list[tuple[Array, ...]] = [(self.seen, self.expected)]
        for _ in range(3):
            levels.append(tuple(resize(s, (s.shape[1] // 2, len(s) // 2)) for s in levels[-1]))
        return levels


def match_light(view: View) -> Comparison:
    reference, size, small = view.fit.reference, size_of(view.pixels), size_of(view.visible)
    usable = view.visible.astype(np.float32)
    if border := reference.border:
        usable *= resize(border.mask(size), small) == 0
    pixels, photo, picture = view.pixels, view.quarter, reference.quarter
    if (stripes := find_stripes(photo, picture, usable, view.warp.gutter)) is not None:
        pixels = _without(stripes, pixels)
        photo = resize(pixels, small)
    if not border and (border := border_of_copy(pixels, reference.pixels)):
        usable *= resize(border.mask(size), small) == 0
    similarity = correlate_locally(grey(photo), grey(picture))
    trust = usable * (
        1 - 0.98 * similarity.texture_weight * np.clip(1.75 - 2.5 * similarity.correlation, 0, 1)
    )
    light = fit_lighting(photo[::2, ::2], picture[::2, ::2], trust[::2, ::2])

    paper = (PAPER_SHADE / 255 * reference.paper[:, None]).astype(np.float32)
    white = np.maximum(light.colour_map @ terms_of(paper) / paper.max(), 0.03) / HEADROOM
    seen, brightest = _even_out(pixels, light.gain * white.ravel(), light.veil)

    blur = _blur_between(view, trust)
    expected = _recolour(reference.pixels, light.colour_map / white)
    expected = cv2.min(expected, brightest)  # where the camera clipped, so must we
    if border:
        expected = (border.repaint if reference.border else border.paint)(expected, border.colour_in(seen))
    if blur > MIN_BLUR:
        expected = smooth(expected, blur)
    if not view.visible.all():
        cv2.copyTo(expected, resize((~view.visible).astype(np.uint8) * 255, size), seen)
    return Comparison(seen, expected, similarity, 1 - resize(light.veil, small), blur, border)


def _without(stripes: Array, pixels: Array) -> Array:
    """The photo as if it all lay in the sun."""
    shares = resize(np.maximum(cv2.convertScaleAbs(stripes, alpha=200), 1), size_of(pixels))
    return cv2.divide(pixels, shares, scale=200)


def _even_out(pixels: Array, white: Array, veil: Array) -> tuple[Array, Array]:
    """(pixels - veil) / white, and the same for a pure white photo. All in bytes, for speed."""
    size, lift = size_of(pixels), -255 * MIN_VEIL
    unit = 255 / float(white.max())
    whites = resize(np.maximum(cv2.convertScaleAbs(white, alpha=unit), 1), size)
    veils = cv2.cvtColor(resize(cv2.convertScaleAbs(veil, alpha=255, beta=lift), size), cv2.COLOR_GRAY2BGR)
    room = 1 / (1 - MIN_VEIL)  # taking away a negative veil would pass 255
    above = cv2.addWeighted(pixels, room, veils, -room, room * lift)
    most = cv2.convertScaleAbs((1 - veil[..., None]) / white, alpha=255)
    return cv2.divide(above, whites, scale=unit / room), resize(most, size)


def _recolour(sheet: Array, colour_map: Array) -> Array:
    """By a table of coarse colours, with the levels between them added back."""
    mapped = np.clip(255 * colour_map @ _table_terms() - (COLOUR_STEP / 2 - 1), 0, 255).astype(np.uint8)
    table = cv2.merge([*mapped, mapped[0]]).view(np.uint32).ravel()  # one number a colour is quick to look up
    coarse = table.take(cv2.cvtColor(sheet, cv2.COLOR_BGR2BGR555).view(np.uint16), mode="clip")
    return cv2.add(cv2.cvtColor(coarse.view(np.uint8), cv2.COLOR_BGRA2BGR), sheet & (COLOUR_STEP - 1))


@cache
def _table_terms() -> Array:
    steps = np.indices((256 // COLOUR_STEP,) * 3, np.float32)[::-1].reshape(3, -1)
    return terms_of((COLOUR_STEP * steps + (COLOUR_STEP - 1) / 2) / 255)


def _blur_between(view: View, trust: Array) -> float:
    """Blur weakens fine detail more than coarse, and the ratio of the two losses gives its width."""
    known = view.fit.reference.half_grey
    bands = zip(_bands(resize(grey(view.pixels), size_of(known))), _bands(known), strict=True)
    fine, coarse = (_gain_between(*pair, resize(trust, size_of(pair[0]))) for pair in bands)
    kept = np.clip(fine / max(coarse, 1e-3), 1e-3, 1)
    return min(float(np.sqrt(BLUR_AREA * (kept**-0.6 - 1))), MAX_BLUR)


def _bands(half_grey: Array) -> tuple[Array, Array]:
    values = half_grey.astype(np.float32)
    soft = smooth(values, 1)
    quarter = soft[::2, ::2].copy()
    return values - soft, smooth(quarter, 0.75) - smooth(quarter, 1.5)


def _gain_between(seen: Array, known: Array, weights: Array) -> float:
    weighted = known * weights
    return float(np.vdot(seen, weighted)) / (float(np.vdot(known, weighted)) + 1e-3)
