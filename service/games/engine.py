"""Games of any kind on the event log: the fold, undo, repeated and stale requests, and who is watching."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from service.errors import ServiceError
from service.games.effects import Effects, Step, Undone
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
    blank: Setup
    """Stands in the history for a set-up that is damaged."""
    rewind: Callable[[State, State, float], State] = lambda earlier, later, now: earlier
    """The state after an undo, with whatever the players cannot be made to forget."""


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
    damaged: bool = False
    """The log is unsound, and this is as far as it could be followed."""
    in_force: State | None = None
    """The last state, under today's house rules."""

    @property
    def state(self) -> State:
        return self.states[-1] if self.in_force is None else self.in_force

    @property
    def version(self) -> int:
        return len(self.entries)

    @property
    def host_version(self) -> int:
        return next((entry.version for entry in reversed(self.entries) if entry.actor == "host"), 0)

    @property
    def can_undo(self) -> bool:
        return len(self.states) > 1

    @property
    def undone(self) -> Undone | None:
        """What the last entry took back, if it is an undo."""
        is_undo = self.entries and self.entries[-1].type == UNDO
        return Undone.model_validate_json(self.entries[-1].body) if is_undo else None


class Games(Generic[Setup, State, Event]):
    def __init__(
        self, log: Log, kind: Kind[Setup, State, Event], effects: Effects[State, Event] | None = None
    ) -> None:
        self.log = log
        self.kind = kind
        self._effects = effects or Effects()
        self._recent: OrderedDict[str, Played[State]] = OrderedDict()
        self._watchers: list[tuple[str, Callable[[], object]]] = []
        self._memory_lock = threading.Lock()
        self._write_locks = [threading.RLock() for _ in range(_GAMES_IN_MEMORY)]

    def create(self, setup: Setup, key: str) -> Played[State]:
        self.kind.start(setup)  # refuses a bad set-up before anything is stored
        row = self.log.create(self.kind.name, key, self.kind.setup.dump_json(setup).decode(), time.time())
        return self.get(row.id)

    def get(self, game_id: str) -> Played[State]:
        played = self._replay(self._row(game_id))
        if played.damaged:
            message = "This game's record is damaged, so delete it from the history or restore a backup."
            raise ServiceError("damaged_game", message)
        return played

    def latest(self, *, limit: int, offset: int = 0) -> list[Played[State]]:
        """Damaged games too, so that they can be seen and deleted."""
        return [self._replay(row) for row in self.log.latest(self.kind.name, limit=limit, offset=offset)]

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

        def make(played: Played[State]) -> Played[State]:
            move = decide(played.state)
            event_type = self.kind.event.dump_python(move.event, include={"type"})["type"]
            after = self._extended(played, write, event_type, self.kind.event.dump_json(move.event).decode())
            with self._effects.doing(Step(game_id, after.version, played.state, move.event)):
                self.log.append(game_id, after.entries[-1], move.pictures)
            return after

        return self._write(game_id, write, make, stale_after)

    def undo(self, game_id: str, write: Write) -> Played[State]:
        """Take back the last move that still stands, with all that it did."""

        def make(played: Played[State]) -> Played[State]:
            if not played.can_undo:
                message = "Nothing has happened yet, so there is nothing to undo."
                raise IllegalMoveError("nothing_to_undo", message)
            last = played.standing[-1]
            step = Step(game_id, last.version, played.states[-2], self.kind.event.validate_json(last.body))
            with self._effects.undoing(step) as undone:
                after = self._extended(
                    played, write, UNDO, undone.but(what=undone.what or last.type).model_dump_json()
                )
                self.log.append(game_id, after.entries[-1])
            return after

        return self._write(game_id, write, make, None)

    def delete(self, game_id: str) -> None:
        with self._write_lock(game_id):
            self.log.delete(self._row(game_id).id)
            with self._memory_lock:
                self._recent.pop(game_id, None)
        self.announce(game_id)

    @contextmanager
    def watch(self, game_id: str, on_change: Callable[[], object]) -> Iterator[None]:
        """Call `on_change`, from the writer's thread, whenever the game may look different."""
        self._watchers.append((game_id, on_change))
        try:
            yield
        finally:
            self._watchers.remove((game_id, on_change))

    @contextmanager
    def amending(self, game_id: str) -> Iterator[Played[State]]:
        """Hold a game still, to add to what one of its moves did outside the log."""
        with self._write_lock(game_id):
            yield self.get(game_id)
        self.announce()

    def announce(self, game_id: str | None = None) -> None:
        """Tell one game's watchers, or after a change of house rules every game's."""
        for watched, on_change in list(self._watchers):
            if game_id in (None, watched):
                on_change()

    def _write(
        self,
        game_id: str,
        write: Write,
        make: Callable[[Played[State]], Played[State]],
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
            played = self._remember(make(played))
        self.announce(None if played.undone and played.undone.house_rule else game_id)
        return played

    def _row(self, game_id: str) -> GameRow:
        row = self.log.game(game_id)
        if row is None or row.kind != self.kind.name:
            raise ServiceError("unknown_game", "There is no such game, so choose one from the history.")
        return row

    def _replay(self, row: GameRow) -> Played[State]:
        played = self._recent.get(row.id)
        try:
            played = played or Played(row, (self.kind.start(self.kind.setup.validate_json(row.setup)),))
            for entry in self.log.entries(row.id, after=played.version):
                played = self._fold(played, entry)
            # A gap shows a lost entry, unless it was the last. Then only the game's own date does.
            dates = (row.created, *(entry.at for entry in played.entries))
            if not any(math.isclose(date, row.updated, rel_tol=1e-15) for date in reversed(dates)):
                raise LookupError("the last entry is missing")
        except (ValueError, LookupError, IllegalMoveError):
            return replace(played or Played(row, (self.kind.start(self.kind.blank),)), row=row, damaged=True)
        return self._remember(replace(played, row=row))

    def _extended(self, played: Played[State], write: Write, event_type: str, body: str) -> Played[State]:
        """Folded from the stored form, so that the state now is the state after a restart."""
        entry = Entry(played.version + 1, write.key, write.actor, time.time(), event_type, body)
        return self._fold(played, entry)

    def _fold(self, played: Played[State], entry: Entry) -> Played[State]:
        if entry.version != played.version + 1 or (entry.type == UNDO and not played.can_undo):
            raise LookupError(f"an entry before {entry.version} is missing")
        if entry.type == UNDO:
            Undone.model_validate_json(entry.body)
            state = self.kind.rewind(played.states[-2], played.states[-1], entry.at)
            states, standing = (*played.states[:-2], state), played.standing[:-1]
        else:
            state = self.kind.apply(played.states[-1], self.kind.event.validate_json(entry.body))
            states, standing = (*played.states, state), (*played.standing, entry)
        return Played(played.row, states, (*played.entries, entry), standing)

    def _remember(self, played: Played[State]) -> Played[State]:
        played = replace(played, in_force=self._effects.in_force(played.states[-1]))
        with self._memory_lock:
            self._recent[played.row.id] = played
            self._recent.move_to_end(played.row.id)
            if len(self._recent) > _GAMES_IN_MEMORY:
                self._recent.popitem(last=False)
        return played

    def _write_lock(self, game_id: str) -> threading.RLock:
        return self._write_locks[hash(game_id) % len(self._write_locks)]
