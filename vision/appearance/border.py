"""The plain band round a picture, whose colour says whose copy it is."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.imaging.geometry import Array, Size, size_of

DEEPEST = 0.09  # of the long side; deeper than this is the picture's own background
THINNEST = 0.01  # of the long side; thinner than this is a drawn line
EVEN_SHARE = 0.8  # of a ring must be one colour: a photographed border has the odd glint
SAME_COLOUR = 32  # levels in any channel, once brightness is allowed for
SHADING = (0.75, 1.3)  # times the usual brightness: how unevenly a lamp lights one border


@dataclass(frozen=True)
class Border:
    """The band between two depths from the picture's edge, in pixels."""

    outer: int
    inner: int

    def mask(self, size: Size) -> Array:
        width, height = size
        band = np.zeros((height, width), np.uint8)
        band[self.outer : height - self.outer, self.outer : width - self.outer] = 255
        band[self.inner : height - self.inner, self.inner : width - self.inner] = 0
        return band

    def colour_in(self, pixels: Array) -> Array:
        return np.asarray(np.median(ring(pixels, (self.outer + self.inner) // 2), axis=0))

    def paint(self, pixels: Array, colour: Array) -> Array:
        """The picture with the band filled in."""
        return cv2.copyTo(np.full_like(pixels, colour), self.mask(size_of(pixels)), pixels.copy())

    def repaint(self, pixels: Array, colour: Array) -> Array:
        """The picture with the band in another colour. What is printed on the band stays."""
        old = self.colour_in(pixels)
        if np.abs(colour - old).max() < SAME_COLOUR / 2:
            return pixels
        band = cv2.dilate(self.mask(size_of(pixels)), np.ones((3, 3), np.uint8))
        plain = cv2.inRange(pixels, old - 2 * SAME_COLOUR, old + 2 * SAME_COLOUR)
        shifted = cv2.transform(pixels, np.c_[np.eye(3), colour - old])  # ten times quicker than `cv2.add`
        return cv2.copyTo(shifted, cv2.bitwise_and(band, plain), pixels.copy())


def find_border(pixels: Array) -> Border | None:
    """The most colourful even band near the edge. A paper margin or a sliver of table may lie outside it."""
    longest = max(pixels.shape[:2])
    deepest = min(round(DEEPEST * longest), min(pixels.shape[:2]) // 3)
    bands: list[tuple[Border, Array]] = []
    for depth in range(deepest):
        colour = even_colour(ring(pixels, depth))
        if colour is None:
            continue
        if bands and bands[-1][0].inner == depth and np.abs(colour - bands[-1][1]).max() < SAME_COLOUR:
            bands[-1] = Border(bands[-1][0].outer, depth + 1), colour
        else:
            bands.append((Border(depth, depth + 1), colour))
    bands = [(b, c) for b, c in bands if b.inner - b.outer >= THINNEST * longest and b.inner < deepest]
    vivid = [band for band, colour in bands if np.ptp(colour) > 2 * SAME_COLOUR]
    return next(iter(vivid or [band for band, _ in bands]), None)


def border_of_copy(copy: Array, picture: Array) -> Border | None:
    """A border that this copy has where the known picture has none, or one too uneven to be recognised."""
    depth = round(1.5 * THINNEST * max(picture.shape))
    colour = even_colour(ring(copy, depth))
    if colour is None or np.ptp(colour) < SAME_COLOUR or even_colour(ring(picture, depth)) is not None:
        return None
    return find_border(copy)


def ring(pixels: Array, depth: int) -> Array:
    """N × 3 samples from all round the picture, at one depth from its edge."""
    inside = pixels[depth : len(pixels) - depth, depth : pixels.shape[1] - depth]
    return np.concatenate([inside[0, ::4], inside[-1, ::4], inside[::4, 0], inside[::4, -1]])


def even_colour(samples: Array) -> Array | None:
    """The colour that nearly all the samples share, give or take some shading."""
    colour = np.median(samples, axis=0)
    shading = np.clip((samples @ colour + 1) / (colour @ colour + 1), *SHADING)
    alike = np.abs(samples - shading[:, None] * colour).max(axis=1) < SAME_COLOUR
    return np.asarray(colour) if alike.mean() >= EVEN_SHARE else None
