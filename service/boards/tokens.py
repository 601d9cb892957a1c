"""Teaching a pack the look of its box's tokens."""

from annotations import PackError
from annotations.exchange.names import squeezed
from service.library import Library
from vision import Photo, load_looks
from vision.tokens.looks import looks_file

_LONGEST_COLOUR = 30


def learn_tokens(library: Library, photo: Photo, colour: str) -> str:
    """Store the look of a photo's tokens, in place of any of that colour, and give the colour's name."""
    colour = squeezed(colour).lower()
    if not 0 < len(colour) <= _LONGEST_COLOUR:
        raise PackError(
            "bad_colour", f"A colour's name needs 1 to {_LONGEST_COLOUR} letters, such as 'orange'."
        )
    look = library.reader.learn(photo, colour)
    with library.changing() as change:
        others = [each for each in load_looks(change.pack.tokens_file) if each.colour != colour]
        change.save_tokens(looks_file([*others, look]))
    return colour


def forget_tokens(library: Library, colour: str) -> None:
    with library.changing() as change:
        looks = load_looks(change.pack.tokens_file)
        if any(look.colour == colour for look in looks):
            change.save_tokens(looks_file([look for look in looks if look.colour != colour]))
