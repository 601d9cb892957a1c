"""Taking in a pack's zip file or a spreadsheet of names: all of it, or nothing."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from annotations import Board, Pack, PackError
from annotations.exchange import archive, spreadsheet
from annotations.files import write_whole
from service.boards.managing import EDITING, outline_sides, save_edited
from service.library import Library
from vision import PhotoError, TokenLook, encode_jpeg, load_looks, save_looks, size_of
from vision.enrol import Pages

_MOST_CSV_BYTES = 20_000_000


@dataclass(frozen=True)
class Imported:
    boards: list[Board]
    """Those that were added or changed."""
    skipped: list[str] = field(default_factory=list)


def import_file(library: Library, file: BinaryIO, name: str, *, replace: bool) -> Imported:
    """The file's content tells which of the two it is."""
    zipped = file.read(2) == b"PK" or name.lower().endswith(".zip")
    file.seek(0)
    if name.lower().endswith((".xlsx", ".xls", ".ods", ".numbers")):
        raise PackError("bad_spreadsheet", f"{name} is a workbook, so save it as CSV first.")
    with EDITING:
        if zipped:
            with archive.unpacked(file, name) as pack:
                return _import_pack(library, pack, name, replace=replace)
        data = file.read(_MOST_CSV_BYTES + 1)
        if len(data) > _MOST_CSV_BYTES:
            raise PackError("bad_spreadsheet", f"{name} is too large for a list of names, so check the file.")
        changes = spreadsheet.read(data, name, library.boards)
        # Colour sides go last, since their names overrule those of their outline sides.
        boards = sorted(changes.boards, key=lambda board: not board.outline_of)
        sides = [side for board in boards for side in outline_sides(library, board.id)]
        with _all_or_nothing(library, [*boards, *sides]):
            for board in boards:
                save_edited(library, board)
        return Imported(boards, changes.skipped)


def _import_pack(library: Library, pack: Pack, name: str, *, replace: bool) -> Imported:
    known = library.boards
    # A zip of everything holds the starter kit too, which need not be copied.
    arriving = [b for b in pack.boards.values() if library.is_own(b.id) or not _same(b, known.get(b.id))]
    clashes = [board.id for board in arriving if board.id in known]
    if clashes and not replace:
        listed = ", ".join(f"'{each}'" for each in clashes[:5])
        raise PackError(
            "id_in_use", f"{name} has boards that you have too ({listed}), so import it with --replace."
        )
    boards = [board.model_copy(update={"picture": f"{board.id}.jpg"}) for board in arriving]
    looks, own = _looks(pack, name), library.own
    if not (own.folder / "pack.json").exists():
        own.manifest = pack.manifest
    with _all_or_nothing(library, boards):
        for board in boards:
            library.save(board, _clean_picture(pack, pack.boards[board.id], name))
        if looks:
            ranked = [*load_looks(own.tokens_file), *looks][:: 1 if replace else -1]
            own.save_manifest()
            save_looks(own.tokens_file, list({look.colour: look for look in ranked}.values()))
    library.reload()
    return Imported(boards)


def _looks(pack: Pack, name: str) -> tuple[TokenLook, ...]:
    try:
        return load_looks(pack.tokens_file)
    except PhotoError as error:
        message = f"The tokens in {name} are damaged or too new, so update Spotscore or export it again."
        raise PackError(error.code, message) from error


def _same(board: Board, other: Board | None) -> bool:
    return other is not None and board.model_copy(update={"picture": other.picture}) == other


def _clean_picture(pack: Pack, board: Board, name: str) -> bytes:
    pages = Pages(pack.picture_file(board))
    pixels = pages.pixels()
    if size_of(pixels) != board.size:
        message = (
            f"In {name}, the picture of '{board.id}' is not the size that its file says, so export it again."
        )
        raise PackError("broken_pack", message)
    return pages.plain_jpeg() or encode_jpeg(pixels, quality=95)


@contextmanager
def _all_or_nothing(library: Library, boards: list[Board]) -> Iterator[None]:
    """If the block fails, put back every file that saving these boards and the tokens could touch."""
    pack = library.own
    formers = [pack.boards[board.id] for board in boards if board.id in pack.boards]
    files = [pack.folder / "pack.json", pack.tokens_file, *map(pack.picture_file, [*boards, *formers])]
    files += [pack.folder / "boards" / f"{board.id}.json" for board in boards]
    new_folders = [each for each in (pack.folder / "boards", pack.folder) if not each.exists()]
    with tempfile.TemporaryDirectory() as scratch:
        copies = {
            file: Path(shutil.copy(file, f"{scratch}/{n}")) for n, file in enumerate(files) if file.exists()
        }
        try:
            yield
        except BaseException:
            for file in set(files) - set(copies):  # first, to make room on a full disk
                file.unlink(missing_ok=True)
            for file, copy in copies.items():
                if not file.exists() or file.read_bytes() != copy.read_bytes():
                    write_whole(file, copy.read_bytes())
            for folder in new_folders:
                with suppress(OSError):
                    folder.rmdir()
            library.reload()
            raise
