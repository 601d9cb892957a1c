"""Changing several files of a folder: one writer at a time, and all of the files or none.

They gather in a draft, and one rename commits it. The rest takes no more space, and whoever comes next
finishes it if the process dies.
"""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from annotations.errors import PackError
from annotations.files import patiently, write_through

LOCK = ".lock"
_GONE = ".gone"  # the suffix of an empty file that stands for a removal
_PATIENCE_SECONDS = 120  # the largest import takes less
_POLL_SECONDS = 0.005  # a usual change takes about this long


class Draft:
    def __init__(self, folder: Path, name: str | None = None) -> None:
        self._folder = folder
        self.name = name or f".{uuid.uuid4().hex}.draft"
        self._own = folder / self.name

    def write(self, path: Path, data: bytes) -> None:
        drafted = self._place_for(path)
        drafted.with_name(drafted.name + _GONE).unlink(missing_ok=True)
        write_through(drafted, data)
        _await_release(drafted)

    def remove(self, path: Path) -> None:
        drafted = self._place_for(path)
        drafted.unlink(missing_ok=True)
        write_through(drafted.with_name(drafted.name + _GONE), b"")

    def commit(self) -> None:
        if self._own.exists():
            patiently(self._own.rename, self._own.with_suffix(".ready"))
            finish_writing(self._folder)

    def _place_for(self, path: Path) -> Path:
        # Past the commit it is too late to refuse.
        if path.is_dir() or (path.parent.exists() and not os.access(path.parent, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        if path.exists():
            _await_release(path)
        drafted = self._own / path.relative_to(self._folder)
        drafted.parent.mkdir(parents=True, exist_ok=True)
        return drafted


@contextmanager
def drafting(folder: Path) -> Iterator[Draft]:
    """What is drafted in the block is committed when it ends, unless it raises."""
    with locked(folder):
        try:
            yield (draft := Draft(folder))
            draft.commit()
        finally:
            for abandoned in folder.glob(".*.draft"):
                shutil.rmtree(abandoned, ignore_errors=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep out other threads and processes. A folder that had to be made for this goes if it stays empty."""
    from filelock import FileLock, Timeout  # slow to import, and most commands change nothing

    is_new = not folder.exists()
    lock = FileLock(folder / LOCK, _PATIENCE_SECONDS, is_singleton=True, poll_interval=_POLL_SECONDS)
    try:
        lock.acquire()
    except Timeout as error:
        raise PackError("busy", f"Another Spotscore is still changing {folder}, so try again.") from error
    try:
        yield
    finally:
        with suppress(OSError):
            if is_new and list(folder.iterdir()) == [folder / LOCK]:
                (folder / LOCK).unlink()
        lock.release()
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def commit_abandoned(folder: Path, name: str) -> None:
    """For a draft that is known to be whole. While it is there, no other change has come since."""
    if name in (draft.name for draft in folder.glob(".*.draft")):
        with locked(folder):
            Draft(folder, name).commit()


def unfinished(folder: Path) -> list[Path]:
    return [ready for ready in folder.glob(".*.ready") if ready.is_dir() and not ready.is_symlink()]


def finish_writing(folder: Path) -> None:
    """Put in place what has been committed."""
    if not unfinished(folder):
        return
    with locked(folder):
        for ready in unfinished(folder):
            try:
                _put_in_place(ready, folder)
            except PermissionError as error:
                message = f"The change is saved, but a file in {folder} is locked, so close what has it open."
                raise PackError("saved_but_locked", message) from error


def _put_in_place(ready: Path, folder: Path) -> None:
    for drafted in [Path(place, name) for place, _, names in os.walk(ready) for name in names]:
        path = folder / drafted.relative_to(ready)
        if drafted.suffix == _GONE:
            patiently(path.with_suffix("").unlink, missing_ok=True)
            patiently(drafted.unlink)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            patiently(drafted.replace, path)
    patiently(shutil.rmtree, ready)


def _await_release(file: Path) -> None:
    """Renaming a file to itself changes nothing, but Windows refuses it while another program holds it."""
    patiently(file.replace, file)
