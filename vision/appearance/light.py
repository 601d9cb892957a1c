"""Matching the known picture to the photo's light, so that what still differs is on the board.

The model is photo = gain × colour map(picture) + veil. The map is one for the whole board and stands for the
printer and the camera. The gain (lamps, shadows) and the veil (glare) vary smoothly across it.
"""

from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.appearance.border import Border, border_of_copy
from vision.appearance.stripes import find_stripes
from vision.imaging.geometry import Array, grey, resize, size_of, smooth
from vision.imaging.texture import LocalCorrelation, correlate_locally
from vision.registration.rectify import View

# The local light. Widths are in cells of 16 sheet pixels, and levels run from 0 to 1.
LIGHT_SIGMAS = (5.0, 3.0, 1.8, 1.4)  # one for each round of the fit: broad first, so that tokens stand out
TINT_SIGMA = 5.0  # the light's colour changes more slowly than its strength
BROAD_WEIGHT = 0.03  # beside the local fit's 1: it takes over only where nothing nearby can be trusted
OUTLIER_SCALE = 5  # times the median squared error, at which a cell keeps a quarter of its weight
VEIL_RIDGE = 0.004  # on plain print, glare and a brighter lamp look alike; this prefers the lamp
MIN_VEIL, MAX_VEIL = -0.08, 0.9  # negative where the known picture has glare of its own
GAIN_RANGE = (0.15, 4)  # times the board's mean light: from deep shadow to sun
TINT_RANGE = (0.8, 1.25)  # times, in one channel: a lamp beside a window. More is something on the board

# White.
PAPER_SHADE = 0.85  # white is measured this much darker, as white itself may have clipped
HEADROOM = 0.9  # white paper comes out at this level, as a token may be brighter

# Blur, as a Gaussian's width in sheet pixels.
MIN_BLUR, MAX_BLUR = 0.4, 4.0  # less changes no pixel, and more leaves no fine detail to measure by
BLUR_AREA = 4.4  # turns lost detail into a width; calibrated on Gaussian blurs

_IDENTITY = np.eye(10, 3, dtype=np.float32)
_RIDGE = np.diag([2e-4] * 3 + [6e-4] * 6 + [1e-5]).astype(np.float32)
_SUM = np.ones((1, 3), np.float32)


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


def match_light(view: View) -> Comparison:
    reference, size, small = view.fit.reference, size_of(view.pixels), size_of(view.visible)
    usable = view.visible.astype(np.float32)
    if border := reference.border:
        usable *= resize(border.mask(size), small) == 0
    pixels, photo, picture = view.pixels, resize(view.pixels, small), resize(reference.pixels, small)
    if (stripes := find_stripes(photo, picture, usable, view.warp.gutter)) is not None:
        pixels = _without(stripes, pixels)
        photo = resize(pixels, small)
    if not border and (border := border_of_copy(pixels, reference.pixels)):
        usable *= resize(border.mask(size), small) == 0
    similarity = correlate_locally(grey(photo), grey(picture))
    trust = usable * (
        1 - 0.98 * similarity.texture_weight * np.clip(1.75 - 2.5 * similarity.correlation, 0, 1)
    )
    colour_map, gain, veil = _fit_light(
        _unit(photo[::2, ::2]), _unit(picture[::2, ::2]), trust[::2, ::2].copy()
    )

    paper = _unit(PAPER_SHADE * reference.paper).reshape(1, 1, 3)
    white = np.maximum(_recolour(paper, colour_map) / paper.max(), 0.03) / HEADROOM
    seen, brightest = _even_out(pixels, gain * white, veil)

    blur = _blur_between(view, trust)
    expected = _recolour_sheet(reference.pixels, colour_map / white[0])
    expected = cv2.min(expected, brightest)  # where the camera clipped, so must we
    if border:
        expected = (border.repaint if reference.border else border.paint)(expected, border.colour_in(seen))
    if blur > MIN_BLUR:
        expected = smooth(expected, blur)
    if not view.visible.all():
        cv2.copyTo(expected, resize((~view.visible).astype(np.uint8) * 255, size), seen)
    return Comparison(seen, expected, similarity, 1 - resize(veil, small), blur, border)


def _without(stripes: Array, pixels: Array) -> Array:
    """The photo as if it all lay in the sun."""
    shares = resize(np.maximum(cv2.convertScaleAbs(stripes, alpha=200), 1), size_of(pixels))
    return cv2.divide(pixels, shares, scale=200)


def _even_out(pixels: Array, white: Array, veil: Array) -> tuple[Array, Array]:
    """(pixels - veil) / white, and the same for a pure white photo. All in bytes, for speed."""
    size, lift = size_of(pixels), -255 * MIN_VEIL
    unit = 255 / float(white.max())
    whites = resize(np.maximum(cv2.convertScaleAbs(white, alpha=unit), 1), size)
    veils = resize(cv2.merge([cv2.convertScaleAbs(veil, alpha=255, beta=lift)] * 3), size)
    room = 1 / (1 - MIN_VEIL)  # taking away a negative veil would pass 255
    above = cv2.addWeighted(pixels, room, veils, -room, room * lift)
    most = cv2.addWeighted(veils, -room, veils, 0, room * (255 + lift))
    return cv2.divide(above, whites, scale=unit / room), cv2.divide(most, whites, scale=unit / room)


def _fit_light(photo: Array, picture: Array, trust: Array) -> tuple[Array, Array, Array]:
    """The colour map (10 × 3), and the gain and the veil for each cell, by reweighted least squares."""
    size = size_of(photo)
    terms = _terms(picture.reshape(-1, 3))
    exposure = (np.array(cv2.mean(photo)[:3]) + 0.01) / (np.array(cv2.mean(picture)[:3]) + 0.01)
    prior = _IDENTITY * np.float32(exposure.mean())
    weights = trust + 1e-4
    colour_map = _fit_colour_map(terms, photo, weights, prior)
    for sigma in LIGHT_SIGMAS:
        plain = _recolour(picture, colour_map)
        gain, veil = _fit_local_light(photo, plain, weights, sigma)
        full_gain, full_veil = resize(gain, size), cv2.merge([resize(veil, size)] * 3)
        error = (photo - np.minimum(plain * full_gain + full_veil, 1)) / full_gain
        squared = cv2.transform(error * error, _SUM)
        usual = np.median(squared[trust >= 0.5 * trust.max()]) + 1e-4
        weights = (trust + 1e-4) / (1 + squared / (OUTLIER_SCALE * usual)) ** 2
        unlit = (photo - full_veil) / full_gain
        colour_map = _fit_colour_map(terms, unlit, weights, prior)
    return colour_map, gain, veil


def _fit_colour_map(terms: Array, wanted: Array, weights: Array, prior: Array) -> Array:
    weighted = terms.T * (weights.ravel() / weights.sum())
    normal = weighted @ terms + _RIDGE
    return np.linalg.solve(normal, weighted @ wanted.reshape(-1, 3) + _RIDGE @ prior).astype(np.float32)


def _fit_local_light(photo: Array, plain: Array, weights: Array, sigma: float) -> tuple[Array, Array]:
    cells = photo.shape[1] // 2, photo.shape[0] // 2
    weights = cv2.merge([weights] * 3)
    x, y = plain * weights, photo * weights
    sums = [resize(values, cells) for values in (weights, x, y, x * plain, x * photo)]

    broad = [smooth(values, TINT_SIGMA) for values in sums]
    blended: list[Array] = [
        cv2.transform(smooth(near, sigma) + BROAD_WEIGHT * far, _SUM)
        for near, far in zip(sums, broad, strict=True)
    ]
    x, y, xx, xy = (total / blended[0] for total in blended[1:])
    veil = np.clip((xx * y - x * xy) / (xx - x * x + VEIL_RIDGE * xx + 1e-6), MIN_VEIL, MAX_VEIL)
    gain = np.clip((xy - veil * x) / (xx + 1e-6), *GAIN_RANGE)

    lit = gain[..., None] * sums[1] + veil[..., None] * sums[0]
    tint = (smooth(sums[2], TINT_SIGMA) + 0.01) / (smooth(lit, TINT_SIGMA) + 0.01)
    tint = np.clip(tint / (tint.mean(axis=2, keepdims=True) + 1e-6), *TINT_RANGE)
    return gain[..., None] * tint, veil


def _terms(colours: Array) -> Array:
    return np.hstack([colours, colours**2, colours * colours[:, [1, 2, 0]], np.ones_like(colours[:, :1])])


def _recolour(picture: Array, colour_map: Array) -> Array:
    """`_terms(picture) @ colour_map`, without building the terms."""
    linear = cv2.transform(picture, colour_map[[0, 1, 2, 9]].T)
    squares = cv2.transform(picture * picture, colour_map[3:6].T)
    products = picture * cv2.transform(picture, np.eye(3, dtype=np.float32)[[1, 2, 0]])
    return np.asarray(linear + squares + cv2.transform(products, colour_map[6:9].T))


def _recolour_sheet(sheet: Array, colour_map: Array) -> Array:
    """In strips that fit the processor's cache."""
    strips = (_recolour(_unit(strip), colour_map) for strip in np.array_split(sheet, 16))
    return np.concatenate([cv2.addWeighted(strip, 255, strip, 0, 0, dtype=cv2.CV_8U) for strip in strips])


def _blur_between(view: View, trust: Array) -> float:
    """Blur weakens fine detail more than coarse, and the ratio of the two losses gives its width."""
    seen, known = (_bands(grey(pixels)) for pixels in (view.pixels, view.fit.reference.pixels))
    weights = resize(trust, size_of(seen[0]))
    fine, coarse = (
        float(np.vdot(s * weights, k)) / (float(np.vdot(k * weights, k)) + 1e-3)
        for s, k in zip(seen, known, strict=True)
    )
    kept = np.clip(fine / max(coarse, 1e-3), 1e-3, 1)
    return min(float(np.sqrt(BLUR_AREA * (kept**-0.6 - 1))), MAX_BLUR)


def _bands(sheet: Array) -> tuple[Array, Array]:
    half = resize(sheet, (sheet.shape[1] // 2, sheet.shape[0] // 2)).astype(np.float32)
    soft = smooth(half, 1)
    return half - soft, smooth(soft, 1.5) - smooth(soft, 3)


def _unit(pixels: Array) -> Array:
    return np.multiply(pixels, np.float32(1 / 255), dtype=np.float32)
