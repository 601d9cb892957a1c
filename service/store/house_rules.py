"""House rules, kept for each pack. A rule stands for as long as the move that it was made from."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from service.rules.judging.house import HouseRule
from service.store.database import Database


class KeptRule(HouseRule):
    id: int
    pack: str


@dataclass(frozen=True)
class HouseRules:
    database: Database

    def all(self) -> list[KeptRule]:
        """The latest answer to each question, oldest first."""
        latest = {_question(rule): rule for rule in self._ever_kept()}
        return sorted(latest.values(), key=lambda rule: rule.id)

    def of_pack(self, pack: str) -> list[KeptRule]:
        return [rule for rule in self.all() if rule.pack == pack]

    def keep(self, pack: str, rule: HouseRule, *, move: tuple[str, int] | None = None) -> KeptRule:
        """Add a rule, which hides any that answered the same question. `move` is a game and its version."""
        query = "INSERT INTO house_rules (pack, rule, game, version) VALUES (?, ?, ?, ?) RETURNING id"
        [(rule_id,)] = self.database.rows(query, pack, rule.model_dump_json(), *(move or (None, None)))
        return KeptRule(id=rule_id, pack=pack, **dict(rule))

    def take_back(self, move: tuple[str, int]) -> bool:
        """Drop a move's rules, so that those which they hid hold again. Says whether it had any."""
        query = "DELETE FROM house_rules WHERE game = ? AND version = ? RETURNING id"
        return bool(self.database.rows(query, *move))

    def withdraw(self, rule_id: int) -> None:
        """Leave the rule's question open, whatever was answered before."""
        with self.database.transaction() as connection:
            kept = list(self._ever_kept())
            questions = {_question(rule) for rule in kept if rule.id == rule_id}
            answers = [(rule.id,) for rule in kept if _question(rule) in questions]
            connection.executemany("DELETE FROM house_rules WHERE id = ?", answers)

    def _ever_kept(self) -> Iterator[KeptRule]:
        for row in self.database.rows("SELECT * FROM house_rules ORDER BY id"):
            try:
                rule = HouseRule.model_validate_json(row["rule"])
            except ValidationError:
                continue  # every open game reads these, and one damaged rule must not stop them all
            yield KeptRule(id=row["id"], pack=row["pack"], **dict(rule))


def _question(rule: KeptRule) -> str:
    return rule.model_dump_json(exclude={"id", "fits"})
