"""Teaching a pack the look of its box's tokens."""

from annotations import PackError
from annotations.exchange.names import squeezed
from service.library import Library
from vision import Photo, TokenLook, load_looks
from vision.tokens.looks import looks_file

_LONGEST_COLOUR = 30
_HUES = {
    "red": (315, 30),
    "orange": (5, 50),
    "yellow": (25, 85),
    "green": (65, 195),
    "blue": (170, 262),
    "purple": (240, 340),
    "pink": (285, 25),
}
"""Degrees, from and to: all that anyone would call by that name, under any lamp. So they overlap."""
_GREY_BELOW = 0.12  # saturation, of 1
_VIVID_ABOVE = 0.3  # saturation times value, of 1: no white or black counter is so colourful


def learn_tokens(library: Library, photo: Photo, colour: str) -> str:
    """Store the look of a photo's tokens, in place of any of that colour, and give the colour's name."""
    colour = squeezed(colour).lower()
    if not 0 < len(colour) <= _LONGEST_COLOUR:
        raise PackError(
            "bad_colour", f"A colour's name needs 1 to {_LONGEST_COLOUR} letters, such as 'orange'."
        )
    look = library.reader.learn(photo, colour)
    if not _may_be_called(colour, look):
        message = f"These tokens do not look {colour}, so check the photo, or call them by their own colour."
        raise PackError("wrong_colour", message)
    with library.changing() as change:
        others = [each for each in load_looks(change.pack.tokens_file) if each.colour != colour]
        change.save_tokens(looks_file([*others, look]))
    return colour


def _may_be_called(colour: str, look: TokenLook) -> bool:
    """Purple counters that are taught as red would count for the red player. A made-up name suits any."""
    if colour in ("white", "black"):
        return look.saturation * look.value < _VIVID_ABOVE and (look.value > 0.5) == (colour == "white")
    if colour not in _HUES:
        return True
    start, end = _HUES[colour]
    return look.saturation >= _GREY_BELOW and (look.hue - start) % 360 <= (end - start) % 360


def forget_tokens(library: Library, colour: str) -> None:
    with library.changing() as change:
        looks = load_looks(change.pack.tokens_file)
        if any(look.colour == colour for look in looks):
            change.save_tokens(looks_file([look for look in looks if look.colour != colour]))
