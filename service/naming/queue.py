"""The boards that the service names in the background. The list is stored, so a restart goes on with it."""

import json
import threading
from functools import partial

from annotations import Board, Point
from service.errors import ServiceError
from service.games.engine import Games
from service.jobs import Job, Jobs, JobStatus
from service.naming.guessing import Guesser
from service.rules.finding.events import Event
from service.rules.finding.game import Game
from service.rules.finding.setup import Setup
from service.rules.values import Value
from service.store import Settings

_SETTING = "boards_to_name"
_GAMES_AT_ONCE = 3  # the latest, whose tokens are named first


class Naming(Value):
    named: bool
    """The models have been over the whole picture."""
    guesses: int
    megabytes: int
    """Of the models, still to be downloaded."""
    job: JobStatus | None
    """Its stages are `downloading` and `looking`."""


class NamingQueue:
    def __init__(
        self, guesser: Guesser, jobs: Jobs, settings: Settings, games: Games[Setup, Game, Event]
    ) -> None:
        self.guesser = guesser
        self._jobs = jobs
        self._settings = settings
        self._games = games
        self._lock = threading.Lock()

    def resume(self) -> None:
        for board_id in self._listed():
            self._start(board_id)

    def status(self, board_id: str) -> Naming:
        board = self.guesser.library.board(board_id)
        return Naming(
            named=bool(board.guessed_by),
            guesses=len(board.guesses),
            megabytes=self.guesser.megabytes_missing,
            job=self._jobs.status(_key(board_id)),
        )

    def ask(self, board_id: str, *, download: bool) -> None:
        """Whoever agrees to the download wants every picture named that was waiting for it."""
        self.guesser.nameable(board_id)
        if (megabytes := self.guesser.megabytes_missing) and not download:
            message = f"Naming needs {megabytes} MB of models, so agree to their download first."
            raise ServiceError("models_missing", message)
        waiting = filter(wants_names, self.guesser.library.own.boards.values()) if megabytes else ()
        for each in (board_id, *(board.id for board in waiting)):
            self._start(each)

    def welcome(self, board: Board) -> None:
        """A new picture is named unasked once the models are here or on their way."""
        self.cancel(board.id)  # the picture that it replaces
        if wants_names(board) and (self._listed() or not self.guesser.megabytes_missing):
            self._start(board.id)

    def cancel(self, board_id: str) -> None:
        self._jobs.cancel(_key(board_id))
        self._list(board_id, wanted=False)

    def _start(self, board_id: str) -> None:
        self._list(board_id, wanted=True)
        self._jobs.start(_key(board_id), partial(self.name, board_id))

    def name(self, board_id: str, job: Job) -> None:
        try:
            self.guesser.name(job, board_id, partial(self._tokens_on, board_id))
        finally:
            # Closing the service cancels too, and that must leave the board on the list.
            if not job.cancelled.is_set():
                self._list(board_id, wanted=False)

    def _tokens_on(self, board_id: str) -> list[Point]:
        rounds = (played.state.round for played in self._games.latest(limit=_GAMES_AT_ONCE))
        claims = (
            claim for each in rounds if each and each.picture.board == board_id for claim in each.claims
        )
        return [claim.disc.board_xy for claim in claims if claim.disc]

    def _listed(self) -> list[str]:
        return list(json.loads(self._settings.get(_SETTING) or "[]"))

    def _list(self, board_id: str, *, wanted: bool) -> None:
        with self._lock:
            listed = self._listed()
            if wanted != (board_id in listed):
                others = [each for each in listed if each != board_id]
                self._settings.set(_SETTING, json.dumps([*others, board_id] if wanted else others))


def wants_names(board: Board) -> bool:
    return board.kind == "finding" and not board.complete and not board.guessed_by


def _key(board_id: str) -> str:
    return f"name {board_id}"
