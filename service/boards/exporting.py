"""Boards as files for other tools, or for another Spotscore."""

import json
from collections.abc import Iterator, Sequence

from annotations import Board, Language
from annotations.cells import Separator
from annotations.exchange import archive, coco, labelme, spreadsheet
from annotations.exchange.markup import Json
from service.boards.formats import Format
from service.library import Library
from vision import encode_jpeg
from vision.enrol import Pages


def exported(
    library: Library,
    boards: Sequence[Board],
    form: Format,
    language: Language,
    separator: Separator = "comma",
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    pictures = {f"{board.id}.jpg": board for board in boards}
    match form:
        case Format.CSV:
            yield "names.csv", spreadsheet.write(boards, separator)
        case Format.ZIP:
            tokens = library.own.tokens_file
            pairs = (
                (board.model_copy(update={"picture": name}), _jpeg(library, board))
                for name, board in pictures.items()
            )
            yield (
                "pack.zip",
                archive.write(library.own.manifest, pairs, tokens.read_bytes() if tokens.is_file() else None),
            )
        case Format.COCO:
            yield "annotations.json", _json(coco.write(pictures, language))
            yield from ((name, _jpeg(library, board)) for name, board in pictures.items())
        case Format.LABELME:
            for name, board in pictures.items():
                yield f"{board.id}.json", _json(labelme.write(board, name, language))
                yield name, _jpeg(library, board)


def _jpeg(library: Library, board: Board) -> bytes:
    pages = Pages(library.picture_file(board.id))
    return pages.plain_jpeg() or encode_jpeg(pages.pixels(), quality=95)


def _json(content: Json) -> bytes:
    # Escaped to ASCII, since some readers on Windows open these files in the local code page.
    return json.dumps(content).encode("ascii")
