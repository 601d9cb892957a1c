"""What is kept outside any game: house rules, results of single photos, and settings."""

import time
from dataclasses import dataclass

from service.rules.judging.house import HouseRule
from service.store.database import Database


class KeptRule(HouseRule):
    id: int
    pack: str


@dataclass(frozen=True)
class HouseRules:
    database: Database

    def all(self) -> list[KeptRule]:
        """Oldest first."""
        return [
            KeptRule(id=row["id"], pack=row["pack"], **dict(HouseRule.model_validate_json(row["rule"])))
            for row in self.database.rows("SELECT * FROM house_rules ORDER BY id")
        ]

    def of_pack(self, pack: str) -> list[KeptRule]:
        return [rule for rule in self.all() if rule.pack == pack]

    def keep(self, pack: str, rule: HouseRule) -> KeptRule:
        """Add a rule, in place of any that answered the same question."""
        either_way = [rule.but(fits=fits).model_dump_json() for fits in (True, False)]
        with self.database.transaction() as connection:
            connection.execute(
                "DELETE FROM house_rules WHERE pack = ? AND rule IN (?, ?)", (pack, *either_way)
            )
            query = "INSERT INTO house_rules (pack, rule) VALUES (?, ?) RETURNING id"
            [(rule_id,)] = connection.execute(query, (pack, rule.model_dump_json())).fetchall()
        return KeptRule(id=rule_id, pack=pack, **dict(rule))

    def withdraw(self, rule_id: int) -> None:
        self.database.rows("DELETE FROM house_rules WHERE id = ?", rule_id)


@dataclass(frozen=True)
class Checks:
    """Results of photos scored outside a game, as JSON. The photos themselves are not kept."""

    database: Database

    def keep(self, result: str) -> None:
        self.database.rows("INSERT INTO checks (at, result) VALUES (?, ?)", time.time(), result)

    def latest(self, limit: int) -> list[str]:
        rows = self.database.rows("SELECT result FROM checks ORDER BY id DESC LIMIT ?", limit)
        return [row["result"] for row in rows]


@dataclass(frozen=True)
class Settings:
    database: Database

    def get(self, name: str) -> str | None:
        rows = self.database.rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0]["value"]) if rows else None

    def set(self, name: str, value: str) -> None:
        self.database.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
