"""Reading text as people save it, and writing so that a crash loses nothing."""

import codecs
import errno
import os
import shutil
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_ABANDONED_SECONDS = 24 * 3600  # no other process is still writing a draft of this age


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
        _write_through(draft, data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_together(folder: Path, files: Iterable[tuple[Path, bytes]]) -> None:
    """Replace several files inside `folder`: all of them, or none.

    They gather in a draft, and one rename commits it. If the process dies after that, `finish_writing`
    does the rest, which takes no more space.
    """
    draft, is_new = folder / f".{uuid.uuid4().hex}.draft", not folder.exists()
    try:
        draft.mkdir(parents=True)
        for path, data in files:
            _check_replaceable(path)
            drafted = draft / path.relative_to(folder)
            drafted.parent.mkdir(exist_ok=True)
            _write_through(drafted, data)
        finish_writing(folder)
        draft.rename(draft.with_suffix(".ready"))
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
    finish_writing(folder)
    for other in folder.glob(".*.draft"):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(other)


def finish_writing(folder: Path) -> None:
    """Put in place what `write_together` has committed. Several processes may do so at once."""
    for ready in folder.glob(".*.ready"):
        if ready.is_symlink():
            continue
        for drafted in [Path(place, name) for place, _, names in os.walk(ready) for name in names]:
            path = folder / drafted.relative_to(ready)
            path.parent.mkdir(exist_ok=True)
            with suppress(FileNotFoundError):
                drafted.replace(path)
        shutil.rmtree(ready, ignore_errors=True)


def _check_replaceable(path: Path) -> None:
    """Past the commit it is too late to refuse."""
    if path.is_dir() or (path.parent.exists() and not os.access(path.parent, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def _write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
