"""Boards that are out of play: damaged, or removed or replaced lately."""

from datetime import UTC, datetime
from urllib.parse import quote

from fastapi import APIRouter, Response

from annotations import Language
from service.api.boards.views import BoardSummary
from service.api.context import Shared
from service.boards import removed
from service.rules.values import Value
from vision import encode_jpeg, load_picture

router = APIRouter()

_THUMBNAIL = 240  # pixels


class RemovedBoard(Value):
    key: str
    title: str
    item_count: int
    at: datetime
    picture_url: str


class DamagedBoard(Value):
    id: str
    message: str


@router.get("/damaged-boards")
def list_damaged_boards(context: Shared) -> list[DamagedBoard]:
    """Own boards that cannot be played. They can be deleted like any other."""
    return [DamagedBoard(id=key, message=message) for key, message in context.library.damaged().items()]


@router.get("/removed-boards")
def list_removed_boards(context: Shared, language: Language | None = None) -> list[RemovedBoard]:
    """The latest first."""
    return [
        RemovedBoard(
            key=each.key,
            title=each.board.title_in(language or context.library.language),
            item_count=len(each.board.items),
            at=datetime.fromtimestamp(each.at, UTC),
            picture_url=f"/api/removed-boards/{quote(each.key, safe='')}/picture",
        )
        for each in removed.removed_boards(context.library)
    ]


@router.get(
    "/removed-boards/{key}/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}}
)
def get_removed_picture(context: Shared, key: str) -> Response:
    found = removed.find(context.library, key)
    pixels = load_picture(found.pack.picture_file(found.board), longest=_THUMBNAIL)
    return Response(encode_jpeg(pixels), media_type="image/jpeg")


@router.post("/removed-boards/{key}")
def bring_board_back(context: Shared, key: str, language: Language | None = None) -> list[BoardSummary]:
    """With its outline side. If another picture has taken its id, it gets a new one."""
    back = removed.bring_back(context.library, key)
    return [BoardSummary.of(context.library, board, language) for board in back.boards]


@router.delete("/removed-boards/{key}", status_code=204)
def delete_board_for_good(context: Shared, key: str) -> None:
    removed.forget(context.library, key)
