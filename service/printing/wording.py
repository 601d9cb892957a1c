"""The words on the printed pages."""

import tomllib
from functools import cache
from pathlib import Path

from annotations.board import Board, Record
from annotations.kit.canvas import CREDIT
from annotations.terms import Language


class Section(Record):
    heading: str
    paragraphs: tuple[str, ...]


class Wording(Record):
    credit: str
    colours: dict[str, str]
    tokens: str
    tokens_how: str
    spinner: str
    spinner_how: tuple[str, ...]
    name: str
    round: str
    letter: str
    points: str
    total: str
    find: str
    answers: str
    cards_how: str
    plain_cards_how: str
    rules_title: str
    rules: tuple[Section, ...]

    def credit_for(self, board: Board) -> str:
        """Our own art's credit is translated, and anyone else's stands as it is."""
        return self.credit if board.credit == CREDIT else board.credit


@cache
def wording(language: Language) -> Wording:
    file = Path(__file__).with_name("languages") / f"{language}.toml"
    return Wording.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))
