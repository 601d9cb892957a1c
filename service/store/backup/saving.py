"""Writing a backup that can be restored, whatever state the data is in."""

import os
import shutil
import tempfile
import zipfile
from pathlib import Path

from annotations import Pack, PackError
from annotations.files import patiently
from annotations.pack.drafts import finish_writing, locked
from service.errors import ServiceError
from service.home import Home
from service.lessons.word_lists import WordLists
from service.library import Library
from service.store.backup.salvage import copy_store
from vision import PhotoError, load_looks

_DAMAGED = "damaged"
"""The zip's folder for files that would stop a restore, but that a person may yet mend."""


def back_up(home: Home, file: Path) -> list[str]:
    """Safe while the service runs. The file appears whole or not at all. Gives a sentence for each damage."""
    if file.exists():
        raise ServiceError("file_exists", f"{file} exists already, so choose another name.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=file.parent) as scratch:
        copy, draft = Home(Path(scratch, "data")), Path(scratch, "backup.zip")
        damage = copy_store(home.store, copy.store)
        with locked(home.own_pack):
            finish_writing(home.own_pack)
            for folder in filter(Path.exists, (home.own_pack, home.word_lists)):
                shutil.copytree(folder, copy.folder / folder.name, ignore=shutil.ignore_patterns(".*"))
        damage += [each.replace(str(copy.folder), str(home.folder)) for each in _set_damage_apart(copy)]
        with draft.open("wb") as content:
            with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                for each in filter(Path.is_file, sorted(copy.folder.rglob("*"))):
                    archive.write(each, each.relative_to(copy.folder).as_posix())
            content.flush()
            os.fsync(content.fileno())
        patiently(draft.replace, file)
    return damage


def _set_damage_apart(copy: Home) -> list[str]:
    damage = WordLists(copy).damaged()
    try:
        Pack.read(copy.own_pack, start_in="en")
    except PackError as error:
        if error.code == "newer_pack":
            raise
        damage.append(error.message)
        _move_apart(copy, copy.own_pack / "pack.json")
    library = Library(copy, copy.own_pack, create=True)
    damage += library.damaged().values()
    for board_id in library.own.damaged:
        _move_apart(copy, library.own.board_file(board_id))
    try:
        load_looks(library.own.tokens_file)
    except PhotoError as error:
        damage.append(error.message)
        _move_apart(copy, library.own.tokens_file)
    return damage


def _move_apart(copy: Home, file: Path) -> None:
    place = copy.folder / _DAMAGED / file.relative_to(copy.own_pack)
    place.parent.mkdir(parents=True, exist_ok=True)
    patiently(file.rename, place)
