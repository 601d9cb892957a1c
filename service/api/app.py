"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from service.api import (
    access,
    boards,
    classroom,
    games,
    guide,
    lessons,
    lotto,
    pages,
    phones,
    printing,
    scoring,
    seats,
    tasks,
)
from service.api.context import Context
from service.api.errors import FAILURES, answer_errors
from service.awake import awake_during_games
from service.library import Library
from service.store import Log


def create_app(library: Library) -> FastAPI:
    context = Context(library)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        context.naming.resume()
        with awake_during_games(Log(context.database).last_move):
            yield
        context.close()

    # The usual documentation pages load their scripts from the internet, so only the schema is served.
    app = FastAPI(
        title="Spotscore",
        version=version("spotscore"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses=FAILURES,
    )
    app.state.context = context
    answer_errors(app)
    access.guard(app, library.home)
    for part in (phones, scoring, tasks, games, seats, lotto, classroom, boards, lessons, printing):
        app.include_router(part.router)
    app.include_router(guide.router)  # before the pages, which take the rest of /guide
    app.include_router(pages.router)
    return app
