"""The packs in use, as one set of boards with a reader that knows them all."""

import hashlib
import os
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from annotations import Board, Language, Pack, PackError, Regions
from annotations.kit import starter_pack
from annotations.pack import Change, unknown_board
from annotations.pack.reading import stamps_in
from annotations.vocabulary import drawing_of
from service.home import Home
from vision import KnownPicture, PhotoError, Reader, Space, load_looks, load_picture

STARTER, OWN = "starter", "own"

_PICTURE_ENDS = (b"\xff\xd9", b"IEND\xaeB`\x82")  # of a whole JPEG and a whole PNG


class _OfThisThread(threading.local):
    change: Change | None = None


class Library:
    """The starter kit and the user's own boards, or else only the pack in `folder`."""

    def __init__(
        self,
        home: Home,
        folder: Path | None = None,
        *,
        create: bool = False,
        language: Language = "en",
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """With `create`, a missing `folder` becomes a pack in `language` once something is saved in it."""
        self.home = home
        self._packs = {} if folder else {STARTER: starter_pack(home.cache, progress)}
        self._packs[OWN] = Pack.read(
            folder or home.own_pack, start_in=language if create or not folder else None
        )
        self._pending = _OfThisThread()
        self._drawing, self._learning = threading.Lock(), threading.Lock()
        self._readers: dict[str, tuple[object, Reader]] = {}
        self._regions: dict[str, tuple[Board, Regions]] = {}

    @contextmanager
    def changing(self) -> Iterator[Change]:
        """The one way to change the user's pack: see `Pack.changing`.

        Inside the block, this thread sees the boards as they will be. An inner block joins the outer one.
        """
        if self._pending.change:
            yield self._pending.change
            return
        with self._packs[OWN].changing() as change:
            self._pending.change = change
            try:
                yield change
            finally:
                self._pending.change = None

    def refresh(self) -> None:
        """Take up what a command has changed, and draw the starter kit again if it was damaged."""
        with suppress(PackError):  # a broken pack.json stops changes, but no game
            self._packs[OWN].refresh()
        with self._drawing:
            if (kit := self._packs.get(STARTER)) and stamps_in(kit.folder) != kit.stamps:
                self._packs[STARTER] = starter_pack(self.home.cache)

    @property
    def packs(self) -> dict[str, Pack]:
        return self._packs | {OWN: self.own}

    @property
    def own(self) -> Pack:
        """The pack that users' changes go to."""
        return self._pending.change.pack if self._pending.change else self._packs[OWN]

    @property
    def boards(self) -> dict[str, Board]:
        """An own board hides a starter board of the same id, so a new release cannot displace one."""
        return {key: board for pack in self.packs.values() for key, board in pack.boards.items()}

    @property
    def ids_in_use(self) -> set[str]:
        """A damaged board keeps its id."""
        return {*self.boards, *self.own.damaged}

    @property
    def language(self) -> Language:
        """The language of names when none is asked for."""
        return next(iter(self.packs.values())).manifest.languages[0]

    def board(self, board_id: str) -> Board:
        return self.pack_of(board_id).boards[board_id]

    def own_board(self, board_id: str) -> Board:
        """A board that may be changed."""
        board = self.board(board_id)
        if not self.is_own(board_id):
            message = f"'{board_id}' belongs to the starter kit, so export it and add the copy to change it."
            raise PackError("starter_board", message)
        return board

    def pack_of(self, board_id: str) -> Pack:
        for pack in reversed(self.packs.values()):
            if board_id in pack.boards:
                return pack
        if damage := self.own.damaged.get(board_id):
            raise PackError(damage.code, damage.message)
        raise unknown_board(board_id)

    def pack_id(self, board_id: str) -> str:
        """What the pack's house rules are kept under. A folder of the user's choice goes by its path."""
        if not self.is_own(board_id):
            return STARTER
        return OWN if self.own.folder == self.home.own_pack else str(self.own.folder.resolve())

    def is_own(self, board_id: str) -> bool:
        return board_id in self.own.boards

    def picture_file(self, board_id: str) -> Path:
        return self.pack_of(board_id).picture_file(self.board(board_id))

    def picture_mark(self, board_id: str) -> str:
        """Tells the board's present picture from any other that has gone by its id."""
        return _mark_of(self.picture_file(board_id), self._picture_stamp(self.board(board_id)))

    def regions(self, board_id: str) -> Regions:
        board = self.board(board_id)
        known = self._regions.get(board_id)
        if known is None or known[0] is not board:
            known = self._regions[board_id] = (board, Regions(board))
        return known[1]

    @property
    def reader(self) -> Reader:
        """A new one only when pictures, spaces or tokens have changed, so that naming things costs none."""
        return self._kept_reader("all", list(self.boards.values()))

    def lotto_reader(self, board_ids: Collection[str]) -> Reader:
        """For a game on these boards. It knows no other set that was drawn with some of the same cards."""
        lottos = [board for board in self.boards.values() if board.kind == "lotto"]
        playing = [board for board in lottos if (board.outline_of or board.id) in board_ids]
        drawn = set().union(*map(_drawings_on, playing))
        known = [board for board in lottos if board in playing or drawn.isdisjoint(_drawings_on(board))]
        return self.reader if len(known) == len(lottos) else self._kept_reader("lotto", known)

    def _kept_reader(self, purpose: str, boards: list[Board]) -> Reader:
        with self._learning:
            pictures = [self._known_picture(board) for board in boards]
            sources = pictures, list(map(self._picture_stamp, boards)), self.own.stamps.get("tokens.json")
            if purpose not in self._readers or self._readers[purpose][0] != sources:
                self._readers[purpose] = sources, self._reader_of(pictures)
            return self._readers[purpose][1]

    def damaged(self) -> dict[str, str]:
        """By id: the own boards that cannot be played, each with the cause and the remedy."""
        of_files = {board_id: error.message for board_id, error in self.own.damaged.items()}
        for board in self.own.boards.values():
            if damage := _damage_in(self.picture_file(board.id), self._picture_stamp(board)):
                of_files[board.id] = damage
        return of_files

    def intact(self, boards: Iterable[Board]) -> list[Board]:
        damaged = self.damaged()
        return [board for board in boards if board.id not in damaged]

    def _reader_of(self, pictures: list[KnownPicture]) -> Reader:
        looks, damaged = load_looks(self.own.tokens_file), self.damaged().keys()
        whole = [each for each in pictures if not {each.id, each.outline_of} & damaged]
        return Reader(whole, cache=self.home.cache, looks=looks)

    def _known_picture(self, board: Board) -> KnownPicture:
        spaces = (
            tuple(Space(item.id, item.region[0]) for item in board.items) if board.kind == "lotto" else ()
        )
        return KnownPicture(
            board.id, self.picture_file(board.id), spaces, board.outline_of, board.rimmed_cards
        )

    def _picture_stamp(self, board: Board) -> object:
        return self.pack_of(board.id).stamps.get(f"boards/{board.picture}")


def _drawings_on(board: Board) -> set[str]:
    """Rimmed cards are drawn from the vocabulary, and a bought set's are its own."""
    drawings = (drawing_of(item.meaning) for item in board.items if board.rimmed_cards)
    return {drawing.art for drawing in drawings if drawing}


@lru_cache(maxsize=1024)
def _damage_in(picture: Path, _stamp: object) -> str | None:
    try:
        with picture.open("rb") as file:
            file.seek(-8, os.SEEK_END)
            if not file.read().endswith(_PICTURE_ENDS):  # only then is decoding it worth the time
                load_picture(picture, longest=64)
    except (PhotoError, OSError):
        return f"{picture} is damaged, so add its picture again with --replace, or remove the board."
    return None


@lru_cache(maxsize=1024)
def _mark_of(file: Path, _stamp: object) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:16]
