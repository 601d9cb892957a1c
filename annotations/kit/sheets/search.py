"""A busy picture that hides the sought things among decoys, each thing where it belongs."""

from collections.abc import Sequence
from random import Random
from xml.etree.ElementTree import fromstring

import numpy as np

from annotations.board import Board
from annotations.errors import PackError
from annotations.kit.canvas import TOKEN
from annotations.kit.scene import draw
from annotations.kit.sheets.decoys import decoys_for
from annotations.kit.sheets.landscape import Landscape
from annotations.kit.sheets.props import SLOT, Prop, picnic_blanket, stall, washing_line
from annotations.kit.sheets.room import CELL, Room, Zone, shape_of
from annotations.terms import Label, Language
from annotations.vocabulary import Entry, Habitat, Kind, kind_label
from annotations.vocabulary.drawings import drawings

MOST_SOUGHT = 40

_SMALLEST = round(TOKEN) + 5
"""Pixels along the longer side, so that no token hides a thing."""
_SMALL, _MIDDLING, _LARGE, _BUILDING = 96, 108, 146, 168
"""The side of a square as large as the thing, in pixels."""
_LONGEST = 1.5
"""Of that side, or a pencil would be as long as a bus."""
_SHRUNK = 0.75
_PARTS = {"body", "animal-parts-and-homes", "parts-of-things", "vehicle-parts"}
_TURNS = (-24, -12, 0, 12, 24)
_PROP_COLOURS = ("#f28b82", "#61b2e4", "#b399c8", "#f4aa41", "#7cc6a4")
_MOST_DECOYS = {
    Habitat.ROAD: 5,
    Habitat.SKYLINE: 6,
    Habitat.AFLOAT: 2,
    Habitat.PEEKING: 2,
    Habitat.WATER: 24,
    Habitat.SKY: 12,
    Habitat.LAND: 14,
    Habitat.ANYWHERE: 40,
}
"""In the order of placing: loose things come last, since they fit the gaps that the others leave."""
_MOST_MISSES = 20
"""After so many things have found no room, their habitat is full."""
_BUSH = "M-84 26a26 26 0 0 1 14-44a30 30 0 0 1 48-4a30 30 0 0 1 46 0a30 30 0 0 1 46 6a26 26 0 0 1 14 42z"
_BUSH_SIZE = 190, 26
"""Its width, and how far it reaches below the head that peeks over it."""


def search_sheet(
    board_id: str, title: dict[Language, str], sought: Sequence[Entry], avoided: Sequence[Entry]
) -> list[tuple[Board, bytes]]:
    """The board and its PNG. No decoy can be taken for an `avoided` thing."""
    dice = Random(" ".join([board_id, *(entry.id for entry in sought)]))
    decoys = decoys_for([*sought, *avoided], dice)
    facts = {
        "sought": tuple(entry.id for entry in sought),
        # Parts are not annotated, so a token on the dog must be a question when ears are sought.
        "complete": not any(entry.topic in _PARTS for entry in (*sought, *avoided)),
    }
    for crowded in (False, False, True):
        sheet = _Sheet(dice, sought, crowded=crowded)
        if sheet.fill(decoys):
            scene = draw(fromstring(sheet.svg()), board_id, title)
            return [(scene.board.model_copy(update=facts), scene.png)]
    raise PackError("too_many_words", "These things do not all fit on one sheet, so split the list.")


def _habitat(entry: Entry) -> Habitat:
    return drawings()[entry.id].habitat


def _usual_side(entry: Entry) -> int:
    if _habitat(entry) is Habitat.SKYLINE:
        return _BUILDING
    if drawings()[entry.id].large or _habitat(entry) is Habitat.ROAD:
        return _LARGE
    return _SMALL if _habitat(entry) is Habitat.ANYWHERE else _MIDDLING


class _Sheet:
    def __init__(self, dice: Random, sought: Sequence[Entry], *, crowded: bool) -> None:
        """A `crowded` sheet has no props and smaller things, which may stray from their habitat."""
        self._dice, self._sought, self._crowded = dice, sought, crowded
        habitats = [_habitat(entry) for entry in sought]
        wet = habitats.count(Habitat.WATER) + habitats.count(Habitat.AFLOAT)
        self._land = Landscape(dice, wet=min(wet / 20, 1), airy=min(habitats.count(Habitat.SKY) / 24, 1))
        self._room = Room(dice)
        self._layers: list[tuple[float, str]] = []
        """What is drawn, each with the height of its foot."""

    def fill(self, decoys: Sequence[Entry]) -> bool:
        """Whether every sought thing found room."""
        sought, decoys = self._dice.sample(self._sought, len(self._sought)), list(decoys)
        for make in () if self._crowded else (stall, picnic_blanket, washing_line):
            self._furnish(make(self._dice.choice((2, 3)), self._dice.choice(_PROP_COLOURS)), sought, decoys)
        if not all(map(self._put_sought, sorted(sought, key=_usual_side, reverse=True))):
            return False
        for habitat, most in _MOST_DECOYS.items():
            at_home = [entry for entry in decoys if _habitat(entry) is habitat]
            # There are few sea creatures to choose from, and they come in shoals.
            self._put_some(at_home * (2 if habitat is Habitat.WATER else 1), most)
        return True

    def svg(self) -> str:
        return f"<scene>{self._land.svg()}{''.join(svg for _, svg in sorted(self._layers))}</scene>"

    def _furnish(self, prop: Prop, sought: list[Entry], decoys: list[Entry]) -> None:
        """Sought things take half its slots at most, so that no place gives them away."""
        width, height = prop.size
        foot = self._room.claim(
            np.ones((height // CELL, width // CELL), np.uint8), *self._land.zones(prop.stands)
        )
        if foot is None:
            return
        left, top = foot[0] - width / 2, foot[1] - height
        guests: list[Entry] = []
        for source, most in ((sought, len(prop.slots) // 2), (decoys, len(prop.slots))):
            fitting = [each for each in source if _habitat(each) is Habitat.ANYWHERE and prop.takes(each)]
            for entry in fitting[: most - len(guests)]:
                source.remove(entry)
                guests.append(entry)
        svg = f'<g transform="translate({left} {top})">{prop.svg}</g>'
        for entry, (x, y) in zip(self._dice.sample(guests, len(guests)), prop.slots, strict=False):
            size = SLOT - 18
            drop = size * min(1, 1 / shape_of(drawings()[entry.id].art, 0).aspect) * prop.hangs
            svg += _drawing(entry, (left + x, top + y + drop), size)
        self._layers.append((foot[1], svg))

    def _put(self, entry: Entry, zones: tuple[Zone, Zone] | None = None, shrink: float = 1) -> bool:
        dice, habitat = self._dice, _habitat(entry)
        turn = dice.choice(_TURNS) if habitat is Habitat.ANYWHERE else 0
        # Anything else may bear writing.
        flip = not turn and dice.random() < 0.5 and kind_label(entry, Kind.ANIMAL) is Label.YES
        shape, side = shape_of(drawings()[entry.id].art, turn), _usual_side(entry) * dice.uniform(0.92, 1.08)
        size = max(_SMALLEST, shrink * side * min(shape.fullness**-0.5, _LONGEST))
        cells = shape.cells(size, flip=flip)
        if habitat is Habitat.PEEKING:
            cells = np.ones((len(cells) + _BUSH_SIZE[1] // CELL, _BUSH_SIZE[0] // CELL), np.uint8)
        foot = self._room.claim(cells, *(zones or self._land.zones(habitat)))
        if foot is None:
            return False
        x, y = foot
        if habitat is Habitat.PEEKING:
            y -= _BUSH_SIZE[1]
            green = self._land.season.bush
            bush = f'<path is="bush" transform="translate({x} {y})" d="{_BUSH}" fill="{green}"/>'
            svg = _drawing(entry, (x, y - 14), size) + bush
        else:
            svg = _drawing(entry, foot, size, turn, flip=flip)
        if habitat in (Habitat.LAND, Habitat.SKYLINE, Habitat.ROAD):
            shadow = f'cx="{x}" cy="{y - 3}" rx="{0.42 * CELL * cells.shape[1]:.0f}" ry="9"'
            svg = f'<ellipse {shadow} fill="#000" stroke="none" opacity=".08"/>{svg}'
        self._layers.append((y, svg))
        return True

    def _put_some(self, entries: list[Entry], most: int) -> None:
        placed = misses = 0
        for entry in entries:
            if placed == most or misses == _MOST_MISSES:
                return
            found_room = self._put(entry)
            placed, misses = placed + found_room, misses + (not found_room)

    def _put_sought(self, entry: Entry) -> bool:
        if not self._crowded:
            return self._put(entry) or self._put(entry, shrink=_SHRUNK)
        anywhere = np.ones_like(self._land.meadow)
        places = (None, (self._land.meadow, anywhere), (anywhere, anywhere))
        return any(self._put(entry, zones, shrink=_SHRUNK) for zones in places)


def _drawing(
    entry: Entry, foot: tuple[float, float], size: float, turn: int = 0, *, flip: bool = False
) -> str:
    placing = f'at="{foot[0]:.0f} {foot[1]:.0f}" size="{size:.0f}" turn="{turn}"' + ' flip=""' * flip
    return f'<put art="{drawings()[entry.id].art}" is="{entry.id}" {placing}/>'
