"""Who may do what.

The computer itself is the host. Any other device needs a pairing secret, which makes it a host or a player.
"""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from annotations.exchange.archive import MOST_BYTES
from service.errors import ServiceError
from service.home import Home
from service.network.addresses import LOOPBACK
from service.network.pairing import Pairing, Role
from vision import MAX_BYTES

COOKIE = "spotscore_secret"

# Whatever is not listed is the host's, so a new route is closed to players until it is added here.
OPEN_TO_PLAYERS = {
    "GET": re.compile(r"/api/(device|pictograms/[^/]+|tasks|games(/.*)?|boards/[^/]+/picture)"),
    "POST": re.compile(r"/api/games/[^/]+/moves"),
}
FORM_BYTES = 2**20
"""Room for any move, and for the fields that come with an upload."""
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
    "too_large": (413, "That is too large to send, so use a smaller file."),
}


def guard(app: FastAPI, home: Home | None = None) -> None:
    app.state.pairing = Pairing((home or Home.find()).folder / "pairing.json")
    app.add_middleware(Guard)


def role_of(request: Request) -> Role:
    role = _role_if_paired(request)
    if role is None:
        raise ServiceError("not_paired", REFUSALS["not_paired"][1])
    return role


def host_only(request: Request) -> None:
    if role_of(request) != "host":
        raise ServiceError("host_only", REFUSALS["host_only"][1])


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
            app = JSONResponse({"error": {"code": code, "message": message}}, status)
        await app(scope, receive, send_safely)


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
        return FORM_BYTES
    return FORM_BYTES + (MOST_BYTES if request.scope["path"] == "/api/pack" else MAX_BYTES)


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
