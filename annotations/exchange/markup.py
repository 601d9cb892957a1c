"""What a region file says about one picture, whatever its format.

Both formats let other keys through, so what they have no place for travels under a key of our own.
"""

from dataclasses import dataclass, field
from typing import Any

from annotations.board import Board, Item
from annotations.exchange.geometry import Region
from annotations.exchange.names import squeezed
from annotations.messages import say
from annotations.terms import Language

OUR_KEY = "spotscore"

Json = dict[str, Any]


@dataclass(frozen=True)
class Shape:
    number: int
    """Its place in the file, from 1, for messages."""
    label: str
    region: Region
    details: Json | None = None
    """The rest of the item, if we exported it."""


@dataclass
class Markup:
    source: str
    """The file's name, for messages."""
    size: tuple[float, float] | None
    """The size of picture that the coordinates refer to, if the file says."""
    details: Json | None = None
    """The rest of the board, if we exported it."""
    shapes: list[Shape] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """One sentence for each shape that could not be used."""

    def skip(self, number: int, label: str, cause: str) -> None:
        named = f" ('{squeezed(label)[:40]}')" if label.strip() else ""
        self.skipped.append(say("shape_left_out", shape=f"{number}{named}", source=self.source, cause=cause))


def declared_size(width: object, height: object) -> tuple[float, float] | None:
    try:
        size = float(str(width)), float(str(height))
    except ValueError:
        return None
    return size if all(1 <= side < 1e6 for side in size) else None


def text_of(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def details_in(record: Json) -> Json | None:
    details = record.get(OUR_KEY)
    return details if isinstance(details, dict) else None


def label_of(item: Item, language: Language) -> str:
    return item.name_in(language) or item.id


def item_details(item: Item) -> Json:
    return item.model_dump(mode="json", exclude={"region"}, exclude_defaults=True)


def board_details(board: Board) -> Json:
    return board.model_dump(mode="json", exclude={"id", "picture", "size", "items"}, exclude_defaults=True)
