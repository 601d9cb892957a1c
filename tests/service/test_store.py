"""Nothing is lost or damaged, whatever happens to the disk."""

import sqlite3
from contextlib import closing

import pytest

from service.games.engine import Games, Move, Write
from service.games.finding import FINDING
from service.store import Database, Log
from tests.service.table import seen


@pytest.fixture
def database(home):
    with closing(Database(home.store)) as database:
        yield database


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
