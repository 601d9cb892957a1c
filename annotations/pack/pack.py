"""A pack in memory, and the one way to change it."""

import shutil
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from annotations import json_text
from annotations.board import Board
from annotations.errors import PackError
from annotations.pack.drafts import Draft, drafting, finish_writing, unfinished
from annotations.pack.reading import (
    FORMAT,
    UNSAFE_ON_SOME_SYSTEM,
    Manifest,
    Stamps,
    read_board,
    read_manifest,
    stamps_in,
)
from annotations.terms import Language

KEPT_DAYS = 30
"""How long a removed or replaced board can be brought back."""

_READING = threading.Lock()  # else a slow reader could put older boards in place of newer ones


@dataclass
class Pack:
    folder: Path
    manifest: Manifest
    boards: dict[str, Board] = field(default_factory=dict)
    damaged: dict[str, PackError] = field(default_factory=dict, compare=False)
    """By id: the boards that cannot be used, and why."""
    stamps: Stamps = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """A pack with a damaged board is refused."""
        return cls.read(folder)._whole()

    @classmethod
    def open_or_start(cls, folder: Path, *, language: Language = "en") -> Self:
        """A new pack touches the disk only when something is saved in it."""
        return cls.read(folder, start_in=language)._whole()

    @classmethod
    def read(cls, folder: Path, *, start_in: Language | None = None) -> Self:
        """With damaged boards set apart. Given a language, a missing pack is a new one."""
        finish_writing(folder)
        if not (start_in or (folder / "pack.json").is_file()):
            advice = "so check the path or make a pack with `spotscore boards add`"
            raise PackError("no_pack", f"{folder} holds no pack.json, {advice}.")
        pack = cls(folder, Manifest(format=FORMAT, name=folder.name, languages=(start_in or "en",)))
        pack.refresh()
        return pack

    @property
    def tokens_file(self) -> Path:
        """Where the looks of this box's own tokens are kept."""
        return self.folder / "tokens.json"

    @property
    def removed_folder(self) -> Path:
        """What one change removed or replaced is a small pack in here, named by its time in nanoseconds."""
        return self.folder / ".removed"

    def picture_file(self, board: Board) -> Path:
        return self.folder / "boards" / board.picture

    def board_file(self, board_id: str) -> Path:
        return self.folder / "boards" / f"{board_id}.json"

    @property
    def is_saved(self) -> bool:
        return (self.folder / "pack.json").exists()

    def refresh(self) -> None:
        """Take up what has changed on disk. It waits for no writer, and never sees half of a change."""
        while True:
            finish_writing(self.folder)
            with _READING:
                if (stamps := stamps_in(self.folder)) == self.stamps:
                    return
                # Boards outlive a broken pack.json that was removed.
                manifest = read_manifest(self.folder / "pack.json") if self.is_saved else self.manifest
                boards, damaged = self._read_boards(stamps)
                if not unfinished(self.folder) and stamps_in(self.folder) == stamps:
                    self.manifest, self.boards, self.damaged, self.stamps = manifest, boards, damaged, stamps
                    return

    @contextmanager
    def changing(self) -> Iterator["Change"]:
        """Lock the folder and read it afresh. What the block changes is stored when it ends: all, or none."""
        with drafting(self.folder) as draft:
            self.refresh()
            yield Change(replace(self), draft)
        self.refresh()

    def save_manifest(self) -> None:
        manifest = self.manifest
        with self.changing() as change:
            change.save_manifest(manifest)

    def save(self, board: Board, picture: bytes | None = None) -> None:
        """Add or replace a board. Without `picture`, it keeps the one that it has."""
        self.save_all([(board, picture)])

    def save_all(self, changes: Iterable[tuple[Board, bytes | None]], *, tokens: bytes | None = None) -> None:
        """Save boards with their pictures, and the tokens' file. A failure or a crash leaves all or none."""
        with self.changing() as change:
            change.start()
            for board, picture in changes:
                change.save(board, picture)
            if tokens is not None:
                change.save_tokens(tokens)

    def remove(self, board_id: str) -> None:
        with self.changing() as change:
            change.remove(board_id)

    def removed(self) -> list[tuple[float, "Pack"]]:
        """What can be brought back, the latest first, with the time at which it went."""
        kept = [(seconds, Pack.read(folder, start_in="en")) for seconds, folder in _kept_in(self)]
        return [(seconds, pack) for seconds, pack in kept if pack.boards and not _is_overdue(seconds)]

    def _whole(self) -> Self:
        for error in self.damaged.values():
            raise error
        return self

    def _read_boards(self, stamps: Stamps) -> tuple[dict[str, Board], dict[str, PackError]]:
        """A board whose files are as they were stays the same object, so what was derived from it holds."""
        changed = {place for place, _ in stamps.items() ^ self.stamps.items()}
        boards, damaged = {}, {}
        for place in stamps:
            if place.startswith("boards/") and place.endswith(".json"):
                board_id = place.removeprefix("boards/").removesuffix(".json")
                known = self.boards.get(board_id)
                try:
                    is_fresh = known and not changed & {place, f"boards/{known.picture}"}
                    boards[board_id] = known if known and is_fresh else read_board(self.folder / place)
                except PackError as error:
                    damaged[board_id] = error
        return boards, damaged


class Change:
    """Each step writes its files at once, so a full disk shows before the block ends."""

    def __init__(self, pack: Pack, draft: Draft) -> None:
        self.pack = pack
        """As it will be. New files are not in their places yet."""
        self.draft_name = draft.name
        """What `commit_abandoned` takes, should the process die at the end of the block."""
        self._before = replace(pack)
        self._draft = draft
        self._is_started = pack.is_saved
        self._keeping = pack.removed_folder / str(time.time_ns())
        self._sweep()

    def start(self) -> None:
        """Make the folder a pack, if it is none yet."""
        if not self._is_started:
            self.save_manifest(self.pack.manifest)

    def save_manifest(self, manifest: Manifest) -> None:
        self._draft.write(
            self.pack.folder / "pack.json", json_text.readable(manifest.model_dump(mode="json"))
        )
        self.pack.manifest, self._is_started = manifest, True

    def save_tokens(self, content: bytes) -> None:
        self.start()
        self._draft.write(self.pack.tokens_file, content)

    def save(self, board: Board, picture: bytes | None = None, *, keep_former: bool = True) -> None:
        """Add or replace a board. One that a new `picture` displaces can be brought back."""
        pack, former = self.pack, self.pack.boards.get(board.id)
        _check_names(board, [*pack.boards, *pack.damaged])
        self.start()
        if picture is not None:
            if keep_former:
                self._keep(board.id)
            self._draft.write(pack.picture_file(board), picture)
        elif former is None and not pack.picture_file(board).is_file():
            raise unknown_board(board.id)
        content = board.model_dump(mode="json", exclude_defaults=True)
        self._draft.write(pack.board_file(board.id), json_text.readable(content))
        pack.boards = pack.boards | {board.id: board}
        if former:
            self._drop_if_unused(pack.picture_file(former))

    def remove(self, board_id: str) -> None:
        """It can be brought back."""
        pack = self.pack
        if board_id not in pack.boards | pack.damaged:
            raise unknown_board(board_id)
        self._keep(board_id)
        self._draft.remove(pack.board_file(board_id))
        pack.boards = {key: board for key, board in pack.boards.items() if key != board_id}
        self._drop_if_unused(self._picture_of(board_id))

    def forget(self, kept: Pack, board: Board) -> None:
        """Delete a removed board for good. `kept` is one of `Pack.removed`."""
        self._draft.remove(kept.board_file(board.id))
        self._draft.remove(kept.picture_file(board))

    def _picture_of(self, board_id: str) -> Path:
        """Before this change. A damaged board cannot say, so it is taken to have the usual name."""
        board = self._before.boards.get(board_id)
        return self.pack.picture_file(board) if board else self.pack.board_file(board_id).with_suffix(".jpg")

    def _keep(self, board_id: str) -> None:
        if board_id in self._before.boards | self._before.damaged:
            for file in filter(Path.is_file, (self.pack.board_file(board_id), self._picture_of(board_id))):
                self._draft.write(self._keeping / "boards" / file.name, file.read_bytes())

    def _sweep(self) -> None:
        for seconds, folder in _kept_in(self.pack):
            if _is_overdue(seconds):
                shutil.rmtree(folder, ignore_errors=True)

    def _drop_if_unused(self, picture: Path) -> None:
        if all(board.picture != picture.name for board in self.pack.boards.values()):
            self._draft.remove(picture)


def unknown_board(board_id: str) -> PackError:
    message = f"There is no board '{board_id}', so choose one from `spotscore boards list`."
    return PackError("unknown_board", message)


def _kept_in(pack: Pack) -> list[tuple[float, Path]]:
    folders = (folder for folder in pack.removed_folder.glob("*") if folder.name.isdecimal())
    return sorted(((int(folder.name) / 1e9, folder) for folder in folders), reverse=True)


def _is_overdue(seconds: float) -> bool:
    return time.time() - seconds > KEPT_DAYS * 24 * 3600


def _check_names(board: Board, others: Iterable[str]) -> None:
    for name in (board.id, board.picture):
        if UNSAFE_ON_SOME_SYSTEM.search(name):
            raise PackError("bad_id", f"'{name}' cannot be a file name, so use letters, digits and dashes.")
    for other in others:
        if other != board.id and other.casefold() == board.id.casefold():
            raise PackError("id_in_use", f"'{board.id}' is too like the board '{other}', so rename it.")
