"""What a move teaches its board, and how an undo takes that back: names, words, answers for spots."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from annotations import Board, Tick
from annotations.pack import Change
from service.boards.naming import with_item
from service.errors import ServiceError
from service.library import Library
from service.lists.remembering import with_words
from service.rules.finding.events import ClaimsEdited, Event, Learnt, RoundFinished
from service.rules.finding.game import Game
from service.rules.finding.setup import Picture
from service.rules.judging.claims import Disc


@contextmanager
def teaching(library: Library, before: Game, event: Event, *, undo: bool = False) -> Iterator[Change | None]:
    """A full disk shows before the block runs. The board changes after it, unless it raises."""
    learnt = event.learnt if isinstance(event, ClaimsEdited) else None
    ticks = _ticks_of(before) if isinstance(event, RoundFinished) else []
    words = (event.remembered, event.forgotten) if isinstance(event, RoundFinished) else ((), ())
    new_words, old_words = words[::-1] if undo else words
    picture = before.current.picture
    if not ((learnt or ticks or new_words or old_words) and library.is_own(picture.board)):
        yield None
        return
    with library.changing() as change:
        if (board := library.own.boards.get(picture.board)) and not _is_replaced(library, picture):
            if learnt:
                changed = _without(board, learnt) if undo else _with(board, learnt)
            elif undo and isinstance(event, RoundFinished):
                changed = _with_ticks(board, gone=ticks, new=event.overruled)
            else:
                changed = _with_ticks(board, gone=overruled_ticks(library, before), new=ticks)
            changed = with_words(changed, gone=old_words, new=new_words)
            if changed != board:
                change.save(changed)
        yield change


def check_picture(library: Library, picture: Picture) -> None:
    if _is_replaced(library, picture):
        message = (
            f"'{picture.title}' has a new picture now, so finish this round or choose the picture again."
        )
        raise ServiceError("picture_changed", message)


def overruled_ticks(library: Library, game: Game) -> tuple[Tick, ...]:
    """The board's earlier answers for the spots that this round has ruled on."""
    board, fresh = library.own.boards.get(game.current.picture.board), _ticks_of(game)
    known = board.ticks if board else ()
    return tuple(tick for tick in known if any(_same_question(tick, other) for other in fresh))


def _is_replaced(library: Library, picture: Picture) -> bool:
    return library.is_own(picture.board) and picture.mark not in (None, library.picture_mark(picture.board))


def _ticks_of(game: Game) -> list[Tick]:
    """The round's last word on each spot. Where that was a name, there is no tick."""
    round_, ticks = game.current, list[Tick]()
    topics = round_.task.topics(game.setup.language) if round_.task else frozenset()
    for ruling in round_.rulings:
        if (spot := ruling.spot) and (
            tick := Tick.about(topics, spot.board_xy, spot.radius, fits=ruling.fits)
        ):
            ticks = [*(other for other in ticks if not _same_question(tick, other)), tick]
    named = [claim.disc for claim in round_.claims if claim.disc and claim.meant and claim.meant.name]
    return [tick for tick in ticks if not any(disc.is_at(Disc.of(tick)) for disc in named)]


def _same_question(one: Tick, other: Tick) -> bool:
    return one.topics == other.topics and Disc.of(one).is_at(Disc.of(other))


def _with_ticks(board: Board, *, gone: Sequence[Tick], new: Sequence[Tick]) -> Board:
    kept = [tick for tick in board.ticks if tick not in gone]
    unanswered = [tick for tick in new if not any(_same_question(tick, other) for other in kept)]
    return board.model_copy(update={"ticks": (*kept, *unanswered)})


def _with(board: Board, learnt: Learnt) -> Board:
    if board.item(learnt.item.id) != learnt.former:
        raise ServiceError("stale", "The board was changed elsewhere just now, so give the name again.")
    return _with_ticks(with_item(board, learnt.item), gone=learnt.outdated, new=())


def _without(board: Board, learnt: Learnt) -> Board:
    """An item that has been edited or given a part since then stays."""
    if learnt.former is None and any(item.part_of == learnt.item.id for item in board.items):
        return board
    items = (learnt.former if item == learnt.item else item for item in board.items)
    board = board.model_copy(update={"items": tuple(filter(None, items))})
    return _with_ticks(board, gone=(), new=learnt.outdated)
