"""What is in a picture: packs, boards, items and their names."""

from annotations.board import Board, Item, Point, Tick
from annotations.errors import PackError
from annotations.pack import Pack
from annotations.regions import Regions, Spot
from annotations.terms import LANGUAGES, Category, Label, Language

__all__ = [
    "LANGUAGES",
    "Board",
    "Category",
    "Item",
    "Label",
    "Language",
    "Pack",
    "PackError",
    "Point",
    "Regions",
    "Spot",
    "Tick",
]
