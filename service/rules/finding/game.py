"""A game's state, as a fold over its events."""

from collections import Counter
from typing import assert_never

from service.rules.finding import boards, events
from service.rules.finding.corrections import noted
from service.rules.finding.rounds import Phase, Round, Tally
from service.rules.finding.setup import LEVELS, LIST_ROUNDS, Setup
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
    away: frozenset[int] = frozenset()
    aloud: bool = False

    @property
    def players(self) -> range:
        return range(len(self.setup.players))

    @property
    def present(self) -> list[int]:
        return [player for player in self.players if player not in self.away]

    @property
    def owners_by_colour(self) -> dict[str | None, int]:
        """Whose the tokens on a shared board are."""
        return {self.setup.players[player].colour: player for player in self.present}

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
    _check_colours(setup)
    return _with_next_round(Game(setup=setup, round=None, aloud=LEVELS[setup.level].aloud))


def apply(game: Game, event: events.Event) -> Game:
    match event:
        case events.RoundFinished():
            game = game.but(finished=(*game.finished, Finished(round=game.current, tally=event.tally)))
            return game.but(round=None) if game.winners else _with_next_round(game)
        case events.MarkedAway():
            return _mark_away(game, event)
        case events.WayChosen():
            return game.but(
                aloud=event.aloud, round=game.current.but(said=(), lit=None) if event.aloud else game.current
            )
        case events.BoardShared():
            return _share_board(game, event)
        case _:
            return game.but(round=_apply_to_round(game.current, event))


def rewind(earlier: Game, later: Game, now: float) -> Game:
    """An undo can set the timer running again, but the lists that were on show have been seen."""
    before, after = earlier.current, later.round
    if not (
        earlier.setup.writes_lists and after and (after.number, after.task) == (before.number, before.task)
    ):
        return earlier
    shown = after.lists_shown or (bool(after.claims) and after.phase(now) is Phase.REVIEW)
    return earlier.but(round=before.but(lists_shown=shown))


def _check_colours(setup: Setup) -> None:
    if setup.shared_board and not setup.has_distinct_colours and not setup.writes_lists:
        message = "On a shared board only its colour says whose a token is, so give each team its own."
        raise IllegalMoveError("same_colour", message)


def _with_next_round(game: Game) -> Game:
    uses = Counter(each.round.picture.board for each in game.finished)
    round_ = Round(
        number=len(game.finished) + 1,
        picture=min(game.setup.pictures, key=lambda picture: uses[picture.board]),
        spinner=_next_to_spin(game),
        timer=Timer(left=game.setup.round_seconds),
    )
    return game.but(round=round_)


def _next_to_spin(game: Game) -> int:
    """The turn passes on from the last round's spinner, over those who are away."""
    turn = game.finished[-1].round.spinner + 1 if game.finished else 0
    return min(game.present, key=lambda player: (player - turn) % len(game.players))


def _mark_away(game: Game, event: events.MarkedAway) -> Game:
    game = game.but(away=game.away | {event.player} if event.away else game.away - {event.player})
    round_ = game.current.with_ballot(event.ballot) if event.ballot else game.current
    return game.but(round=round_ if round_.task else round_.but(spinner=_next_to_spin(game)))


def _share_board(game: Game, event: events.BoardShared) -> Game:
    setup, round_ = game.setup.but(shared_board=True), _edit(game.current, event.dealt)
    _check_colours(setup)
    return game.but(
        setup=setup, round=round_.but(sheets=tuple(each.but(player=None) for each in round_.sheets))
    )


def _apply_to_round(round_: Round, event: events.RoundEvent) -> Round:
    match event:
        case events.RoundSet():
            unseen = round_.but(sheets=(), latest=(), set_aside=(), notices=(), corrections=())
            unplayed = unseen.but(rulings=(), ballots=(), late=(), lists_shown=False)
            return unplayed.but(picture=event.picture, spin=event.spin, task=event.task)
        case events.TimerSet():
            return round_.but(timer=event.timer)
        case events.BoardsSeen():
            return boards.see(round_, event)
        case events.BoardsSwapped():
            return (boards.give if event.one_way else boards.swap)(round_, *event.players)
        case events.ClaimsEdited():
            return noted(round_, _edit(round_, event))
        case events.Ruled():
            # A cross that turns out to have meant "twice" must not stay on the spot or the item.
            twice = {ruling.claim for ruling in event.rulings if ruling.twice}
            standing = (ruling for ruling in round_.rulings if ruling.fits or ruling.claim not in twice)
            ballots = tuple(ballot for ballot in round_.ballots if ballot.outcome)
            return round_.but(rulings=(*standing, *event.rulings), ballots=ballots)
        case events.Said():
            return round_.but(said=event.said, lit=event.lit)
        case events.VoteCalled() | events.Voted():
            return round_.with_ballot(event.ballot)
        case _:
            assert_never(event)


def _edit(round_: Round, event: events.ClaimsEdited) -> Round:
    changed = {claim.id: claim for claim in event.put}
    kept = (changed.get(claim.id, claim) for claim in round_.claims if claim.id not in event.removed)
    rulings = tuple(each for each in round_.rulings if each.claim not in event.reopened or not each.is_alone)
    ballots = tuple(
        each for each in round_.ballots if each.outcome or each.proposal.claim not in event.reopened
    )
    added = (claim for claim in event.put if not claim.id)
    late = {each.player: each for each in (*round_.late, event.late) if each}
    return round_.but(rulings=rulings, ballots=ballots, late=tuple(late.values())).with_claims(
        (*kept, *added)
    )
