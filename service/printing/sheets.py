"""A PDF to draw on in millimetres, from the top left of a frame that is centred on the paper."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Literal
from xml.sax.saxutils import escape

from PIL import Image
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from annotations.kit.canvas import PRINTED_WIDTH_MM
from annotations.kit.raster import render
from service.printing.order import Paper
from vision import load_picture

FRAME_WIDTH, FRAME_HEIGHT = PRINTED_WIDTH_MM, 197
"""The same on A4 and Letter, so that sheets of either go together."""
INK, FAINT = "#23304f", "#9aa1b0"
BODY, HEADING = "Body", "Heading"

_PAGE_SIZES = {Paper.A4: pagesizes.A4, Paper.LETTER: pagesizes.LETTER}
_PIXELS_PER_MM = 10

registerFont(TTFont(BODY, str(files("reportlab") / "fonts" / "Vera.ttf")))
registerFont(TTFont(HEADING, str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")))
rl_config.useA85 = False  # It would make the file a quarter larger, and slowly.


def opened(file: Path) -> Image.Image:
    """Upright, and no finer than a printer needs."""
    return Image.fromarray(load_picture(file, longest=FRAME_WIDTH * _PIXELS_PER_MM)[..., ::-1])


class Sheets:
    """Type sizes are in millimetres too."""

    def __init__(self, paper: Paper, *, credit: str, language: str) -> None:
        self._file = io.BytesIO()
        self._paper = _PAGE_SIZES[paper]
        self._credit = credit
        self.pages = 0
        self.pen = Canvas(self._file, initialFontName=BODY, lang=language, invariant=True)
        self.pen.setTitle("Spotscore")
        self.pen.setAuthor("Spotscore")
        self.pen.setSubject(credit)

    @contextmanager
    def page(self, *, upright: bool = False, credit: str | None = None) -> Iterator[None]:
        """Without a `credit` of its own, a page bears the file's."""
        across, down = self._paper if upright else pagesizes.landscape(self._paper)
        width, height = (FRAME_HEIGHT, FRAME_WIDTH) if upright else (FRAME_WIDTH, FRAME_HEIGHT)
        self.pen.setPageSize((across, down))
        self.pen.transform(mm, 0, 0, -mm, (across - width * mm) / 2, (down + height * mm) / 2)
        yield
        self.text(
            self._credit if credit is None else credit, width, height - 0.8, 2.1, anchor="end", room=width
        )
        self.pen.showPage()
        self.pages += 1

    def pdf(self) -> bytes:
        self.pen.save()
        return self._file.getvalue()

    @contextmanager
    def moved(self, x: float, y: float, *, turn: float = 0) -> Iterator[None]:
        """Draw from another origin, turned clockwise by degrees."""
        self.pen.saveState()
        self.pen.translate(x, y)
        self.pen.rotate(turn)
        yield
        self.pen.restoreState()

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        font: str = BODY,
        colour: str = INK,
        anchor: Literal["start", "middle", "end"] = "start",
        room: float = math.inf,
    ) -> float:
        """One line, standing on `y`, and smaller if it would be wider than `room`. Returns its width."""
        size = min(size, room / max(stringWidth(text, font, 1), 1))
        width = float(stringWidth(text, font, size))
        with self.moved(x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor], y):
            self.pen.scale(1, -1)
            self.pen.setFont(font, size)
            self.pen.setFillColor(colour)
            self.pen.drawString(0, 0, text)
        return width

    def paragraph(self, text: str, x: float, y: float, width: float, size: float) -> float:
        """Wrapped text, hanging from `y`. Returns its height."""
        style = ParagraphStyle(BODY, fontName=BODY, fontSize=size, leading=1.38 * size, textColor=INK)
        paragraph = Paragraph(escape(text), style)
        _, height = paragraph.wrap(width, FRAME_HEIGHT)
        with self.moved(x, y + height):
            self.pen.scale(1, -1)
            paragraph.drawOn(self.pen, 0, 0)
        return float(height)

    def paint(
        self, *, fill: str = "#ffffff", line: str = INK, width: float = 0.25, dashed: bool = False
    ) -> None:
        """Choose how `pen` draws its next shapes."""
        self.pen.setFillColor(fill)
        self.pen.setStrokeColor(line)
        self.pen.setLineWidth(width)
        self.pen.setDash([1.5, 1] if dashed else [])

    def store(self, name: str, picture: Image.Image) -> None:
        """Put a picture in the file once, however many pages show it."""
        self.pen.beginForm(name, 0, 0, 1, 1)
        self.pen.drawImage(ImageReader(picture), 0, 0, 1, 1, mask="auto")
        self.pen.endForm()

    def stored(self, name: str, x: float, y: float, width: float, height: float) -> None:
        with self.moved(x, y + height):
            self.pen.scale(width, -height)
            self.pen.doForm(name)

    def drawing(self, svg: str, x: float, y: float, width: float) -> None:
        picture = render(svg, round(width * _PIXELS_PER_MM))
        self.picture(picture, x, y, width, width * picture.height / picture.width)

    def picture(self, picture: Image.Image, x: float, y: float, width: float, height: float) -> None:
        with self.moved(x, y + height):
            self.pen.scale(1, -1)
            self.pen.drawImage(ImageReader(picture), 0, 0, width, height, mask="auto")
