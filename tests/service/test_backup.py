import itertools
import os
import shutil
import zipfile
from contextlib import closing

import pytest

from annotations import Pack
from service.home import Home
from service.lessons.word_lists import WordLists
from service.network.instance import sole_service
from service.store import Database, Settings
from service.store.backup import back_up, restore
from tests.service.table import make_pack


def note(home, value=None):
    with closing(Database(home.store)) as database:
        if value:
            Settings(database).set("note", value)
        return Settings(database).get("note")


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


def test_nothing_is_restored_under_a_running_service(home, tmp_path, refused):
    back_up(home, tmp_path / "backup.zip")
    with sole_service(home.folder, 0), refused("in_use"):
        restore(home, tmp_path / "backup.zip")
    with closing(Database(home.store)), refused("in_use"):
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


def test_a_restore_that_is_killed_at_any_step_leaves_the_old_data_or_the_new(home, tmp_path, monkeypatch):
    def fill(text, boards):
        note(home, text)
        make_pack(home.own_pack, boards=boards)
        home.word_lists.mkdir(exist_ok=True)
        (home.word_lists / f"{text}.json").touch()

    def found(folder):
        monkeypatch.setenv("SPOTSCORE_HOME", str(folder))
        there = Home.find()
        return note(there), len(Pack.open(there.own_pack).boards), len(list(there.word_lists.iterdir()))

    def copy_first(*arguments, rename=os.rename):
        """A copy of the folder is what a process killed at that moment would leave."""
        crashes.append(shutil.copytree(home.folder, tmp_path / f"crash-{len(crashes)}"))
        rename(*arguments)

    fill("then", 1)
    back_up(home, tmp_path / "backup.zip")
    fill("now", 2)
    crashes = []
    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", copy_first)
        restore(home, tmp_path / "backup.zip")
    assert len(crashes) > 8
    assert [state for state, _ in itertools.groupby(map(found, crashes))] == [("now", 2, 2), ("then", 1, 1)]
    assert {found(next(folder.glob("replaced-*"))) for folder in crashes[1:]} == {("now", 2, 2)}


@pytest.mark.parametrize(
    ("file", "boards"),
    [
        ("boards/room1.json", ["room2"]),
        *((file, ["room1", "room2"]) for file in ("boards/room1.jpg", "pack.json", "tokens.json")),
    ],
)
def test_a_backup_names_a_damaged_file_and_saves_a_restorable_rest(home, tmp_path, file, boards):
    make_pack(home.own_pack)
    damaged = home.own_pack / file
    damaged.write_bytes(damaged.read_bytes()[:20] if damaged.exists() else b"{")
    (sentence,) = back_up(home, tmp_path / "backup.zip")
    assert str(damaged) in sentence
    assert any(name.endswith(file) for name in zipfile.ZipFile(tmp_path / "backup.zip").namelist())
    restore(other := Home(tmp_path / "other"), tmp_path / "backup.zip")
    assert list(Pack.open_or_start(other.own_pack).boards) == boards


def test_a_backup_holds_the_word_lists_and_names_a_damaged_one(home, tmp_path):
    saved = WordLists(home).save("woche", "Woche 3", "de", ("Löwe", "Käse"))
    (cut := home.word_lists / "cut.json").write_bytes(b'{"id"')
    (sentence,) = back_up(home, tmp_path / "backup.zip")
    assert str(cut) in sentence
    restore(other := Home(tmp_path / "other"), tmp_path / "backup.zip")
    assert WordLists(other).all() == [saved]


@pytest.mark.parametrize(("place", "least_saved"), [(b"value-0300", 560), (b"SQLite format", 0)])
def test_a_backup_of_a_damaged_store_saves_the_rows_round_the_damage(home, tmp_path, place, least_saved):
    rows = {f"name-{n}": f"value-{n:04}".ljust(100) for n in range(600)}
    with closing(Database(home.store)) as database, database.transaction() as connection:
        connection.executemany("INSERT INTO settings VALUES (?, ?)", rows.items())
    with home.store.open("r+b") as file:
        file.seek(home.store.read_bytes().index(place) // 4096 * 4096)
        file.write(bytes(4096))
    (sentence,) = back_up(home, tmp_path / "backup.zip")
    assert "is damaged" in sentence and "settings" in sentence
    restore(home, tmp_path / "backup.zip")
    with closing(Database(home.store)) as database:
        saved = dict(map(tuple, database.rows("SELECT * FROM settings")))
    assert least_saved <= len(saved) < len(rows) and saved.items() <= rows.items()
