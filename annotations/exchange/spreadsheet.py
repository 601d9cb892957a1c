"""Names and labels as CSV, one item a row. Reading changes the items of boards that exist already."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

from pydantic import ValidationError

from annotations.board import LONGEST_NAME, Board, Item, own_part
from annotations.cells import Separator, as_written, csv_file
from annotations.errors import PackError
from annotations.exchange.names import squeezed, tidy
from annotations.exchange.renaming import following_name
from annotations.files import decode_text
from annotations.messages import say
from annotations.terms import LANGUAGES, Category, Label, Language

_CLUES: dict[str, Language] = {f"clue_{language}": language for language in LANGUAGES}
_COLUMNS = ("board", "id", *LANGUAGES, "meaning", "part_of", *Category, *_CLUES)

_ANSWERS = {
    word: label
    for label, words in {
        Label.YES: "yes y true t 1 1.0 x ja sì si sí oui wahr vero vrai verdadero waar",
        Label.NO: "no n false f 0 0.0 nein non nee falsch falso faux onwaar",
        Label.ARGUABLE: "arguable maybe ask ?",
    }.items()
    for word in words.split()
}

_Row = dict[str, str]
_Key = tuple[str, str]


@dataclass(frozen=True)
class Renamed:
    """Shown after an import, so that a letter that the spreadsheet has garbled is seen."""

    board: str
    item: str
    language: Language
    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass
class Changes:
    boards: list[Board] = field(default_factory=list)
    """Only those that differ."""
    skipped: list[str] = field(default_factory=list)
    """One sentence for each row or column that could not be used."""
    renamed: list[Renamed] = field(default_factory=list)


def write(boards: Iterable[Board], separator: Separator = "comma") -> bytes:
    rows = [_cells(board, item) for board in boards for item in board.items]
    columns = [name for name in _COLUMNS if name not in _CLUES or any(row[name] for row in rows)]
    return csv_file([columns, *([row[name] for name in columns] for row in rows)], separator)


def read(data: bytes, source: str, boards: Mapping[str, Board], spoken: Language = "en") -> Changes:
    """A missing row or column changes nothing, and an empty cell clears its value."""
    changes, known = Changes(), _index(boards.values())
    edited: dict[str, dict[str, Item]] = {}
    for where, row in _rows(decode_text(data, source), source, changes.skipped):
        board_id, item_id = row.get("board", ""), row.get("id", "")
        if (found := known.get((_key(board_id), _key(item_id)))) is None:
            changes.skipped.append(say("unknown_item", where=where, item=item_id, board=board_id))
            continue
        board, item = found
        if whole := row.get("part_of"):
            if (_key(board_id), _key(whole)) not in known:
                raise _bad(say("unknown_whole", where=where, item=item.id, whole=whole))
            row["part_of"] = known[_key(board_id), _key(whole)][1].id
        typed = _edited(board, item, row, where)
        after, items = following_name(item, typed, spoken), edited.setdefault(board.id, {})
        if item.id not in items:
            changes.renamed += [
                Renamed(board.id, item.id, each, item.names.get(each, ()), after.names.get(each, ()))
                for each in LANGUAGES
                if typed.names.get(each, ()) != item.names.get(each, ())
            ]
        if items.setdefault(item.id, after) != after:
            raise _bad(say("lines_disagree", where=where, item=item.id))
    for board_id, items in edited.items():
        before = boards[board_id]
        board = before.model_copy(update={"items": tuple(items.get(item.id, item) for item in before.items)})
        if looped := own_part({item.id: item.part_of for item in board.items}):
            raise _bad(say("part_of_itself", source=source, item=looped))
        if board != before:
            changes.boards.append(board)
    return changes


def _cells(board: Board, item: Item) -> _Row:
    row = {"board": board.id, "id": item.id, "meaning": item.meaning or "", "part_of": item.part_of or ""}
    row |= {language: "; ".join(item.names.get(language, ())) for language in LANGUAGES}
    row |= {category: item.labels.get(category, "") for category in Category}
    return row | {column: item.clues.get(language, "") for column, language in _CLUES.items()}


def _key(text: str) -> str:
    return squeezed(text).casefold()


def _index(boards: Iterable[Board]) -> dict[_Key, tuple[Board, Item]]:
    """Each item by its ids, and by what a spreadsheet makes of them: it saves 007 as 7."""
    exact = {(_key(board.id), _key(item.id)): (board, item) for board in boards for item in board.items}
    saved = {key: (_as_number(key[0]), _as_number(key[1])) for key in exact}
    uses = Counter(saved.values())
    return {saved[key]: found for key, found in exact.items() if uses[saved[key]] == 1} | exact


def _as_number(text: str) -> str:
    return re.sub(r"^0+(\d+)$", r"\1", text)


def _column(heading: str) -> str:
    name = re.sub(r"[ \-]", "_", _key(heading))
    return "part_of" if name == "partof" else name


def _rows(text: str, source: str, skipped: list[str]) -> Iterator[tuple[str, _Row]]:
    """Each row's place, for messages, and its cells by column."""
    records = _records(text, source)
    header = [_column(heading) for heading in next(records)[1]]
    for name in dict.fromkeys(filter(None, header)):
        if name not in _COLUMNS:
            skipped.append(say("unknown_column", name=name, source=source))
        elif header.count(name) > 1:
            raise _bad(say("column_twice", name=name, source=source))
    for where, raw in records:
        cells = [as_written(squeezed(cell)) for cell in raw]
        if any(cells[len(header) :]):
            raise _bad(say("too_many_cells", where=where))
        if any(cells) and [_column(cell) for cell in cells] != header:
            yield where, dict(zip(header, cells, strict=False))


def _records(text: str, source: str) -> Iterator[tuple[str, list[str]]]:
    """From the header on."""
    lines = io.StringIO(text.strip("\x1a\0"), newline=None).readlines()
    start, delimiter = _find_header(lines, source)
    # An open quote shows by swallowing the next line, so the last row is given one too.
    reader = csv.reader([*lines[start:], "\n"], delimiter=delimiter, skipinitialspace=True)
    while start + reader.line_num < len(lines):
        where = say("line", line=start + reader.line_num + 1, source=source)
        try:
            cells = next(reader)
        except csv.Error as error:
            raise _bad(say("not_csv", where=where)) from error
        row_long = lines[start].count(delimiter)
        swallowed = any("\n" in cell and cell.count(delimiter) >= row_long for cell in cells)
        if swallowed or start + reader.line_num > len(lines):
            raise _bad(say("open_quote", where=where))
        yield where, cells


def _find_header(lines: list[str], source: str) -> tuple[int, str]:
    """The header's line and the delimiter. People put titles above it, and locales differ."""
    for number, line in enumerate(lines[:50]):
        for delimiter in ",;\t|":
            if {"board", "id"} <= {_key(cell).strip('"').strip() for cell in line.split(delimiter)}:
                return number, delimiter
    raise _bad(say("no_header", source=source))


def _edited(board: Board, item: Item, row: _Row, where: str) -> Item:
    before = _cells(board, item)
    row = {name: cell for name, cell in row.items() if name in before and cell != squeezed(before[name])}
    names = item.names | {each: _names(row[each], each, item) for each in LANGUAGES if each in row}
    names = {language: given for language, given in names.items() if given}
    labels = item.labels | {each: _label(row[each], each, where) for each in Category if each in row}
    clues = item.clues | {language: row[column] for column, language in _CLUES.items() if column in row}
    meaning = row.get("meaning", item.meaning) or None
    if meaning and item.meaning and _key(meaning) == _key(item.meaning):
        meaning = item.meaning
    try:
        return Item(
            id=item.id,
            names=names,
            meaning=meaning,
            part_of=row.get("part_of", item.part_of) or None,
            labels={category: label for category, label in labels.items() if label},
            clues={language: clue for language, clue in clues.items() if clue},
            region=item.region,
        )
    except ValidationError as error:
        raise _bad(say("cell_too_long", where=where, most=LONGEST_NAME)) from error


def _names(cell: str, language: Language, item: Item) -> tuple[str, ...]:
    present = {_key(name): name for name in item.names.get(language, ())}
    # Commas part names too, as in the editor, unless a present name has one.
    parts = ([part] if _key(part) in present else part.split(",") for part in cell.split(";"))
    typed = filter(None, map(squeezed, chain.from_iterable(parts)))
    return tuple(dict.fromkeys(present.get(_key(name)) or tidy(name, language) for name in typed))


def _label(cell: str, category: Category, where: str) -> Label | None:
    if cell and _key(cell) not in _ANSWERS:
        raise _bad(say("bad_label", where=where, cell=cell, category=category))
    return _ANSWERS.get(_key(cell))


def _bad(message: str) -> PackError:
    return PackError("bad_spreadsheet", message)
