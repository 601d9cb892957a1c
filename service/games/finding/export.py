"""A game's finished rounds, for a spreadsheet or another program."""

from service.games.finding.views import GameSummary, RoundView, finished_view, summary
from service.rules.finding.game import Game

_COLUMNS = ("round", "picture", "task", "player", "colour", "written", "item", "verdict", "reason", "points")


class Export(GameSummary):
    rounds: tuple[RoundView, ...]


def as_record(game: Game) -> Export:
    return Export(**dict(summary(game)), rounds=tuple(finished_view(game, each) for each in game.finished))


def as_rows(game: Game) -> list[tuple[str | int, ...]]:
    """A header, then a row for each token or word. In levels 1 and 2, a valid token is one point."""
    rows: list[tuple[str | int, ...]] = [_COLUMNS]
    for round_ in as_record(game).rounds:
        task = " ".join(round_.task.fields) if round_.task else ""
        for claim in sorted(round_.claims, key=lambda claim: claim.player):
            player = game.setup.players[claim.player]
            points = claim.points if game.setup.writes_lists else int(claim.verdict == "valid")
            found = claim.word or "", claim.item or "", claim.verdict, claim.reason.message, points
            rows.append((round_.number, round_.picture.title, task, player.name, player.colour, *found))
    return rows
