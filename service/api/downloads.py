"""Answers that a browser saves as a file."""

from collections.abc import Iterable, Sequence
from typing import Any

from fastapi import Response

from annotations.cells import Separator, csv_file

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
"""The `responses` of a route that gives a `csv_download`."""


def as_download(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def csv_download(name: str, rows: Iterable[Sequence[str | int]], separator: Separator = "comma") -> Response:
    return Response(csv_file(rows, separator), media_type="text/csv", headers=as_download(name))
