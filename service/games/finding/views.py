"""A finding game as screens see it. Lists stay out of it until time is up."""

from typing import Literal

from pydantic import Field

from annotations import Language
from service.games.finding.claim_views import ClaimView, claim_view
from service.rules.finding.game import Finished, Game
from service.rules.finding.owners import looks_shared
from service.rules.finding.rounds import Notice, Phase, Round, Score, Sheet, Tally
from service.rules.finding.setup import Picture, Setup
from service.rules.finding.tally import missing_boards, tally
from service.rules.finding.timer import Timer
from service.rules.finding.votes import Ballot, Outcome
from service.rules.judging.claims import Disc, Ruling
from service.rules.judging.judging import Judging
from service.rules.tasks import Task
from service.rules.values import Value
from service.scoring.reasons import advise
from service.scoring.titles import FieldView, TaskView, field_view, task_view
from vision import Trouble


class DoubtView(Value):
    code: Trouble
    message: str
    disc: Disc | None


class SheetView(Value):
    player: int | None
    border: str | None
    status: Literal["clear", "doubtful", "covered"]
    straightened: str | None = Field(description="An id for the game's `pictures` route.")
    doubts: tuple[DoubtView, ...]


class BallotView(Value):
    claim: str
    name: str | None
    votes: dict[int, bool]
    yes: int
    no: int
    outcome: Outcome | None
    voters: int = 0


class LateWords(Value):
    player: int
    words: tuple[str, ...]


class RoundView(Value):
    number: int
    phase: Phase
    picture: Picture
    spinner: int
    spin: tuple[str, ...]
    task: Task | None
    asks: TaskView | None = None
    timer: Timer
    sheets: tuple[SheetView, ...]
    missing: tuple[int, ...] = Field(description="Players whose board is still to come, in turn.")
    notices: tuple[Notice, ...]
    claim_counts: tuple[int, ...] = Field(description="Each player's tokens or words, hidden or not.")
    claims: tuple[ClaimView, ...]
    scores: tuple[Score, ...]
    rulings: tuple[Ruling, ...]
    ballots: tuple[BallotView, ...] = Field(description="The last is open if it has no outcome.")
    late: tuple[LateWords, ...] = Field((), description="They came after the bell, and wait for the host.")
    said: tuple[str, ...] = Field((), description="The claims that have been said aloud, in order.")
    lit: str | None = Field(None, description="The claim that is being said.")
    looks_shared: bool = Field(False, description="The photo suggests the move `share_board`.")


class RoundSummary(Value):
    number: int
    picture: Picture
    task: Task | None
    asks: TaskView | None = None
    scores: tuple[Score, ...]


class Standing(Value):
    started_with: int
    tokens: int
    points: int


class GameSummary(Value):
    setup: Setup
    standings: tuple[Standing, ...]
    winners: tuple[int, ...]
    finished: tuple[RoundSummary, ...]


class GameView(GameSummary):
    wheel: tuple[str, ...]
    fields: tuple[FieldView, ...] = Field((), description="Those of the wheel, in its order.")
    writes_lists: bool = False
    seconds: int = Field(0, description="A round's full time.")
    away: tuple[int, ...] = ()
    aloud: bool = Field(False, description="Tokens are said one by one before their verdicts show.")
    round: RoundView | None = Field(description="None once the game is over.")


def summary(game: Game) -> GameSummary:
    return GameSummary(
        setup=game.setup,
        standings=tuple(
            Standing(started_with=player.starting_tokens, tokens=game.tokens_held(n), points=game.points(n))
            for n, player in enumerate(game.setup.players)
        ),
        winners=game.winners,
        finished=tuple(
            RoundSummary(
                number=each.round.number,
                picture=each.round.picture,
                task=each.round.task,
                asks=each.round.task and task_view(each.round.task),
                scores=each.tally.scores,
            )
            for each in game.finished
        ),
    )


def game_view(game: Game, now: float) -> GameView:
    return GameView(
        **dict(summary(game)),
        wheel=tuple(each.field for each in game.setup.wheel),
        fields=tuple(map(field_view, game.setup.wheel)),
        writes_lists=game.setup.writes_lists,
        seconds=game.setup.round_seconds,
        away=tuple(sorted(game.away)),
        aloud=game.aloud,
        round=game.round and _current_view(game, now),
    )


def finished_view(game: Game, finished: Finished) -> RoundView:
    return _round_view(game, finished.round, Phase.FINISHED, finished.tally)


def _current_view(game: Game, now: float) -> RoundView:
    phase = game.current.phase(now)
    withheld = game.setup.writes_lists and phase is not Phase.REVIEW
    view = _round_view(game, game.current, phase, None if withheld else tally(game))
    waiting = () if withheld else game.current.late
    late = (LateWords(player=each.player, words=each.words) for each in waiting if each.words)
    return view.but(missing=missing_boards(game), late=tuple(late), looks_shared=looks_shared(game))


def _round_view(game: Game, round_: Round, phase: Phase, result: Tally | None) -> RoundView:
    language, claims = game.setup.language, []
    if result and round_.task:
        judging = Judging(task=round_.task, language=language, rulings=round_.rulings)
        claims = [
            claim_view(claim, result, judging, game.setup.home_language, round_.picture.board)
            for claim in round_.claims
        ]
    return RoundView(
        number=round_.number,
        phase=phase,
        picture=round_.picture,
        spinner=round_.spinner,
        spin=round_.spin,
        task=round_.task,
        asks=round_.task and task_view(round_.task),
        timer=round_.timer,
        sheets=tuple(_sheet_view(sheet, language) for sheet in round_.sheets),
        missing=(),
        notices=round_.notices,
        claim_counts=tuple(len(round_.claims_of(player)) for player in game.players),
        claims=tuple(claims),
        scores=result.scores if result else (),
        rulings=round_.rulings,
        ballots=tuple(map(_ballot_view, round_.ballots)),
        said=round_.said,
        lit=round_.lit,
    )


def _sheet_view(sheet: Sheet, language: Language) -> SheetView:
    doubts = tuple(
        DoubtView(code=Trouble(each.code), message=advise(Trouble(each.code), language), disc=each.disc)
        for each in sheet.doubts
    )
    return SheetView(**dict(sheet) | {"doubts": doubts})


def _ballot_view(ballot: Ballot) -> BallotView:
    return BallotView(
        claim=ballot.proposal.claim,
        name=ballot.proposal.name,
        votes=ballot.votes,
        yes=ballot.yes,
        no=ballot.no,
        outcome=ballot.outcome,
        voters=ballot.voters,
    )
