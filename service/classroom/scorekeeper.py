"""Enters the boards that come to rest under a camera in a finding game: each once, when the rules want it."""

import time
import uuid
from dataclasses import dataclass, replace

from service.errors import REFUSALS
from service.games.engine import Games, Move, Write
from service.games.finding import NEW_ROUND
from service.games.finding.host import Host, evidence_jpeg
from service.rules.finding.events import Event
from service.rules.finding.game import Game
from service.rules.finding.rounds import Phase
from service.rules.finding.setup import Setup
from service.scoring.reports import Problem
from service.scoring.scorer import Scorer
from service.store import picture_id
from vision import Sighting
from vision.live import Followed, Glimpse

_REMEMBERED = 100
"""Results. A board can be out of sight for a while, but not while this many others come and go."""


@dataclass(frozen=True)
class Turns:
    """What the teacher has said about whose board comes next."""

    owner: int | None = None
    """Of the next board, whatever its colour."""
    skipped: frozenset[int] = frozenset()
    """Players who are not ready. They come after all others of their colour."""


@dataclass
class Entry:
    """What has become of one result."""

    is_idle: bool
    """It was not brought to be scored: it lay there before time was up, or was changed where it lay."""
    revises: str | None
    """The sheet that the same board was scored as before its tokens were moved."""
    sheet: str | None = None
    """The id of its picture, once the game has it."""
    refusal: Problem | None = None
    tried: tuple[int, Turns] | None = None
    """The game's version and the turns at the refusal. It is not tried again until one changes."""


class Scorekeeper:
    def __init__(self, scorer: Scorer, games: Games[Setup, Game, Event], game_id: str) -> None:
        self._scorer, self._games, self._game_id = scorer, games, game_id
        self.entries: dict[int, Entry] = {}
        self._open_round: int | None = None
        """The round in which a shared board may still change its score."""

    def reopen(self) -> None:
        """Let a shared board be scored once more, although time is up."""
        round_ = self._games.get(self._game_id).state.round
        self._open_round = round_.number if round_ else None

    def take(self, glimpse: Glimpse, turns: Turns) -> None:
        played = self._games.get(self._game_id)
        game, round_ = played.state, played.state.round
        time_is_up = round_ is not None and round_.phase(time.time()) is Phase.REVIEW
        resting = [
            (board, self._entry(board.result, board, time_is_up)) for board in glimpse.boards if board.result
        ]
        if round_ is None or game.setup.writes_lists:
            return
        if not time_is_up:
            self._open_round = round_.number
        for board, entry in resting:
            is_fresh = entry.sheet is None and entry.tried != (played.version, turns)
            if is_fresh and self._is_wanted(game, board.seen, entry, time_is_up):
                self._enter(board.seen, entry, played.version, turns)
                turns = replace(turns, owner=None) if entry.sheet else turns
        # The first clear sight of a shared board after the bell is final: then the tokens are cleared away.
        if time_is_up and any(board.settled and not entry.refusal for board, entry in resting):
            self._open_round = None

    def _entry(self, result: int, board: Followed[Sighting], time_is_up: bool) -> Entry:
        if result not in self.entries:
            former = self.entries.get(board.revises or 0)
            revises = (former.sheet or former.revises) if former and board.seen.tokens else None
            self.entries[result] = Entry(is_idle=former is not None or not time_is_up, revises=revises)
            if len(self.entries) > _REMEMBERED:
                del self.entries[min(self.entries)]
        return self.entries[result]

    def _is_wanted(self, game: Game, sighting: Sighting, entry: Entry, time_is_up: bool) -> bool:
        round_ = game.current
        if not game.setup.shared_board:
            return time_is_up and (bool(sighting.tokens) or not entry.is_idle)
        if time_is_up:
            is_cleared = bool(round_.claims) and not sighting.tokens
            return not is_cleared and (self._open_round == round_.number or not round_.sheets)
        return round_.timer.ends_at is not None

    def _enter(self, sighting: Sighting, entry: Entry, version: int, turns: Turns) -> None:
        jpeg = evidence_jpeg(sighting.straightened)

        def decide(game: Game) -> Move[Event]:
            host, board = Host(self._scorer, game), self._scorer.describe(sighting, game.setup.language)
            for sheet in game.current.sheets:
                if entry.revises and sheet.straightened == entry.revises:
                    return host.see([(board, jpeg)], sheet.player)
            return host.see([(board, jpeg)], turns.owner, turns.skipped)

        try:
            self._games.play(self._game_id, Write(version, uuid.uuid4().hex), decide, stale_after=NEW_ROUND)
        except REFUSALS as refusal:
            entry.refusal, entry.tried = Problem(code=refusal.code, message=refusal.message), (version, turns)
        else:
            entry.sheet, entry.refusal = picture_id(jpeg), None
