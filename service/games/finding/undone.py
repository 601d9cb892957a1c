"""A move in few enough terms for a screen to say what an undo took back."""

from typing import assert_never

from service.games.effects import Undone
from service.rules.finding import events
from service.rules.finding.game import Game
from service.rules.finding.tally import tally


def describe(before: Game, event: events.Event) -> Undone:
    match event:
        case events.RoundSet():
            same_picture = event.picture.board == before.current.picture.board
            return Undone(what="task") if same_picture else Undone(what="picture", name=event.picture.title)
        case events.TimerSet():
            return Undone(what="timer")
        case events.BoardsSeen():
            return Undone(what="photo", player=event.sheets[0].player if len(event.sheets) == 1 else None)
        case events.BoardsSwapped():
            return Undone(what="swap")
        case events.BoardShared():
            return Undone(what="shared_board")
        case events.ClaimsEdited():
            return _edit(before, event)
        case events.Ruled():
            return Undone(what="ruling", name=event.rulings[0].name if len(event.rulings) == 1 else None)
        case events.VoteCalled() | events.Voted():
            return Undone(what="vote", name=event.ballot.proposal.name)
        case events.Said() | events.WayChosen():
            return Undone(what="say")
        case events.MarkedAway():
            return Undone(what="away", player=event.player)
        case events.RoundFinished():
            return Undone(what="round")
        case _:
            assert_never(event)


def _edit(before: Game, event: events.ClaimsEdited) -> Undone:
    if event.late:
        return Undone(what="late_list", player=event.late.player)
    claims = (*event.put, *map(before.current.claim, event.removed))
    if not claims or (before.setup.writes_lists and not event.reopened):
        # The words may still be secret, so none is named.
        writers = {claim.player for claim in claims}
        return Undone(what="list", player=writers.pop() if len(writers) == 1 else None)
    claim = claims[0]
    if not claim.id:
        return Undone(what="token_added", player=claim.player)
    if claim.word != before.current.claim(claim.id).word:
        return Undone(what="name", name=claim.word, player=claim.player)
    if claim.meant and claim.meant != before.current.claim(claim.id).meant:
        return Undone(what="name", name=claim.meant.name, player=claim.player)
    name = tally(before).judgements[claim.id].reason.name
    return Undone(what="token_removed" if event.removed else "token_changed", name=name, player=claim.player)
