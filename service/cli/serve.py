"""`spotscore serve`: the pages and the API."""

import contextlib
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.shared import PackOption, complain, open_library

if TYPE_CHECKING:
    from service.network.listening import Listening
    from service.network.pairing import Pairing

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8613, or the next that is free."),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let paired phones on this network connect.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    pack: PackOption = None,
) -> None:
    """Start Spotscore and open its page."""
    from service.home import Home
    from service.network.instance import AlreadyServingError, sole_service

    try:
        with sole_service(Home.find().folder, port) as loopback:
            _serve_on(loopback, pack, lan=lan, browser=not no_browser)
    except AlreadyServingError as first:
        print(f"Spotscore is already running at {first.address} (stop it there to start it afresh)")
        if not no_browser:
            webbrowser.open(first.address)


def _serve_on(loopback: socket.socket, pack: Path | None, *, lan: bool, browser: bool) -> None:
    from service.api.app import create_app
    from service.network.instance import address_of
    from service.network.listening import Listening, run_loop

    app = create_app(open_library(pack))
    listening, address = Listening(app, loopback), address_of(loopback)
    print(f"Spotscore is at {address} (Ctrl+C stops it)", flush=True)
    threading.Thread(target=app.state.context.scorer.warm_up).start()
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    async def run() -> None:
        if lan:
            await invite_phones(listening, app.state.pairing)
        await listening.run()

    with contextlib.suppress(KeyboardInterrupt):
        run_loop(run())


async def invite_phones(listening: "Listening", pairing: "Pairing") -> None:
    import segno

    from service.api.phones import pairing_link
    from service.errors import ServiceError

    try:
        adapter = await listening.open_to_phones()
    except ServiceError as error:
        # The computer can still play, and its page can open to phones later.
        complain(error.message)
        return
    for whose, secret in (("Your phone", pairing.secrets.host), ("Players' phones", pairing.secrets.player)):
        link = pairing_link(adapter, listening.port, secret)
        print(f"\n{whose}: {link}", flush=True)
        if sys.stdout.isatty():
            segno.make_qr(link).terminal(compact=True, border=2)
