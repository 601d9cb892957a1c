"""The SQLite file: opening it, bringing its schema up to date, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from service.errors import ServiceError

MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL UNIQUE, setup TEXT NOT NULL,
        created REAL NOT NULL, updated REAL NOT NULL
    );
    CREATE INDEX games_by_recency ON games (kind, updated);
    CREATE TABLE events (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, version INTEGER NOT NULL, key TEXT NOT NULL,
        actor TEXT NOT NULL, at REAL NOT NULL, type TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (game, version), UNIQUE (game, key)
    );
    CREATE TABLE pictures (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, id TEXT NOT NULL, jpeg BLOB NOT NULL,
        PRIMARY KEY (game, id)
    );
    CREATE TABLE checks (id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, result TEXT NOT NULL);
    CREATE TABLE house_rules (id INTEGER PRIMARY KEY AUTOINCREMENT, pack TEXT NOT NULL, rule TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    """
    CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, player INTEGER NOT NULL, device TEXT NOT NULL,
        PRIMARY KEY (game, player)
    );
    ALTER TABLE house_rules ADD COLUMN game TEXT;
    ALTER TABLE house_rules ADD COLUMN version INTEGER;
    """,
)
"""One script for each version of the schema. A released script is never changed."""

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # so that an acknowledged move survives a power cut as well as a crash
    "fullfsync = ON",  # on macOS a plain fsync leaves the data in the drive's cache
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Database:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = threading.RLock()
        file.parent.mkdir(parents=True, exist_ok=True)
        with self._plain_errors():
            self._connection = sqlite3.connect(
                file, check_same_thread=False, isolation_level=None, timeout=10
            )
            try:
                self._prepare()
            except BaseException:
                self._connection.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._lock, self._plain_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """One that is begun inside another is a part of it."""
        with self._lock, self._plain_errors(), ExitStack() as outermost:
            if not self._connection.in_transaction:
                outermost.enter_context(self._connection).execute("BEGIN IMMEDIATE")
            yield self._connection

    def forget_deleted(self) -> None:
        """Empty the write-ahead log, where copies of deleted pictures would linger."""
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_to(self, file: Path) -> None:
        with self._lock, self._plain_errors(), closing(sqlite3.connect(file)) as copy:
            self._connection.backup(copy)

    def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        # Else one text that is cut short inside a letter would fail every query that meets it.
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        if self._schema_version() > len(MIGRATIONS):
            raise ServiceError(
                "newer_store", f"{self.file} was made by a newer Spotscore, so update to open it."
            )
        for pragma in _PRAGMAS:
            self._connection.execute(f"PRAGMA {pragma}")
        while self._schema_version() < len(MIGRATIONS):
            with self.transaction() as connection:
                # Read again under the lock, in case another process has just migrated.
                for version in range(self._schema_version(), len(MIGRATIONS)):
                    for statement in MIGRATIONS[version].split(";"):
                        connection.execute(statement)
                    connection.execute(f"PRAGMA user_version = {version + 1}")

    def _schema_version(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.OperationalError as error:
            message = f"{self.file} cannot be used ({error}), so check its permissions and the free space."
            raise ServiceError("disk_trouble", message) from error
        except sqlite3.DatabaseError as error:
            message = f"{self.file} is damaged ({error}), so restore a backup or move the file away."
            raise ServiceError("damaged_store", message) from error
