"""Deciding which finds count as tokens, of which colour, and which a person should look at."""

import statistics
from collections.abc import Sequence

import numpy as np

from vision.colours import LEAST_SATURATION, Hsv, Palette
from vision.errors import PhotoError
from vision.looks import TokenLook
from vision.rectify import View
from vision.references import SHEET
from vision.sightings import Doubt, Token, Trouble
from vision.verify import LIKELY, Find

SURE = 0.85
UNLIKELY = 0.3
ODD_SIZE = 1.3  # times larger or smaller than its fellows
FELLOWS = 3  # it takes this many tokens to say what size is usual


def count_tokens(finds: Sequence[Find], view: View, palette: Palette) -> tuple[list[Token], list[Doubt]]:
    namings = [palette.name(Hsv.of(find.pigment)) for find in finds]
    sure = [(find, naming.colour) for find, naming in zip(finds, namings, strict=True) if find.p >= SURE]
    tokens, doubts, strangers = [], [], []
    for find, naming in zip(finds, namings, strict=True):
        place, p = view.place(find.sheet_xy, find.radius), find.p
        if _is_odd_size(find, naming.colour, sure):
            p = _weakened(p)
        if naming.colour is None:
            strangers += [find] * (p >= SURE)
            continue
        if p >= LIKELY:
            tokens.append(Token(naming.colour, place, p))
        if UNLIKELY <= p < SURE:
            doubts.append(Doubt(Trouble.UNSURE_TOKEN, place))
        elif p >= SURE and not naming.sure:
            doubts.append(Doubt(Trouble.UNSURE_COLOUR, place))
    # A stray coin or cap is no matter, but coloured or many strangers are probably tokens not yet learned.
    doubts += [
        Doubt(Trouble.UNSURE_COLOUR, view.place(find.sheet_xy, find.radius))
        for find in strangers
        if len(strangers) > len(tokens) or Hsv.of(find.pigment).saturation > LEAST_SATURATION
    ]
    return sorted(tokens, key=lambda token: token.place.board_xy[::-1]), doubts


def learn_look(finds: Sequence[Find], colour: str) -> TokenLook:
    """The look that the sure finds share. Medians pass over the odd stray piece."""
    sure = [find for find in finds if find.p >= SURE]
    if not sure:
        message = "No tokens can be seen on the board; lay a few on it, apart, and take the photo again."
        raise PhotoError("no_tokens", message)
    typical = Hsv.of(np.median([find.pigment for find in sure], axis=0))
    size = 2 * float(np.median([find.radius for find in sure])) / SHEET
    look = TokenLook(
        colour, round(typical.hue, 1), round(typical.saturation, 3), round(typical.value, 3), round(size, 4)
    )
    palette = Palette([look])
    if sum(palette.name(Hsv.of(find.pigment)).colour == colour for find in sure) < 0.7 * len(sure):
        message = f"The tokens differ in colour; leave only the {colour} ones and take the photo again."
        raise PhotoError("mixed_tokens", message)
    return look


def _is_odd_size(find: Find, colour: str | None, sure: Sequence[tuple[Find, str | None]]) -> bool:
    """Tokens come in sets: those of its colour set the size, or failing that all on the board."""
    own = [other.radius for other, name in sure if name == colour]
    radii = own if len(own) >= FELLOWS else [other.radius for other, _ in sure]
    return len(radii) >= FELLOWS and not 1 / ODD_SIZE < find.radius / statistics.median(radii) < ODD_SIZE


def _weakened(p: float) -> float:
    """At a fiftieth of the odds."""
    return p / (p + 50 * (1 - p))
