"""What a round teaches for later ones: answers for unnamed spots, and house rules."""

from annotations import Language, Tick
from service.boards.managing import EDITING
from service.library import Library
from service.rules.claims import Disc
from service.rules.finding.game import Game
from service.rules.finding.rounds import Round
from service.rules.finding.tally import judging_of, tally
from service.rules.house import HouseRule, ruling_to_keep
from service.rules.values import IllegalMoveError


def remember_spots(library: Library, round_: Round, language: Language) -> None:
    """Write a finished round's ticks and crosses to its board. Until then, an undo can take them back."""
    if round_.task is None or not library.is_own(round_.picture.board):
        return
    task = " ".join(sorted(round_.task.topics(language)))
    with EDITING:
        board = library.board(round_.picture.board)
        ticks = list(board.ticks)
        for ruling in round_.rulings:
            if spot := ruling.spot:
                ticks = [tick for tick in ticks if tick.task != task or not spot.is_at(Disc.of(tick))]
                ticks.append(Tick(board_xy=spot.board_xy, radius=spot.radius, task=task, fits=ruling.fits))
        if tuple(ticks) != board.ticks:
            library.save(board.model_copy(update={"ticks": tuple(ticks)}))


def house_rule_from(game: Game, claim_id: str) -> HouseRule:
    """The table's ruling on a claim's item, as a rule to keep."""
    claim = game.current.claim(claim_id)
    item = tally(game).judgements[claim.id].credited
    if item and (ruling := ruling_to_keep(claim, item, game.current.rulings)):
        return HouseRule.about(item, judging_of(game).task, game.setup.language, fits=ruling.fits)
    raise IllegalMoveError("no_ruling", "The table has not ruled on this item, so vote or decide first.")
