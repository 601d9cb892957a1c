"""A class as teachers paste it: a spreadsheet's register, a plain list, or groups under headings."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from pydantic import Field

from annotations.cells import as_written
from annotations.exchange.names import squeezed
from annotations.spelling import without_accents
from service import limits
from service.errors import ServiceError
from service.rules.values import Value

_GROUP = (
    r"teams?|groups?|table|squadra|gruppo|tavolo|gruppe|mannschaft|tisch|equipe|groupe|equipo|grupo|mesa"
    r"|groep|groepje|ploeg|tafel"
)
_FIRST_NAME = (
    r"(?:first|given|preferred|christian) ?names?|forenames?|first|nome|vorname|rufname|prenoms?|nombres?"
    r"|voornaam|roepnaam"
)
_PREFIX = r"tussenvoegsels?"
_SURNAME = (
    r"(?:last|family|sur) ?names?|last|cognome|nachname|familienname|nom de famille|achternaam"
    r"|(?:primer |segundo )?apellidos?(?: \d)?"
)
_WHOLE_NAME = (
    r"(?:(?:full|pupil|student|child)(?: s)? ?)?names?|pupils?|students?|child|children|nominativo"
    r"|alunn[oaie]|schuler(?: ?in(?:nen)?)?|nom|eleves?|alumn[oa]s?(?: a)?|estudiantes?|naam|leerling(?:en)?"
)
_NAME_HEADINGS = [
    re.compile(rf"(?:legal )?(?:{each})(?: (?:e|et|y|und|and|en) \w+)?")
    for each in (_FIRST_NAME, _PREFIX, _WHOLE_NAME, _SURNAME)
]
"""In the order in which the parts of a name are said."""
_GROUP_HEADING = re.compile(rf"(?:{_GROUP})(?: (?:name|no|number))?")
_GROUP_TITLE = re.compile(rf"(?:\w+ )?(?:{_GROUP})(?: \w+){{0,2}}")
_CAPTION = re.compile(
    r"(?:class|year|grade|classe|klasse|clase|curso|klas) ?\d.*|class list.*|register\b.*"
    r"|(?:grand |sub)?(?:total[ei]?|totaal|summe|gesamt)\b.*"
)
_BULLET = re.compile(r"^(?:\d+[.)]\s*|[-–*•·]\s*)")
_BARE_NUMBER = re.compile(r"^ *\d+ +(?=\w)", re.MULTILINE)
_NO_PART_OF_A_NAME = re.compile(r".?|.*[\d@].*")
"""Among columns with no headings: an initial for the sex, a date, a class or an address."""
_RUNNING = 3
"""With this many names on a line, commas part pupils rather than a surname from a first name."""

Rows = list[list[str]]
Entry = tuple[str, str]
"""A team, which may be "", and a pupil."""


class ClassTeam(Value):
    name: str
    pupils: tuple[str, ...] = Field((), description="Empty for a name that plays by itself.")


class SchoolClass(Value):
    teams: tuple[ClassTeam, ...] = ()


def read_class(text: str) -> SchoolClass:
    """Only names are kept. Numbers, dates of birth and all other columns are left behind."""
    delimiter = "\t" if "\t" in text else max(",;|", key=text.count)
    rows = _rows(text.removeprefix("\ufeff"), delimiter)
    entries = _by_headings(rows) or _side_by_side(rows) or _line_by_line(rows, running=delimiter != "\t")
    teams: dict[str | int, list[str]] = {}
    for place, (team, pupil) in enumerate(_told_apart(entries)):
        if team or pupil:  # a heading may have been only punctuation
            teams.setdefault(team or place, []).extend(filter(None, [pupil]))
    named = [
        ClassTeam(name=key, pupils=tuple(names)) if isinstance(key, str) else ClassTeam(name=names[0])
        for key, names in teams.items()
    ]
    if len(named) == 1 and named[0].pupils:  # one heading over everyone is the class's own name
        named = [ClassTeam(name=pupil) for pupil in named[0].pupils]
    return SchoolClass(teams=tuple(named))


def _rows(text: str, delimiter: str) -> Rows:
    """Without empty rows, captions and totals."""
    if len(_BARE_NUMBER.findall(text)) > 1:  # once, it may be a team called 3 Bears
        text = _BARE_NUMBER.sub("", text)
    lines = io.StringIO(text, newline=None)
    rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    if text.count('"') % 2 and any("\n" in cell for row in rows for cell in row):
        raise ServiceError("open_quote", "A quotation mark in the list is never closed, so take it out.")
    tidied = ([_BULLET.sub("", as_written(squeezed(cell))) for cell in row] for row in rows)
    return [row for row in tidied if any(row) and not _is_caption(next(filter(None, row)))]


def _by_headings(rows: Rows) -> list[Entry]:
    """A register. Whatever stands above its headings is a title."""
    top = next((number for number, row in enumerate(rows) if _name_columns(row)), None)
    if top is None or not any(len(row) > 1 for row in rows[top:]):
        return []
    if any(sum(map(bool, row)) >= sum(map(bool, rows[top])) > 1 for row in rows[:top]):
        return []  # a pupil whose surname is Child
    headings, entries = rows[top], []
    columns = _name_columns(headings)
    group = next((n for n, cell in enumerate(headings) if _GROUP_HEADING.fullmatch(_plain(cell))), None)
    team = ""
    for row in rows[top + 1 :]:
        cells = [*row, *[""] * len(headings)]
        if row == headings:
            continue
        if group is not None and cells[group]:  # a merged cell names its team in the first row only
            team = cells[group] if _has_name(cells[group]) else f"{headings[group]} {cells[group]}"
        if _is_title(filled := [cell for cell in row if cell]) and group is None:
            team = filled[0]
        elif name := _joined(cells[column] for column in columns):
            entries.append((team, name))
    return entries


def _side_by_side(rows: Rows) -> list[Entry]:
    """Each team in a column, under its name."""
    if len(rows) < 2 or sum(map(bool, rows[0])) < 2 or not all(_is_title([each]) for each in rows[0] if each):
        return []
    columns = zip_longest(*rows, fillvalue="")
    return [(team, pupil) for team, *pupils in columns if team for pupil in pupils if _has_name(pupil)]


def _line_by_line(rows: Rows, *, running: bool) -> list[Entry]:
    """A heading ends in a colon. Or else it calls itself a team, and pupils follow it."""
    rows = [row for row in rows if sum(map(bool, row)) > len(_name_columns(row))]
    only_names = all(_has_name(cell) for row in rows for cell in row if cell)
    running = only_names and (len(rows) == 1 or (running and any(len(row) >= _RUNNING for row in rows)))
    lines = [[cell for cell in row if cell] for row in rows]
    titled = [_is_title(line) for line in lines]
    grouped = titled[:1] == [True] and not all(titled) and sum(titled) > 1
    entries, team = [], ""
    for line, is_title in zip(lines, titled, strict=True):
        heading, colon, rest = line[0].partition(":")
        if (colon and heading and not rest[:1].isdigit()) or (grouped and is_title):
            team = heading
            entries += [(team, name) for name in ("", *filter(_has_name, [rest.strip(), *line[1:]]))]
        elif running:
            entries += [(team, name) for name in line]
        elif name := _joined(line if len(line) == 1 else _name_parts(line)):
            entries.append((team, name))
    return entries


def _name_parts(cells: list[str]) -> list[str]:
    return [cell for cell in cells if not _NO_PART_OF_A_NAME.fullmatch(cell)] or list(
        filter(_has_name, cells)
    )[:1]


def _name_columns(row: list[str]) -> list[int]:
    """Empty unless this is the row of headings."""
    plain = [_plain(cell) for cell in row]
    first, prefix, whole, last = (
        [column for column, cell in enumerate(plain) if heading.fullmatch(cell)] for heading in _NAME_HEADINGS
    )
    # Beside a first name, "Name" and "Nom" mean the surname. Beside both parts, they only repeat them.
    return [*first[:1], *prefix, *([] if first and last else whole[:1]), *last]


def _told_apart(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Names fit on the wall, and a namesake gets a (2)."""
    met: Counter[str] = Counter()
    for team, pupil in entries:
        name = _fitted(pupil)
        met[name] += 1
        yield _fitted(team), _fitted(name, f" ({met[name]})") if name and met[name] > 1 else name


def _fitted(name: str, ending: str = "") -> str:
    """With nothing in it that would part two names, so that the class can be written out and read again."""
    return squeezed(re.sub(r'[,;|:"]', " ", name))[: limits.NAME_CHARACTERS - len(ending)].strip() + ending


def _joined(cells: Iterable[str]) -> str:
    return " ".join(filter(_has_name, cells))


def _has_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not cell.startswith("#")


def _is_title(cells: list[str]) -> bool:
    return len(cells) == 1 and (cells[0].endswith(":") or bool(_GROUP_TITLE.fullmatch(_plain(cells[0]))))


def _is_caption(cell: str) -> bool:
    return cell.startswith(("# ", "sep=")) or (":" not in cell and bool(_CAPTION.fullmatch(_plain(cell))))


def _plain(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", without_accents(cell, "en")))
