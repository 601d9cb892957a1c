"""The pages of a PDF as pictures."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import numpy as np

from vision.errors import PhotoError
from vision.sightings import Pixels

_PDFIUM = threading.Lock()  # the library is not thread-safe, even when it only frees memory


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def count_pages(data: bytes, name: str) -> int:
    with _document(data, name) as document:
        return len(document)


def render_page(data: bytes, name: str, index: int, *, longest: int) -> Pixels:
    with (
        _document(data, name) as document,
        closing(document[index]) as page,
        closing(page.render(scale=longest / max(page.get_size()))) as bitmap,
    ):
        return np.array(bitmap.to_numpy()[..., :3], np.uint8)


@contextmanager
def _document(data: bytes, name: str) -> Iterator[Any]:
    import pypdfium2  # slow to load, and only a PDF needs it

    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as document:
            yield document
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError) as error:
        message = f"{name} is a damaged or locked PDF; save it again without a password."
        raise PhotoError("damaged_picture", message) from error
