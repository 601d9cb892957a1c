"""The moves that need no pack: each checks that the rules allow it, and returns the event that it causes."""

import random
from collections.abc import Sequence

from service.rules.finding import events
from service.rules.finding.game import Game
from service.rules.finding.rounds import Phase, Round
from service.rules.finding.setup import Picture
from service.rules.finding.tally import missing_boards, tally
from service.rules.finding.votes import Ballot
from service.rules.judging.judging import ruling_on
from service.rules.judging.verdicts import Verdict, Why
from service.rules.tasks import Criterion, Task
from service.rules.tasks.wheels import with_neighbours
from service.rules.values import IllegalMoveError

_NOT_NOW = {
    Phase.SPIN: "This round has no task yet, so spin first.",
    Phase.CHOOSE: "This round has no task yet, so choose a category first.",
    Phase.PLAY: "Time is not up yet, so wait or skip the timer.",
    Phase.REVIEW: "Time is already up, so go on to the scores or undo.",
}


def in_phase(game: Game, now: float, *allowed: Phase) -> Round:
    if (phase := game.current.phase(now)) not in allowed:
        raise IllegalMoveError("wrong_phase", _NOT_NOW[phase])
    return game.current


def check_player(game: Game, player: int) -> int:
    if player not in game.players:
        message = f"There is no player {player}, so give a number from 0 to {game.players[-1]}."
        raise IllegalMoveError("unknown_player", message)
    return player


def check_present(game: Game, player: int) -> int:
    if check_player(game, player) in game.away:
        message = f"{game.setup.players[player].name} is marked away, so bring them back first."
        raise IllegalMoveError("player_away", message)
    return player


def spin(game: Game, picture: Picture, offered: Sequence[Criterion], dice: random.Random) -> events.RoundSet:
    """Stop on one of the `offered` fields. In level 1 without easy play, the spinner then has a choice."""
    setup, field = game.setup, dice.choice(offered)
    three = with_neighbours(field, setup.wheel)
    task = Task.of(three) if setup.easy else Task.of([field]) if setup.by_letter else None
    return _set_round(game, picture, tuple(each.field for each in three), task)


def set_task(game: Game, picture: Picture, task: Task) -> events.RoundSet:
    game.setup.check_level(task.criteria)
    spun = game.current.spin
    return _set_round(game, picture, spun if set(task.fields) <= set(spun) else (), task)


def change_picture(game: Game, picture: Picture) -> events.RoundSet:
    return _set_round(game, picture, game.current.spin, game.current.task)


def start_timer(game: Game, now: float) -> events.TimerSet:
    return events.TimerSet(timer=in_phase(game, now, Phase.PLAY).timer.started(now))


def pause_timer(game: Game, now: float) -> events.TimerSet:
    return events.TimerSet(timer=in_phase(game, now, Phase.PLAY).timer.paused(now))


def call_time(game: Game, now: float) -> events.TimerSet:
    return events.TimerSet(timer=in_phase(game, now, Phase.PLAY, Phase.REVIEW).timer.stopped(now))


def swap_boards(game: Game, now: float, one: int, other: int) -> events.BoardsSwapped:
    in_phase(game, now, Phase.REVIEW)
    return events.BoardsSwapped(players=(check_present(game, one), check_present(game, other)))


def remove_claim(game: Game, now: float, claim_id: str) -> events.ClaimsEdited:
    return events.ClaimsEdited(removed=(in_phase(game, now, Phase.REVIEW).claim(claim_id).id,))


def rule(game: Game, now: float, claim_id: str, *, fits: bool, alone: bool = False) -> events.Ruled:
    claim = in_phase(game, now, Phase.REVIEW).claim(claim_id)
    judgement = tally(game).judgements[claim_id]
    if judgement.reason.code is Why.MAYBE_TWICE and not fits:  # no, it is nothing else
        return same_twice(game, now, claim_id)
    return events.Ruled(rulings=(ruling_on(claim, judgement, fits=fits, alone=alone),))


def same_twice(game: Game, now: float, claim_id: str) -> events.Ruled:
    """Refuse one token as a repeat. That says nothing of whether the thing fits, so no board learns it."""
    claim = in_phase(game, now, Phase.REVIEW).claim(claim_id)
    refusal = ruling_on(claim, tally(game).judgements[claim_id], fits=False, alone=True)
    return events.Ruled(rulings=(refusal.but(twice=True),))


def say(game: Game, now: float, said: Sequence[str], lit: str | None) -> events.Said:
    round_ = in_phase(game, now, Phase.REVIEW)
    known = dict.fromkeys(round_.claim(claim_id).id for claim_id in said)
    return events.Said(said=tuple(known), lit=None if lit is None else round_.claim(lit).id)


def all_good(game: Game, now: float, player: int | None) -> events.Ruled:
    """A yes to every open question of one player, or of all."""
    round_, judgements = in_phase(game, now, Phase.REVIEW), tally(game).judgements
    claims = round_.claims if player is None else round_.claims_of(check_player(game, player))
    asked = [claim for claim in claims if judgements[claim.id].verdict is Verdict.ASK]
    return events.Ruled(rulings=tuple(ruling_on(each, judgements[each.id], fits=True) for each in asked))


def call_vote(game: Game, now: float, claim_id: str) -> events.VoteCalled:
    claim = in_phase(game, now, Phase.REVIEW).claim(claim_id)
    judgement = tally(game).judgements[claim_id]
    proposal = ruling_on(claim, judgement, fits=True, alone=judgement.reason.code is Why.MAYBE_TWICE)
    ballot = Ballot(proposal=proposal, standing=judgement.verdict, voters=len(game.present))
    return events.VoteCalled(ballot=ballot)


def vote(game: Game, player: int, *, yes: bool) -> events.Voted:
    return events.Voted(ballot=_open_ballot(game).with_vote(check_present(game, player), yes))


def close_vote(game: Game) -> events.Voted:
    return events.Voted(ballot=_open_ballot(game).closed())


def show_of_hands(game: Game, now: float, claim_id: str, *, yes: int, no: int) -> events.VoteCalled:
    if yes + no > len(game.present):
        message = f"Only {len(game.present)} may vote, so count one hand for each player or team."
        raise IllegalMoveError("too_many_votes", message)
    return events.VoteCalled(ballot=call_vote(game, now, claim_id).ballot.but(yes=yes, no=no).closed())


def finish_round(game: Game, now: float, *, anyway: bool = False) -> events.RoundFinished:
    """With `anyway`, a missing board scores nothing, and a covered one scores what could be seen."""
    round_, result = in_phase(game, now, Phase.REVIEW), tally(game)
    if round_.open_ballot or any(score.to_ask for score in result.scores):
        raise IllegalMoveError("open_questions", "The table still has questions, so settle them first.")
    if not anyway and any(each.words for each in round_.late):
        raise IllegalMoveError("late_list", "Some words came late, so accept or refuse them first.")
    if not anyway and (missing := missing_boards(game)):
        names = ", ".join(game.setup.players[player].name for player in missing)
        raise IllegalMoveError(
            "missing_board", f"No board was seen for {names}, so take a photo or go on anyway."
        )
    if not anyway and any(sheet.status == "covered" for sheet in round_.sheets):
        raise IllegalMoveError("covered_board", "Part of a board was hidden, so retake it or go on anyway.")
    return events.RoundFinished(tally=result)


def _set_round(game: Game, picture: Picture, spun: tuple[str, ...], task: Task | None) -> events.RoundSet:
    if game.current.claims:
        message = "Tokens or words are already in, so undo them before you change the task or picture."
        raise IllegalMoveError("wrong_phase", message)
    return events.RoundSet(picture=picture, spin=spun, task=task)


def _open_ballot(game: Game) -> Ballot:
    if (ballot := game.current.open_ballot) is None:
        raise IllegalMoveError("no_vote", "No vote is open, so ask the host to call one.")
    return ballot
