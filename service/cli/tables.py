"""Reports as tables for people. Names go in as `Text`, so that brackets in them are not read as markup."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from service.rules.judging.verdicts import Verdict
from service.scoring.reports import BoardReport, PhotoReport, ScoredBoard

if TYPE_CHECKING:
    from service.lists.report import ListReport

_MARKS = {
    Verdict.VALID: Text("✓ valid", "green"),
    Verdict.INVALID: Text("✗ invalid", "red"),
    Verdict.ASK: Text("? ask", "yellow"),
}


def print_report(report: PhotoReport) -> None:
    console = Console(highlight=False)
    for board in report.boards:
        border = f", {board.border} border" if board.border else ""
        console.print(Text(f"\n{report.photo}: {board.board}{border} ({board.status})", "bold"))
        console.print(_table(board) if board.tokens or board.cards else "Nothing lies on it.")
        if isinstance(board, ScoredBoard):
            for colour, count in board.valid.items():
                asks = sum(token.colour == colour and token.verdict is Verdict.ASK for token in board.tokens)
                console.print(Text(f"{colour}: {_tally(count, asks)}"))
        for doubt in board.doubts:
            place = f" (at {doubt.x:.0f}, {doubt.y:.0f})" if doubt.x is not None else ""
            console.print(Text(f"! {doubt.message}{place}", "yellow"))
    for card in report.loose_cards:
        console.print(Text(f"A loose card: {card.card or card.card_id}, which belongs on {card.card_board}"))


def print_list(report: "ListReport") -> None:
    console, table = (
        Console(highlight=False),
        Table("Written", "Item", "Verdict", "Reason", box=box.SIMPLE_HEAD),
    )
    for word in report.words:
        table.add_row(
            Text(word.written), Text(word.item or "–"), _MARKS[word.verdict], Text(word.reason.message)
        )
    verdicts = [word.verdict for word in report.words]
    console.print(Text(f"\n{report.photo}", "bold"), table)
    console.print(_tally(verdicts.count(Verdict.VALID), verdicts.count(Verdict.ASK)))


def track(files: Sequence[Path]) -> Iterator[Path]:
    """A progress bar on standard error, which leaves piped results alone."""
    with Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    ) as progress:
        yield from progress.track(files, description="Reading photos")


def _tally(valid: int, asks: int) -> str:
    return f"{valid} valid" + (f", {asks} to ask about" if asks else "")


def _table(board: BoardReport) -> Table:
    if board.cards:
        table = Table("Space", "Card", box=box.SIMPLE_HEAD)
        for card in board.cards:
            table.add_row(Text(card.space or card.space_id), Text(card.card or card.card_id or "unknown"))
    elif isinstance(board, ScoredBoard):
        table = Table("Token", "Item", "Verdict", "Reason", box=box.SIMPLE_HEAD)
        for scored in board.tokens:
            cells = Text(scored.colour), Text(scored.item or "–"), _MARKS[scored.verdict]
            table.add_row(*cells, Text(scored.reason.message))
    else:
        table = Table("Token", "Item", "Place", box=box.SIMPLE_HEAD)
        for token in board.tokens:
            table.add_row(Text(token.colour), Text(token.meant or "–"), f"{token.x:.0f}, {token.y:.0f}")
    return table
