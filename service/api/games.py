"""The finding games: starting one, moves, photos, rounds, exports and house rules."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool

from annotations.cells import Separator
from service.api.access import device_of, host_only
from service.api.context import Shared
from service.api.downloads import CSV, as_download, csv_download
from service.api.game_routes import Dated, GameRoutes, Key, Snapshot, Writing
from service.api.uploads import PlacedCorners, photo_bytes
from service.errors import ServiceError
from service.games.engine import Move
from service.games.finding import FINDING, NEW_ROUND, requests
from service.games.finding.bug_report import exhibits_of
from service.games.finding.export import Export, as_record, as_rows
from service.games.finding.hints import Hint, hints
from service.games.finding.host import Host, evidence_jpeg, set_up
from service.games.finding.teaching import check_picture
from service.games.finding.views import GameSummary, GameView, RoundView, finished_view, game_view, summary
from service.rules.finding.events import Event
from service.rules.finding.game import Finished, Game
from service.rules.finding.moves import in_phase
from service.rules.finding.rounds import Phase
from service.rules.finding.tally import tally
from service.rules.values import Value
from service.scoring.bug_report import FILE_NAME, zipped
from service.scoring.reports import BoardReport
from service.store import KeptRule, Seats
from vision import load_photo, load_picture

router = APIRouter(prefix="/api", tags=["Finding games"])
HOST = [Depends(host_only)]

_STALE_AFTER = {
    "write_list": NEW_ROUND,
    **dict.fromkeys(["vote", "close_vote"], (*NEW_ROUND, "vote_called", "ruled")),
    "mark_away": NEW_ROUND,
    "say": (*NEW_ROUND, "said"),
    **dict.fromkeys(["start_timer", "pause_timer", "call_time"], (*NEW_ROUND, "timer_set")),
}
"""Moves that are made while players' phones are sending, so that not every event may make them stale."""


class Listed(Dated, GameSummary):
    pass


class RuleToKeep(Value):
    claim: str


_ROUTES = GameRoutes(
    FINDING,
    GameView,
    game_view,
    Listed,
    summary,
    changes_at=lambda game, now: game.round.timer.rings_at(now) if game.round else None,
)


@router.post("/games", status_code=201, dependencies=HOST)
def start_game(context: Shared, key: Key, wanted: requests.NewGame) -> Snapshot[GameView]:
    return _ROUTES.snapshot(context.games(FINDING).create(set_up(context.library, wanted), key))


@router.post("/games/{game}/moves")
def make_move(
    context: Shared, request: Request, game: str, write: Writing, action: requests.Action
) -> Snapshot[GameView]:
    """Anything that happens at the table but a photo. A player's phone may write and vote, for its seat."""
    if not isinstance(action, requests.FromSeat):
        host_only(request)

    def decide(state: Game) -> Move[Event]:
        host, seats = Host(context.scorer, state), Seats(context.database, game)
        move = host.act(action, by_host=write.actor == "host")
        if isinstance(action, requests.FromSeat) and write.actor != "host":
            seats.take(action.player, device_of(request))
        elif isinstance(action, requests.WriteList) and state.current.phase(host.now) is Phase.PLAY:
            seats.reserve(action.player, device_of(request))  # a child is writing on the host's device
        return move

    return _ROUTES.snapshot(
        context.games(FINDING).play(game, write, decide, stale_after=_STALE_AFTER.get(action.type))
    )


@router.post("/games/{game}/photos", dependencies=HOST)
async def post_photo(
    context: Shared,
    game: str,
    write: Writing,
    photo: UploadFile,
    player: Annotated[int | None, Form(description="The owner, if the photo holds one board.")] = None,
    corners: PlacedCorners = None,
) -> Snapshot[GameView]:
    """A photo of the table or of one board. It replaces earlier photos of the same boards."""
    state = (await run_in_threadpool(context.games(FINDING).get, game)).state
    content, scorer = await photo_bytes(photo), context.scorer

    def read() -> list[tuple[BoardReport, bytes | None]]:
        board = state.current.picture.board
        placed = (board, corners) if corners else None
        reading = scorer.read(load_photo(content), state.setup.language, placed=placed, expected=board)
        pictures = (evidence_jpeg(each.straightened) for each in reading.sightings)
        return list(zip(reading.seen, pictures, strict=True))

    return await run_in_threadpool(_see, context, game, write, await context.vision.run(read), player)


@router.post("/games/{game}/lists", dependencies=HOST)
async def post_list(
    context: Shared, game: str, write: Writing, photo: UploadFile, player: Annotated[int, Form()]
) -> Snapshot[GameView]:
    """Level 3: a photo of a player's paper, which replaces their list. Only strips of its words are kept."""
    games, content = context.games(FINDING), await photo_bytes(photo)
    host = Host(context.scorer, (await run_in_threadpool(games.get, game)).state)
    words = await context.vision.run(lambda: host.read_list(load_photo(content), context.lists, player))

    def hand_in(state: Game) -> Move[Event]:
        return Host(context.scorer, state).hand_in(words, player)

    return await run_in_threadpool(
        lambda: _ROUTES.snapshot(games.play(game, write, hand_in, stale_after=NEW_ROUND))
    )


@router.post("/games/{game}/sightings", dependencies=HOST)
async def post_sightings(
    context: Shared, game: str, write: Writing, sightings: requests.Sightings
) -> Snapshot[GameView]:
    """Boards that a camera elsewhere has read. They count as a photo of them would."""

    def clean() -> list[tuple[BoardReport, bytes | None]]:
        """Pictures are encoded afresh, so that no metadata is kept."""
        return [
            (board, evidence_jpeg(load_picture(board.straightened)) if board.straightened else None)
            for board in sightings.boards
        ]

    return await run_in_threadpool(
        _see, context, game, write, await context.vision.run(clean), sightings.player
    )


@router.get("/games/{game}/rounds/{number}")
def read_round(context: Shared, game: str, number: Annotated[int, Path(ge=1)]) -> RoundView:
    """A finished round, as it was scored."""
    state = context.games(FINDING).get(game).state
    return finished_view(state, _finished(state, number))


@router.get("/games/{game}/rounds/{number}/hints")
def read_hints(context: Shared, game: str, number: Annotated[int, Path(ge=1)]) -> list[Hint]:
    """What could have been found, once time is up."""
    state = context.games(FINDING).get(game).state
    if state.round and number == state.round.number:
        played = Finished(round=in_phase(state, time.time(), Phase.REVIEW), tally=tally(state))
    else:
        played = _finished(state, number)
    check_picture(context.library, played.round.picture)
    return hints(context.scorer, played.round, played.tally, state.setup.language, state.setup.home_language)


@router.get(
    "/games/{game}/rounds/{number}/bug-report.zip",
    dependencies=HOST,
    response_class=Response,
    responses={200: {"content": {"application/zip": {}}}},
)
def save_bug_report(context: Shared, game: str, number: Annotated[int, Path(ge=1)]) -> Response:
    """The round's straightened boards, their picture, the reading and the host's corrections. No names."""
    games = context.games(FINDING)
    state = games.get(game).state
    round_ = state.round if state.round and number == state.round.number else _finished(state, number).round
    content = zipped(exhibits_of(round_, partial(games.log.picture, game)), context.library)
    return Response(content, media_type="application/zip", headers=as_download(FILE_NAME))


@router.get("/games/{game}/export.json")
def export_json(context: Shared, game: str, response: Response) -> Export:
    played = context.games(FINDING).get(game)
    response.headers.update(as_download(f"spotscore-{played.row.id}.json"))
    return as_record(played.state)


@router.get("/games/{game}/export.csv", response_class=Response, responses=CSV)
def export_csv(context: Shared, game: str, separator: Separator = "comma") -> Response:
    """A row for each token or word of the finished rounds. Continental Excel wants semicolons."""
    played = context.games(FINDING).get(game)
    return csv_download(f"spotscore-{played.row.id}.csv", as_rows(played.state), separator)


@router.post("/games/{game}/house-rules", dependencies=HOST)
def keep_house_rule(context: Shared, game: str, wanted: RuleToKeep) -> KeptRule:
    """Keep this round's ruling on a claim's item for all rounds on the same pack, until it is undone."""
    with context.games(FINDING).amending(game) as played:
        return context.effects.keep_rule(played, wanted.claim)


@router.get("/house-rules", dependencies=HOST)
def list_house_rules(context: Shared) -> list[KeptRule]:
    return context.house_rules.all()


@router.delete("/house-rules/{rule}", status_code=204, dependencies=HOST)
def withdraw_house_rule(context: Shared, rule: Annotated[int, Path(ge=1, le=2**53)]) -> None:
    context.house_rules.withdraw(rule)
    context.games(FINDING).announce()


_ROUTES.add_to(router)


def _see(
    context: Shared,
    game: str,
    write: Writing,
    boards: list[tuple[BoardReport, bytes | None]],
    player: int | None,
) -> Snapshot[GameView]:
    played = context.games(FINDING).play(
        game, write, lambda state: Host(context.scorer, state).see(boards, player), stale_after=NEW_ROUND
    )
    return _ROUTES.snapshot(played)


def _finished(game: Game, number: int) -> Finished:
    if number > len(game.finished):
        raise ServiceError("unknown_round", f"Round {number} is not finished, so ask for an earlier one.")
    return game.finished[number - 1]
