"""Windows will not rename or delete a file that a virus scanner is reading. Here no system will."""

import errno
import os
from collections import Counter
from pathlib import Path

import pytest

from annotations import Board, Pack, PackError
from annotations import files as annotation_files
from service.errors import disk_trouble
from service.store.backup import back_up, restore
from vision import files as vision_files

ATTIC, HALL = (Board(id=name, picture=f"{name}.jpg", size=(10, 10), number=1) for name in ("attic", "hall"))
RENUMBERED = ATTIC.model_copy(update={"number": 2})


@pytest.fixture
def scanner(monkeypatch):
    """Refuses whatever its `holds` says so of."""

    class Scanner:
        holds = staticmethod(lambda path: False)

        def reads_everything_briefly(self):
            tries = Counter()
            self.holds = lambda path: tries.update([path]) or tries[path] % 3 == 1

    def refusing(move):
        def refuse_or_move(*paths, **options):
            if any(scanner.holds(Path(path)) for path in paths):
                raise PermissionError(errno.EACCES, "Access is denied", str(paths[-1]))
            return move(*paths, **options)

        return refuse_or_move

    scanner = Scanner()
    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    return scanner


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(annotation_files, "HELD_SECONDS", 0)


@pytest.fixture
def pack(home):
    pack = Pack.open_or_start(home.own_pack)
    pack.save(ATTIC, b"attic")
    return pack


@pytest.mark.parametrize("files", [annotation_files, vision_files])
def test_a_file_is_replaced_once_it_is_let_go(scanner, tmp_path, files):
    scanner.reads_everything_briefly()
    files.write_whole(tmp_path / "file", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


def test_a_save_a_backup_and_a_restore_wait_for_the_scanner(scanner, pack, home, tmp_path):
    scanner.reads_everything_briefly()
    pack.save(RENUMBERED)
    back_up(home, tmp_path / "backup.zip")
    pack.remove("attic")
    restore(home, tmp_path / "backup.zip")
    assert Pack.open(pack.folder).boards == {"attic": RENUMBERED}


@pytest.mark.parametrize("held", ["my-boards/boards/attic.json", "boards/hall.jpg", ".*.draft"])
def test_a_save_that_failed_never_lands_later(scanner, impatient, pack, held):
    scanner.holds = lambda path: path.match(held)
    with pytest.raises(PermissionError) as refusal:
        pack.save_all([(HALL, b"hall"), (RENUMBERED, None)])
    assert "close any program that has it open" in disk_trouble(refusal.value).message
    scanner.holds = lambda path: False
    assert Pack.open(pack.folder).boards == {"attic": ATTIC}


def test_a_file_that_is_seized_past_the_commit_is_not_called_a_failed_save(scanner, impatient, pack):
    scanner.holds = lambda path: path.match(".*.ready/boards/attic.json")
    with pytest.raises(PackError, match="The change is saved"):
        pack.save(RENUMBERED)
    scanner.holds = lambda path: False
    assert Pack.open(pack.folder).boards == {"attic": RENUMBERED}
