"""All that a user would miss, as one zip file: games, house rules, and their own boards and tokens."""

import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from annotations import Pack
from service.errors import ServiceError
from service.home import Home
from service.store import Database


def back_up(home: Home, file: Path) -> None:
    """Safe while the service runs. The file appears whole or not at all."""
    if file.exists():
        raise ServiceError("file_exists", f"{file} exists already, so choose another name.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch, closing(Database(home.store)) as database:
        store, draft = Path(scratch, home.store.name), Path(scratch, "backup.zip")
        database.copy_to(store)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(store, store.name)
            for each in sorted(home.own_pack.rglob("[!.]*")):
                archive.write(each, each.relative_to(home.folder).as_posix())
        draft.replace(file)


def restore(home: Home, file: Path) -> Path | None:
    """Put a backup in place once all of it has opened. Returns where the data that it replaced now is."""
    home.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.folder) as scratch:
        restored = Home(Path(scratch))
        _unpack(file, restored)
        _check_not_in_use(home.store)
        present = [*home.folder.glob(f"{home.store.name}*"), *home.folder.glob(home.own_pack.name)]
        aside = None
        if present:
            aside = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=home.folder))
            for each in present:
                each.rename(aside / each.name)
        for each in (restored.store, restored.own_pack):
            if each.exists():
                each.rename(home.folder / each.name)
    return aside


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
    if not into.store.is_file():
        raise refusal
    with closing(Database(into.store)) as database:
        if database.rows("PRAGMA quick_check")[0][0] != "ok":
            raise refusal
    Pack.open_or_start(into.own_pack)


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
