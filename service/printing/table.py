"""The pages that the whole table shares: the spinner and the rules."""

from collections.abc import Iterator, Sequence

from annotations.terms import Category, Language
from service.printing.pictograms import pictogram_svg
from service.printing.sheets import FRAME_WIDTH, HEADING, Sheets
from service.printing.wording import Wording, wording
from service.scoring.reasons import category_name

_CATEGORY_RADIUS, _LETTER_RADIUS = 84, 47
_TINTS = ("#ffe3dc", "#fff3c4", "#dff3dc", "#dcecfb", "#ece2f7")
_RULE_COLUMNS = (2, 3, 2)
"""How many sections of the rules each column takes."""
_GUTTER = 9


def spinner_page(sheets: Sheets, letters: Sequence[str], language: Language) -> None:
    words = wording(language)
    with sheets.page():
        with sheets.moved(_CATEGORY_RADIUS + 0.5, _CATEGORY_RADIUS + 0.5):
            for index in _wheel(sheets, _CATEGORY_RADIUS, len(Category)):
                category = list(Category)[index]
                sheets.drawing(pictogram_svg(category), -12, 11 - _CATEGORY_RADIUS, 24)
                name = category_name(category, language)
                sheets.text(name, 0, 8.5 - _CATEGORY_RADIUS, 4, font=HEADING, anchor="middle")
        with sheets.moved(FRAME_WIDTH - _LETTER_RADIUS - 0.5, 141):
            for index in _wheel(sheets, _LETTER_RADIUS, len(letters)):
                sheets.text(letters[index], 0, 11 - _LETTER_RADIUS, 9, font=HEADING, anchor="middle")
        left, top = 2 * _CATEGORY_RADIUS + 10, 14.0
        sheets.text(words.spinner, left, 8, 8, font=HEADING)
        for step in words.spinner_how:
            top += sheets.paragraph(step, left, top, FRAME_WIDTH - left, 3.8) + 3


def _wheel(sheets: Sheets, radius: float, count: int) -> Iterator[int]:
    """Draw the fields, and hand each to the caller to fill while it points up."""
    for index in range(count):
        with sheets.moved(0, 0, turn=360 * index / count):
            sheets.paint(fill=_tint(index, count), width=0.4)
            sheets.pen.wedge(-radius, -radius, radius, radius, 270 - 180 / count, 360 / count, fill=True)
            yield index
    sheets.paint(width=0.9)
    sheets.pen.circle(0, 0, radius)
    sheets.pen.circle(0, 0, 3, fill=True)
    sheets.pen.circle(0, 0, 0.3)


def _tint(index: int, count: int) -> str:
    """The last field lies beside the first, and must differ from it too."""
    place = index % len(_TINTS)
    return _TINTS[2 if place == 0 and index == count - 1 else place]


def rules_page(sheets: Sheets, words: Wording) -> None:
    width = (FRAME_WIDTH + _GUTTER) / len(_RULE_COLUMNS) - _GUTTER
    sections = iter(words.rules)
    with sheets.page():
        sheets.text(words.rules_title, 0, 10, 10, font=HEADING)
        for index, category in enumerate(Category):
            sheets.drawing(pictogram_svg(category), FRAME_WIDTH - 11 * (len(Category) - index), 1, 10.5)
        for column, count in enumerate(_RULE_COLUMNS):
            left, top = column * (width + _GUTTER), 19.0
            for _, section in zip(range(count), sections, strict=False):
                sheets.text(section.heading, left, top + 5, 5.5, font=HEADING, colour="#c8402f")
                top += 8
                for paragraph in section.paragraphs:
                    top += sheets.paragraph(paragraph, left, top, width, 3.8) + 2.2
                top += 3
