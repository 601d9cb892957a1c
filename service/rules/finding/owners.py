"""Who is at the table, and whose tokens are whose when the camera's guess was wrong."""

from collections import Counter

from service.rules.finding import events
from service.rules.finding.game import Game
from service.rules.finding.moves import check_player, check_present, in_phase
from service.rules.finding.rounds import Phase
from service.rules.finding.tally import missing_boards, tally
from service.rules.judging.judging import ruling_on
from service.rules.values import IllegalMoveError

SHARING = 2
"""Tokens of an awaited player on another's board. One may have rolled there."""


def mark_away(game: Game, player: int, *, away: bool) -> events.MarkedAway:
    gone = {*game.away, check_player(game, player)} - (set() if away else {player})
    if not (present := [each for each in game.players if each not in gone]):
        raise IllegalMoveError("nobody_left", "Everyone else is away, so bring someone back first.")
    ballot = game.current.open_ballot
    return events.MarkedAway(player=player, away=away, ballot=ballot and ballot.among(present))


def give_token(game: Game, now: float, claim_id: str, player: int) -> events.ClaimsEdited | events.Ruled:
    """The answer to "Whose is it?". The token is then judged like any other of that player's."""
    claim = in_phase(game, now, Phase.REVIEW).claim(claim_id)
    if claim.disc is None:
        raise IllegalMoveError("wrong_level", "Level 3 has no tokens, so change the lists instead.")
    judgement = tally(game).judgements[claim_id]
    if check_present(game, player) == claim.player and judgement.about == "ownership":
        return events.Ruled(rulings=(ruling_on(claim, judgement, fits=True),))
    return events.ClaimsEdited(put=(claim.but(player=player, stray=False),), reopened=(claim.id,))


def give_board(game: Game, now: float, holder: int, player: int) -> events.BoardsSwapped:
    """The board that `holder` was given is the player's, in place of any that they have brought before."""
    if in_phase(game, now, Phase.REVIEW).sheet_of(holder) is None or check_present(game, player) == holder:
        raise IllegalMoveError("no_board", "There is no such board to pass on, so look at the round again.")
    return events.BoardsSwapped(players=(holder, player), one_way=True)


def looks_shared(game: Game) -> bool:
    """The only board so far bears the tokens of a player whose own board has not come."""
    if len(game.current.sheets) != 1 or not game.setup.has_distinct_colours:
        return False
    strays = Counter(claim.colour for claim in game.current.claims if claim.stray)
    return any(strays[game.setup.players[player].colour] >= SHARING for player in missing_boards(game))


def share_board(game: Game, now: float) -> events.BoardShared:
    """Play on one board from now on, and give the tokens that are on it to the players of their colours."""
    round_ = in_phase(game, now, *Phase)
    if len(round_.sheets) > 1:
        raise IllegalMoveError("several_boards", "Several boards are in, so undo their photos first.")
    owners = game.owners_by_colour
    strays = [claim for claim in round_.claims if claim.stray and claim.colour in owners]
    return events.BoardShared(
        dealt=events.ClaimsEdited(
            put=tuple(claim.but(player=owners[claim.colour], stray=False) for claim in strays),
            reopened=tuple(claim.id for claim in strays),
        )
    )
