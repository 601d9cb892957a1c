"""The lotto games: starting one, moves and photos. The rest is as for any game."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Form, UploadFile
from fastapi.concurrency import run_in_threadpool

from annotations import Language
from service.api.access import host_only
from service.api.context import Context, Shared
from service.api.game_routes import Dated, GameRoutes, Key, Snapshot, Writing
from service.api.uploads import photo_bytes
from service.games.engine import Move, Write
from service.games.lotto import LOTTO, photos
from service.games.lotto.dealing import Action, NewLottoGame, event_for, set_up
from service.games.lotto.views import LottoSummary, LottoView, NamedCard, summary, view
from service.library import Library
from service.rules.lotto import Event, State
from vision import Photo, load_photo

__all__ = ["router"]


class ListedLottoGame(Dated, LottoSummary):
    pass


router = APIRouter(prefix="/api/lotto", tags=["Picture lotto"], dependencies=[Depends(host_only)])
_ROUTES = GameRoutes(LOTTO, LottoView, view, ListedLottoGame, summary)


@router.post("/games", status_code=201)
def start_lotto_game(context: Shared, key: Key, wanted: NewLottoGame) -> Snapshot[LottoView]:
    return _ROUTES.snapshot(context.games(LOTTO).create(set_up(context.library, wanted), key))


@router.post("/games/{game}/moves")
def make_lotto_move(context: Shared, game: str, write: Writing, action: Action) -> Snapshot[LottoView]:
    """Anything that happens at the table but a photo."""
    played = context.games(LOTTO).play(game, write, lambda state: Move(event_for(action, state)))
    return _ROUTES.snapshot(played)


@router.post("/games/{game}/photos")
async def check_boards(context: Shared, game: str, write: Writing, photo: UploadFile) -> Snapshot[LottoView]:
    """A photo of one board or several. What lies on them replaces what the game knew."""
    return await _play_photo(context, game, write, photo, photos.boards_checked)


@router.post("/games/{game}/drawn")
async def show_card(context: Shared, game: str, write: Writing, photo: UploadFile) -> Snapshot[LottoView]:
    """A photo of the card that a person has drawn."""
    return await _play_photo(context, game, write, photo, photos.card_shown)


@router.post("/games/{game}/collected")
async def check_collected(
    context: Shared, game: str, write: Writing, photo: UploadFile, board: Annotated[str, Form()]
) -> Snapshot[LottoView]:
    """At the end of `memory`, a photo of the cards that the child with this board has collected."""
    return await _play_photo(context, game, write, photo, partial(photos.cards_collected, board=board))


@router.post("/cards")
async def name_cards(
    context: Shared, photo: UploadFile, language: Annotated[Language | None, Form()] = None
) -> list[NamedCard]:
    """The loose cards in a photo and the boards that they belong on, the largest first. Nothing is kept."""
    content, library = await photo_bytes(photo), context.library
    spoken = language or library.language
    return await context.vision.run(lambda: photos.named_cards(library, load_photo(content), spoken))


async def _play_photo(
    context: Context,
    game: str,
    write: Write,
    photo: UploadFile,
    read: Callable[[Library, Photo, State], Event],
) -> Snapshot[LottoView]:
    games, content = context.games(LOTTO), await photo_bytes(photo)
    state = (await run_in_threadpool(games.get, game)).state
    event = await context.vision.run(lambda: read(context.library, load_photo(content), state))
    return _ROUTES.snapshot(await run_in_threadpool(games.play, game, write, lambda _: Move(event)))


_ROUTES.add_to(router)
