"""Seats: a phone plays for the one player that it chose, until the host frees the seat."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from service.api.access import device_of, host_only, role_of
from service.api.context import Context, Shared
from service.games.finding import FINDING
from service.rules.finding.moves import check_player
from service.rules.values import Value
from service.store import Seats

router = APIRouter(prefix="/api/games/{game}/seats", tags=["Finding games"])


class Seating(Value):
    taken: tuple[int, ...]
    mine: int | None = Field(description="The player that the caller plays for.")


@router.get("")
def read_seats(context: Shared, request: Request, game: str) -> Seating:
    seats = Seats(context.database, context.games(FINDING).get(game).row.id)
    return Seating(taken=tuple(sorted(seats.devices())), mine=seats.of(device_of(request)))


@router.put("/{player}")
def take_seat(context: Shared, request: Request, game: str, player: int) -> Seating:
    """A phone's first list or vote does this too. The host may act for anyone, seated or not."""
    seats = _seats_with(context, game, player)
    if role_of(request) == "host":
        seats.reserve(player, device_of(request))
    else:
        seats.take(player, device_of(request))
    return read_seats(context, request, game)


@router.delete("/{player}", dependencies=[Depends(host_only)])
def free_seat(context: Shared, request: Request, game: str, player: int) -> Seating:
    _seats_with(context, game, player).free(player)
    return read_seats(context, request, game)


def _seats_with(context: Context, game: str, player: int) -> Seats:
    check_player(context.games(FINDING).get(game).state, player)
    return Seats(context.database, game)
