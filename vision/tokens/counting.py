"""Deciding which finds count as tokens, of which colour, and which a person should look at."""

import statistics
from collections import Counter
from collections.abc import Sequence

import numpy as np

from vision.appearance.border import Border
from vision.errors import PhotoError
from vision.imaging.geometry import size_of
from vision.registration.rectify import View
from vision.registration.references import SHEET
from vision.sightings import Doubt, Token, Trouble
from vision.tokens.colours import LEAST_SATURATION, Hsv, Naming, Palette
from vision.tokens.looks import TokenLook
from vision.tokens.verify import LIKELY, Find

SURE = 0.85
COUNTED = 2 / 3  # over a half, since the verifier met more tokens in training than it does on a board
UNLIKELY = 0.3
FELLOWS = 3  # it takes this many tokens to say what size is usual
SAME_SIZE, ODD_SIZE = 1.12, 1.3  # times larger or smaller than usual
SMALLEST = 0.0235  # of the board's width: the smallest token, less the error in measuring it

# What the rest of the board says about a find multiplies its odds.
LIKE_ITS_FELLOWS = 4
UNLIKE_EACH_FELLOW = 4  # these add up
SUSPECT = 1 / 10  # each: hemmed in, too small, on the border, or of no sure colour


def count_tokens(
    finds: Sequence[Find], view: View, border: Border | None, palette: Palette
) -> tuple[list[Token], list[Doubt]]:
    plain = [
        (f, palette.name(Hsv.of(f.pigment)))
        for f in finds
        if f.p >= SURE and not _suspicions(f, view, border)
    ]
    in_play = {naming.colour for _, naming in plain if naming.colour and naming.sure}
    tokens, doubts, strangers = [], [], []
    for find in finds:
        place, naming = (
            view.place(find.sheet_xy, find.radius),
            palette.name(Hsv.of(find.pigment), likely=in_play),
        )
        by_size = _odds_by_size(find, _fellows(naming.colour, plain, palette))
        suspicions = _suspicions(find, view, border)
        odds = find.p * by_size * SUSPECT ** (suspicions + (not naming.sure))
        p = odds / (odds + 1 - find.p)
        if naming.colour is None:
            if p >= LIKELY:
                strangers.append((place, by_size > 1 or Hsv.of(find.pigment).saturation > LEAST_SATURATION))
            continue
        if p >= COUNTED:
            tokens.append(Token(naming.colour, place, p))
        # A token that is mostly lost against its own colour looks too small.
        glimpsed = find.p >= LIKELY and naming.colour in in_play and not suspicions
        if p >= SURE and (not naming.sure or _may_be_tinted(find, plain)):
            doubts.append(Doubt(Trouble.UNSURE_COLOUR, place))
        elif (p >= UNLIKELY or glimpsed) and (p < SURE or _is_on_border(find, view, border)):
            doubts.append(Doubt(Trouble.UNSURE_TOKEN, place))
    # A stray coin or cap is no matter, unless it is coloured, is of the tokens' size or is one of many.
    many = len(strangers) > len(tokens)
    doubts += [Doubt(Trouble.UNSURE_COLOUR, place) for place, telling in strangers if telling or many]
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


def _fellows(colour: str | None, plain: Sequence[tuple[Find, Naming]], palette: Palette) -> list[float]:
    """Radii to compare a find's with: those of its colour, or else its lesson's, or else all on the board."""
    own = [find.radius for find, naming in plain if colour and naming.colour == colour]
    learned = [look.size * SHEET / 2 for look in palette.looks if look.colour == colour]
    every = [find.radius for find, _ in plain]
    return own if len(own) >= FELLOWS else learned[-1:] * FELLOWS or every


def _may_be_tinted(find: Find, plain: Sequence[tuple[Find, Naming]]) -> bool:
    """The one teal among blue tokens is as likely a blue one over green print."""
    own = next((naming for other, naming in plain if other is find), None)
    others = Counter(naming.colour for other, naming in plain if other is not find)
    if own is None or own.typical or own.colour in others:
        return False
    return max(others.values(), default=0) >= FELLOWS


def _odds_by_size(find: Find, fellows: Sequence[float]) -> float:
    """Tokens come in sets of one size."""
    if not fellows:
        return 1
    usual = statistics.median_high(fellows)
    alike = sum(1 / ODD_SIZE < radius / usual < ODD_SIZE for radius in fellows)
    ratio = max(find.radius / usual, usual / find.radius)
    if alike < FELLOWS or SAME_SIZE < ratio < ODD_SIZE:
        return 1
    return LIKE_ITS_FELLOWS if ratio <= SAME_SIZE else 1 / (UNLIKE_EACH_FELLOW * alike)


def _suspicions(find: Find, view: View, border: Border | None) -> int:
    too_small = 2 * find.radius < SMALLEST * view.pixels.shape[1]
    return sum(map(bool, (find.hemmed_in, too_small, _is_on_border(find, view, border))))


def _is_on_border(find: Find, view: View, border: Border | None) -> bool:
    """Nobody aims there, and a fingertip that steadies the board looks just like a token."""
    depth = min(*find.sheet_xy, *(size_of(view.pixels) - find.sheet_xy))
    return border is not None and bool(depth < 0.8 * border.inner)
