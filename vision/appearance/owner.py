"""Whose copy a board is, from the colour of its border."""

import cv2
import numpy as np

from vision.appearance.border import even_colour, ring
from vision.appearance.light import Comparison
from vision.imaging.geometry import Array, box, project, size_of
from vision.photos import Photo
from vision.registration.rectify import View
from vision.tokens.colours import Hsv, Palette

JUST_OUTSIDE = 7  # sheet pixels: past the blur of the edge, and within the thinnest border
WELL_OUTSIDE = 80  # sheet pixels: beyond any border, on the table
UNLIKE_THE_TABLE = 0.08  # in chromaticity, which a shadow along the edge does not change


def name_border(photo: Photo, view: View, comparison: Comparison, palette: Palette) -> str | None:
    if border := comparison.border:
        colour = border.colour_in(comparison.seen)
    elif (outside := _border_outside(photo, view)) is not None:
        inside, balanced = (
            ring(sheet, JUST_OUTSIDE).mean(axis=0) + 1 for sheet in (view.pixels, comparison.seen)
        )
        colour = np.minimum(outside * balanced / inside, 255)
    else:
        return None
    naming = palette.name(Hsv.of(colour))
    return naming.colour if naming.sure else None


def _border_outside(photo: Photo, view: View) -> Array | None:
    """An even band between the picture and the table, in case it was enrolled without its border."""
    near, far = (_surroundings(photo, view, distance) for distance in (JUST_OUTSIDE, WELL_OUTSIDE))
    colour = even_colour(near)
    if colour is None:
        return None
    table = np.median(far, axis=0) + 1
    return (
        colour if np.abs(colour / (colour.sum() + 1) - table / table.sum()).max() > UNLIKE_THE_TABLE else None
    )


def _surroundings(photo: Photo, view: View, distance: int) -> Array:
    width, height = size_of(view.pixels)
    corners = box(-distance, -distance, width + distance, height + distance).astype(float)
    path = np.linspace(corners, np.roll(corners, -1, axis=0), 40).reshape(-1, 2)
    x, y = project(view.fit.to_photo, view.warp(path)).astype(np.float32).T[:, None].copy()
    return np.asarray(cv2.remap(photo.pixels, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)[0])
