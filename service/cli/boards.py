"""`spotscore boards`: adding, listing, exchanging and removing boards."""

import json
import shlex
import time
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotations import Board
from annotations.cells import Separator
from service.boards.formats import Format
from service.cli import naming
from service.cli.shared import JsonOption, LanguageOption, PackOption, complain, open_library, wrong_call

if TYPE_CHECKING:
    from service.boards.arriving import Imported
    from service.boards.enrolling import Enrolled
    from service.library import Library

commands = typer.Typer(help="Add your own boards, and exchange them with other tools.", no_args_is_help=True)
commands.add_typer(naming.commands)

ReplaceOption = Annotated[bool, typer.Option("--replace", help="Replace boards whose ids are in use.")]

_WARNINGS = {
    "glare": "has glare, which hides part of the picture, so photograph it again away from lamps and windows",
    "blur": "is blurred, so use a sharper or larger picture",
    "plain": "may be too plain to recognise, so try a photo of it with `spotscore detect`",
}


@commands.command()
def add(
    pictures: Annotated[
        list[Path], typer.Argument(help="Photos, scans or PDFs. A file's stem is its board's id.")
    ],
    pack: PackOption = None,
    regions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A LabelMe or COCO file, or a folder of them.")
    ] = None,
    crop: Annotated[
        bool, typer.Option("--crop", help="Find the print in a photo and straighten it.")
    ] = False,
    replace: ReplaceOption = False,
    lotto: Annotated[bool, typer.Option("--lotto", help="Each region is a space for a card.")] = False,
    outline_of: Annotated[
        str | None, typer.Option(metavar="BOARD", help="This is the outline side of that lotto board.")
    ] = None,
    number: Annotated[
        int | None, typer.Option(min=1, help="Its number in the box. Further pictures count on from it.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Add pictures of empty boards. A LabelMe file with the same stem is read without being named."""
    _check_call(pictures, regions, outline_of)
    from annotations.exchange.names import squeezed
    from annotations.exchange.region_files import find_markup
    from service.boards.enrolling import Source, Wishes, enrol
    from service.errors import REFUSALS
    from vision.enrol import Pages

    library = open_library(pack, create=True, language=language or "en")
    names_in, failed = language or library.own.manifest.languages[0], False
    for picture in pictures:
        count = 1
        try:
            pages = Pages(picture)
            count = pages.count
            for page in range(count):
                named = picture.with_stem(f"{picture.stem}-{page + 1}") if count > 1 else picture
                wishes = Wishes(
                    names_in,
                    replace,
                    lotto,
                    outline_of,
                    number and number + page,
                    language_is_certain=bool(language),
                )
                markup = find_markup(named, regions, alone=len(pictures) == count == 1)
                _report(enrol(library, squeezed(named.stem), Source(pages, page, crop), markup, wishes))
                if regions and markup is None:
                    complain(f"{regions} holds no regions for '{named.stem}', so it was added without.")
        except REFUSALS as refusal:
            complain(refusal.message if picture.stem in refusal.message else f"{picture}: {refusal.message}")
            failed = True
        number = number and number + count
    _report_stranded(library)
    raise typer.Exit(int(failed))


@commands.command("list")
def list_boards(
    pack: PackOption = None, language: LanguageOption = None, as_json: JsonOption = False
) -> None:
    """List the boards, your own first."""
    from service.boards.managing import in_order

    library = open_library(pack)
    boards = in_order(library)
    width = max((len(board.id) for board in boards), default=0)
    for board in boards:
        title, own = board.title_in(language or library.language), library.is_own(board.id)
        if as_json:
            facts = board.model_dump(include={"kind", "number", "outline_of", "complete"})
            print(
                json.dumps(
                    {"board": board.id, "title": title, "own": own, "items": len(board.items), **facts}
                )
            )
        else:
            origin = "" if own else ", starter kit"
            print(f"{board.id:{width}}  {board.number or '':>3}  {title} ({_contents(board)}{origin})")


@commands.command()
def rename(
    board: Annotated[str, typer.Argument(help="The board's id, which stays as it is.")],
    title: Annotated[str, typer.Argument(help="What the pages are to call it.")],
    number: Annotated[int | None, typer.Option(min=1, help="Its number in the box.")] = None,
    pack: PackOption = None,
) -> None:
    """Give one of your boards a new title."""
    from service.boards import managing

    library = open_library(pack)
    renamed = managing.rename(library, board, title, library.language, number or library.board(board).number)
    print(f"'{board}' is now called '{renamed.title_in(library.language)}'.")


@commands.command()
def remove(boards: Annotated[list[str], typer.Argument(help="Their ids.")], pack: PackOption = None) -> None:
    """Remove boards of your own. `bring-back` undoes it, and games already played keep their evidence."""
    from service.boards import managing

    managing.remove(open_library(pack), boards)
    print(f"Removed {', '.join(boards)}.")


@commands.command("bring-back")
def bring_back(
    board: Annotated[str | None, typer.Argument(help="Its id. Without it, they are listed.")] = None,
    pack: PackOption = None,
) -> None:
    """Bring back a board that was removed or replaced in the last 30 days."""
    from service.boards import removed

    library = open_library(pack)
    if board:
        _report_arrivals(removed.bring_back(library, board), "Brought back")
    elif not (kept := removed.removed_boards(library)):
        print("No board can be brought back.")
    else:
        for each in kept:
            went = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.at))
            print(
                f"{went}  {each.board.id}  {each.board.title_in(library.language)} ({_contents(each.board)})"
            )
    _report_stranded(library)


@commands.command()
def turn(
    board: Annotated[str, typer.Argument(help="Its id.")],
    quarters: Annotated[int, typer.Option(min=1, max=3, help="Quarter turns, clockwise.")] = 1,
    pack: PackOption = None,
) -> None:
    """Turn one of your boards, with its names."""
    from service.boards import turning

    turning.turn(open_library(pack), board, quarters)
    print(f"Turned '{board}'.")


@commands.command()
def export(
    form: Annotated[Format, typer.Option("--format", case_sensitive=False, help="zip is a whole pack.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write into.")],
    boards: Annotated[list[str] | None, typer.Argument(help="Only these boards.", show_default=False)] = None,
    pack: PackOption = None,
    language: LanguageOption = None,
    separator: Annotated[
        Separator, typer.Option(help="Of CSV. Excel in most of Europe needs semicolon.")
    ] = "comma",
) -> None:
    """Write boards for another editor, a spreadsheet or another Spotscore."""
    from annotations.files import file_for, write_whole
    from service.boards.exporting import exported
    from service.boards.managing import in_order

    library = open_library(pack)
    if any(out.resolve() == (each.folder / "boards").resolve() for each in library.packs.values()):
        wrong_call(f"{out} holds the pack's own files, so export into another folder.")
    chosen = (
        [library.board(each) for each in dict.fromkeys(boards)]
        if boards
        else library.intact(in_order(library))
    )
    written = out
    for name, content in exported(library, chosen, form, language or library.language, separator):
        if form in (Format.CSV, Format.ZIP):
            written = file_for(out, name)
            write_whole(written, content)
        else:
            write_whole(out / name, content)
    print(f"Wrote {_counted(len(chosen), 'board')} to {written}.")


@commands.command("import")
def import_boards(
    file: Annotated[Path, typer.Argument(help="A zip of a pack, LabelMe or COCO, or a CSV file of names.")],
    pack: PackOption = None,
    replace: ReplaceOption = False,
    replace_same: Annotated[
        bool, typer.Option("--replace-same", help="Replace only boards that show the same picture.")
    ] = False,
) -> None:
    """Take in a pack, or names edited in a spreadsheet. If any of it fails, nothing changes."""
    from service.boards.arriving import Replacing
    from service.boards.importing import import_file

    with file.open("rb") as content:
        library = open_library(pack, create=True)
        replacing = Replacing.of(replace=replace, replace_same=replace_same)
        imported = import_file(library, content, file.name, replacing, library.own.manifest.languages[0])
    _report_arrivals(imported, "Imported")
    if not imported.boards:
        print("No board changed.")
    _report_stranded(library)


def _check_call(pictures: list[Path], regions: Path | None, outline_of: str | None) -> None:
    from annotations.exchange.names import squeezed
    from annotations.exchange.region_files import describes_many

    stem, uses = Counter(squeezed(picture.stem).casefold() for picture in pictures).most_common(1)[0]
    if uses > 1:
        wrong_call(
            f"{uses} of these files would have the id '{stem}', so rename them or name only the pictures."
        )
    if outline_of and len(pictures) > 1:
        wrong_call("A board has one outline side, so give --outline-of one picture.")
    if regions and not regions.exists():
        wrong_call(f"There is no file or folder '{regions}', so check the path after --regions.")
    if regions and len(pictures) > 1 and regions.is_file() and not describes_many(regions):
        wrong_call(f"{regions} describes one picture, so for several give --regions a folder.")


def _report(enrolled: "Enrolled") -> None:
    board = enrolled.board
    print(f"Added '{board.id}' ({_contents(board)}).")
    for sentence in (*enrolled.notes, *enrolled.skipped):
        complain(sentence)
    for flaw in enrolled.flaws:
        complain(f"'{board.id}' {_WARNINGS[flaw]}.")
    if enrolled.same_as:
        twin = f"'{board.id}' is enrolled already as '{enrolled.same_as.id}'"
        complain(f"{twin}, and one copy stands for all border colours, so remove one of the two.")
    if board.kind == "lotto" and not board.items:
        complain(f"No spaces were found on '{board.id}', so draw them in the editor or give --regions.")
    if board.kind == "finding" and not board.complete:
        print(f"To have its things recognised, run: spotscore boards name {shlex.quote(board.id)}")


def _report_arrivals(imported: "Imported", verb: str) -> None:
    for sentence in (*imported.notes, *imported.skipped):
        complain(sentence)
    for board in imported.boards:
        print(f"{verb} '{board.id}' ({_contents(board)}).")
    for each in imported.renamed:
        before, after = ("; ".join(names) or "no name" for names in (each.before, each.after))
        print(f"  {each.board}, {each.item}, {each.language}: {before} → {after}")


def _report_stranded(library: "Library") -> None:
    from service.boards.managing import stranded_sides

    for side in stranded_sides(library):
        complain(f"'{side.id}' cannot be played without its colour side, so add '{side.outline_of}' too.")


def _contents(board: Board) -> str:
    if board.outline_of:
        return f"outline side of '{board.outline_of}'"
    if board.kind == "lotto":
        return f"lotto, {_counted(len(board.items), 'space')}"
    if board.complete:
        return _counted(len(board.items), "thing")
    known = f"{_counted(len(board.items), 'thing')} so far" if board.items else "no names yet"
    return f"{known}; it learns as you play"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
