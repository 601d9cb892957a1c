"""A colour. It goes by the drawing and not by the name, so a blue apple is blue."""

from enum import StrEnum
from typing import ClassVar, Literal, Self
from urllib.parse import quote

from annotations.terms import Language
from service.phrases.book import Phrasebook, Wording
from service.rules.judging.verdicts import Why
from service.rules.tasks.criterion import Criterion, Fit, Thing


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"
    BLACK = "black"
    WHITE = "white"


_PAINTS = [
    "#e02d24",
    "#f68b1f",
    "#ffdf22",
    "#3fa535",
    "#2b78dc",
    "#8a4fbf",
    "#ff9cc2",
    "#8a5a2b",
    "#222",
    "#fff",
]
# A splash has no shape of its own, so nobody goes looking for circles.
_SPLASH = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72"><path fill="{}" stroke="#000"
stroke-width="2" d="M34 17C38 1 56 7 48 22C66 14 74 32 55 37C72 50 58 66 46 52C44 72 24 70 27 52
C10 64 0 46 18 38C0 30 10 14 24 24C20 8 32 6 34 17z"/></svg>"""


class OfColour(Criterion):
    kind: Literal["colour"] = "colour"
    colour: Colour

    looks_at_drawing: ClassVar[bool] = True

    @classmethod
    def choices(cls, language: Language) -> list[Self]:
        return [cls(colour=colour) for colour in Colour]

    @property
    def field(self) -> str:
        return self.colour.value

    @property
    def pictogram(self) -> str:
        return f"data:image/svg+xml,{quote(_SPLASH.format(_PAINTS[list(Colour).index(self.colour)]))}"

    def assess(self, thing: Thing, language: Language) -> Fit:
        """A thing that was only named has no drawing, so the table must look."""
        if label := thing.colours.get(self.colour):
            return Fit.of(label)
        return Fit(Why.ARGUABLE if thing.name else Why.UNKNOWN_ITEM)

    def wording(self, book: Phrasebook) -> Wording:
        return book.tasks[self.kind].of_field(self.field)
