"""What a teacher takes away from a lesson: the words found, missed and argued over, and each team's finds."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import Field

from service.errors import REFUSALS
from service.games.finding.claim_views import ClaimView
from service.games.finding.hints import hints
from service.games.finding.teaching import check_picture
from service.games.finding.views import RoundView, finished_view, game_view
from service.lessons.survey import holdings
from service.rules.finding.game import Finished, Game
from service.rules.finding.rounds import Phase
from service.rules.finding.tally import tally
from service.rules.judging.verdicts import Verdict, Why
from service.rules.tasks import Task
from service.rules.tasks.word_list import OnList
from service.rules.values import Value
from service.scoring.scorer import Scorer
from service.scoring.titles import TaskView

_COLUMNS = ("kind", "round", "picture", "task", "team", "word", "written", "verdict", "reason", "points")
_NOT_ABOUT_THE_WORD = {Why.STRAY_TOKEN, Why.TOO_MANY_TOKENS}


class Team(Value):
    name: str
    colour: str
    score: int = Field(description="Points in level 3; otherwise the finds that counted.")
    finds: tuple[tuple[str | None, ...], ...] = Field(description="For each round. Null has no name.")


class Trouble(Value):
    """A word that was refused, argued over or misspelt."""

    word: str | None
    written: str | None = Field(description="The spelling that was used, if it was wrong.")
    verdict: Verdict
    reason: str
    teams: tuple[str, ...]


class Sought(Value):
    """A thing in the picture that fits the task."""

    word: str | None
    with_article: str | None
    home_name: str | None
    teams: tuple[str, ...] = Field(description="Those that found it.")


class SummaryRound(Value):
    number: int
    picture: str
    task: Task | None
    asks: TaskView | None = None
    troubles: tuple[Trouble, ...] = Field(description="The commonest first.")
    words: tuple[Sought, ...] = Field((), description="The most found first. Empty if the picture has gone.")
    not_shown: tuple[str, ...] = Field((), description="Words of the task's list that the picture lacks.")


class Summary(Value):
    rounds: tuple[SummaryRound, ...]
    teams: tuple[Team, ...]


def summarise(scorer: Scorer, game: Game, now: float) -> Summary:
    rounds = _rounds(game, now)

    def team(player: int) -> Team:
        finds, who = [list(_finds(round_, player)) for round_ in rounds], game.setup.players[player]
        return Team(
            name=who.name,
            colour=who.colour,
            score=sum(_worth(game, claim) for claims in finds for claim in claims),
            finds=tuple(tuple(map(_word, claims)) for claims in finds),
        )

    return Summary(
        rounds=tuple(_round(scorer, game, each) for each in rounds), teams=tuple(map(team, game.players))
    )


def summary_rows(scorer: Scorer, game: Game, now: float) -> Iterator[tuple[str | int, ...]]:
    """A header, the finds team by team, a row for each team that had trouble with a word, then the misses."""
    rounds = _rounds(game, now)
    yield _COLUMNS
    for player, who in enumerate(game.setup.players):
        for round_ in rounds:
            for claim in _finds(round_, player):
                found = _word(claim) or "", _misspelling(claim) or "", claim.verdict, claim.reason.message
                yield "find", *_heading(round_), who.name, *found, _worth(game, claim)
    for round_ in rounds:
        for each in _troubles(game, round_):
            for name in each.teams:
                trouble = each.word or "", each.written or "", each.verdict, each.reason
                yield "trouble", *_heading(round_), name, *trouble, ""
    for round_ in rounds:
        for word in _sought(scorer, game, round_)[0]:
            if not word.teams:
                yield "missed", *_heading(round_), "", word.word or "", "", "", "", ""


def _rounds(game: Game, now: float) -> list[RoundView]:
    """A lesson ends when the bell goes, so a round that is still being talked over counts too."""
    rounds = [finished_view(game, each) for each in game.finished]
    current = game_view(game, now).round
    return [*rounds, current] if current and current.phase is Phase.REVIEW and current.claims else rounds


def _round(scorer: Scorer, game: Game, view: RoundView) -> SummaryRound:
    words, not_shown = _sought(scorer, game, view)
    return SummaryRound(
        number=view.number,
        picture=view.picture.title,
        task=view.task,
        asks=view.asks,
        troubles=_troubles(game, view),
        words=tuple(words),
        not_shown=tuple(not_shown),
    )


def _sought(scorer: Scorer, game: Game, view: RoundView) -> tuple[list[Sought], list[str]]:
    """What there was to find, and the words of a list that there was no finding."""
    setup, is_finished = game.setup, view.phase is Phase.FINISHED
    played = (
        game.finished[view.number - 1] if is_finished else Finished(round=game.current, tally=tally(game))
    )
    try:
        check_picture(scorer.library, view.picture)
        board = scorer.library.board(view.picture.board)
    except REFUSALS:
        return [], []
    words = [
        Sought(
            word=hint.name,
            with_article=hint.with_article,
            home_name=hint.home_name,
            teams=tuple(setup.players[player].name for player in hint.found_by),
        )
        for hint in hints(scorer, played.round, played.tally, setup.language, setup.home_language)
    ]
    lists = [each for each in (view.task.criteria if view.task else ()) if isinstance(each, OnList)]
    shown = {
        word for each in lists for held in holdings(each.words, each.language, [board]) for word in held.words
    }
    not_shown = [word for each in lists for word in each.words if word not in shown]
    return sorted(words, key=lambda each: (-len(each.teams), each.word or "")), not_shown


def _finds(round_: RoundView, player: int) -> Iterator[ClaimView]:
    return (claim for claim in round_.claims if claim.player == player and claim.verdict is Verdict.VALID)


def _troubles(game: Game, round_: RoundView) -> tuple[Trouble, ...]:
    teams: dict[Trouble, dict[int, str]] = defaultdict(dict)
    for claim in sorted(filter(_caused_trouble, round_.claims), key=lambda claim: claim.player):
        trouble = Trouble(
            word=_word(claim),
            written=_misspelling(claim),
            verdict=claim.verdict,
            reason=claim.reason.message,
            teams=(),
        )
        teams[trouble][claim.player] = game.setup.players[claim.player].name
    troubles = (trouble.but(teams=tuple(names.values())) for trouble, names in teams.items())
    return tuple(sorted(troubles, key=lambda each: (-len(each.teams), each.word or "")))


def _caused_trouble(claim: ClaimView) -> bool:
    if claim.verdict is not Verdict.VALID:
        return claim.reason.code not in _NOT_ABOUT_THE_WORD
    return claim.reason.code is Why.TABLE_YES or claim.taken_for is not None


def _word(claim: ClaimView) -> str | None:
    return claim.taken_for or claim.word or claim.item


def _misspelling(claim: ClaimView) -> str | None:
    return claim.word if claim.taken_for else None


def _worth(game: Game, claim: ClaimView) -> int:
    return claim.points if game.setup.writes_lists else 1


def _heading(round_: RoundView) -> tuple[int, str, str]:
    task = " ".join(round_.task.fields) if round_.task else ""
    return round_.number, round_.picture.title, task
