"""Taking in a zip file of boards or a spreadsheet of names: all of it, or nothing."""

from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from annotations import Board, Language, Pack, PackError
from annotations.exchange import archive, spreadsheet
from annotations.exchange.names import squeezed
from annotations.exchange.region_files import find_markup
from annotations.messages import say
from annotations.pack import Change
from service.boards.arriving import Imported, Replacing, take_in
from service.boards.enrolling import Source, Wishes, enrol
from service.boards.managing import save_with_sides
from service.library import Library
from vision import PhotoError, load_looks
from vision.enrol import Pages
from vision.tokens.looks import looks_file

MOST_CSV_BYTES = 20_000_000
_MISTAKEN = {
    (".xlsx", ".xls", ".ods", ".numbers"): "is_workbook",
    (".json",): "is_json",
    (*archive.PICTURES, ".pdf"): "is_picture",
}


def import_file(
    library: Library, file: BinaryIO, name: str, replacing: Replacing, language: Language
) -> Imported:
    """The file's content tells which of the two it is."""
    zipped = file.read(2) == b"PK" or name.lower().endswith(".zip")
    file.seek(0)
    for suffixes, advice in _MISTAKEN.items():
        if name.lower().endswith(suffixes):
            raise PackError("bad_spreadsheet", say(advice, source=name))
    if not zipped:
        return _import_names(library, file, name, language)
    with archive.extracted(file, name) as folder:
        if (folder / "pack.json").exists():
            return _import_pack(library, archive.pack_in(folder, name), name, replacing)
        pack, made = _pack_of_pictures(library, folder, name, language)
        imported = _import_pack(library, pack, name, replacing)
        return replace(imported, skipped=made.skipped + imported.skipped, notes=made.notes + imported.notes)


def _import_names(library: Library, file: BinaryIO, name: str, language: Language) -> Imported:
    data = file.read(MOST_CSV_BYTES + 1)
    if len(data) > MOST_CSV_BYTES:
        raise PackError("bad_spreadsheet", say("csv_too_large", source=name))
    with library.changing() as change:
        changes = spreadsheet.read(data, name, library.boards, language)
        # Colour sides go last, since their names overrule those of their outline sides.
        for board in sorted(changes.boards, key=lambda board: not board.outline_of):
            library.own_board(board.id)
            save_with_sides(change, board)
    return Imported(changes.boards, changes.skipped, renamed=changes.renamed)


def _pack_of_pictures(library: Library, folder: Path, name: str, language: Language) -> tuple[Pack, Imported]:
    """A LabelMe or COCO export, enrolled in a pack beside its files."""
    pictures = sorted(file for file in folder.iterdir() if file.suffix.lower() in archive.PICTURES)
    markups = [find_markup(picture, folder) for picture in pictures]
    if not any(markups):
        raise PackError("bad_zip", say("zip_no_pack", source=name))
    scratch, made = Library(library.home, folder / "pack", create=True, language=language), Imported([])
    for picture, markup in zip(pictures, markups, strict=True):
        enrolled = enrol(scratch, squeezed(picture.stem), Source(Pages(picture)), markup, Wishes(language))
        made.skipped.extend(enrolled.skipped)
        made.notes.extend(enrolled.notes)
    return scratch.own, made


def _import_pack(library: Library, pack: Pack, name: str, replacing: Replacing) -> Imported:
    with library.changing() as change:
        if not change.pack.is_saved:
            change.save_manifest(pack.manifest)
        arriving, skipped = _beyond_the_kit(library, pack, name, replacing)
        imported = take_in(library, change, pack, arriving, name, replacing)
        _merge_tokens(change, pack, name, theirs_win=replacing is Replacing.SAME_ID)
    return replace(imported, skipped=skipped)


def _beyond_the_kit(
    library: Library, pack: Pack, name: str, replacing: Replacing
) -> tuple[list[Board], list[str]]:
    """A zip of everything holds the starter kit too, which need not be copied, even in an earlier wording."""
    kit = {key: board for key, board in library.boards.items() if not library.is_own(key)}
    theirs = [board for board in pack.boards.values() if board.id in kit]
    same = {board.id for board in theirs if _alike(board, kit[board.id])}
    reworded = []
    if replacing is Replacing.NONE and len(theirs) > len(kit) / 2:
        alike = (board.id for board in theirs if _alike(board, kit[board.id], "names", "labels"))
        reworded = [board_id for board_id in alike if board_id not in same]
    arriving = [board for board in pack.boards.values() if board.id not in {*same, *reworded}]
    return arriving, [say("kit_reworded", source=name, boards=", ".join(reworded))] if reworded else []


def _alike(one: Board, other: Board, *but_for: str) -> bool:
    # A zip has its own picture files, and the first release did not note the cards' rims.
    aside: dict[str, Any] = {"picture": True, "rimmed_cards": True, "items": {"__all__": set(but_for)}}
    return one.model_dump(exclude=aside) == other.model_dump(exclude=aside)


def _merge_tokens(change: Change, pack: Pack, name: str, *, theirs_win: bool) -> None:
    try:
        theirs = load_looks(pack.tokens_file)
    except PhotoError as error:
        raise PackError(error.code, say("zip_broken_tokens", source=name)) from error
    if theirs:
        ours = load_looks(change.pack.tokens_file)
        ranked = [*ours, *theirs] if theirs_win else [*theirs, *ours]
        change.save_tokens(looks_file(list({look.colour: look for look in ranked}.values())))
