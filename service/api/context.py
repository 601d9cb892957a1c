"""What the routes share: the library, the store, and the queues for camera work and long jobs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request

from service import limits
from service.classroom.camera import Cameras
from service.errors import ServiceError
from service.games.engine import Event, Games, Kind, Setup, State
from service.games.finding import FINDING
from service.games.finding.effects import FindingEffects
from service.games.lotto import LOTTO
from service.jobs import Jobs
from service.library import Library
from service.lists.reading import ListReader
from service.naming.guessing import Guesser
from service.naming.queue import NamingQueue
from service.scoring.scorer import Scorer
from service.store import Checks, Database, HouseRules, Log, Settings

_T = TypeVar("_T")


class VisionQueue:
    """Runs camera work off the event loop, one job at a time, since each job uses every core."""

    def __init__(self, limit: int = limits.WAITING_PHOTOS) -> None:
        self._limit = limit
        self._jobs = 0
        self._worker = ThreadPoolExecutor(1, "vision")

    async def run(self, job: Callable[[], _T]) -> _T:
        if self._jobs >= self._limit:
            raise ServiceError("busy", "Other photos are still being read, so try again in a moment.")
        self._jobs += 1
        try:
            return await asyncio.wrap_future(self._worker.submit(job))
        finally:
            self._jobs -= 1

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)


class Context:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.database = Database(library.home.store)
        self.settings = Settings(self.database)
        self.checks = Checks(self.database)
        self.house_rules = HouseRules(self.database)
        self.scorer = Scorer(library, self.house_rules.of_pack)
        self.lists = ListReader()
        self.vision = VisionQueue()
        self.effects = FindingEffects(library, self.house_rules)
        self.effects.resume()
        log = Log(self.database)
        self._games: dict[str, Games[Any, Any, Any]] = {
            FINDING.name: Games(log, FINDING, self.effects),
            LOTTO.name: Games(log, LOTTO),
        }
        self.cameras = Cameras(self.scorer, self.games(FINDING))
        self.jobs = Jobs()
        self.naming = NamingQueue(Guesser(library), self.jobs, self.settings, self.games(FINDING))

    def games(self, kind: Kind[Setup, State, Event]) -> Games[Setup, State, Event]:
        return self._games[kind.name]

    def close(self) -> None:
        self.jobs.close()
        self.vision.close()
        self.database.close()


def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    context.library.refresh()
    return context


Shared = Annotated[Context, Depends(_context)]
