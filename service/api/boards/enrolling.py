"""Enrolling from a photo. Each request brings the photo, which is never kept."""

import base64
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from annotations import Language
from annotations.board import LONGEST_NAME
from annotations.exchange.names import free_id, squeezed
from annotations.exchange.region_files import read_markup
from annotations.pack import DEVICE_NAMES
from service.api.boards.views import BoardDetail, BoardSummary, refusing_in, said_in
from service.api.context import Shared
from service.api.uploads import PlacedCorners, photo_bytes
from service.boards import enrolling
from service.boards.enrolling import Source, Wishes
from service.boards.turning import turned_picture
from service.boards.twins import enrolled_already, thumbnail
from service.rules.values import Value
from vision import Corners, Pixels, encode_jpeg, shrink
from vision.enrol import Flaw, Pages, frame_of, matching_turn, plan_cut

router = APIRouter()

_SHOWN_LONGEST = 1400  # pixels

PageField = Annotated[int, Form(ge=1, description="The page of a PDF.")]
Flag = Annotated[bool, Form()]


class Preview(Value):
    pages: int
    size: tuple[int, int]
    """Of the upright photo, which is what corners refer to."""
    found: bool
    """False if no print was found, and the corners are the photo's own."""
    corners: Corners
    """Unless they were given, the way up that the same picture is enrolled already."""
    photo: str | None
    """A data URL, since browsers cannot show HEIC or PDF. Left out when corners were given."""
    straightened: str
    """A data URL."""
    flaws: list[Flaw]
    same_as: BoardSummary | None


class Added(Value):
    board: BoardDetail
    flaws: list[Flaw]
    same_as: BoardSummary | None
    skipped: list[str]
    """A sentence for each shape that could not be used."""
    notes: list[str] = []
    """What else was decided, such as the language of the region file."""


@router.post("/boards/preview")
async def preview_board(
    context: Shared,
    picture: UploadFile,
    placed: PlacedCorners,
    page: PageField = 1,
    lotto: Flag = False,
    language: Annotated[Language | None, Form()] = None,
) -> Preview:
    """Find the print in a photo, scan or PDF, or take the corners given, and show what would be added."""
    content, library = await photo_bytes(picture), context.library

    def look() -> Preview:
        source = Source(Pages(content), page - 1, crop=True)
        photo = source.photo()
        found = placed or enrolling.print_in(photo)
        cut = plan_cut(found or frame_of(photo.size), photo.size, longest=_SHOWN_LONGEST)
        straightened, corners = enrolling.cut_out(photo, cut), cut.corners
        twin = enrolled_already(library, straightened)
        if twin and not placed:
            for _ in range(matching_turn(straightened, thumbnail(library, twin)) or 0):
                straightened, corners = turned_picture(straightened, 1), (corners[3], *corners[:3])
        return Preview(
            pages=source.pages.count,
            size=photo.size,
            found=found is not None,
            corners=corners,
            photo=None if placed else _data_url(photo.pixels),
            straightened=_data_url(straightened),
            flaws=enrolling.flaws(straightened, source, lotto=lotto),
            same_as=BoardSummary.of(library, twin, language) if twin else None,
        )

    return await context.vision.run(look)


@router.post("/boards", status_code=201)
async def add_board(
    context: Shared,
    picture: UploadFile,
    placed: PlacedCorners,
    regions: UploadFile | None = None,
    page: PageField = 1,
    title: Annotated[str, Form(max_length=LONGEST_NAME)] = "",
    number: Annotated[int | None, Form(ge=1)] = None,
    lotto: Flag = False,
    outline_of: Annotated[str | None, Form()] = None,
    replaces: Annotated[str | None, Form(description="The id of the board that this replaces.")] = None,
    language: Annotated[Language | None, Form()] = None,
) -> Added:
    """Add a board. Without corners the picture is taken as it is. `regions` is a LabelMe or COCO file."""
    content, library = await photo_bytes(picture), context.library
    shapes = await photo_bytes(regions) if regions else None
    stem = PurePosixPath((picture.filename or "").replace("\\", "/")).stem
    wishes = Wishes(language or library.language, bool(replaces), lotto, outline_of, number, squeezed(title))

    def add() -> Added:
        markup = (
            None
            if regions is None or shapes is None
            else read_markup(shapes, regions.filename or "The region file", stem)
        )
        source = Source(Pages(content), page - 1, placed is not None, placed)
        with library.changing():
            taken = {*map(str.casefold, library.ids_in_use), *DEVICE_NAMES}
            name = f"{outline_of} outline" if outline_of else title or stem
            board_id = library.board(replaces).id if replaces else free_id(name, taken, otherwise="board")
            added = enrolling.enrol(library, board_id, source, markup, wishes)
        context.naming.welcome(added.board)
        return Added(
            board=BoardDetail.of(library, added.board, language),
            flaws=added.flaws,
            same_as=BoardSummary.of(library, added.same_as, language) if added.same_as else None,
            skipped=said_in(language, added.skipped),
            notes=said_in(language, added.notes),
        )

    with refusing_in(language):
        return await context.vision.run(add)


def _data_url(pixels: Pixels) -> str:
    jpeg = encode_jpeg(shrink(pixels, _SHOWN_LONGEST), quality=80)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
