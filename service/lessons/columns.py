"""The words in a pasted or saved list: one a line, in a row, or in a column of a spreadsheet."""

import csv
import io
import re

from annotations import Language
from annotations.board import LONGEST_NAME
from annotations.cells import as_written
from annotations.exchange.names import squeezed
from annotations.files import decode_text
from annotations.spelling import bare
from service.errors import ServiceError
from service.rules.words.matching import meanings_of

MOST_WORDS = 300
MOST_BYTES = 200_000

_HEADING = re.compile(
    r"(?:\w+ ){0,2}(?:words?|word ?list|spellings?|vocabulary|nouns?|parol[ae]|vocaboli|(?:lern)?wort"
    r"|\w*worter|wortschatz|vokabeln?|mots?|vocabulaire|palabras?|vocabulario"
    r"|woord|\w*woord(?:en|jes))(?: \w+){0,3}"
)
_LANGUAGE_NAMES: dict[Language, str] = {
    "en": "en english inglese englisch anglais ingles engels",
    "it": "it italian italiano italienisch italien italiaans",
    "de": "de german tedesco deutsch allemand aleman duits",
    "fr": "fr french francese franzosisch francais frances frans",
    "es": "es spanish spagnolo spanisch espagnol espanol español spaans",
    "nl": "nl dutch olandese niederlandisch neerlandais neerlandes nederlands",
}
_BULLET = re.compile(r"^(?:\d+[.):]|[-–*•·▪☐])\s*")
_NO_WORD = re.compile(r"[\W\d_]*|#.*|sep=.*|.*:")
"""A number or a date, a comment, Excel's note of its separator, or a line that announces the list."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_HEADING_ROWS = 5
_LIKE_THE_BEST = 0.5
"""A further column is more of the list if it has this share of the best one's known words."""

Rows = list[list[str]]


def words_in_file(data: bytes, source: str, language: Language) -> tuple[str, ...]:
    if data.startswith(_WORKBOOKS):
        raise _bad(f"{source} is a workbook or a document, so save it as CSV or text, or paste its words.")
    if len(data) > MOST_BYTES:
        raise _too_long(source)
    return words_in(decode_text(data, source), source, language)


def words_in(text: str, source: str, language: Language) -> tuple[str, ...]:
    """Each word once, in order and as it was written."""
    rows = _rows(text, source)
    words: dict[str, str] = {}
    headed = _under_a_heading(rows, language)
    for word in _in_the_best_columns(rows, language) if headed is None else headed:
        words.setdefault(word.casefold(), word)
    if not words:
        raise ServiceError("no_words", f"{source} holds no words, so give one word a line.")
    if len(words) > MOST_WORDS or max(map(len, words)) > LONGEST_NAME:
        raise _too_long(source)
    return tuple(words.values())


def _rows(text: str, source: str) -> Rows:
    delimiter = max("\t;,|", key=text.count)
    lines = io.StringIO(text, newline=None)
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False))
    except csv.Error as error:
        raise _bad(f"{source} is not a list of words, so save it as text or CSV.") from error
    if any(cell.count("\n") > 1 for row in rows for cell in row):
        raise ServiceError("open_quote", f"A quotation mark in {source} is never closed, so mend it.")
    cells = ([_BULLET.sub("", as_written(squeezed(cell))) for cell in row] for row in rows)
    return [["" if _NO_WORD.fullmatch(cell) else cell for cell in row] for row in cells]


def _under_a_heading(rows: Rows, language: Language) -> list[str] | None:
    """A heading counts only above the first known word, and the lowest one is the column's own."""
    found, rows = None, [row for row in rows if any(row)]
    for number, row in enumerate(rows[:_HEADING_ROWS]):
        headings = [place for place, cell in enumerate(row) if _is_heading(cell, language)]
        if headings and sum(map(bool, row)) == 1 and sum(map(len, rows)) > len(rows):
            found = _in_the_best_columns(rows[number + 1 :], language)  # a title over the whole table
        elif headings:
            columns = ([each[place] for each in rows[number + 1 :] if each[place:]] for place in headings)
            best = max(columns, key=lambda column: _known(column, language))
            found = [cell for cell in best if cell and not _is_heading(cell, language)]
        elif _known(row, language):
            break
    return found


def _is_heading(cell: str, language: Language) -> bool:
    plain = bare(cell, language)
    return bool(_HEADING.fullmatch(plain)) or plain in _LANGUAGE_NAMES[language].split()


def _in_the_best_columns(rows: Rows, language: Language) -> list[str]:
    """Numbers, notes and translations stand in columns with few words that the vocabulary knows."""
    rows = [row for row in rows if any(row)]
    if len(rows) <= 1:
        return [cell for row in rows for cell in row if cell]
    known = [
        _known([row[place] for row in rows if row[place:]], language) for place in range(max(map(len, rows)))
    ]
    kept = [count >= _LIKE_THE_BEST * max(known) for count in known]
    return [cell for row in rows for cell, keep in zip(row, kept, strict=False) if cell and keep]


def _known(cells: list[str], language: Language) -> int:
    return sum(bool(meanings_of(cell, language)) for cell in set(cells))


def _too_long(source: str) -> ServiceError:
    return ServiceError(
        "list_too_long", f"{source} is too long, so give up to {MOST_WORDS} words, one a line."
    )


def _bad(message: str) -> ServiceError:
    return ServiceError("bad_word_list", message)
