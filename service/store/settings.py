"""Texts that are kept under a name."""

from dataclasses import dataclass

from service.store.database import Database


@dataclass(frozen=True)
class Settings:
    database: Database

    def get(self, name: str) -> str | None:
        rows = self.database.rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0]["value"]) if rows else None

    def set(self, name: str, value: str) -> None:
        self.database.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
