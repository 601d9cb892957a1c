"""The fixed words of the game: its categories, labels and languages."""

from enum import StrEnum
from typing import Literal, get_args

Language = Literal["en", "it", "de", "fr", "es", "nl"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Category(StrEnum):
    """What the spinner can ask for, in the order of its wheel."""

    SQUARE = "square"
    NOISE = "noise"
    MOVES = "moves"
    WOOD = "wood"
    PAPER = "paper"
    FRAGILE = "fragile"
    SOFT = "soft"
    POINTED = "pointed"
    ROUND = "round"
    SMELLS = "smells"
    LIQUID = "liquid"
    EDIBLE = "edible"
    HARD = "hard"


class Label(StrEnum):
    """Whether a thing belongs to a category."""

    YES = "yes"
    NO = "no"
    ARGUABLE = "arguable"
