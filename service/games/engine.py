"""Games of any kind on the event log: the fold, undo, repeated and stale requests, and who is watching."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from service.errors import ServiceError
from service.rules.values import IllegalMoveError
from service.store import Entry, GameRow, Log

Setup = TypeVar("Setup")
State = TypeVar("State")
Event = TypeVar("Event")

UNDO = "undo"
_GAMES_IN_MEMORY = 64
"""More than a school has going at once. Others are replayed from the log when they are opened."""


@dataclass(frozen=True)
class Kind(Generic[Setup, State, Event]):
    """The rules of one family of games. Every event has a `type` field."""

    name: str
    setup: TypeAdapter[Setup]
    event: TypeAdapter[Event]
    start: Callable[[Setup], State]
    apply: Callable[[State, Event], State]


@dataclass(frozen=True)
class Write:
    """Who asks for a change, and what they knew."""

    version: int
    key: str
    actor: str = "host"


@dataclass(frozen=True)
class Move(Generic[Event]):
    event: Event
    pictures: Sequence[bytes] = ()
    """JPEG evidence, which the event names by `picture_id`."""


@dataclass(frozen=True)
class Played(Generic[State]):
    """A game as far as its log goes."""

    row: GameRow
    states: tuple[State, ...]
    """From the start to now, without what was undone."""
    entries: tuple[Entry, ...] = ()
    standing: tuple[Entry, ...] = ()
    """Those that led from each state to the next."""

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def version(self) -> int:
        return len(self.entries)

    @property
    def can_undo(self) -> bool:
        return len(self.states) > 1


class Games(Generic[Setup, State, Event]):
    def __init__(self, log: Log, kind: Kind[Setup, State, Event]) -> None:
        self.log = log
        self.kind = kind
        self._recent: OrderedDict[str, Played[State]] = OrderedDict()
        self._watchers: list[tuple[str, Callable[[], object]]] = []
        self._memory_lock = threading.Lock()
        self._write_locks = [threading.RLock() for _ in range(_GAMES_IN_MEMORY)]

    def create(self, setup: Setup, key: str) -> Played[State]:
        self.kind.start(setup)  # refuses a bad set-up before anything is stored
        row = self.log.create(self.kind.name, key, self.kind.setup.dump_json(setup).decode(), time.time())
        return self.get(row.id)

    def get(self, game_id: str) -> Played[State]:
        row = self.log.game(game_id)
        if row is None or row.kind != self.kind.name:
            raise ServiceError("unknown_game", "There is no such game, so choose one from the history.")
        played = self._recent.get(game_id)
        if played is None:
            played = Played(row, (self.kind.start(self.kind.setup.validate_json(row.setup)),))
        for entry in self.log.entries(game_id, after=played.version):
            played = self._fold(played, entry)
        return self._remember(replace(played, row=row))

    def latest(self, *, limit: int, offset: int = 0) -> list[Played[State]]:
        return [self.get(row.id) for row in self.log.latest(self.kind.name, limit=limit, offset=offset)]

    def play(
        self,
        game_id: str,
        write: Write,
        decide: Callable[[State], Move[Event]],
        *,
        stale_after: Collection[str] | None = None,
    ) -> Played[State]:
        """Make the move that `decide` returns for the current state.

        Any newer event makes a write stale. Moves that several devices make side by side name the types
        of event that do in `stale_after`.
        """

        def record(state: State) -> tuple[str, str, Sequence[bytes]]:
            move = decide(state)
            event_type = self.kind.event.dump_python(move.event, include={"type"})["type"]
            return event_type, self.kind.event.dump_json(move.event).decode(), move.pictures

        return self._append(game_id, write, record, stale_after)

    def undo(
        self, game_id: str, write: Write, take_back: Callable[[State, Event], None] | None = None
    ) -> Played[State]:
        """`take_back` reverses what the move did outside the log. It gets the state before the move."""
        with self._write_lock(game_id):
            before = self.get(game_id)
            played = self._append(game_id, write, lambda _: (UNDO, "{}", ()), None)
            if take_back and played.version > before.version:
                take_back(played.state, self.kind.event.validate_json(before.standing[-1].body))
        return played

    def delete(self, game_id: str) -> None:
        with self._write_lock(game_id):
            self.log.delete(self.get(game_id).row.id)
            with self._memory_lock:
                self._recent.pop(game_id, None)
        self._announce(game_id)

    @contextmanager
    def watch(self, game_id: str, on_change: Callable[[], object]) -> Iterator[None]:
        """Call `on_change`, from the writer's thread, whenever the game changes."""
        self._watchers.append((game_id, on_change))
        try:
            yield
        finally:
            self._watchers.remove((game_id, on_change))

    def _append(
        self,
        game_id: str,
        write: Write,
        record: Callable[[State], tuple[str, str, Sequence[bytes]]],
        stale_after: Collection[str] | None,
    ) -> Played[State]:
        with self._write_lock(game_id):
            played = self.get(game_id)
            if any(entry.key == write.key for entry in played.entries):
                return played
            missed = {entry.type for entry in played.entries[write.version :]}
            overtaken = missed if stale_after is None else missed & {UNDO, *stale_after}
            if overtaken or write.version > played.version:
                raise ServiceError("stale", "The game has moved on, so look at it again and then retry.")
            event_type, body, pictures = record(played.state)
            entry = Entry(played.version + 1, write.key, write.actor, time.time(), event_type, body)
            # Folded from its stored form, so that the state now is the state after a restart.
            played = self._fold(played, entry)
            self.log.append(game_id, entry, pictures)
            self._remember(played)
        self._announce(game_id)
        return played

    def _fold(self, played: Played[State], entry: Entry) -> Played[State]:
        if entry.type != UNDO:
            state = self.kind.apply(played.state, self.kind.event.validate_json(entry.body))
            states, standing = (*played.states, state), (*played.standing, entry)
        elif played.can_undo:
            states, standing = played.states[:-1], played.standing[:-1]
        else:
            raise IllegalMoveError(
                "nothing_to_undo", "Nothing has happened yet, so there is nothing to undo."
            )
        return Played(played.row, states, (*played.entries, entry), standing)

    def _remember(self, played: Played[State]) -> Played[State]:
        with self._memory_lock:
            self._recent[played.row.id] = played
            self._recent.move_to_end(played.row.id)
            if len(self._recent) > _GAMES_IN_MEMORY:
                self._recent.popitem(last=False)
        return played

    def _write_lock(self, game_id: str) -> threading.RLock:
        return self._write_locks[hash(game_id) % len(self._write_locks)]

    def _announce(self, game_id: str) -> None:
        for watched, on_change in list(self._watchers):
            if watched == game_id:
                on_change()
