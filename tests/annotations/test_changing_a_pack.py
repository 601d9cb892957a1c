import subprocess
import sys
import threading

import pytest

from annotations import Board, Pack, PackError

ATTIC, HALL = (Board(id=name, picture=f"{name}.jpg", size=(10, 10), number=1) for name in ("attic", "hall"))
COUNTING = """
import sys
from pathlib import Path
from annotations import Pack

pack = Pack.open(Path(sys.argv[1]))
for _ in range(25):
    with pack.changing() as change:
        board = change.pack.boards["attic"]
        change.save(board.model_copy(update={"number": board.number + 1}))
"""


@pytest.fixture
def pack(tmp_path):
    pack = Pack.open_or_start(tmp_path / "pack")
    pack.save_all([(ATTIC, b"attic"), (HALL, b"hall")])
    return pack


def test_processes_and_threads_that_change_one_board_undo_nothing(pack):
    def count():
        for _ in range(25):
            with pack.changing() as change:
                board = change.pack.boards["attic"]
                change.save(board.model_copy(update={"number": board.number + 1}))

    processes = [subprocess.Popen([sys.executable, "-c", COUNTING, pack.folder]) for _ in range(2)]
    threads = [threading.Thread(target=count) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [process.wait() for process in processes] == [0, 0]
    assert Pack.open(pack.folder).boards["attic"].number == 101


def test_a_refresh_reads_only_what_changed(pack):
    hall = pack.boards["hall"]
    Pack.open(pack.folder).remove("attic")
    pack.refresh()
    assert list(pack.boards) == ["hall"]
    assert pack.boards["hall"] is hall


def test_a_board_that_was_removed_elsewhere_is_not_saved_without_its_picture(pack):
    Pack.open(pack.folder).remove("attic")
    with pytest.raises(PackError, match="no board 'attic'"):
        pack.save(ATTIC)
    assert list(Pack.open(pack.folder).boards) == ["hall"]


def test_a_block_that_raises_changes_nothing(pack):
    with pytest.raises(ZeroDivisionError), pack.changing() as change:
        change.remove("attic")
        change.save(HALL.model_copy(update={"number": 1 // 0}))
    assert pack.boards == Pack.open(pack.folder).boards == {"attic": ATTIC, "hall": HALL}


def test_a_new_pack_in_which_nothing_is_saved_leaves_no_folder(tmp_path):
    with Pack.open_or_start(tmp_path / "new").changing():
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_board_is_set_apart_and_can_be_removed(pack):
    pack.board_file("attic").write_text("{")
    pack.refresh()
    assert (list(pack.boards), list(pack.damaged)) == (["hall"], ["attic"])
    pack.remove("attic")
    assert list(Pack.open(pack.folder).boards) == ["hall"]
