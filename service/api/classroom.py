"""The classroom: frames from a page's camera, and the teacher's summary."""

import time
from collections import OrderedDict
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool

from annotations import Language
from annotations.cells import csv_file
from service.api.access import host_only
from service.api.context import Context, Shared
from service.api.uploads import photo_bytes
from service.classroom.camera import Camera, LiveView
from service.classroom.scorekeeper import Scorekeeper, Turns
from service.classroom.summary import Summary, summarise, summary_rows
from service.errors import ServiceError
from service.finding import FINDING
from vision import load_photo

router = APIRouter(prefix="/api/classroom", tags=["The classroom"], dependencies=[Depends(host_only)])

MOST_CAMERAS = 8
"""A page does not say when it closes, so the camera that has been silent longest makes room."""


@router.post("/cameras/{camera}/frames")
async def post_frame(
    context: Shared,
    request: Request,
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
    live = _camera(request, context, camera, game)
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
    """Each team's finds, and the words that were refused, argued over or misspelt."""
    return summarise(context.games(FINDING).get(game).state, time.time())


@router.get(
    "/games/{game}/summary.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
def read_summary_csv(context: Shared, game: str) -> Response:
    played = context.games(FINDING).get(game)
    headers = {"Content-Disposition": f'attachment; filename="spotscore-class-{played.row.id}.csv"'}
    return Response(csv_file(summary_rows(played.state, time.time())), media_type="text/csv", headers=headers)


def _camera(request: Request, context: Context, name: str, game: str | None) -> Camera:
    state = request.app.state
    if not hasattr(state, "cameras"):
        state.cameras = OrderedDict()
    cameras: OrderedDict[tuple[str, str | None], Camera] = state.cameras
    if (name, game) not in cameras:
        scorekeeper = Scorekeeper(context.scorer, context.games(FINDING), game) if game else None
        cameras[name, game] = Camera(context.scorer, scorekeeper)
    cameras.move_to_end((name, game))
    if len(cameras) > MOST_CAMERAS:
        cameras.popitem(last=False)
    return cameras[name, game]
