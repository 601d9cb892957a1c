"""Turning SVG into pixels, the same way on every machine."""

import io
from importlib.resources import files

import resvg_py
from PIL import Image

FONT_FILE = str(files("reportlab") / "fonts" / "VeraBd.ttf")


def render_png(svg: str, width: int, *, crisp: bool = False) -> bytes:
    """With `crisp`, no pixel blends two colours."""
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=width,
        skip_system_fonts=True,
        font_files=[FONT_FILE] if "<text" in svg else None,
        font_family="Bitstream Vera Sans",
        shape_rendering="crisp_edges" if crisp else "geometric_precision",
        text_rendering="optimize_speed" if crisp else "geometric_precision",
    )


def render(svg: str, width: int, *, crisp: bool = False) -> Image.Image:
    return Image.open(io.BytesIO(render_png(svg, width, crisp=crisp)))
