"""Who may do what.

The computer itself is the host. Any other device needs a pairing secret, which makes it a host or a player.
"""

import re
import secrets
import socket
import time
from ipaddress import IPv4Address, IPv6Address, ip_address

from fastapi import Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from annotations.exchange.archive import MOST_BYTES, MOST_JSON_BYTES
from service import limits
from service.api.context import Context, Shared
from service.api.errors import failure
from service.errors import ServiceError
from service.games.finding import FINDING
from service.home import Home
from service.network.addresses import LOOPBACK
from service.network.pairing import Pairing, Role
from service.store import Log, Seats
from vision import MAX_BYTES

COOKIE = "spotscore_secret"
DEVICE_COOKIE = "spotscore_device"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep one."""
AT_THE_TABLE_SECONDS = 2 * 3600
"""A game that nobody has moved in for longer belongs to whoever sat here before."""

# Whatever is not listed is the host's, so a new route is closed to players until it is added here.
OPEN_TO_PLAYERS = {
    "GET": re.compile(
        r"/api/(device|limits|pictograms/[^/]+|tasks(/.*)?|games(/.*)?|boards/[^/]+/(picture|outlines))"
    ),
    "POST": re.compile(r"/api/games/[^/]+/moves"),
    "PUT": re.compile(r"/api/games/[^/]+/seats/[^/]+"),
}
# What a host may send beyond `limits.REQUEST_BYTES`, by path. Any other upload has room for a photo.
BULKY = {
    re.compile(r"/api/pack"): MOST_BYTES,
    re.compile(r"/api/games/[^/]+/sightings"): MAX_BYTES,
    re.compile(r"/api/boards/[^/]+/annotations"): MOST_JSON_BYTES,
}
SAFETY_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
REFUSALS = {
    "wrong_host": (400, "Spotscore does not go by that name, so use the address that it printed."),
    "wrong_origin": (403, "Another website may not use Spotscore, so open Spotscore's own page."),
    "not_paired": (401, "This device is not paired, so press 'Use my phone' and use the host's secret."),
    "host_only": (403, "Only the host can do that, so ask whoever runs the game."),
    "other_game": (403, "That game is not the one at the table, so open the first page to join in."),
    "too_large": (413, "That is too large to send, so use a smaller file."),
}


def guard(app: FastAPI, home: Home | None = None) -> None:
    app.state.pairing = Pairing((home or Home.find()).folder / "pairing.json")
    app.add_middleware(Guard)
    app.router.dependencies.append(Depends(_own_game_only))


def role_of(request: Request) -> Role:
    role = _role_if_paired(request)
    if role is None:
        raise ServiceError("not_paired", REFUSALS["not_paired"][1])
    return role


def host_only(request: Request) -> None:
    if role_of(request) != "host":
        raise ServiceError("host_only", REFUSALS["host_only"][1])


def device_of(request: Request) -> str:
    """Players share one secret, so a cookie tells their phones apart. A program goes by its address."""
    if cookie := request.cookies.get(DEVICE_COOKIE):
        return f"cookie {cookie}"
    return f"address {request.client.host if request.client else ''}"


def name_device(request: Request, response: Response) -> None:
    if DEVICE_COOKIE not in request.cookies:
        keep_cookie(response, DEVICE_COOKIE, secrets.token_urlsafe())


def keep_cookie(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, max_age=COOKIE_SECONDS, httponly=True, samesite="lax")


def may_follow(context: Context, request: Request, game_id: str) -> bool:
    """Games hold children's names and ages. A player sees the one at the table, and those they sit in."""
    if role_of(request) == "host" or Seats(context.database, game_id).of(device_of(request)) is not None:
        return True
    latest = Log(context.database).latest(FINDING.name, limit=1)
    return any(row.id == game_id and time.time() - row.updated < AT_THE_TABLE_SECONDS for row in latest)


def is_this_computer(request: Request) -> bool:
    """Judged by the address that the connection arrived at, which no header can change."""
    arrival = _as_address(_arrival(request))
    return arrival is None or str(arrival) in (LOOPBACK, "::1")


def pairing_of(request: Request) -> Pairing:
    pairing: Pairing = request.app.state.pairing
    return pairing


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFETY_HEADERS)
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        app: ASGIApp = RequestBodyLimitMiddleware(self._app, _most_bytes(request))
        if code := _objection(request):
            status, message = REFUSALS[code]
            app = failure(status, code, message)
        await app(scope, receive, send_safely)


async def _own_game_only(context: Shared, request: Request) -> None:
    game_id = request.path_params.get("game")
    if game_id and not await run_in_threadpool(may_follow, context, request, game_id):
        raise ServiceError("other_game", REFUSALS["other_game"][1])


def _objection(request: Request) -> str | None:
    host = request.headers.get("host", "").lower()
    if not _is_our_name(re.sub(r":\d+$", "", host).strip("[]"), request):
        return "wrong_host"
    if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        return "wrong_origin"
    path: str = request.scope["path"]
    # The pages hold no data, and an unpaired phone needs them in order to be told what to do.
    if not path.startswith("/api/"):
        return None
    role = _role_if_paired(request)
    if role is None:
        return "not_paired"
    allowed = OPEN_TO_PLAYERS.get(request.method)
    if role == "player" and not (allowed and allowed.fullmatch(path)):
        return "host_only"
    length = request.headers.get("content-length", "")
    return "too_large" if length.isdecimal() and int(length) > _most_bytes(request) else None


def _most_bytes(request: Request) -> int:
    if _role_if_paired(request) != "host":
        return limits.REQUEST_BYTES
    is_upload = request.headers.get("content-type", "").lower().startswith("multipart/")
    bulky = (room for path, room in BULKY.items() if path.fullmatch(request.scope["path"]))
    return limits.REQUEST_BYTES + next(bulky, MAX_BYTES if is_upload else 0)


def _is_our_name(name: str, request: Request) -> bool:
    """A website can point its own name at this computer, but it cannot pass for an address."""
    computer = socket.gethostname().lower().partition(".")[0]
    names = ("localhost", computer, f"{computer}.local", _arrival(request))
    return name in names or _as_address(name) is not None


def _role_if_paired(request: Request) -> Role | None:
    if is_this_computer(request):
        return "host"
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    secret = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)
    return pairing_of(request).role_for(secret) if secret else None


def _arrival(request: Request) -> str:
    address: str = request.scope["server"][0]
    return address


def _as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
