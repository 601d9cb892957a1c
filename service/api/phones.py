"""Letting phones in: the codes to scan, and what scanning one does."""

from dataclasses import dataclass
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from annotations.board import LONGEST_NAME
from service import limits
from service.api.access import (
    COOKIE,
    host_only,
    is_this_computer,
    keep_cookie,
    name_device,
    pairing_of,
    role_of,
)
from service.errors import ServiceError
from service.network.addresses import Adapter
from service.network.listening import Listening
from service.network.pairing import Role
from service.rules.finding.setup import TOKENS_BY_AGE

router = APIRouter(tags=["phones"])


@dataclass(frozen=True)
class Device:
    role: Role
    this_computer: bool


@dataclass(frozen=True)
class Limits:
    name_characters: int
    list_words: int
    players: int
    lotto_players: int
    item_name_characters: int
    tokens_by_age: tuple[tuple[int | None, int], ...]
    """Up to which age, and how many to start with."""


@dataclass(frozen=True)
class Invitation:
    link: str
    qr: str
    """The link as a QR code, in a data URL."""


@dataclass(frozen=True)
class Phones:
    adapters: list[Adapter]
    """The likeliest first."""
    address: str | None = None
    """Null while only this computer can connect."""
    host: Invitation | None = None
    player: Invitation | None = None


@dataclass(frozen=True)
class Opening:
    address: str | None = None
    """One of the adapters' addresses, or null for the likeliest."""


def pairing_link(adapter: Adapter, port: int, secret: str) -> str:
    return f"http://{adapter.address}:{port}/pair/{secret}"


def _listening(request: Request) -> Listening:
    listening: Listening | None = getattr(request.app.state, "listening", None)
    if listening is None:
        raise ServiceError("not_serving", "Phones need Spotscore's own server, so run `spotscore serve`.")
    return listening


def _this_computer_only(request: Request) -> None:
    if not is_this_computer(request):
        raise ServiceError("host_only", "A phone cannot change how phones connect, so use the computer.")


Server = Annotated[Listening, Depends(_listening)]


@router.get("/api/device")
async def this_device(request: Request, response: Response) -> Device:
    """What the caller may do."""
    name_device(request, response)
    return Device(role_of(request), is_this_computer(request))


@router.get("/api/limits")
async def read_limits() -> Limits:
    """Those that a page keeps to while someone types."""
    return Limits(
        limits.NAME_CHARACTERS,
        limits.LIST_WORDS,
        limits.PLAYERS,
        limits.LOTTO_PLAYERS,
        LONGEST_NAME,
        TOKENS_BY_AGE,
    )


@router.get("/api/phones", dependencies=[Depends(host_only)])
async def phones(request: Request, server: Server) -> Phones:
    """Whether phones can connect, and the links that pair them."""
    adapter = server.adapter
    if adapter is None:
        return Phones(server.adapters())

    def invitation(secret: str) -> Invitation:
        link = pairing_link(adapter, server.port, secret)
        return Invitation(link, segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True))

    secrets = pairing_of(request).secrets
    return Phones(server.adapters(), adapter.address, invitation(secrets.host), invitation(secrets.player))


@router.put("/api/phones", dependencies=[Depends(_this_computer_only)])
async def open_to_phones(opening: Opening, request: Request, server: Server) -> Phones:
    """Listen on the local network too, until Spotscore stops."""
    await server.open_to_phones(opening.address)
    return await phones(request, server)


@router.delete("/api/phones", dependencies=[Depends(_this_computer_only)])
async def close_to_phones(request: Request, server: Server, forget: bool = False) -> Phones:
    """Listen on loopback only. With `forget`, every phone has to scan a new code."""
    await server.close_to_phones()
    if forget:
        pairing_of(request).forget_phones()
    return await phones(request, server)


@router.get("/pair/{secret}", status_code=303)
async def pair(secret: str, request: Request) -> RedirectResponse:
    """Where a QR code leads. It keeps the secret in a cookie, and opens the first page."""
    if pairing_of(request).role_for(secret) is None:
        return RedirectResponse("/?pairing=expired", 303)
    response = RedirectResponse("/", 303, headers={"Cache-Control": "no-store"})
    keep_cookie(response, COOKIE, secret)
    name_device(request, response)
    return response
