"""Reading a pack's files, with each slip of a hand edit named."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

from PIL import Image
from pydantic import Field, PositiveInt, ValidationError

from annotations import json_text
from annotations.board import Board, Record, cause_of
from annotations.errors import PackError
from annotations.messages import say
from annotations.terms import Language

FORMAT = 1

DEVICE_NAMES = ("con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)))
"""No file may have one of these names on Windows, so no board may either."""
DEVICE = rf"({'|'.join(DEVICE_NAMES)}) *(\.|$)"

UNSAFE_ON_SOME_SYSTEM = re.compile(rf'[\\/:*?"<>|\x00-\x1f]|^[. ]|[. ]$|^{DEVICE}', re.IGNORECASE)
_R = TypeVar("_R", bound=Record)

Stamps = dict[str, tuple[int, int, int]]
"""By a file's place in the pack: its time, size and inode, which tell that it has changed."""


class Manifest(Record):
    format: PositiveInt
    name: str = ""
    languages: Annotated[tuple[Language, ...], Field(min_length=1)] = ("en",)


def stamps_in(folder: Path) -> Stamps:
    places, stamps = ["pack.json", "tokens.json"], {}
    with suppress(OSError):
        places += [f"boards/{name}" for name in sorted(os.listdir(folder / "boards")) if name[0] != "."]  # noqa: PTH208
    for place in places:
        with suppress(OSError):
            status = os.stat(f"{folder}/{place}")  # noqa: PTH116 (every request does this, and `Path` is slow)
            stamps[place] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def read_manifest(file: Path) -> Manifest:
    content = _read_json(file)
    # Checked first, since a newer format may have keys that would be reported as mistakes.
    if isinstance(content, dict) and isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise PackError("newer_pack", say("pack_newer", source=file.parent))
    return _validate(Manifest, content, file)


def read_board(file: Path) -> Board:
    board = _validate(Board, _read_json(file), file)
    if board.id != file.stem:
        raise _broken(file, say("pack_other_id", board=board.id))
    picture = file.parent / board.picture
    if UNSAFE_ON_SOME_SYSTEM.search(board.picture) or not picture.is_file():
        raise _broken(file, say("pack_no_picture", picture=board.picture))
    # In either order, since the file may note that it lies on its side.
    if (size := _stored_size(picture)) and board.size not in (size, size[::-1]):
        raise _broken(file, say("pack_other_size", width=size[0], height=size[1]))
    return board


def _broken(file: Path, cause: str) -> PackError:
    return PackError("broken_pack", say("pack_broken", source=file, cause=cause))


def _stored_size(picture: Path) -> tuple[int, int] | None:
    """From the header alone. What cannot be opened is left to those who need its pixels."""
    try:
        with Image.open(picture, formats=["JPEG", "PNG"]) as image:
            return image.size
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def _read_json(file: Path) -> Any:
    try:
        return json_text.parse(file.read_bytes())
    except json_text.BadJsonError as error:
        raise _broken(file, error.cause) from error
    except OSError as error:
        raise _broken(file, say("pack_unreadable")) from error


def _validate(record: type[_R], content: Any, file: Path) -> _R:
    try:
        return record.model_validate(content)
    except ValidationError as error:
        place = _place(content, error.errors()[0]["loc"]) or file.stem
        raise _broken(file, say("pack_bad_entry", place=place, detail=cause_of(error))) from error


def _place(content: Any, steps: tuple[int | str, ...]) -> str:
    """As in `items > 'wheel' > labels`: an id can be searched for, the 200th item cannot."""
    shown = [str(step + 1) if isinstance(step, int) else step for step in steps if step != "[key]"]
    match steps:
        case "items", int(index), *_:
            item = content["items"][index]
            if isinstance(item, dict) and isinstance(item.get("id"), str):
                shown[1] = f"'{item['id']}'"
    return " > ".join(shown)
