"""CSV that is safe to open. A spreadsheet runs a cell that starts like a formula, unless told not to."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Literal

Separator = Literal["comma", "semicolon"]
"""Where a comma marks decimals, as in five of our six languages, Excel splits columns only at semicolons."""

_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def csv_file(rows: Iterable[Iterable[str | int]], separator: Separator = "comma") -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if separator == "semicolon" else ",")
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def as_written(cell: str) -> str:
    """A cell without the apostrophe that `csv_file` put before it."""
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell


def _as_text(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell
