"""Putting a backup in place, so that a crash leaves the old data or the new, and never a mixture.

It is unpacked and checked aside, and one rename commits it. Whatever starts next finishes the exchange.
"""

import os
import shutil
import sqlite3
import time
import uuid
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from annotations import Pack
from annotations.files import patiently
from annotations.pack.drafts import LOCK, finish_writing, locked
from service.errors import ServiceError
from service.home import Home
from service.network.instance import without_service
from service.store.backup.salvage import is_sound


def restore(home: Home, file: Path) -> Path | None:
    """Returns where the data that it replaced now is."""
    with without_service(home.folder):
        finish_restoring(home)
        scratch = home.restoring.with_name(".unpacking")
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            (scratch / "new").mkdir(parents=True)
            _unpack(file, Home(scratch / "new"))
            _check_not_in_use(home.store)
            with locked(home.own_pack):
                finish_writing(home.own_pack)
                patiently(scratch.rename, home.restoring)
                try:
                    return finish_restoring(home)
                except PermissionError as error:
                    message = f"The restore ends at the next start, so close what has {error.filename} open."
                    raise ServiceError("saved_but_locked", message) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def finish_restoring(home: Home) -> Path | None:
    """Each step can be taken again after a crash."""
    new, arriving, old = (home.restoring / name for name in ("new", "arriving", "old"))
    aside = None
    with locked(home.own_pack):
        if new.exists():
            _move_data(home, Home(old))
            patiently(new.rename, arriving)
        _move_data(Home(arriving), home)
        if old.exists():
            aside = home.folder / f"replaced-{time.strftime('%Y-%m-%d')}-{uuid.uuid4().hex[:8]}"
            patiently(old.rename, aside)
        shutil.rmtree(home.restoring, ignore_errors=True)
    return aside


def _move_data(source: Home, target: Home) -> None:
    """The pack's folder stays, since it holds the lock."""
    store, lists = (source.folder.glob(name) for name in (f"{source.store.name}*", source.word_lists.name))
    for part in [*store, *lists, *source.own_pack.glob("*")]:
        if part.name != LOCK:
            place = target.folder / part.relative_to(source.folder)
            place.parent.mkdir(parents=True, exist_ok=True)
            patiently(part.rename, place)


def _unpack(file: Path, into: Home) -> None:
    refusal = ServiceError(
        "bad_backup", f"{file} is not a whole backup, so choose a file that `backup` wrote."
    )
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(into.folder).free:
                raise ServiceError("disk_trouble", f"{file} needs more space than is free, so make room.")
            archive.extractall(into.folder)  # which drops any `..` from names
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise refusal from error
    if not (into.store.is_file() and is_sound(into.store)):
        raise refusal
    Pack.read(into.own_pack, start_in="en")  # a damaged board blocks nothing, but a newer pack does
    for unpacked in filter(Path.is_file, into.folder.rglob("*")):
        with unpacked.open("r+b") as content:
            os.fsync(content.fileno())


def _check_not_in_use(store: Path) -> None:
    if not store.exists():
        return
    with closing(sqlite3.connect(store, timeout=0)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.DatabaseError as error:
            # Any other fault is a damaged store, which is the very reason to restore.
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ServiceError(
                    "in_use", "Spotscore is running, so stop it before you restore."
                ) from error
