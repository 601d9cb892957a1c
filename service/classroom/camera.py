"""One page's camera: its frames in, and what to draw over each of them out."""

from collections import OrderedDict

from pydantic import Field

from annotations import Language, Point
from service.classroom.scorekeeper import Scorekeeper, Turns
from service.games.engine import Games
from service.library import Library
from service.rules.finding.events import Event
from service.rules.finding.game import Game
from service.rules.finding.setup import Setup
from service.rules.values import Value
from service.scoring.reports import BoardReport, LooseCardReport, Problem
from service.scoring.scorer import Scorer
from vision import Corners, Photo, Sighting
from vision.live import Followed, Watcher

MOST_CAMERAS = 8
"""A page does not say when it closes, so the camera that has been silent longest makes room."""


class Mark(Value):
    """A token, or a card on a lotto space."""

    board_xy: Point
    board_radius: float
    name: str | None
    right: bool | None = Field(None, description="For a card: whether it lies on its own space.")


class LiveBoard(Value):
    reading: BoardReport = Field(description="As it was when it was last read.")
    title: str
    size: tuple[int, int]
    spaces: int = Field(description="How many a lotto board has; otherwise 0.")
    corners: Corners = Field(description="Where it is in this frame.")
    marks: tuple[Mark, ...]
    result: int | None = Field(description="Counts up with each result; null while covered or half in view.")
    sheet: str | None = Field(description="Once the game has scored it: its sheet's `straightened`.")
    refusal: Problem | None = Field(description="Why the game did not take it.")


class LiveCard(LooseCardReport):
    board_title: str = Field("", description="Of the board that it belongs on.")
    result: int | None


class LiveView(Value):
    size: tuple[int, int]
    boards: tuple[LiveBoard, ...]
    loose_cards: tuple[LiveCard, ...]


class Camera:
    def __init__(self, scorer: Scorer, scorekeeper: Scorekeeper | None) -> None:
        self._scorer, self._scorekeeper = scorer, scorekeeper
        self._watcher: Watcher | None = None
        self.busy = False

    def see(
        self, photo: Photo, at: float, language: Language, turns: Turns, *, again: bool = False
    ) -> LiveView:
        watcher, library = self._current_watcher(), self._scorer.library
        if again:
            watcher.read_again()
        glimpse = watcher.see(photo, at)
        if self._scorekeeper:
            if again:
                self._scorekeeper.reopen()
            self._scorekeeper.take(glimpse, turns)
        reading = self._scorer.report(
            [each.seen for each in glimpse.boards], [each.seen for each in glimpse.cards], language
        )
        return LiveView(
            size=photo.size,
            boards=tuple(
                self._board(*pair, language) for pair in zip(glimpse.boards, reading.seen, strict=True)
            ),
            loose_cards=tuple(
                LiveCard(
                    **dict(report.but(corners=card.corners)),
                    board_title=library.board(card.seen.belongs_to[0]).title_in(language),
                    result=card.result,
                )
                for card, report in zip(glimpse.cards, reading.loose_cards, strict=True)
            ),
        )

    def _current_watcher(self) -> Watcher:
        library = self._scorer.library
        if self._watcher is None:
            self._watcher = Watcher(library.reader)
        if self._watcher.reader is not library.reader:  # a board has been added or removed
            self._watcher.reader = library.reader
            self._watcher.forget()
        self._watcher.lotto = () if self._scorekeeper else lotto_boards(library)
        return self._watcher

    def _board(self, followed: Followed[Sighting], reading: BoardReport, language: Language) -> LiveBoard:
        seen, board = followed.seen, self._scorer.library.board(followed.seen.board)
        marks = [Mark(board_xy=t.board_xy, board_radius=t.board_radius, name=t.meant) for t in reading.tokens]
        marks += [
            Mark(
                board_xy=card.place.board_xy,
                board_radius=card.place.board_radius,
                name=report.card,
                right=card.belongs_to and card.belongs_to == (board.outline_of or board.id, card.space),
            )
            for card, report in zip(seen.cards, reading.cards, strict=True)
        ]
        entry = self._scorekeeper.entries.get(followed.result or 0) if self._scorekeeper else None
        return LiveBoard(
            reading=reading,
            title=board.title_in(language),
            size=board.size,
            spaces=len(board.items) if board.kind == "lotto" else 0,
            corners=followed.corners,
            marks=tuple(marks),
            result=followed.result,
            sheet=entry.sheet if entry else None,
            refusal=entry.refusal if entry else None,
        )


def lotto_boards(library: Library) -> list[str]:
    return [board.id for board in library.boards.values() if board.kind == "lotto"]


class Cameras:
    def __init__(self, scorer: Scorer, games: Games[Setup, Game, Event]) -> None:
        self._scorer, self._games = scorer, games
        self._open: OrderedDict[tuple[str, str | None], Camera] = OrderedDict()

    def named(self, name: str, game: str | None) -> Camera:
        if (name, game) not in self._open:
            scorekeeper = Scorekeeper(self._scorer, self._games, game) if game else None
            self._open[name, game] = Camera(self._scorer, scorekeeper)
        self._open.move_to_end((name, game))
        if len(self._open) > MOST_CAMERAS:
            self._open.popitem(last=False)
        return self._open[name, game]
