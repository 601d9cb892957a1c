"""Results of photos scored outside a game, as JSON. The photos themselves are not kept."""

import time
from dataclasses import dataclass

from service.store.database import Database


@dataclass(frozen=True)
class Checks:
    database: Database

    def keep(self, result: str) -> None:
        self.database.rows("INSERT INTO checks (at, result) VALUES (?, ?)", time.time(), result)

    def latest(self, limit: int) -> list[str]:
        rows = self.database.rows("SELECT result FROM checks ORDER BY id DESC LIMIT ?", limit)
        return [row["result"] for row in rows]
