"""Turns a request into an event, fetching from the pack and the judge what the pure rules cannot know."""

import random
import statistics
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import assert_never

from annotations import Board, Language, Point
from service.errors import ServiceError
from service.games.engine import Move
from service.games.finding import meaning, requests
from service.games.finding.spinner import offered_fields
from service.games.finding.teaching import check_picture, overruled_ticks
from service.lessons.word_lists import WordLists
from service.library import Library
from service.lists.pointing import word_at
from service.lists.reading import ListReader, PenWord
from service.lists.remembering import accepted_words, refused_words
from service.rules.finding import lists, moves, owners
from service.rules.finding.events import ClaimsEdited, Event, RoundFinished, RoundSet, WayChosen
from service.rules.finding.game import Game
from service.rules.finding.rounds import Phase, Query, Sheet
from service.rules.finding.seating import Seen, seat
from service.rules.finding.setup import Picture, Setup
from service.rules.finding.tally import judging_of
from service.rules.judging.claims import Claim, Disc
from service.rules.tasks import Task, read_task, read_wheel
from service.rules.values import IllegalMoveError
from service.scoring.referee import Referee
from service.scoring.reports import BoardReport
from service.scoring.scorer import Scorer, disc_of
from service.store import picture_id
from vision import USUAL_TOKEN_RADIUS, Photo, Pixels, encode_jpeg, load_picture, shrink

EVIDENCE_PIXELS = 1400
"""The longer side of a kept picture: enough to tell what lies under a token."""


def set_up(library: Library, wanted: requests.NewGame) -> Setup:
    if wanted.boards:
        boards = [library.board(board_id) for board_id in wanted.boards]
    else:
        pack = library.packs.get(wanted.pack) if wanted.pack else next(iter(library.packs.values()))
        everything = library.intact(pack.boards.values() if pack else ())
        boards = sorted(everything, key=lambda board: (board.number is None, board.number or 0, board.id))
    pictures = tuple(_picture(board, wanted.language) for board in boards if board.kind == "finding")
    if not pictures:
        raise ServiceError(
            "no_pictures", "There are no pictures to play on, so add a board or change the pack."
        )
    wheel = read_wheel(wanted.wheel, wanted.language, WordLists(library.home).as_tasks())
    choices = wanted.model_dump(exclude={"pack", "boards", "wheel"})
    return Setup.model_validate(choices | {"pictures": pictures, "own_wheel": wheel})


def evidence_jpeg(pixels: Pixels) -> bytes:
    return encode_jpeg(shrink(pixels, EVIDENCE_PIXELS), quality=85)


@dataclass
class Host:
    """Acts on one state of a game, at one moment."""

    scorer: Scorer
    game: Game
    now: float = field(default_factory=time.time)
    dice: random.Random = field(default_factory=random.Random)
    _kept: list[bytes] = field(default_factory=list, init=False)

    def act(self, action: requests.Action, *, by_host: bool = True) -> Move[Event]:
        return Move(self._event(action, by_host), self._kept)

    def see(
        self,
        boards: Sequence[tuple[BoardReport, bytes | None]],
        player: int | None,
        skipped: Collection[int] = (),
    ) -> Move[Event]:
        """Take in the boards of one photo, each with its straightened JPEG."""
        self._check_tokens(Phase.PLAY, Phase.REVIEW)
        event = seat(
            self.game, [self._seen(*board) for board in boards], self.now, player=player, skipped=skipped
        )
        used = {sheet.straightened for sheet in event.sheets}
        return Move(event, [jpeg for _, jpeg in boards if jpeg and picture_id(jpeg) in used])

    def read_list(self, photo: Photo, reader: ListReader, player: int) -> Sequence[PenWord]:
        """The slow half of taking in a list, which changes nothing."""
        round_ = lists.round_of_lists(self.game, self.now)
        writer = self.game.setup.players[moves.check_player(self.game, player)]
        return reader.read(photo, self._referee, players=[writer.name], round_number=round_.number)

    def hand_in(self, words: Sequence[PenWord], player: int) -> Move[Event]:
        event = lists.hand_in(self.game, self.now, player, [word.claim(self._referee) for word in words])
        return Move(event, [word.strip for word in words])

    def _event(self, action: requests.Action, by_host: bool) -> Event:
        game, now = self.game, self.now
        match action:
            case requests.Simple():
                return self._simple(action)
            case requests.ChoosePicture():
                return moves.change_picture(game, self._keep_picture(action.board))
            case requests.SetTask():
                return self._set_task(action)
            case requests.AddToken():
                return self._add_token(action)
            case requests.MoveToken():
                return self._move_token(action)
            case requests.RemoveClaim():
                return moves.remove_claim(game, now, action.claim)
            case requests.GiveToken():
                return owners.give_token(game, now, action.claim, action.player)
            case requests.MarkAway():
                return owners.mark_away(game, action.player, away=action.away)
            case requests.MeanItem():
                return meaning.mean_item(self._in_review(action.claim), action.item_id, self._referee)
            case requests.NameThing():
                claim = self._in_review(action.claim)
                return meaning.name_thing(claim, action, game.current, self._referee, self.scorer.library)
            case requests.Rule():
                return moves.rule(game, now, action.claim, fits=action.fits, alone=action.alone)
            case requests.SameTwice():
                return moves.same_twice(game, now, action.claim)
            case requests.ChooseWay():
                return WayChosen(aloud=action.aloud)
            case requests.Say():
                return moves.say(game, now, action.said, action.lit)
            case requests.AllGood():
                return moves.all_good(game, now, action.player)
            case requests.CallVote():
                return moves.call_vote(game, now, action.claim)
            case requests.Vote():
                return moves.vote(game, action.player, yes=action.yes)
            case requests.ShowOfHands():
                return moves.show_of_hands(game, now, action.claim, yes=action.yes, no=action.no)
            case requests.WriteList():
                return lists.write_list(
                    game, now, action.player, action.words, self._referee.word, by_host=by_host
                )
            case requests.ReadAs():
                return lists.read_as(game, now, action.claim, action.word, self._referee.word)
            case requests.PointAt():
                claim = word_at(self._disc_at(action.board_xy), self._referee)
                return lists.point_at(game, now, action.player, claim)
            case requests.SettleLate():
                return lists.settle_late(game, now, action.player, self._referee.word, accept=action.accept)
            case requests.TickWord():
                return lists.tick_word(
                    game, now, action.word, action.players, self._referee.word, replaces=action.replaces
                )
            case requests.SwapBoards():
                return moves.swap_boards(game, now, *action.players)
            case requests.GiveBoard():
                return owners.give_board(game, now, action.holder, action.player)
            case requests.FinishRound():
                return self._finish_round(anyway=action.anyway)
            case _:
                assert_never(action)

    def _simple(self, action: requests.Simple) -> Event:
        match action.type:
            case "spin":
                return self._spin()
            case "start_timer":
                return moves.start_timer(self.game, self.now)
            case "pause_timer":
                return moves.pause_timer(self.game, self.now)
            case "call_time":
                return moves.call_time(self.game, self.now)
            case "close_vote":
                return moves.close_vote(self.game)
            case "share_board":
                return owners.share_board(self.game, self.now)
            case "read_again":  # for a board that has learnt names since the photo
                claims = moves.in_phase(self.game, self.now, Phase.REVIEW).claims
                return ClaimsEdited(put=tuple(map(self._referee.again, claims)))

    def _finish_round(self, *, anyway: bool) -> RoundFinished:
        game, library = self.game, self.scorer.library
        event = moves.finish_round(game, self.now, anyway=anyway).but(
            overruled=overruled_ticks(library, game)
        )
        if board := library.own.boards.get(game.current.picture.board):
            return event.but(remembered=accepted_words(game, board), forgotten=refused_words(game, board))
        return event

    def _spin(self) -> RoundSet:
        board_id, setup = self.game.current.picture.board, self.game.setup
        referee = self.scorer.referee(board_id, Task.of(setup.wheel), setup.language)
        return moves.spin(self.game, self._keep_picture(board_id), offered_fields(referee, setup), self.dice)

    def _set_task(self, action: requests.SetTask) -> RoundSet:
        setup = self.game.setup
        task = read_task(
            action.categories,
            action.letters,
            setup.language,
            fields=action.fields,
            easy=setup.easy,
            wheel=setup.own_wheel,
            own=WordLists(self.scorer.library.home).as_tasks(),
        )
        return moves.set_task(self.game, self._keep_picture(self.game.current.picture.board), task)

    def _keep_picture(self, board_id: str) -> Picture:
        """The game keeps its own copy, so that its evidence outlives the board."""
        library = self.scorer.library
        if (board := library.board(board_id)).kind != "finding":
            raise ServiceError(
                "lotto_board", f"'{board_id}' is a lotto board, so choose a picture to search."
            )
        jpeg = _small_copy(library.picture_file(board_id))
        self._kept.append(jpeg)
        return _picture(board, self.game.setup.language).but(
            printed=picture_id(jpeg), mark=library.picture_mark(board_id)
        )

    def _seen(self, board: BoardReport, jpeg: bytes | None) -> Seen:
        doubts = tuple(
            Query(code=doubt.code, disc=Disc(board_xy=doubt.board_xy, radius=doubt.board_radius or 0))
            if doubt.board_xy
            else Query(code=doubt.code)
            for doubt in board.doubts
        )
        sheet = Sheet(
            border=board.border,
            status=board.status.value,
            doubts=doubts,
            straightened=picture_id(jpeg) if jpeg else None,
            mark=board.mark,
        )
        tokens = board.tokens if board.board == self.game.current.picture.board else ()
        claims = [self._referee.token(disc_of(token), token.colour, token.confidence) for token in tokens]
        return Seen(board.board, sheet, claims)

    def _add_token(self, action: requests.AddToken) -> ClaimsEdited:
        self._check_tokens(Phase.REVIEW)
        player = self.game.setup.players[moves.check_present(self.game, action.player)]
        claim = self._referee.token(self._disc_at(action.board_xy), player.colour)
        return ClaimsEdited(put=(claim.but(player=action.player),))

    def _move_token(self, action: requests.MoveToken) -> ClaimsEdited:
        self._check_tokens(Phase.REVIEW)
        claim = self.game.current.claim(action.claim).but(
            disc=self._disc_at(action.board_xy), meant=None, named_here=False
        )
        return ClaimsEdited(put=(self._referee.again(claim),), reopened=(claim.id,))

    def _in_review(self, claim_id: str) -> Claim:
        return moves.in_phase(self.game, self.now, Phase.REVIEW).claim(claim_id)

    def _disc_at(self, board_xy: Point) -> Disc:
        round_ = self.game.current
        if not all(0 <= value <= limit for value, limit in zip(board_xy, round_.picture.size, strict=True)):
            raise IllegalMoveError("off_the_board", "That place is not on the board, so choose one that is.")
        radii = [claim.disc.radius for claim in round_.claims if claim.disc]
        return Disc(
            board_xy=board_xy,
            radius=statistics.median(radii or [USUAL_TOKEN_RADIUS * max(round_.picture.size)]),
        )

    def _check_tokens(self, *phases: Phase) -> None:
        if self.game.setup.writes_lists:
            raise IllegalMoveError("wrong_level", "Level 3 has no tokens, so enter the lists instead.")
        moves.in_phase(self.game, self.now, *phases)

    @cached_property
    def _referee(self) -> Referee:
        task, picture = judging_of(self.game).task, self.game.current.picture
        check_picture(self.scorer.library, picture)
        return self.scorer.referee(picture.board, task, self.game.setup.language)


def _picture(board: Board, language: Language) -> Picture:
    return Picture(
        board=board.id,
        number=board.number,
        title=board.title_in(language),
        size=board.size,
        complete=board.complete,
    )


def _small_copy(file: Path) -> bytes:
    return _encode_small(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _encode_small(file: Path, _changed_at: int) -> bytes:
    return evidence_jpeg(load_picture(file, longest=EVIDENCE_PIXELS))
