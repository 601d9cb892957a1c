"""Reading text as people save it, and writing so that a crash loses nothing."""

import codecs
import os
import uuid
from pathlib import Path


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a byte-order mark, else the Western Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def file_for(out: Path, name: str) -> Path:
    """`out` itself if it ends as `name` does, and otherwise the file of that name in the folder `out`."""
    return out if out.suffix.lower() == Path(name).suffix and not out.is_dir() else out / name


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step: a reader sees the old content or the new, never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        write_through(draft, data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
