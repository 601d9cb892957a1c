"""Boards and their pictures."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from annotations import Language, Point
from service.api.boards.views import BoardDetail, BoardSummary
from service.api.context import Shared
from service.boards.managing import in_order
from vision import encode_jpeg, load_picture
from vision.enrol import Pages

router = APIRouter()


@router.get("/boards")
def list_boards(context: Shared, language: Language | None = None) -> list[BoardSummary]:
    """The user's own boards first, then the starter kit."""
    return [BoardSummary.of(context.library, board, language) for board in in_order(context.library)]


@router.get("/boards/{board_id}")
def get_board(context: Shared, board_id: str, language: Language | None = None) -> BoardDetail:
    return BoardDetail.of(context.library, context.library.board(board_id), language)


@router.get(
    "/boards/{board_id}/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}}
)
def get_picture(
    context: Shared, request: Request, board_id: str, width: Annotated[int | None, Query(ge=16)] = None
) -> Response:
    """The empty board, no wider than `width`."""
    file, size = context.library.picture_file(board_id), context.library.board(board_id).size
    stamp = file.stat().st_mtime_ns
    longest = round(max(size) * width / size[0]) if width and width < size[0] else None
    headers = {"ETag": f'"{stamp:x}-{longest}"', "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(_jpeg(file, stamp, longest), media_type="image/jpeg", headers=headers)


@router.get("/boards/{board_id}/outlines")
def get_outline(
    context: Shared, board_id: str, item: str | None = None, guess: str | None = None
) -> tuple[tuple[Point, ...], ...]:
    """The rings of one item or guess, by its id. There are none if it has since been removed."""
    board = context.library.board(board_id)
    thing = board.item(item) if item else next((each for each in board.guesses if each.id == guess), None)
    return thing.region if thing else ()


@lru_cache(maxsize=48)
def _jpeg(file: Path, _stamp: int, longest: int | None) -> bytes:
    whole = None if longest else Pages(file).plain_jpeg()
    return whole or encode_jpeg(load_picture(file, longest=longest))
