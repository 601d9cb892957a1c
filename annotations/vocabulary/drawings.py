"""Which of OpenMoji's drawings shows a meaning, and where in a picture such a thing belongs."""

import csv
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

DRAWINGS = Path(__file__).with_name("drawings.csv")


class Habitat(StrEnum):
    SKY = "sky"
    SKYLINE = "skyline"
    ROAD = "road"
    LAND = "land"
    """It stands upright on the ground."""
    PEEKING = "peeking"
    """Only its head is drawn, so something must hide the rest."""
    AFLOAT = "afloat"
    WATER = "water"
    ANYWHERE = "anywhere"


@dataclass(frozen=True)
class Drawing:
    art: str
    """OpenMoji's hex code. Near synonyms share one."""
    habitat: Habitat
    large: bool
    decoy: bool
    """Whether it may be drawn unasked: a young child knows it at a glance, and no school minds it."""


def drawing_of(meaning: str | None) -> Drawing | None:
    return drawings().get(meaning or "")


@cache
def drawings() -> dict[str, Drawing]:
    with DRAWINGS.open(encoding="utf-8", newline="") as file:
        return {
            row["id"]: Drawing(row["art"], Habitat(row["habitat"]), bool(row["large"]), bool(row["decoy"]))
            for row in csv.DictReader(file)
        }
