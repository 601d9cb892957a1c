"""What the six boards show: each one's theme, and its nine cards with their clues."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from annotations.terms import LANGUAGES, Language

CARDS = Path(__file__).with_name("cards.csv")


@dataclass(frozen=True)
class Motif:
    """The picture on one space and its card."""

    meaning: str
    emoji: str
    clues: dict[Language, str]


@dataclass(frozen=True)
class Theme:
    name: str
    colour: str
    emblem: str
    """An emoji that is on no card, by which a child knows their board."""
    titles: tuple[str, ...]
    """In the order of `LANGUAGES`."""

    @property
    def board_id(self) -> str:
        return f"lotto-{self.name}"

    @property
    def motifs(self) -> list[Motif]:
        return [
            Motif(row["meaning"], row["emoji"], {language: row[language] for language in LANGUAGES})
            for row in _rows()
            if row["board"] == self.name
        ]


THEMES = (
    Theme("farm", "#6cc26a", "1F33B", ("Farm", "Fattoria", "Bauernhof", "Ferme", "Granja", "Boerderij")),
    Theme("food", "#f47c6c", "1F37D", ("Food", "Cibo", "Essen", "À table", "Comida", "Eten")),
    Theme("sea", "#5ab4ea", "2693", ("Sea", "Mare", "Meer", "Mer", "Mar", "Zee")),
    Theme("travel", "#fac832", "1F6A6", ("Travel", "Viaggi", "Unterwegs", "En route", "Viajes", "Op reis")),
    Theme("toys", "#ad8ce0", "1F381", ("Toys", "Giochi", "Spielzeug", "Jouets", "Juguetes", "Speelgoed")),
    Theme("clothes", "#f79ac8", "1F451", ("Clothes", "Vestiti", "Kleidung", "Vêtements", "Ropa", "Kleren")),
)  # fmt: skip


@cache
def _rows() -> list[dict[str, str]]:
    with CARDS.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="|"))
