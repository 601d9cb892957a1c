"""What the reader derives from each known picture, and its cache on disk.

A sheet is a known picture at the one size that all boards are compared at; `sheet_xy` is in its pixels.
"""

import contextlib
import hashlib
import io
import zipfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from vision.appearance.border import Border, find_border
from vision.files import write_whole
from vision.imaging.geometry import Array, Size, grey, resize, scaled_size, size_of
from vision.imaging.texture import even_contrast
from vision.photos import load_photo, read_file
from vision.registration.corners import find_corners
from vision.registration.features import Features
from vision.sightings import KnownPicture, Pixels

SHEET = 800  # long side; the smallest token is then 20 pixels across
FEATURE_SIZE = 448  # long side: about as large as a board appears in the copy of a photo that is searched
MAX_FEATURES = 1200  # enough for a board that is half hidden; more only slow the index
MAX_ANCHORS = 300  # several for each basis function of the warp
CORNER_SIZE, CORNER_LEVELS = 520, 7  # long sides from 520 down to 174: one board in a glance, or one of four
MAX_CORNERS = 2500  # over all those sizes
RECIPE = b"4"  # change it when anything above does, and every cache is rebuilt


@dataclass(frozen=True, eq=False)
class Reference:
    picture: KnownPicture
    size: Size
    """Of the picture's file, which is what `board_xy` refers to."""
    features: Features = field(repr=False)
    corners: Features = field(repr=False)
    """ORB's, where `features` are SIFT's."""
    anchors: Array = field(repr=False)
    """N × 2 `sheet_xy`: corners that can be tracked, spread over the picture."""
    paper: Array
    """The picture's own white, which is tinted if the picture is a photo. Grey if it shows none."""
    border: Border | None
    packed_sheet: Array = field(repr=False)
    """Compressed, since most known pictures are not on the table."""

    @classmethod
    def of(cls, picture: KnownPicture, pixels: Pixels, size: Size) -> Self:
        sheet = resize(pixels, sheet_size(size))
        settings = [cv2.IMWRITE_JPEG_QUALITY, 96]
        settings += [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
        features = Features.of(grey(sheet), FEATURE_SIZE, MAX_FEATURES)
        corners = find_corners(grey(sheet), CORNER_SIZE, MAX_CORNERS, levels=CORNER_LEVELS)
        packed, border = cv2.imencode(".jpg", sheet, settings)[1], find_border(sheet)
        return cls(picture, size, features, corners, _anchors(sheet, border), _paper(sheet), border, packed)

    @property
    def id(self) -> str:
        return self.picture.id

    @property
    def sheet_size(self) -> Size:
        return sheet_size(self.size)

    @cached_property
    def pixels(self) -> Pixels:
        """The sheet."""
        return self.unpack()

    def unpack(self) -> Pixels:
        """The sheet, for a use that need not keep it in memory."""
        return np.asarray(cv2.imdecode(self.packed_sheet, cv2.IMREAD_COLOR), np.uint8)

    @cached_property
    def quarter(self) -> Array:
        width, height = self.sheet_size
        return resize(self.pixels, (width // 4, height // 4))

    @cached_property
    def half_grey(self) -> Array:
        width, height = self.sheet_size
        return resize(grey(self.pixels), (width // 2, height // 2))

    @cached_property
    def pattern(self) -> Array:
        """`half_grey`, ready for optical flow."""
        return even_contrast(self.half_grey)


def sheet_size(size: Size) -> Size:
    """In multiples of eight, so that it halves exactly."""
    width, height = scaled_size(size, SHEET / 8)
    return 8 * max(width, 4), 8 * max(height, 4)


def _anchors(sheet: Array, border: Border | None) -> Array:
    pattern = even_contrast(resize(grey(sheet), (sheet.shape[1] // 2, len(sheet) // 2)))
    inside, margin = np.zeros_like(pattern), 4 + (border.inner // 2 if border else 0)
    inside[margin:-margin, margin:-margin] = 255
    spacing = max(size_of(inside)) / 32
    corners = cv2.goodFeaturesToTrack(pattern, MAX_ANCHORS, 0.03, spacing, mask=inside, blockSize=5)
    return np.empty((0, 2), np.float32) if corners is None else corners.reshape(-1, 2) * 2 + 0.5


def _paper(sheet: Array) -> Array:
    colours = sheet[::4, ::4].reshape(-1, 3)
    paleness = colours.min(axis=1)
    palest = colours[paleness >= np.percentile(paleness, 98)].mean(axis=0) + 1
    return np.asarray(palest if palest.min() > 0.65 * palest.max() else np.full(3, palest.mean()))


def load_reference(picture: KnownPicture, cache: Path) -> Reference:
    """Entries go by the picture's content, so none is ever stale. A damaged one is rebuilt."""
    entry = cache / f"{hashlib.sha256(RECIPE + read_file(picture.file)).hexdigest()[:32]}.npz"
    with contextlib.suppress(OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile):
        return _load(picture, entry)
    photo = load_photo(picture.file)
    reference = Reference.of(picture, photo.pixels, photo.size)
    with contextlib.suppress(OSError):  # a full or read-only disk costs time, nothing more
        _save(reference, entry)
    return reference


def _load(picture: KnownPicture, entry: Path) -> Reference:
    with np.load(io.BytesIO(entry.read_bytes())) as arrays:
        width, height, outer, inner = arrays["measures"].tolist()
        features = Features(arrays["xy"], arrays["pose"], arrays["descriptors"])
        corners = Features(arrays["corner_xy"], arrays["corner_pose"], arrays["corner_bits"])
        border = Border(outer, inner) if inner else None
        anchors, paper, sheet = arrays["anchors"], arrays["paper"], arrays["sheet"]
        return Reference(picture, (width, height), features, corners, anchors, paper, border, sheet)


def _save(reference: Reference, entry: Path) -> None:
    border, features = reference.border or Border(0, 0), reference.features
    archive = io.BytesIO()
    np.savez(
        archive,
        measures=[*reference.size, border.outer, border.inner],
        xy=features.xy,
        pose=features.pose,
        descriptors=features.descriptors,
        corner_xy=reference.corners.xy,
        corner_pose=reference.corners.pose,
        corner_bits=reference.corners.descriptors,
        anchors=reference.anchors,
        paper=reference.paper,
        sheet=reference.packed_sheet,
    )
    write_whole(entry, archive.getvalue())
