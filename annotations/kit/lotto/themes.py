"""What the six boards show: each one's theme, and its nine cards with their clues."""

import csv
from dataclasses import dataclass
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
    board_id: str
    colour: str
    emblem: str
    """An emoji that is on no card, by which a child knows their board."""
    title: dict[Language, str]
    motifs: tuple[Motif, ...]
    """In reading order, three to a row."""


def _theme(name: str, colour: str, emblem: str, *titles: str) -> Theme:
    with CARDS.open(encoding="utf-8", newline="") as file:
        motifs = tuple(
            Motif(row["meaning"], row["emoji"], {language: row[language] for language in LANGUAGES})
            for row in csv.DictReader(file, delimiter="|")
            if row["board"] == name
        )
    return Theme(f"lotto-{name}", colour, emblem, dict(zip(LANGUAGES, titles, strict=True)), motifs)


THEMES = (
    _theme("farm", "#6cc26a", "1F33B", "Farm", "Fattoria", "Bauernhof", "Ferme", "Granja", "Boerderij"),
    _theme("food", "#f47c6c", "1F37D", "Food", "Cibo", "Essen", "À table", "Comida", "Eten"),
    _theme("sea", "#5ab4ea", "2693", "Sea", "Mare", "Meer", "Mer", "Mar", "Zee"),
    _theme("travel", "#fac832", "1F6A6", "Travel", "Viaggi", "Unterwegs", "En route", "Viajes", "Op reis"),
    _theme("toys", "#ad8ce0", "1F381", "Toys", "Giochi", "Spielzeug", "Jouets", "Juguetes", "Speelgoed"),
    _theme("clothes", "#f79ac8", "1F451", "Clothes", "Vestiti", "Kleidung", "Vêtements", "Ropa", "Kleren"),
)
