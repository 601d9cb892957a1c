"""The pictures in a file: one for a photo or scan, and one a page for a PDF."""

import io
from pathlib import Path

from PIL import ExifTags, Image

from vision import pdf
from vision.errors import PhotoError
from vision.photos import Photo, decode, name_of, read_file
from vision.sightings import Pixels

MOST_PAGES = 100
_PAGE_LONGEST = 2800  # pixels: about 240 dpi on A4


class Pages:
    def __init__(self, source: Path | bytes) -> None:
        self._name, self._data = name_of(source), read_file(source)
        self.is_pdf = pdf.is_pdf(self._data)
        self.count = pdf.count_pages(self._data, self._name) if self.is_pdf else 1
        if not 1 <= self.count <= MOST_PAGES:
            message = f"{self._name} has {self.count} pages; save up to {MOST_PAGES} as a PDF of their own."
            raise PhotoError("too_large", message)

    def pixels(self, index: int = 0) -> Pixels:
        return self.photo(index).pixels

    def photo(self, index: int = 0, *, at_least: int | None = None) -> Photo:
        """A huge picture is never decoded whole if a long side of `at_least` will do."""
        if not 0 <= index < self.count:
            raise PhotoError(
                "no_page", f"{self._name} has no page {index + 1}; choose from 1 to {self.count}."
            )
        if self.is_pdf:
            return Photo.of(pdf.render_page(self._data, self._name, index, longest=_PAGE_LONGEST))
        return decode(self._data, self._name, at_least=at_least)

    def orientation(self) -> int:
        """The EXIF code for how the stored pixels are turned; 1 is upright."""
        try:
            with Image.open(io.BytesIO(self._data)) as image:
                return int(image.getexif().get(ExifTags.Base.Orientation, 1))
        except (OSError, ValueError, SyntaxError, TypeError):
            return 1

    def plain_jpeg(self) -> bytes | None:
        """The file itself, if it is a colour JPEG that holds only pixels and so need not be saved again."""
        if not (self._data.startswith(b"\xff\xd8") and self._data.find(b"\xff\xd9") == len(self._data) - 2):
            return None
        with Image.open(io.BytesIO(self._data)) as image:
            segments = [(name, len(content)) for name, content in getattr(image, "applist", ())]
            return self._data if image.mode == "RGB" and segments == [("APP0", 14)] else None
