"""The classroom: the class, frames from a page's camera, and the teacher's summary."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from annotations import Language
from annotations.cells import Separator
from service.api.access import host_only
from service.api.context import Shared
from service.api.downloads import CSV, csv_download
from service.api.uploads import photo_bytes
from service.classroom.camera import LiveView
from service.classroom.register import SchoolClass, read_class
from service.classroom.scorekeeper import Turns
from service.classroom.summary import Summary, summarise, summary_rows
from service.errors import ServiceError
from service.games.finding import FINDING
from service.rules.values import Value
from vision import load_photo

router = APIRouter(prefix="/api/classroom", tags=["The classroom"], dependencies=[Depends(host_only)])

_CLASS = "class"


class Register(Value):
    text: str = Field(max_length=100_000, description="As it was pasted.")


@router.get("/class")
def read_kept_class(context: Shared) -> SchoolClass:
    return SchoolClass.model_validate_json(context.settings.get(_CLASS) or "{}")


@router.put("/class")
def keep_class(context: Shared, register: Register) -> SchoolClass:
    """Keep the names and teams of a register, and nothing else of it. An empty one forgets the class."""
    school_class = read_class(register.text)
    context.settings.set(_CLASS, school_class.model_dump_json())
    return school_class


@router.post("/cameras/{camera}/frames")
async def post_frame(
    context: Shared,
    camera: Annotated[str, Path(max_length=100, description="Any name, the same for each of its frames.")],
    frame: UploadFile,
    at: Annotated[float, Form(allow_inf_nan=False, description="When it was taken: seconds on any clock.")],
    skip: Annotated[list[int], Form(default_factory=list, description="Players whose turn is passed over.")],
    game: Annotated[str | None, Form(description="The finding game that boards are scored in.")] = None,
    player: Annotated[int | None, Form(description="The owner of the next board, if known.")] = None,
    again: Annotated[bool, Form(description="Read and score what is in view afresh.")] = False,
    language: Annotated[Language | None, Form()] = None,
) -> LiveView:
    """Send the newest frame once the last is answered. A board is scored once, when it comes to rest."""
    if game:
        await run_in_threadpool(context.games(FINDING).get, game)
    content, spoken = await photo_bytes(frame), language or context.library.language
    live = context.cameras.named(camera, game)
    if live.busy:
        raise ServiceError("busy", "The last frame is still being read, so drop this one and send a newer.")
    live.busy = True
    try:
        return await context.vision.run(
            lambda: live.see(load_photo(content), at, spoken, Turns(player, frozenset(skip)), again=again)
        )
    finally:
        live.busy = False


@router.get("/games/{game}/summary")
def read_summary(context: Shared, game: str) -> Summary:
    """The words that were found and missed, those that caused trouble, and each team's finds."""
    return summarise(context.scorer, context.games(FINDING).get(game).state, time.time())


@router.get("/games/{game}/summary.csv", response_class=Response, responses=CSV)
def read_summary_csv(context: Shared, game: str, separator: Separator = "comma") -> Response:
    played = context.games(FINDING).get(game)
    rows = summary_rows(context.scorer, played.state, time.time())
    return csv_download(f"spotscore-class-{played.row.id}.csv", rows, separator)
