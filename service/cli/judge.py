"""`spotscore judge`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from annotations import Category, Label, Language
from service.cli.shared import JsonOption, LanguageOption

if TYPE_CHECKING:
    from service.scoring.judge import Opinion

commands = typer.Typer()

_VERDICTS = {Label.YES: "yes", Label.ARGUABLE: "ask", Label.NO: "no"}
_MARKS = {Label.YES: ("✓", "green"), Label.ARGUABLE: ("?", "yellow"), Label.NO: ("✗", "red")}


@commands.command()
def judge(
    words: Annotated[
        list[str], typer.Argument(metavar="WORD...", help='Put a phrase in quotes: "wooden spoon".')
    ],
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Say which categories each word fits: yes, no, or ask the table."""
    from service.scoring.judge import Judge

    language = language or "en"
    referee = Judge()
    for word in words:
        opinions = referee.opinions(word, language)
        if as_json:
            _print_json(word, opinions)
        elif referee.knows(word, language):
            _print_table(
                word, [entry.gloss for entry in referee.meanings(word, language)], opinions, language
            )
        else:
            print(
                f"{word}\n  I do not know this word, so ask the table. Check the spelling and --language.\n"
            )


def _print_json(word: str, opinions: "dict[Category, Opinion]") -> None:
    categories = {
        category: {"p": round(opinion.p, 4), "verdict": _VERDICTS[opinion.label]}
        for category, opinion in opinions.items()
    }
    print(json.dumps({"word": word, "categories": categories}))


def _print_table(
    word: str, glosses: list[str], opinions: "dict[Category, Opinion]", language: Language
) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    from service.scoring.reasons import category_name

    table = Table.grid(padding=(0, 2))
    ranked = sorted(opinions.items(), key=lambda pair: -pair[1].p)
    for label, (mark, colour) in _MARKS.items():
        cells = [
            category_name(category, language)
            + ("" if label is Label.NO else f"\xa0{min(opinion.p, 0.99):.0%}")
            for category, opinion in ranked
            if opinion.label is label
        ]
        if cells:
            table.add_row(Text(f"{mark} {_VERDICTS[label]}", colour), Text(", ".join(cells)))
    console = Console(highlight=False)
    console.print(Text.assemble((word, "bold"), (f" ({'; or '.join(glosses)})" if glosses else "", "dim")))
    console.print(Padding(table, (0, 0, 1, 2), expand=False))
