"""Nothing is lost or damaged, whatever happens to the disk."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from annotations import Pack
from service.games.engine import Games, Move, Write
from service.games.finding import FINDING
from service.home import Home
from service.store import Database, Log, Settings
from service.store.backup import back_up, restore
from tests.service.table import make_pack, seen


@pytest.fixture
def database(home):
    with closing(Database(home.store)) as database:
        yield database


def note(home, value=None):
    with closing(Database(home.store)) as database:
        if value:
            Settings(database).set("note", value)
        return Settings(database).get("note")


@pytest.mark.parametrize(
    ("trouble", "relief"),
    [("max_page_count = 1", "max_page_count = 99999"), ("query_only = ON", "query_only = OFF")],
    ids=["full", "read-only"],
)
def test_a_disk_that_takes_nothing_gives_a_clear_error_and_damages_nothing(
    database, table, refused, trouble, relief
):
    played = table().play("round", seen("red", "apple"))
    games, move = Games(Log(database), FINDING), Move(played.events[0], [bytes(100_000)])
    game = games.create(played.game.setup, "new").row.id
    database.rows(f"PRAGMA {trouble}")
    with refused("disk_trouble"):
        games.play(game, Write(0, "first"), lambda _: move)
    assert games.get(game).version == 0
    database.rows(f"PRAGMA {relief}")
    assert games.play(game, Write(0, "first"), lambda _: move).version == 1
    assert database.rows("PRAGMA integrity_check")[0][0] == "ok"


def test_writes_are_flushed_through_the_drives_cache_on_macos(database):
    assert database.rows("PRAGMA fullfsync")[0][0] == 1


def test_a_newer_store_is_refused_untouched(home, refused):
    with closing(sqlite3.connect(home.store)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = home.store.read_bytes()
    with refused("newer_store"):
        Database(home.store)
    assert home.store.read_bytes() == before


def test_a_backup_restores_and_keeps_what_it_replaces(home, tmp_path):
    note(home, "then")
    make_pack(home.own_pack, boards=1)
    back_up(home, tmp_path / "backup.zip")
    note(home, "now")
    Pack.open(home.own_pack).remove("room1")
    aside = restore(home, tmp_path / "backup.zip")
    assert (note(home), note(Home(aside))) == ("then", "now")
    assert list(Pack.open(home.own_pack).boards) == ["room1"]


def test_a_backup_replaces_a_damaged_store(home, tmp_path, refused):
    note(home, "sound")
    back_up(home, tmp_path / "backup.zip")
    home.store.write_bytes(b"not a database" * 100)
    with refused("damaged_store"):
        Database(home.store)
    restore(home, tmp_path / "backup.zip")
    assert note(home) == "sound"


def test_nothing_is_restored_under_a_running_service(home, database, tmp_path, refused):
    back_up(home, tmp_path / "backup.zip")
    with refused("in_use"):
        restore(home, tmp_path / "backup.zip")


def test_a_file_that_is_no_backup_changes_nothing(home, tmp_path, refused):
    note(home, "safe")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("pack.json", "{}")
    (tmp_path / "text.zip").write_bytes(b"hello")
    for name in ("other.zip", "text.zip"):
        with refused("bad_backup"):
            restore(home, tmp_path / name)
    with refused("file_exists"):
        back_up(home, tmp_path / "text.zip")
    assert note(home) == "safe"
