"""Copying the store, or all of it that can still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from service.errors import ServiceError
from service.games.engine import Games, Kind
from service.games.finding import FINDING
from service.games.lotto import LOTTO
from service.store import Database, Log

_ALL = -1  # as SQLite's LIMIT takes it
_LONGEST_GAP = 20_000  # rows in a run that cannot be read: far more than a page holds


def copy_store(store: Path, copy: Path) -> list[str]:
    """Gives a sentence if the store is damaged."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(Database(store)) as database:
            database.copy_to(copy)
        if is_sound(copy):
            return _spoilt_records(store, copy)
    except ServiceError as error:
        if error.code != "damaged_store":
            raise
    copy.unlink(missing_ok=True)
    with closing(sqlite3.connect(store)) as damaged, closing(Database(copy)) as fresh:
        damaged.row_factory = sqlite3.Row
        tables = fresh.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        with fresh.transaction() as connection:
            hurt = [table for (table,) in tables if not _salvage(table, damaged, connection)]
    lost = f"Some of its {', '.join(hurt).replace('_', ' ')} cannot be read" if hurt else "All of it was read"
    return [f"{store} is damaged. {lost}, so restore this backup, or an earlier one, to go on safely."]


def is_sound(store: Path) -> bool:
    with closing(Database(store)) as database:
        return bool(database.rows("PRAGMA integrity_check(1)")[0][0] == "ok")


def _spoilt_records(store: Path, copy: Path) -> list[str]:
    """SQLite checks how its pages hang together, but not what they hold."""
    kinds: list[Kind[Any, Any, Any]] = [FINDING, LOTTO]
    with closing(Database(copy)) as database:
        log = Log(database)
        games = sum(each.damaged for kind in kinds for each in Games(log, kind).latest(limit=_ALL))
        counts = {"games": games, "pictures": log.count_damaged_pictures()}
    spoilt = " and ".join(f"{count} of its {what}" for what, count in counts.items() if count)
    return [f"{store} has damage in {spoilt}, so keep any earlier backup too."] if spoilt else []


def _salvage(table: str, damaged: sqlite3.Connection, fresh: sqlite3.Connection) -> bool:
    """Whether all of the table could be copied."""
    is_whole = True
    for row in _readable_rows(table, damaged):
        if row is not None:
            columns = row.keys()[1:]
            statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            with suppress(sqlite3.IntegrityError):  # a garbled row, or one of a game that is lost
                fresh.execute(statement, row[1:])
                continue
        is_whole = False
    return is_whole


def _readable_rows(table: str, damaged: sqlite3.Connection) -> Iterator[sqlite3.Row | None]:
    """None stands for a row that cannot be read. One at a time, since a scan ends at the first such."""
    query, last, gap = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1", 0, 0
    while gap < _LONGEST_GAP:
        try:
            row = damaged.execute(query, (last,)).fetchone()
        except sqlite3.DatabaseError:
            row, last, gap = None, last + 1, gap + 1
        else:
            if row is None:
                return
            last, gap = max(row[0], last + 1), 0
        yield row
