"""What a family's own tokens look like, and the file that a pack keeps this in."""

import json
import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from vision.errors import PhotoError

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
        shares = (self.hue / 360, self.saturation, self.value, self.size)
        if not (isinstance(self.colour, str) and self.colour and all(0 <= share <= 1 for share in shares)):
            raise ValueError("a look needs a name, a hue from 0 to 360, and other numbers from 0 to 1")


def load_looks(path: Path) -> tuple[TokenLook, ...]:
    """None if there is no such file."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise PhotoError(
                "newer_tokens", f"'{path}' is from a newer Spotscore; update this one to use it."
            )
        return tuple(TokenLook(**look) for look in stored["tokens"])
    except FileNotFoundError:
        return ()
    except (OSError, ValueError, TypeError, KeyError) as error:
        message = f"'{path}' cannot be read; delete it and learn the tokens again."
        raise PhotoError("broken_tokens", message) from error


def save_looks(path: Path, looks: Sequence[TokenLook]) -> None:
    """Replaces the file in one step, so that a crash loses nothing."""
    text = json.dumps(
        {"format": FORMAT, "tokens": [asdict(look) for look in looks]}, indent=2, ensure_ascii=False
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
