"""Reading text as people save it, and writing so that a crash loses nothing."""

import os
import uuid
from collections.abc import Callable
from pathlib import Path

from annotations.errors import PackError
from annotations.messages import say

HELD_SECONDS = 3.0
"""Far longer than a virus scanner takes over a picture."""


def decode_text(data: bytes, source: str = "The file") -> str:
    """UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes  # slow to import, and `--help` reads no file

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]).best()
    if text is None:
        raise PackError("bad_text", say("not_text", source=source))
    return str(text)


def file_for(out: Path, name: str) -> Path:
    """`out` itself if it ends as `name` does, and otherwise the file of that name in the folder `out`."""
    return out if out.suffix.lower() == Path(name).suffix and not out.is_dir() else out / name


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step: a reader sees the old content or the new, never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        write_through(draft, data)
        patiently(draft.replace, path)
    finally:
        draft.unlink(missing_ok=True)


def patiently(move: Callable[..., object], *arguments: object, **options: object) -> None:
    """Rename or delete. Windows refuses while a virus scanner or an indexer is reading the file."""
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed  # slow to import

    held = retry_if_exception_type(PermissionError)
    Retrying(retry=held, stop=stop_after_delay(HELD_SECONDS), wait=wait_fixed(0.05), reraise=True)(
        move, *arguments, **options
    )


def write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
