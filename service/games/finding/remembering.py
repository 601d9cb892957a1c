"""What a round teaches for later ones: answers for unnamed spots, and house rules."""

from collections.abc import Sequence

from annotations import Board, Language, Tick
from annotations.pack import Change
from service.library import Library
from service.rules.finding.events import ClaimsEdited, Event, Learnt, RoundFinished
from service.rules.finding.game import Game
from service.rules.finding.rounds import Round
from service.rules.finding.tally import judging_of, tally
from service.rules.judging.claims import Disc
from service.rules.judging.house import HouseRule, ruling_to_keep
from service.rules.values import IllegalMoveError


def remember_spots(library: Library, round_: Round, language: Language) -> None:
    """Write a finished round's ticks and crosses to its board."""
    if not (round_.rulings and library.is_own(round_.picture.board)):
        return
    with library.changing() as change:
        gone = overruled_ticks(library, round_, language)
        _change_ticks(change, round_.picture.board, gone, _ticks_of(round_, language))


def overruled_ticks(library: Library, round_: Round, language: Language) -> tuple[Tick, ...]:
    board, fresh = library.own.boards.get(round_.picture.board), _ticks_of(round_, language)
    known = board.ticks if board else ()
    return tuple(tick for tick in known if any(_same_question(tick, other) for other in fresh))


def unlearn(library: Library, game: Game, undone: Event) -> None:
    """Take back what a move wrote to its board, unless that has been edited since."""
    board_id = game.current.picture.board
    if not library.is_own(board_id):
        return
    with library.changing() as change:
        if isinstance(undone, RoundFinished):
            _change_ticks(change, board_id, _ticks_of(game.current, game.setup.language), undone.overruled)
        elif isinstance(undone, ClaimsEdited) and undone.learnt and library.is_own(board_id):
            change.save(_without(library.board(board_id), undone.learnt))


def house_rule_from(game: Game, claim_id: str) -> HouseRule:
    """The table's ruling on a claim's item, as a rule to keep."""
    claim = game.current.claim(claim_id)
    item = tally(game).judgements[claim.id].credited
    if item and (ruling := ruling_to_keep(claim, item, game.current.rulings)):
        return HouseRule.about(item, judging_of(game).task, game.setup.language, fits=ruling.fits)
    raise IllegalMoveError("no_ruling", "The table has not ruled on this item, so vote or decide first.")


def _ticks_of(round_: Round, language: Language) -> list[Tick]:
    """The last word on each spot."""
    ticks: list[Tick] = []
    for ruling in round_.rulings:
        if round_.task and (spot := ruling.spot):
            task = " ".join(sorted(round_.task.topics(language)))
            tick = Tick(board_xy=spot.board_xy, radius=spot.radius, task=task, fits=ruling.fits)
            ticks = [*(other for other in ticks if not _same_question(tick, other)), tick]
    return ticks


def _same_question(one: Tick, other: Tick) -> bool:
    return one.task == other.task and Disc.of(one).is_at(Disc.of(other))


def _change_ticks(change: Change, board_id: str, gone: Sequence[Tick], new: Sequence[Tick]) -> None:
    if board := change.pack.boards.get(board_id):
        kept = [tick for tick in board.ticks if tick not in gone]
        unanswered = [tick for tick in new if not any(_same_question(tick, other) for other in kept)]
        if (ticks := (*kept, *unanswered)) != board.ticks:
            change.save(board.model_copy(update={"ticks": ticks}))


def _without(board: Board, learnt: Learnt) -> Board:
    if learnt.former is None and any(item.part_of == learnt.item.id for item in board.items):
        return board
    items = (learnt.former if item == learnt.item else item for item in board.items)
    return board.model_copy(update={"items": tuple(filter(None, items))})
