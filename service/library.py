"""The packs in use, as one set of boards with a reader that knows them all."""

import threading
from collections.abc import Callable
from pathlib import Path

from annotations import Board, Language, Pack, PackError, Regions
from annotations.kit import starter_pack
from service.home import Home
from vision import KnownPicture, Reader, Space, load_looks

STARTER, OWN = "starter", "own"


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
        self.packs: dict[str, Pack] = {}
        self._lock = threading.RLock()
        self._reader: Reader | None = None
        self._regions: dict[str, tuple[Board, Regions]] = {}
        if folder is None:
            self.packs[STARTER] = starter_pack(home.cache, progress)
        if folder is None or create:
            self.packs[OWN] = Pack.open_or_start(folder or home.own_pack, language=language)
        else:
            self.packs[OWN] = Pack.open(folder)

    @property
    def own(self) -> Pack:
        """The pack that users' changes go to."""
        return self.packs[OWN]

    @property
    def boards(self) -> dict[str, Board]:
        """An own board hides a starter board of the same id, so a new release cannot displace one."""
        return {key: board for pack in self.packs.values() for key, board in pack.boards.items()}

    @property
    def language(self) -> Language:
        """The language of names when none is asked for."""
        return next(iter(self.packs.values())).manifest.languages[0]

    def board(self, board_id: str) -> Board:
        return self.pack_of(board_id).boards[board_id]

    def pack_of(self, board_id: str) -> Pack:
        for pack in reversed(self.packs.values()):
            if board_id in pack.boards:
                return pack
        message = f"There is no board '{board_id}', so choose one from `spotscore boards list`."
        raise PackError("unknown_board", message)

    def pack_id(self, board_id: str) -> str:
        """What the pack's house rules are kept under. A folder of the user's choice goes by its path."""
        if not self.is_own(board_id):
            return STARTER
        return OWN if self.own.folder == self.home.own_pack else str(self.own.folder.resolve())

    def is_own(self, board_id: str) -> bool:
        return board_id in self.own.boards

    def picture_file(self, board_id: str) -> Path:
        return self.pack_of(board_id).picture_file(self.board(board_id))

    def regions(self, board_id: str) -> Regions:
        board = self.board(board_id)
        known = self._regions.get(board_id)
        if known is None or known[0] is not board:
            known = self._regions[board_id] = (board, Regions(board))
        return known[1]

    @property
    def reader(self) -> Reader:
        with self._lock:
            if self._reader is None:
                pictures = [self._known_picture(board) for board in self.boards.values()]
                looks = load_looks(self.own.tokens_file)
                self._reader = Reader(pictures, cache=self.home.cache, looks=looks)
            return self._reader

    def save(self, board: Board, picture: bytes | None = None) -> None:
        """Add or change one of the user's own boards."""
        with self._lock:
            former = self.own.boards.get(board.id)
            if former is None and picture is None:
                raise _not_own(board.id)
            self.own.save(board, picture)
            # Naming things during play must not cost a new reader.
            if picture is not None or "lotto" in (board.kind, former and former.kind):
                self._reader = None

    def remove(self, board_id: str) -> None:
        with self._lock:
            if self.pack_of(board_id) is not self.own:
                raise _not_own(board_id)
            self.own.remove(board_id)
            self._reader = None

    def reload(self) -> None:
        """Take up what was changed on disk: an imported pack, or newly learnt tokens."""
        with self._lock:
            self.packs[OWN] = Pack.open_or_start(self.own.folder, language=self.own.manifest.languages[0])
            self._reader = None

    def _known_picture(self, board: Board) -> KnownPicture:
        spaces = [Space(item.id, item.region[0]) for item in board.items if board.kind == "lotto"]
        file, from_kit = self.picture_file(board.id), not self.is_own(board.id)
        return KnownPicture(board.id, file, tuple(spaces), board.outline_of, rimmed_cards=from_kit)


def _not_own(board_id: str) -> PackError:
    message = f"'{board_id}' belongs to the starter kit, so export it and add the copy to change it."
    return PackError("starter_board", message)
