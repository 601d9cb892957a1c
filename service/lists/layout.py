"""Which writing on a page is this round's list, and in what order."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import median

from rapidfuzz import fuzz

from annotations.terms import LANGUAGES
from service.lists.entries import WIDE_GAP, Entry
from service.lists.spelling import Kind
from service.printing.wording import wording
from vision.handwriting import Box, Writing, plain

SAME_TEXT = 80  # per cent: as alike as this, two readings are of one label or name
APART = 1.6  # times the usual step from line to line
INDENT = 1.5  # line heights, by which a heading starts off the list's left edge
OTHER_ROUND = 0.4  # of a column's words: if no more start with the letter, it may be another round's

Column = list[Entry]


def without_form(lines: Sequence[Writing], round_number: int | None) -> list[Writing]:
    """The lines that are not printed on our list sheet, nor above its columns, nor in an earlier round's."""
    heads = [line for line in lines if _heads_a_round(line)]
    if not heads:
        return list(lines)
    is_sheet = len(heads) > 1 or any(_is_label(line.text, "letter", "points") for line in lines)

    def is_printed(line: Writing) -> bool:
        """The labels are told from a word such as "dots" by their place, to the right in the column."""
        box, boxes = line.box, [head.box for head in heads]
        nearest = min(boxes, key=lambda head: abs(head.x - box.x) + abs(head.y - box.y))
        if nearest.is_level_with(box) or not any(_is_above(head, box) for head in boxes):
            return True
        starts_a_line = any(abs(head.left - box.left) < box.width / 2 for head in boxes)
        return _is_label(line.text, "name") or (_is_label(line.text, "points", "total") and not starts_a_line)

    written = [line for line in lines if line not in heads and not (is_sheet and is_printed(line))]
    now = next((head.box for head in heads if re.findall(r"\d+", head.text)[:1] == [str(round_number)]), None)
    since = [
        line for line in written if now and line.box.right > now.left + now.height and line.box.y > now.y
    ]
    return since if any(len(plain(line.text)) > 2 for line in since) else written


def the_list(entries: Sequence[Entry], players: Collection[str]) -> list[Entry]:
    """Down each column from the left, without names, headings and other rounds' columns."""
    labels = [entry for entry in entries if _labels_a_name(entry, entries)]
    words = [
        entry
        for entry in entries
        if not any(_follows(label.box, entry.box) or label is entry for label in labels)
        and not _is_player(entry, players)
        and not _is_speck(entry, entries)
    ]
    columns = _columns(words)
    if any(_fitting_share(column) > OTHER_ROUND for column in columns):
        columns = [
            [entry for entry in column if entry.reading.fits] if _is_other_round(column) else column
            for column in columns
        ]
    steps = [lower.box.y - upper.box.y for column in columns for upper, lower in pairwise(column)]
    body = [entry for column in columns for entry in column]
    return [entry for column in columns for entry in _without_headings(column, body, steps)]


def _is_label(text: str, *fields: str) -> bool:
    """The sheet may have been printed in another language than the game's."""
    labels = {plain(getattr(wording(language), field)) for language in LANGUAGES for field in fields}
    return any(fuzz.ratio(plain(text), label) >= SAME_TEXT for label in labels)


def _heads_a_round(line: Writing) -> bool:
    found = re.match(r"\W*([^\W\d]+) ?\d", line.text)
    return bool(found and _is_label(found[1], "round"))


def _labels_a_name(entry: Entry, entries: Sequence[Entry]) -> bool:
    text = entry.writing.text
    is_top = not any(other.reading.kind is Kind.NAME and _is_above(other.box, entry.box) for other in entries)
    return _is_label(text, "name") and (":" in text or (is_top and not entry.reading.is_word))


def _is_player(entry: Entry, players: Collection[str]) -> bool:
    """A Rose may have found a rose, so there the place on the page decides."""
    written = plain(entry.writing.text)
    alike = any(fuzz.ratio(written, plain(name)) >= SAME_TEXT for name in players)
    return alike and not entry.reading.is_find


def _is_speck(entry: Entry, entries: Sequence[Entry]) -> bool:
    """A number, a bullet or the round's letter. Something as large as a word is one, however unreadable."""
    if re.search(r"[^\W\d].*[^\W\d]|\w{3}", entry.writing.text) or entry.reading.is_find:
        return False
    usual = median(each.box.height for each in entries)
    is_large = entry.box.height > usual / 2 and entry.box.width > 1.8 * max(usual, entry.box.height)
    return not is_large or bool(re.search(r"\d\W+\d|\d[.)]", entry.writing.text))


def _is_above(box: Box, other: Box) -> bool:
    return box.y < other.y and not box.is_level_with(other)


def _follows(box: Box, other: Box) -> bool:
    return box.is_level_with(other) and 0 < other.x - box.x < box.width + other.width + 2 * box.height


def _columns(entries: Sequence[Entry]) -> list[Column]:
    """Words that run on along a line stay together."""
    runs: list[list[Entry]] = []
    for entry in entries:
        before = runs[-1][-1].writing if runs else None
        if before and before.line is entry.writing.line and before.gap_to(entry.writing) <= WIDE_GAP:
            runs[-1].append(entry)
        else:
            runs.append([entry])
    columns: list[list[list[Entry]]] = []
    for run in sorted(runs, key=lambda run: run[0].box.y):
        box = run[0].box
        over = [each for each in columns if _is_over(each[-1][0].box, box)]
        if over:
            min(over, key=lambda each: abs(each[-1][0].box.left - box.left)).append(run)
        else:
            columns.append([run])
    columns.sort(key=lambda column: median(run[0].box.left for run in column))
    return [[entry for run in column for entry in run] for column in columns]


def _is_over(box: Box, other: Box) -> bool:
    return box.left < other.right and other.left < box.right


def _is_other_round(column: Column) -> bool:
    initials = Counter(entry.reading.written[0].lower() for entry in column if not entry.reading.fits)
    return _fitting_share(column) <= OTHER_ROUND and max(initials.values()) > 1


def _fitting_share(column: Column) -> float:
    return sum(entry.reading.fits for entry in column) / len(column)


def _without_headings(column: Column, body: Sequence[Entry], steps: Sequence[float]) -> Column:
    """A heading or a name is no thing of this round, and stands above or below the list."""
    column = list(column)
    while column and _is_heading(column[0], column[1:], body, steps):
        body = [entry for entry in body if entry is not column[0]]
        del column[0]
    while len(column) > 1 and column[-1].reading.is_stray and _stands_apart(column[-1], column[-2], steps):
        del column[-1]
    return column


def _is_heading(entry: Entry, below: Column, body: Sequence[Entry], steps: Sequence[float]) -> bool:
    reading = entry.reading
    fitting = [other.box for other in body if other.reading.fits and other is not entry]
    if not fitting or reading.is_find:
        return False
    # On a page that is askew, the first word of the next column may be as high.
    on_top = all(
        _is_above(entry.box, box) or (box.left > entry.box.right and entry.box.is_level_with(box))
        for box in fitting
    )
    if not below or _stands_apart(entry, below[0], steps):
        return on_top or reading.is_stray
    if not on_top or _is_numbered(entry) or not entry.is_legible:
        return False
    return reading.is_stray or (reading.kind is Kind.UNKNOWN and all(map(_is_numbered, below)))


def _is_numbered(entry: Entry) -> bool:
    """Or has a bullet."""
    return not entry.writing.line.text[:1].isalpha()


def _stands_apart(entry: Entry, neighbour: Entry, steps: Sequence[float]) -> bool:
    box, other = entry.writing.line_box, neighbour.writing.line_box
    far = len(steps) > 2 and abs(box.y - other.y) > APART * max(median(steps), other.height / 2)
    return far or abs(box.left - other.left) > INDENT * max(box.height, other.height)
