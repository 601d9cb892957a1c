"""Names and labels as CSV, one item a row. Reading changes the items of boards that exist already."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

from pydantic import ValidationError

from annotations.board import Board, Item, cause_of
from annotations.cells import as_written, csv_file
from annotations.errors import PackError
from annotations.exchange.names import plain_meaning, squeezed, tidy
from annotations.files import decode_text
from annotations.terms import LANGUAGES, Category, Label, Language
from annotations.vocabulary import Entry, vocabulary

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
_Names = dict[Language, tuple[str, ...]]


@dataclass
class Changes:
    boards: list[Board] = field(default_factory=list)
    """Only those that differ."""
    skipped: list[str] = field(default_factory=list)
    """One sentence for each row or column that could not be used."""


def write(boards: Iterable[Board]) -> bytes:
    rows = [_cells(board, item) for board in boards for item in board.items]
    columns = [name for name in _COLUMNS if name not in _CLUES or any(row[name] for row in rows)]
    return csv_file([columns, *([row[name] for name in columns] for row in rows)])


def read(data: bytes, source: str, boards: Mapping[str, Board]) -> Changes:
    """A missing row or column changes nothing, and an empty cell clears its value."""
    changes = Changes()
    known = {(_key(board.id), _key(i.id)): (board, i) for board in boards.values() for i in board.items}
    edited: dict[str, dict[str, Item]] = {}
    for line, row in _rows(decode_text(data), source, changes.skipped):
        where = f"Line {line} of {source}"
        key = _key(row.get("board", "")), _key(row.get("id", ""))
        found = known.get(key) or known.get(_before_the_spreadsheet(key, known) or key)
        if found is None:
            wanted = f"no item '{row.get('id', '')}' on a board '{row.get('board', '')}'"
            changes.skipped.append(f"{where} was left out: there is {wanted}.")
            continue
        board, item = found
        after = _edited(board, item, row, where)
        if edited.setdefault(board.id, {}).setdefault(item.id, after) != after:
            raise _bad(f"{where} disagrees with an earlier line about '{item.id}', so remove one of them.")
    for board_id, items in edited.items():
        before = boards[board_id]
        try:
            board = Board(**dict(before) | {"items": [items.get(item.id, item) for item in before.items]})
        except ValidationError as error:
            raise _bad(f"In {source}, {cause_of(error)}, so mend the part_of column.") from error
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


def _before_the_spreadsheet(key: _Key, known: Iterable[_Key]) -> _Key | None:
    """A spreadsheet takes the id 007 for a number, and saves it as 7."""
    if not any(part.isdecimal() for part in key):
        return None
    alike = [each for each in known if key == tuple(re.sub(r"^0+(\d+)$", r"\1", part) for part in each)]
    return alike[0] if len(alike) == 1 else None


def _column(heading: str) -> str:
    name = re.sub(r"[ \-]", "_", _key(heading))
    return "part_of" if name == "partof" else name


def _rows(text: str, source: str, skipped: list[str]) -> Iterator[tuple[int, _Row]]:
    lines = io.StringIO(text.strip("\x1a\0"), newline=None).readlines()
    start, delimiter = _find_header(lines, source)
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    try:
        header = [_column(heading) for heading in next(reader)]
        for name in dict.fromkeys(filter(None, header)):
            if name not in _COLUMNS:
                skipped.append(f"The column '{name}' of {source} was left out: it is not one of ours.")
            elif header.count(name) > 1:
                raise _bad(f"{source} has two columns called '{name}', so remove one.")
        for raw in reader:
            line, cells = start + reader.line_num, [as_written(squeezed(cell)) for cell in raw]
            if any(cells[len(header) :]):
                raise _bad(f"Line {line} of {source} has too many cells, so put quotes round lists of names.")
            if any(cell.count("\n") and cell.count(delimiter) >= len(header) - 1 for cell in raw):
                raise _bad(f"A quotation mark before line {line} of {source} is never closed, so mend it.")
            if any(cells) and [_column(cell) for cell in cells] != header:
                yield line, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise _bad(f"Line {start + reader.line_num} of {source} is not CSV, so save it again.") from error


def _find_header(lines: list[str], source: str) -> tuple[int, str]:
    """The header's line and the delimiter. People put titles above it, and locales differ."""
    for number, line in enumerate(lines[:50]):
        for delimiter in ",;\t|":
            if {"board", "id"} <= {_key(cell).strip('"').strip() for cell in line.split(delimiter)}:
                return number, delimiter
    raise _bad(f"{source} has no columns called 'board' and 'id', so start from an exported CSV file.")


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
    if meaning == item.meaning and (entry := _new_meaning(item, names)):
        meaning, names = entry.id, _translated(item, names, entry)
    whole = row.get("part_of", item.part_of or "")
    try:
        return Item(
            id=item.id,
            names=names,
            meaning=meaning,
            part_of=next((other.id for other in board.items if _key(other.id) == _key(whole)), whole or None),
            labels={category: label for category, label in labels.items() if label},
            clues={language: clue for language, clue in clues.items() if clue},
            region=item.region,
        )
    except ValidationError as error:
        raise _bad(f"{where} cannot be used ({cause_of(error)}), so mend it.") from error


def _new_meaning(item: Item, names: _Names) -> Entry | None:
    """What a thing's first name plainly means, or a name that puts another thing in its place.

    Only the language that it was named in counts: a change in another is a better translation.
    """
    language = next(iter(item.names or names), None)
    if language is None or language not in names or (item.meaning and not vocabulary().get(item.meaning)):
        return None
    name = names[language][0]
    if name in item.names.get(language, ()):
        return None
    if any(entry.id == item.meaning for entry in vocabulary().named(name, language)):
        return None
    return plain_meaning(name, language)


def _translated(item: Item, names: _Names, entry: Entry) -> _Names:
    """Translations that came with the former meaning give way, and typed ones stay."""
    former = vocabulary().get(item.meaning)
    typed = {key: given for key, given in names.items() if not former or given != former.names[key]}
    return typed | {key: given for key, given in entry.names.items() if key not in typed}


def _names(cell: str, language: Language, item: Item) -> tuple[str, ...]:
    present = {_key(name): name for name in item.names.get(language, ())}
    # Commas part names too, as in the editor, unless a present name has one.
    parts = ([part] if _key(part) in present else part.split(",") for part in cell.split(";"))
    typed = filter(None, map(squeezed, chain.from_iterable(parts)))
    return tuple(dict.fromkeys(present.get(_key(name)) or tidy(name, language) for name in typed))


def _label(cell: str, category: Category, where: str) -> Label | None:
    if cell and _key(cell) not in _ANSWERS:
        raise _bad(
            f"{where} has '{cell}' under '{category}', so write yes, no or arguable, or leave it empty."
        )
    return _ANSWERS.get(_key(cell))


def _bad(message: str) -> PackError:
    return PackError("bad_spreadsheet", message)
