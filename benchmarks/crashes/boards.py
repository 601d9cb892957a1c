"""Kill edits, imports, removals, backups and restores beside a running service that is being edited too.

After each kill, all that was acknowledged must be there, and what was cut off wholly there or not at all.
"""

import random
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import httpx
import numpy as np

from annotations import Board, Item, Pack, PackError
from annotations.exchange import archive
from annotations.pack import FORMAT, Manifest
from benchmarks.crashes.victims import Victim, start_service
from benchmarks.serving import NEW_GAME, content, new_key
from service.home import Home
from service.store import Database
from service.store.backup import restore
from vision import encode_jpeg

KILLS = 300
_NAMED, _ZIPPED = ("attic", "hall"), ("barn", "yard")
_SIZE = (160, 120)
_EDIT_STEPS = 40  # a few edits
_PAUSE_SECONDS = 0.05  # between edits, which leaves the command a core


@dataclass(frozen=True)
class State:
    """Each part is written by one kind of change, and to several files at once."""

    edits: int
    """The number of a board whose names the spreadsheet changes."""
    names: frozenset[str]
    zipped: frozenset[tuple[str, bytes]]
    """The names and pictures of the boards that are in the pack, and not among the removed."""
    games: int


def trial() -> int:
    with tempfile.TemporaryDirectory() as scratch, closing(Household(Path(scratch))) as household:
        work = [getattr(household, name) for name in ("edit", "names", "zip", "removal", "backup", "restore")]
        while household.kills.total() < KILLS:
            min(work, key=lambda each: household.kills[each.__name__])()
    print(
        f"{household.kills.total()} kills ({', '.join(f'{n} {kind}' for kind, n in household.kills.items())})"
    )
    print(f"{household.acknowledged} acknowledged edits beside them, {household.faults} losses or halves")
    print(f"{household.finished_later} changes were committed but cut off, and were finished afterwards")
    return household.faults


class Household:
    def __init__(self, scratch: Path) -> None:
        self.kills: Counter[str] = Counter()
        self.faults = self.acknowledged = self.finished_later = 0
        self._scratch, self._home, self._dice = scratch, Home(scratch / "home"), random.Random(0)
        self._steps: dict[str, int] = {}
        self._serial = 0
        self._pack_option = "--pack", self._home.own_pack  # which spares each process the starter kit
        Pack.open_or_start(self._home.own_pack).save_all(_board(each, 0) for each in _NAMED + _ZIPPED)
        self._serve()
        self._state = self._backed_up = _state_in(self._home)
        self._run("", "backup", self._scratch / "kept.zip", editing=False)

    def close(self) -> None:
        self._client.close()
        self._service.process.kill()
        self._service.process.join()

    def edit(self) -> None:
        """Here it is the service that dies, beside an import."""
        self._service.doom(self._dice.randint(1, _EDIT_STEPS))
        names = self._spreadsheet()
        self._run("", "boards", "import", self._scratch / "names.csv")
        with suppress(httpx.TransportError):
            while True:
                self._edit_once()
        self.kills["edit"] += 1
        self.close()
        self._serve()
        done = replace(self._state, names=names)
        self._expect(done, replace(done, edits=done.edits + 1), killed=True)

    def names(self) -> None:
        names = self._spreadsheet()
        killed = self._run("names", "boards", "import", self._scratch / "names.csv")
        self._expect(self._state, replace(self._state, names=names), killed=killed)

    def zip(self) -> None:
        self._serial += 1
        boards, file = [_board(each, self._serial) for each in _ZIPPED], self._scratch / "pack.zip"
        file.write_bytes(archive.write(Manifest(format=FORMAT), boards, None))
        killed = self._run("zip", "boards", "import", file, "--replace")
        zipped = frozenset((f"{board.id} {_name_on(board)}", picture) for board, picture in boards)
        self._expect(self._state, replace(self._state, zipped=zipped), killed=killed)

    def removal(self) -> None:
        before = self._state.zipped
        killed = self._run("removal", "boards", "remove", *_ZIPPED)
        self._expect(self._state, replace(self._state, zipped=frozenset()), killed=killed)
        for board_id in () if self._state.zipped else _ZIPPED:
            self._client.post(f"/api/removed-boards/{board_id}")
        self._expect(self._state, replace(self._state, zipped=before), killed=False)

    def backup(self) -> None:
        content(self._client.post("/api/games", json=NEW_GAME | {"boards": _NAMED}, headers=new_key()))
        before = self._state = replace(self._state, games=self._state.games + 1)
        file = self._scratch / "backup.zip"
        killed = self._run("backup", "backup", file)
        self._expect(self._state, self._state, killed=False)
        self.faults += not (killed or file.exists())
        if file.exists():
            restore(other := Home(self._scratch / "other"), file)
            saved = self._backed_up = _state_in(other)
            self.faults += saved.edits < before.edits or replace(saved, edits=before.edits) != before
            file.replace(self._scratch / "kept.zip")

    def restore(self) -> None:
        """It must be refused while the service runs."""
        refused = Victim(self._home.folder, "restore", self._scratch / "kept.zip").process
        refused.join()
        self.faults += refused.exitcode != 1
        self._expect(self._state, self._state, killed=False)
        self.close()
        before = self._state
        killed = self._run("restore", "restore", self._scratch / "kept.zip", editing=False)
        self._serve()
        self._expect(before, self._backed_up, killed=killed)
        if self._state != before:
            aside = max(self._home.folder.glob("replaced-*"), key=lambda folder: folder.stat().st_mtime_ns)
            self.faults += _state_in(Home(aside)) != before

    def _run(self, kind: str, *arguments: str | Path, editing: bool = True) -> bool:
        """Whether it was killed. The first of each kind runs to its end, to count its steps."""
        fatal = self._dice.randint(1, self._steps[kind] + 2) if kind in self._steps else 0
        pack = self._pack_option if arguments[0] == "boards" else ()
        command = Victim(self._home.folder, *arguments, *pack, fatal_step=fatal)
        with suppress(httpx.TransportError):
            while editing and command.process.is_alive():
                self._edit_once()
        command.process.join()
        if command.was_killed:
            self.kills[kind] += 1
        else:
            self.faults += command.process.exitcode != 0
            self._steps |= {kind: command.steps} if kind else {}
        return command.was_killed

    def _edit_once(self) -> None:
        edits = self._state.edits + 1
        content(self._client.patch(f"/api/boards/{_NAMED[0]}", json={"title": "Attic", "number": edits}))
        self._state, self.acknowledged = replace(self._state, edits=edits), self.acknowledged + 1
        time.sleep(_PAUSE_SECONDS)

    def _expect(self, before: State, after: State, *, killed: bool) -> None:
        """The service is asked first, so that it is the one to meet whatever the kill left."""
        served = {
            each["id"]: each["number"] for each in self._client.get("/api/boards").json() if each["own"]
        }
        found = self._state = _state_in(self._home)
        is_served = len(served) == len(_NAMED) + len(found.zipped) and served[_NAMED[0]] == found.edits
        self.faults += not (is_served and (found == after or (killed and found == before)))
        self.finished_later += killed and found != before

    def _spreadsheet(self) -> frozenset[str]:
        self._serial += 1
        rows = "".join(f"{board_id},thing,word{self._serial}\n" for board_id in _NAMED)
        (self._scratch / "names.csv").write_text(f"board,id,en\n{rows}", encoding="utf-8")
        return frozenset({f"word{self._serial}"})

    def _serve(self) -> None:
        self._service, self._client = start_service(self._home.folder, *self._pack_option)
        self._client.get("/api/tokens").raise_for_status()


def _board(board_id: str, serial: int) -> tuple[Board, bytes]:
    thing = Item(id="thing", names={"en": (f"word{serial}",)}, region=(((0, 0), (50, 0), (0, 50)),))
    pixels = np.random.default_rng([serial, *board_id.encode()]).integers(0, 256, (*_SIZE[::-1], 3), np.uint8)
    return Board(id=board_id, number=1, picture=f"{board_id}.jpg", size=_SIZE, items=(thing,)), encode_jpeg(
        pixels
    )


def _name_on(board: Board) -> str:
    return board.items[0].names["en"][0]


def _state_in(home: Home) -> State:
    try:
        pack = Pack.open(home.own_pack)
    except PackError as error:
        raise SystemExit(f"A kill left a pack that cannot be opened: {error.message}") from error
    zipped = [board for board in pack.boards.values() if board.id in _ZIPPED]
    with closing(Database(home.store)) as database:
        return State(
            edits=pack.boards[_NAMED[0]].number or 0,
            names=frozenset(_name_on(pack.boards[each]) for each in _NAMED),
            zipped=frozenset((f"{b.id} {_name_on(b)}", pack.picture_file(b).read_bytes()) for b in zipped),
            games=len(database.rows("SELECT id FROM games")),
        )
