"""A player says what a token or a word meant: an item of the board, or a thing that it lacks."""

from dataclasses import replace

from annotations import Item, Regions
from service.boards.naming import item_at_spot, renamed_item, with_item
from service.games.finding import requests
from service.library import Library
from service.rules.finding.events import ClaimsEdited, Learnt
from service.rules.finding.rounds import Round
from service.rules.judging.claims import Claim, Disc
from service.rules.values import IllegalMoveError
from service.scoring.referee import Referee
from service.scoring.survey import Survey


def mean_item(claim: Claim, item_id: str, referee: Referee) -> ClaimsEdited:
    if (item := referee.board.item(item_id)) is None:
        message = f"This picture has no item '{item_id}', so choose another or give a name."
        raise IllegalMoveError("unknown_item", message)
    meant = referee.of(item) if claim.disc else referee.written.meant(claim, referee.placed(item))
    return ClaimsEdited(put=(claim.but(meant=meant, named_here=False),), reopened=(claim.id,))


def name_thing(
    claim: Claim, action: requests.NameThing, round_: Round, referee: Referee, library: Library
) -> ClaimsEdited:
    """Nothing is saved here. The event says what the board is to learn, and `teaching` sees to it."""
    board = referee.board
    if (spot := claim.disc) is None or board.complete or not library.is_own(board.id):
        meant = referee.named(action.name, action.meaning)
        meant = meant if claim.disc else referee.written.meant(claim, meant)
        return ClaimsEdited(put=(claim.but(meant=meant),), reopened=(claim.id,))
    naming = action.name, referee.language, action.meaning
    if claim.meant and claim.meant.item_id and claim.named_here:
        item = renamed_item(board, claim.meant.item_id, *naming)
    else:
        guess = referee.survey.guess_for(
            spot.board_xy, spot.radius, referee.named(action.name, action.meaning).meaning
        )
        item = item_at_spot(library, board.id, spot.board_xy, spot.radius, *naming, guess=guess)
    former = board.item(item.id)
    outdated = tuple(tick for tick in board.ticks if spot.is_at(Disc.of(tick)))
    claim, referee = claim.but(named_here=claim.named_here or former is None), _knowing(referee, item)
    others = [each for each in round_.claims if each.id != claim.id]
    sharing = [each for each in others if _shares_name(each, spot, item.id)]
    named = [each.but(meant=referee.of(item)) for each in (claim, *sharing)]
    claims = (*named, *(each for each in others if each not in sharing))
    return ClaimsEdited(
        put=tuple(map(referee.again, claims)),
        reopened=tuple(each.id for each in named),
        learnt=None if item == former else Learnt(item=item, former=former, outdated=outdated),
    )


def _knowing(referee: Referee, item: Item) -> Referee:
    board = with_item(referee.board, item)
    return replace(referee, survey=Survey(board, Regions(board), referee.survey.picture))


def _shares_name(claim: Claim, spot: Disc, item_id: str) -> bool:
    """A name reaches tokens on the spot that had none. One that meant the bicycle does not become a wheel."""
    if claim.meant:
        return claim.meant.item_id == item_id
    return bool(claim.disc and claim.disc.is_at(spot)) and not any(each.name for each in claim.candidates)
