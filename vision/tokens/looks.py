"""What a family's own tokens look like, and the file that a pack keeps this in."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from math import inf
from numbers import Real
from pathlib import Path
from typing import Any

from vision.errors import PhotoError
from vision.files import write_whole

FORMAT = 1


@dataclass(frozen=True)
class TokenLook:
    colour: str
    """The name that its tokens and borders are reported by."""
    hue: float
    """In degrees, in white light."""
    saturation: float
    value: float
    size: float
    """Its width, as a share of the board's long side."""

    def __post_init__(self) -> None:
        if not (isinstance(self.colour, str) and self.colour):
            raise ValueError("a colour needs a name")
        for key, most in (("hue", 360), ("saturation", 1), ("value", 1), ("size", 1)):
            number = getattr(self, key)
            if not (isinstance(number, Real) and 0 <= float(number) <= most):
                raise ValueError(f"the {key} of '{self.colour}' must be a number from 0 to {most}")
        if not self.size:
            raise ValueError(f"the size of '{self.colour}' must be more than 0")


def load_looks(path: Path) -> tuple[TokenLook, ...]:
    """Empty if there is no such file."""
    try:
        stored = _parsed(path.read_bytes())
        if not isinstance(stored["format"], int | float):
            raise ValueError("its format must be a number, without quotes")
        if stored["format"] > FORMAT:
            raise PhotoError(
                "newer_tokens", f"'{path}' is from a newer Spotscore; update this one to use it."
            )
        if unknown := stored.keys() - {"format", "tokens"}:
            raise ValueError(f"there is no such key as '{min(unknown)}'")
        looks = tuple(TokenLook(**look | {"colour": _tidy(look["colour"])}) for look in stored["tokens"])
        return tuple(_once_each([(look.colour, look) for look in looks]).values())
    except FileNotFoundError:
        return ()
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno} is not valid JSON, which is strict about commas, quotes and comments"
        raise _broken(path, cause if error.doc.strip() else "it is empty") from error
    except ValueError as error:
        raise _broken(path, str(error)) from error
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        keys = ", ".join(each.name for each in fields(TokenLook))
        raise _broken(path, f"it needs a format number and tokens, each with just {keys}") from error
    except OSError as error:
        raise _broken(path, "it cannot be opened") from error


def _parsed(data: bytes) -> Any:
    from charset_normalizer import from_bytes  # slow to import, and most packs have no such file

    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252"]
    text = from_bytes(data, cp_isolation=encodings, steps=1, chunk_size=1, threshold=inf).best()
    if text is None:
        raise ValueError("it is not saved as UTF-8")
    return json.loads(str(text), object_pairs_hook=_once_each)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """If the later of two won, an edit would be ignored in silence."""
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise ValueError(f"'{key}' stands twice")
        content[key] = value
    return content


def _tidy(colour: str) -> str:
    """A typed "Red " is the red that players and borders go by."""
    return " ".join(colour.split()).lower()


def _broken(path: Path, cause: str) -> PhotoError:
    message = f"'{path}' cannot be used ({cause}); mend it, or delete it and learn the tokens again."
    return PhotoError("broken_tokens", message)


def looks_file(looks: Sequence[TokenLook]) -> bytes:
    content = {"format": FORMAT, "tokens": [asdict(look) for look in looks]}
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()


def save_looks(path: Path, looks: Sequence[TokenLook]) -> None:
    """Replaces the file in one step, so that a crash loses nothing."""
    write_whole(path, looks_file(looks))
