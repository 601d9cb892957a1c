"""Boards to and from files."""

import io
import zipfile
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from annotations import Language
from service.api.boards.views import BoardSummary
from service.api.context import Shared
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


@router.get(
    "/pack", response_class=Response, responses={200: {"content": {"application/zip": {}, "text/csv": {}}}}
)
def export_boards(
    context: Shared,
    form: Annotated[Format, Query(alias="format")] = Format.ZIP,
    language: Language | None = None,
) -> Response:
    """The user's own boards as one download. LabelMe and COCO come zipped with their pictures."""
    library = context.library
    own = [board for board in in_order(library) if library.is_own(board.id)]
    files = dict(exported(library, own, form, language or library.language))
    if form in (Format.CSV, Format.ZIP):
        ((name, content),) = files.items()
    else:
        name, content = f"{form}.zip", _zipped(files)
    headers = {"Content-Disposition": f'attachment; filename="spotscore-{name}"'}
    return Response(
        content, media_type="text/csv" if form is Format.CSV else "application/zip", headers=headers
    )


@router.post("/pack")
def import_boards(
    context: Shared,
    file: UploadFile,
    replace: Annotated[bool, Form()] = False,
    language: Annotated[Language | None, Form()] = None,
) -> Imported:
    """Take in a pack's zip file, or a CSV file of names and labels. If any of it fails, nothing changes."""
    library = context.library
    imported = import_file(library, file.file, file.filename or "The file", replace=replace)
    boards = [BoardSummary.of(library, board, language) for board in imported.boards]
    return Imported(boards=boards, skipped=imported.skipped)


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
