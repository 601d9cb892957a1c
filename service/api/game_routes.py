"""The routes that every kind of game has: listing, reading, following live, undo, pictures and deleting."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field

from service.api.access import host_only, may_follow, role_of
from service.api.context import Shared
from service.errors import ServiceError
from service.games.effects import Undone
from service.games.engine import Event, Kind, Played, Setup, State, Write
from service.rules.values import Value

View = TypeVar("View", bound=BaseModel)

Key = Annotated[str, Header(alias="Idempotency-Key", min_length=1, max_length=100)]
"""Any unique text. A request sent again with the same key counts once."""


async def _write(request: Request, key: Key, version: Annotated[int, Query(ge=0)]) -> Write:
    return Write(version, key, role_of(request))


Writing = Annotated[Write, Depends(_write)]


class Snapshot(Value, Generic[View]):
    id: str
    version: int = Field(description="Send this with the next change.")
    host_version: int = Field(0, description="The version after the last step that a host took.")
    can_undo: bool
    created: float
    updated: float
    now: float = Field(description="The service's clock in seconds, which timers go by.")
    state: View
    undone: Undone | None = Field(None, description="What was taken back, if the last step was an undo.")


class Dated(Value):
    """What the history adds to a game's summary."""

    id: str
    created: float
    updated: float
    damaged: bool = Field(False, description="Its record is unsound, so it can only be deleted.")


class _LatestViews(Generic[View]):
    """Every screen of a game wants the same view at the same moment, so it is made once."""

    def __init__(self) -> None:
        self._kept: deque[tuple[object, float | None, View]] = deque(maxlen=16)
        self._lock = threading.Lock()

    def of(self, state: object, until: float | None, make: Callable[[], View]) -> View:
        with self._lock:
            for known, known_until, view in self._kept:
                if known_until == until and (known is state or known == state):
                    return view
            self._kept.append((state, until, view := make()))
            return view


@dataclass(frozen=True)
class GameRoutes(Generic[Setup, State, Event, View]):
    kind: Kind[Setup, State, Event]
    view_type: type[View]
    view: Callable[[State, float], View]
    """What every screen may see of a state, at a time."""
    listed_type: type[Dated]
    summary: Callable[[State], BaseModel]
    changes_at: Callable[[State, float], float | None] = lambda state, now: None
    """When the view will next change with no event, as when a timer runs out."""
    _views: _LatestViews[View] = field(default_factory=_LatestViews)

    @property
    def snapshot_type(self) -> Any:
        return Snapshot.__class_getitem__(self.view_type)

    def snapshot(self, played: Played[State]) -> Snapshot[View]:
        now, row, state = time.time(), played.row, played.state
        snapshot: Snapshot[View] = self.snapshot_type(
            id=row.id,
            version=played.version,
            host_version=played.host_version,
            can_undo=played.can_undo,
            created=row.created,
            updated=row.updated,
            now=now,
            state=self._views.of(state, self.changes_at(state, now), lambda: self.view(state, now)),
            undone=played.undone,
        )
        return snapshot

    def add_to(self, router: APIRouter) -> None:
        host, path = [Depends(host_only)], "/games/{game}"

        @router.get("/games", response_model=list.__class_getitem__(self.listed_type))
        def list_games(
            context: Shared,
            request: Request,
            limit: Annotated[int, Query(ge=1, le=50)] = 20,
            offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
        ) -> list[Dated]:
            """The history, most recently played first. A player gets only the games that they may follow."""
            latest = context.games(self.kind).latest(limit=limit, offset=offset)
            return [self._listed(each) for each in latest if may_follow(context, request, each.row.id)]

        @router.get(path, response_model=self.snapshot_type)
        def read_game(context: Shared, game: str) -> Snapshot[View]:
            return self.snapshot(context.games(self.kind).get(game))

        @router.get(path + "/events", response_class=EventSourceResponse, dependencies=[Depends(read_game)])
        async def follow_game(context: Shared, game: str) -> AsyncIterable[ServerSentEvent]:
            """Server-sent events: the whole game at once and after each change, then `deleted` if it goes."""
            games, changed, loop = context.games(self.kind), asyncio.Event(), asyncio.get_running_loop()
            sent: tuple[int, View] | None = None

            def look() -> tuple[Played[State], Snapshot[View]]:
                played = games.get(game)
                return played, self.snapshot(played)

            with games.watch(game, lambda: loop.call_soon_threadsafe(changed.set)):
                while True:
                    changed.clear()
                    try:
                        played, snapshot = await run_in_threadpool(look)
                    except ServiceError as error:
                        if error.code == "unknown_game":
                            yield ServerSentEvent(event="deleted", raw_data="{}")
                        return
                    if (played.version, snapshot.state) != sent:
                        sent = played.version, snapshot.state
                        yield ServerSentEvent(raw_data=snapshot.model_dump_json(), id=str(played.version))
                    due = self.changes_at(played.state, snapshot.now)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), due and due - time.time())

        @router.post(path + "/undo", response_model=self.snapshot_type, dependencies=host)
        def undo(context: Shared, game: str, write: Writing) -> Snapshot[View]:
            """Take back the last move that still stands."""
            return self.snapshot(context.games(self.kind).undo(game, write))

        @router.get(
            path + "/pictures/{picture}",
            response_class=Response,
            responses={200: {"content": {"image/jpeg": {}}}},
        )
        def read_picture(context: Shared, game: str, picture: str) -> Response:
            """A picture that was kept as evidence."""
            if (jpeg := context.games(self.kind).log.picture(game, picture)) is None:
                raise ServiceError(
                    "unknown_picture", "This game has no such picture, so read the game again."
                )
            return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})

        @router.delete(path, status_code=204, dependencies=host)
        def delete_game(context: Shared, game: str) -> None:
            """Delete a game with its log and its pictures."""
            context.games(self.kind).delete(game)

    def _listed(self, played: Played[State]) -> Dated:
        row, summary = played.row, dict(self.summary(played.state))
        return self.listed_type(
            id=row.id, created=row.created, updated=row.updated, damaged=played.damaged, **summary
        )
