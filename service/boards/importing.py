"""Taking in a pack's zip file or a spreadsheet of names: all of it, or nothing."""

from dataclasses import dataclass, field
from typing import BinaryIO

from annotations import Board, Pack, PackError
from annotations.exchange import archive, spreadsheet
from annotations.pack import Change
from service.boards.managing import save_with_sides
from service.library import Library
from vision import PhotoError, encode_jpeg, load_looks, size_of
from vision.enrol import Pages
from vision.tokens.looks import looks_file

_MOST_CSV_BYTES = 20_000_000
_MISTAKEN = {
    (".xlsx", ".xls", ".ods", ".numbers"): "is a workbook, so save it as CSV first",
    (".json",): "is neither a zip nor a CSV file, so if it holds regions, add it together with its picture",
    (".jpg", ".jpeg", ".png", ".webp", ".heic", ".pdf"): "is a picture, so add it as a board instead",
}


@dataclass(frozen=True)
class Imported:
    boards: list[Board]
    """Those that were added or changed."""
    skipped: list[str] = field(default_factory=list)


def import_file(library: Library, file: BinaryIO, name: str, *, replace: bool) -> Imported:
    """The file's content tells which of the two it is."""
    zipped = file.read(2) == b"PK" or name.lower().endswith(".zip")
    file.seek(0)
    for suffixes, advice in _MISTAKEN.items():
        if name.lower().endswith(suffixes):
            raise PackError("bad_spreadsheet", f"{name} {advice}.")
    with library.changing() as change:
        if zipped:
            with archive.unpacked(file, name) as pack:
                return _import_pack(library, change, pack, name, replace=replace)
        return _import_names(library, change, file, name)


def _import_names(library: Library, change: Change, file: BinaryIO, name: str) -> Imported:
    data = file.read(_MOST_CSV_BYTES + 1)
    if len(data) > _MOST_CSV_BYTES:
        raise PackError("bad_spreadsheet", f"{name} is too large for a list of names, so check the file.")
    changes = spreadsheet.read(data, name, library.boards)
    # Colour sides go last, since their names overrule those of their outline sides.
    for board in sorted(changes.boards, key=lambda board: not board.outline_of):
        library.own_board(board.id)
        save_with_sides(change, board)
    return Imported(changes.boards, changes.skipped)


def _import_pack(library: Library, change: Change, pack: Pack, name: str, *, replace: bool) -> Imported:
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
    if not change.pack.is_saved:
        change.save_manifest(pack.manifest)
    if tokens := _merged_tokens(library, pack, name, replace=replace):
        change.save_tokens(tokens)
    for board in boards:
        change.save(board, _clean_picture(pack, pack.boards[board.id], name))
    return Imported(boards)


def _merged_tokens(library: Library, pack: Pack, name: str, *, replace: bool) -> bytes | None:
    """The tokens' file with both packs' colours."""
    try:
        theirs = load_looks(pack.tokens_file)
    except PhotoError as error:
        message = f"The tokens in {name} are damaged or too new, so update Spotscore or export it again."
        raise PackError(error.code, message) from error
    if not theirs:
        return None
    ours = load_looks(library.own.tokens_file)
    ranked = [*ours, *theirs] if replace else [*theirs, *ours]
    return looks_file(list({look.colour: look for look in ranked}.values()))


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
