"""Games as append-only logs. The store knows nothing of what an event means."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import astuple, dataclass

from service.store.database import Database


@dataclass(frozen=True)
class GameRow:
    id: str
    kind: str
    key: str
    setup: str
    created: float
    updated: float


@dataclass(frozen=True)
class Entry:
    version: int
    """The game's version once this entry is in: 1 for the first."""
    key: str
    """Chosen by the sender, so that a repeated request counts once."""
    actor: str
    at: float
    type: str
    body: str


def picture_id(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:20]


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, kind: str, key: str, setup: str, at: float) -> GameRow:
        """A new game, or the one that this key made before."""
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING",
                (secrets.token_hex(6), kind, f"{kind} {key}", setup, at, at),
            )
            return GameRow(
                *connection.execute("SELECT * FROM games WHERE key = ?", (f"{kind} {key}",)).fetchone()
            )

    def game(self, game_id: str) -> GameRow | None:
        rows = self._database.rows("SELECT * FROM games WHERE id = ?", game_id)
        return GameRow(*rows[0]) if rows else None

    def latest(self, kind: str, *, limit: int, offset: int = 0) -> list[GameRow]:
        query = "SELECT * FROM games WHERE kind = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        return [GameRow(*row) for row in self._database.rows(query, kind, limit, offset)]

    def last_move(self) -> float:
        """When any game was last started or moved in, or 0."""
        return float(self._database.rows("SELECT max(updated) FROM games")[0][0] or 0)

    def entries(self, game_id: str, *, after: int = 0) -> list[Entry]:
        query = "SELECT version, key, actor, at, type, body FROM events WHERE game = ? AND version > ?"
        return [Entry(*row) for row in self._database.rows(f"{query} ORDER BY version", game_id, after)]

    def append(self, game_id: str, entry: Entry, pictures: Sequence[bytes] = ()) -> None:
        """Store an event together with its evidence, or neither."""
        with self._database.transaction() as connection:
            connection.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", (game_id, *astuple(entry)))
            connection.execute("UPDATE games SET updated = ? WHERE id = ?", (entry.at, game_id))
            connection.executemany(
                "INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)",
                [(game_id, picture_id(jpeg), jpeg) for jpeg in pictures],
            )

    def picture(self, game_id: str, picture: str) -> bytes | None:
        rows = self._database.rows("SELECT jpeg FROM pictures WHERE game = ? AND id = ?", game_id, picture)
        return bytes(rows[0]["jpeg"]) if rows else None

    def count_damaged_pictures(self) -> int:
        """A picture's id is its checksum."""
        with self._database.transaction() as connection:
            pictures = connection.execute("SELECT id, CAST(jpeg AS BLOB) FROM pictures")
            return sum(picture_id(jpeg) != stored_id for stored_id, jpeg in pictures)

    def delete(self, game_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
        self._database.forget_deleted()
