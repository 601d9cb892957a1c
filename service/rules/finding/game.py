"""A game's state, as a fold over its events."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from service.rules.finding import events
from service.rules.finding.rounds import Round, Tally
from service.rules.finding.setup import LIST_ROUNDS, Setup
from service.rules.finding.timer import Timer
from service.rules.values import IllegalMoveError, Value


class Finished(Value):
    """A round with the names and verdicts that it was scored with."""

    round: Round
    tally: Tally


class Game(Value):
    setup: Setup
    finished: tuple[Finished, ...] = ()
    round: Round | None
    """None once the game is over."""

    @property
    def players(self) -> range:
        return range(len(self.setup.players))

    @property
    def current(self) -> Round:
        if self.round is None:
            raise IllegalMoveError("game_over", "This game is over, so start a new one or undo.")
        return self.round

    def tokens_held(self, player: int) -> int:
        put_away = sum(each.tally.scores[player].put_away for each in self.finished)
        return self.setup.players[player].starting_tokens - put_away

    def points(self, player: int) -> int:
        return sum(each.tally.scores[player].points for each in self.finished)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.setup.writes_lists:
            return tuple(player for player in self.players if self.tokens_held(player) == 0)
        if len(self.finished) < LIST_ROUNDS:
            return ()
        best = max(map(self.points, self.players))
        return tuple(player for player in self.players if self.points(player) == best)


def start(setup: Setup) -> Game:
    setup.check_level(setup.wheel)
    colours = {player.colour for player in setup.players}
    if setup.shared_board and len(colours) < len(setup.players) and not setup.writes_lists:
        message = "On a shared board only its colour says whose a token is, so give each team its own."
        raise IllegalMoveError("same_colour", message)
    return Game(setup=setup, round=_next_round(setup, ()))


def apply(game: Game, event: events.Event) -> Game:
    if not isinstance(event, events.RoundFinished):
        return game.but(round=_apply_to_round(game.current, event))
    game = game.but(finished=(*game.finished, Finished(round=game.current, tally=event.tally)))
    return game.but(round=None if game.winners else _next_round(game.setup, game.finished))


def _next_round(setup: Setup, finished: Sequence[Finished]) -> Round:
    uses = Counter(each.round.picture.board for each in finished)
    return Round(
        number=len(finished) + 1,
        picture=min(setup.pictures, key=lambda picture: uses[picture.board]),
        spinner=len(finished) % len(setup.players),
        timer=Timer(left=setup.round_seconds),
    )


def _apply_to_round(round_: Round, event: events.RoundEvent) -> Round:
    match event:
        case events.RoundSet():
            unplayed = round_.but(sheets=(), notices=(), rulings=(), ballots=())
            return unplayed.but(picture=event.picture, spin=event.spin, task=event.task)
        case events.TimerSet():
            return round_.but(timer=event.timer)
        case events.BoardsSeen():
            return _see(round_, event)
        case events.BoardsSwapped():
            return _swap(round_, *event.players)
        case events.ClaimsEdited():
            return _edit(round_, event)
        case events.Ruled():
            ballots = tuple(ballot for ballot in round_.ballots if ballot.outcome)
            return round_.but(rulings=round_.rulings + event.rulings, ballots=ballots)
        case events.VoteCalled() | events.Voted():
            return round_.with_ballot(event.ballot)
        case _:
            assert_never(event)


def _see(round_: Round, event: events.BoardsSeen) -> Round:
    retaken = {sheet.player for sheet in event.sheets}
    kept = () if None in retaken else tuple(claim for claim in round_.claims if claim.player not in retaken)
    sheets = (*(sheet for sheet in round_.sheets if sheet.player not in retaken), *event.sheets)
    return round_.but(sheets=sheets, notices=event.notices, timer=event.timer).with_claims(
        kept + event.claims
    )


def _swap(round_: Round, one: int, other: int) -> Round:
    swapped: dict[int | None, int] = {one: other, other: one}
    return round_.but(
        sheets=tuple(each.but(player=swapped.get(each.player, each.player)) for each in round_.sheets),
        claims=tuple(each.but(player=swapped.get(each.player, each.player)) for each in round_.claims),
    )


def _edit(round_: Round, event: events.ClaimsEdited) -> Round:
    changed = {claim.id: claim for claim in event.put}
    kept = (changed.get(claim.id, claim) for claim in round_.claims if claim.id not in event.removed)
    rulings = tuple(each for each in round_.rulings if each.claim not in event.reopened or not each.is_alone)
    ballots = tuple(
        each for each in round_.ballots if each.outcome or each.proposal.claim not in event.reopened
    )
    added = (claim for claim in event.put if not claim.id)
    return round_.but(rulings=rulings, ballots=ballots).with_claims((*kept, *added))
