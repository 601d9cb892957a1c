"""The one picture loader. It goes by content, and gives upright sRGB pixels with no metadata."""

import io
import math
import re
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from vision import pdf
from vision.errors import PhotoError
from vision.sightings import Pixels

MAX_BYTES = 64 * 2**20
MAX_JPEG_MEGAPIXELS = 210  # the largest phone sensors; a JPEG can be decoded at an eighth of its size
MAX_MEGAPIXELS = 64  # other formats must be decoded whole
WORKING_LONGEST = 1600  # a photo is halved while it stays this long: enough for a table of four boards
MAX_SCANNED_PAGES = 4  # of a PDF that stands for a photo: they are laid side by side, like boards on a table

_PAGE_GAP = 80  # pixels between those pages
_STRIP = 32  # rows
_END_MARK = b"\xff\xd9"
_PROGRESSIVE_FRAME = b"\xff\xc2"
_SCAN_HEADER = re.compile(rb"\xff\xda\0([\x08\x0a\x0c\x0e])")  # its length, for one to four channels
_NOISE = bytes(range(1, 255))
_JUNKS = [  # two, since a decoder waits at a restart mark that is just ahead of the one that it expects
    _NOISE + b"".join(bytes([0xFF, 0xD0 + (first + n) % 8]) + _NOISE for n in range(8)) for first in (0, 4)
]
"""What a JPEG decoder would take for more of the picture, wherever it had got to."""
_CHECKED_LONGEST = 2048  # pixels: at a quarter of its size, a 32 MP JPEG still shows any piece that it lacks

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below a 200 MP phone photo; `_open` replaces it


@dataclass(frozen=True)
class Photo:
    """An upright photo, perhaps reduced."""

    pixels: Pixels = field(repr=False)
    size: tuple[int, int]
    """Width and height at full size, which is what `photo_xy` refers to."""

    @classmethod
    def of(cls, pixels: Pixels) -> Self:
        """Wrap pixels that are already in memory, such as a video frame."""
        return cls(pixels, (pixels.shape[1], pixels.shape[0]))

    @property
    def scale(self) -> float:
        """Pixels of the full-size photo for each one of `pixels`."""
        return max(self.size) / int(max(self.pixels.shape[:2]))


def load_photo(source: Path | bytes) -> Photo:
    """Decode a photo, or a scanner's PDF, at the size that reading it needs."""
    name, data = name_of(source), read_file(source)
    return _scanned(data, name) if pdf.is_pdf(data) else decode(data, name, at_least=WORKING_LONGEST)


def load_picture(source: Path | bytes, *, longest: int | None = None) -> Pixels:
    """Decode a picture, shrunk if need be so that no side exceeds `longest`."""
    pixels = decode(read_file(source), name_of(source), at_least=longest).pixels
    return pixels if longest is None else shrink(pixels, longest)


def shrink(pixels: Pixels, longest: int) -> Pixels:
    """The picture with no side over `longest`. A smaller one is returned as it is."""
    height, width = pixels.shape[:2]
    scale = longest / max(height, width)
    if scale >= 1:
        return pixels
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def encode_jpeg(pixels: Pixels, *, quality: int = 90) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def decode(data: bytes, name: str, *, at_least: int | None) -> Photo:
    """Reduced by a whole factor, as far as its long side stays `at_least`."""
    try:
        try:
            return _develop(_open(data, name), at_least)
        except OSError:
            if not _lacks_only_its_end_mark(data, name):
                raise
        return _develop(_open(data + _END_MARK, name), at_least)
    except MemoryError:
        raise PhotoError(
            "too_large", f"{name} needs more memory than is free; save a smaller copy."
        ) from None
    except UnidentifiedImageError:
        message = f"{name} is not a picture; use a JPEG, HEIC, PNG, WebP, AVIF or TIFF file."
        raise PhotoError("not_a_picture", message) from None
    except _DAMAGE as error:
        message = f"{name} is damaged or incomplete; copy it again or take another photo."
        raise PhotoError("damaged_picture", message) from error


def _lacks_only_its_end_mark(data: bytes, name: str) -> bool:
    """Given the mark, a decoder pads half a JPEG with grey. Only a whole one ignores what follows it."""
    data = data.removesuffix(b"\xff")  # it would make a mark of the junk's first byte
    if not data.startswith(b"\xff\xd8") or _lacks_a_scan(data, name):
        return False
    marked, *with_junk = (
        _develop(_open(data + junk + _END_MARK, name), _CHECKED_LONGEST).pixels for junk in (b"", *_JUNKS)
    )
    return all(np.array_equal(marked, each) for each in with_junk)


def _lacks_a_scan(data: bytes, name: str) -> bool:
    """A progressive JPEG is whole once each channel's 64 coefficients have had their last bit."""
    image, finished = _open(data, name), 0
    if not image.info.get("progressive"):
        return False
    for header in _SCAN_HEADER.finditer(data, data.rfind(_PROGRESSIVE_FRAME)):
        channels, *_, first, last, bits = data[header.end() : header.end() + header[1][0] - 2]
        finished += channels * (last - first + 1) * (bits % 16 == 0)
    return finished < 64 * len(image.getbands())


def _scanned(data: bytes, name: str) -> Photo:
    count = pdf.count_pages(data, name)
    if not 1 <= count <= MAX_SCANNED_PAGES:
        raise PhotoError("many_pages", f"{name} has {count} pages; scan up to {MAX_SCANNED_PAGES} at a time.")
    pages = [pdf.render_page(data, name, index, longest=WORKING_LONGEST) for index in range(count)]
    if count == 1:
        return Photo.of(pages[0])
    height, width = np.max([page.shape[:2] for page in pages], axis=0) + _PAGE_GAP
    table = np.full((math.ceil(count / 2) * height + _PAGE_GAP, 2 * width + _PAGE_GAP, 3), 128, np.uint8)
    for index, page in enumerate(pages):
        top, left = np.multiply(divmod(index, 2), (height, width)) + _PAGE_GAP
        table[top : top + page.shape[0], left : left + page.shape[1]] = page
    return Photo.of(table)


def name_of(source: Path | bytes) -> str:
    return f"'{source.name}'" if isinstance(source, Path) else "The file"


def read_file(source: Path | bytes) -> bytes:
    name = name_of(source)
    try:
        size = source.stat().st_size if isinstance(source, Path) else len(source)
        if size > MAX_BYTES:
            raise PhotoError("too_large", f"{name} is over {MAX_BYTES >> 20} MB; save a smaller copy.")
        if isinstance(source, bytes):
            return source
        if source.is_dir():
            raise PhotoError("not_a_picture", f"{name} is a folder; name the pictures inside it.")
        with source.open("rb") as file:
            return file.read(MAX_BYTES)
    except FileNotFoundError:
        raise PhotoError("no_file", f"There is no file '{source!s}'; check its name and folder.") from None
    except OSError as error:
        message = f"{name} cannot be opened ({error.strerror}); check that you may read it."
        raise PhotoError("unreadable_file", message) from error


def _open(data: bytes, name: str) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        import pi_heif  # slow to load, and only HEIC needs it

        pi_heif.register_heif_opener()
        image = Image.open(io.BytesIO(data), formats=("HEIF",))
    limit = MAX_JPEG_MEGAPIXELS if image.format in ("JPEG", "MPO") else MAX_MEGAPIXELS
    if image.width * image.height > limit * 1e6:
        raise PhotoError("too_large", f"{name} has over {limit} megapixels; save a smaller copy.")
    return image


def _develop(image: Image.Image, at_least: int | None) -> Photo:
    if image.format == "TIFF":
        image.load()  # Pillow turns a TIFF upright as it loads, which changes its size and orientation
    width, height = image.size
    if at_least:
        share = at_least / max(width, height)
        image.draft(None, (math.ceil(width * share), math.ceil(height * share)))
    image.load()
    orientation, profile = _orientation(image), image.info.get("icc_profile")
    image = _opaque_eight_bit(image)
    if at_least and (factor := max(image.size) // at_least) > 1:
        image = image.reduce(factor)
    image = _to_srgb(image, profile)
    if orientation in _UPRIGHT:
        image = image.transpose(_UPRIGHT[orientation])
    pixels = _blue_green_red(image)
    return Photo(pixels, (height, width) if orientation in (5, 6, 7, 8) else (width, height))


def _blue_green_red(image: Image.Image) -> Pixels:
    """In strips, which stay in the processor's cache and spare two whole copies."""
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, _STRIP):
        rows = pixels[top : top + _STRIP]
        strip = image.crop((0, top, image.width, top + len(rows))).tobytes("raw", "RGBX")
        cv2.cvtColor(np.frombuffer(strip, np.uint8).reshape(len(rows), -1, 4), cv2.COLOR_RGBA2BGR, rows)
    return pixels


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (*_DAMAGE, TypeError):
        return 1  # broken metadata is no reason to refuse good pixels


def _opaque_eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # `convert` would clip deep grey to white
        values = np.nan_to_num(np.asarray(image, np.float32))
        white = next((top for top in (1, 255) if image.mode == "F" and values.max() <= top), 65535)
        return Image.fromarray(np.clip(values * (255 / white) + 0.5, 0, 255).astype(np.uint8))
    if image.has_transparency_data:
        paper, clear = Image.new("RGB", image.size, "white"), _as("RGBA", image)
        paper.paste(clear, mask=clear)
        return paper
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if not (source.profile.profile_description or "").startswith("sRGB"):
                target = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, source, target, outputMode="RGB") or image
        except (OSError, ImageCms.PyCMSError):
            pass  # a broken or mismatched profile: the plain numbers are the best guess
    return _as("RGB", image)


def _as(mode: str, image: Image.Image) -> Image.Image:
    """Unlike `convert`, it makes no needless copy."""
    return image if image.mode == mode else image.convert(mode)
