"""Boards to and from files."""

import io
import zipfile
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from annotations import Language
from annotations.cells import Separator
from annotations.exchange.spreadsheet import Renamed
from service.api.boards.views import BoardSummary, refusing_in, said_in
from service.api.context import Shared
from service.api.downloads import as_download
from service.boards.arriving import Replacing
from service.boards.exporting import exported
from service.boards.formats import Format
from service.boards.importing import import_file
from service.boards.managing import in_order
from service.rules.values import Value

router = APIRouter()


class Imported(Value):
    boards: list[BoardSummary]
    """Those that were added or changed."""
    skipped: list[str]
    notes: list[str] = []
    """What else was decided, such as a new id for a board."""
    renamed: list[Renamed] = []


@router.get(
    "/pack", response_class=Response, responses={200: {"content": {"application/zip": {}, "text/csv": {}}}}
)
def export_boards(
    context: Shared,
    form: Annotated[Format, Query(alias="format")] = Format.ZIP,
    language: Language | None = None,
    separator: Separator = "comma",
) -> Response:
    """The user's own boards as one download. LabelMe and COCO come zipped with their pictures."""
    library = context.library
    own = [board for board in library.intact(in_order(library)) if library.is_own(board.id)]
    files = dict(exported(library, own, form, language or library.language, separator))
    if form in (Format.CSV, Format.ZIP):
        ((name, content),) = files.items()
    else:
        name, content = f"{form}.zip", _zipped(files)
    headers = as_download(f"spotscore-{name}")
    return Response(
        content, media_type="text/csv" if form is Format.CSV else "application/zip", headers=headers
    )


@router.post("/pack")
def import_boards(
    context: Shared,
    file: UploadFile,
    replace: Annotated[bool, Form(description="Replace every board whose id is in use.")] = False,
    replace_same: Annotated[bool, Form(description="Replace only boards of the same picture.")] = False,
    language: Annotated[Language | None, Form()] = None,
) -> Imported:
    """Take in a zip of a pack or of LabelMe or COCO files, or a CSV file of names: all of it, or nothing."""
    library, name = context.library, file.filename or "The file"
    replacing = Replacing.of(replace=replace, replace_same=replace_same)
    with refusing_in(language):
        imported = import_file(library, file.file, name, replacing, language or library.language)
    return Imported(
        boards=[BoardSummary.of(library, board, language) for board in imported.boards],
        skipped=said_in(language, imported.skipped),
        notes=said_in(language, imported.notes),
        renamed=imported.renamed,
    )


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
