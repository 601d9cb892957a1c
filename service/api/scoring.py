"""Scoring one photo, outside any game."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Response, UploadFile
from pydantic import ValidationError

from annotations import Language
from service.api.access import host_only
from service.api.context import Shared
from service.api.uploads import photo_bytes
from service.lessons.word_lists import WordLists
from service.rules.tasks import read_task
from service.sample import sample_photo
from service.scoring.reports import Check
from service.scoring.titles import task_view
from vision import encode_jpeg, load_photo

router = APIRouter(prefix="/api", tags=["One photo"], dependencies=[Depends(host_only)])

Fields = Annotated[list[str], Form(default_factory=list)]


@router.post("/score")
async def score_photo(
    context: Shared,
    photo: UploadFile,
    category: Fields,
    letter: Fields,
    field: Fields,
    easy: Annotated[bool, Form()] = False,
    language: Annotated[Language | None, Form()] = None,
) -> Check:
    """Score every board in a photo for a task. The result is kept, and the photo is not."""
    spoken = language or context.library.language
    own = WordLists(context.library.home).as_tasks()
    task = read_task(category, letter, spoken, fields=field, easy=easy, own=own)
    content, scorer = await photo_bytes(photo), context.scorer

    def score() -> Check:
        start = time.perf_counter()
        boards = scorer.read(load_photo(content), spoken, task).scored
        ms = round(1000 * (time.perf_counter() - start))
        check = Check(photo=photo.filename or "", ms=ms, boards=boards, task=task)
        context.checks.keep(check.model_dump_json())
        return _titled(check)

    return await context.vision.run(score)


@router.get("/checks")
def list_checks(context: Shared, limit: Annotated[int, Query(ge=1, le=200)] = 20) -> list[Check]:
    """The results of `/api/score`, newest first. A damaged one is left out."""
    checks = []
    for result in context.checks.latest(limit):
        with suppress(ValidationError):
            checks.append(_titled(Check.model_validate_json(result)))
    return checks


@router.get("/sample", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
async def sample(context: Shared, seed: Annotated[int, Query(ge=0, le=2**32)] = 0) -> Response:
    """A simulated photo of two players' boards, from a round of "round things"."""
    jpeg = await context.vision.run(lambda: encode_jpeg(sample_photo(context.scorer, seed)))
    return Response(jpeg, media_type="image/jpeg")


def _titled(check: Check) -> Check:
    return check.but(asks=task_view(check.task))
