"""Running the app: always on loopback, and on one network adapter while phones are welcome."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass

import uvicorn
from fastapi import FastAPI

from service.errors import ServiceError
from service.network.addresses import Adapter, bind, find_adapters

GRACE_SECONDS = 5
"""How long a photo that is being read may hold up Ctrl+C."""


def run_loop(serving: Coroutine[None, None, None]) -> None:
    """Not on Windows' default loop, which stops listening for good if a phone drops out as it connects.

    That is https://github.com/python/cpython/issues/93821. Elsewhere this loop is the default.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serving)


class Listener(uvicorn.Server):
    def __init__(self, app: FastAPI, *, main: bool) -> None:
        self._main = main
        config = uvicorn.Config(
            app,
            lifespan="on" if main else "off",
            log_level="error",
            # It would hold the pairing secrets.
            access_log=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        with super().capture_signals() if self._main else contextlib.nullcontext():
            yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Event streams never end by themselves, and uvicorn would wait for them.
        for connection in list(self.server_state.connections):
            connection.transport.close()
        await super().shutdown(sockets)


@dataclass(frozen=True)
class _PhoneListener:
    adapter: Adapter
    listener: Listener
    running: asyncio.Task[None]


class Listening:
    def __init__(
        self, app: FastAPI, loopback: socket.socket, adapters: Callable[[], list[Adapter]] = find_adapters
    ) -> None:
        self.port: int = loopback.getsockname()[1]
        self.adapters = adapters
        self._app = app
        self._loopback = loopback
        self._main = Listener(app, main=True)
        self._for_phones: _PhoneListener | None = None
        self._changing = asyncio.Lock()
        app.state.listening = self

    @property
    def adapter(self) -> Adapter | None:
        """Where phones can connect, if anywhere."""
        return self._for_phones.adapter if self._for_phones else None

    async def run(self) -> None:
        try:
            await self._main.serve([self._loopback])
        finally:
            await self.close_to_phones()

    def stop(self) -> None:
        self._main.should_exit = True

    async def open_to_phones(self, address: str | None = None) -> Adapter:
        """Listen at `address`. Without one, stay put if the adapter still exists, or take the likeliest."""
        async with self._changing:
            candidates = [adapter for adapter in self.adapters() if address in (None, adapter.address)]
            if self._for_phones and self._for_phones.adapter in candidates:
                return self._for_phones.adapter
            adapter, bound = self._bind_first(candidates)
            await self._stop_phone_listener()
            listener = Listener(self._app, main=False)
            self._for_phones = _PhoneListener(adapter, listener, asyncio.create_task(listener.serve([bound])))
            return adapter

    async def close_to_phones(self) -> None:
        async with self._changing:
            await self._stop_phone_listener()

    def _bind_first(self, candidates: list[Adapter]) -> tuple[Adapter, socket.socket]:
        failures = []
        for adapter in candidates:
            try:
                return adapter, bind(adapter.address, self.port)
            except ServiceError as error:
                # Windows lists the last address of an adapter that is unplugged.
                failures.append(error)
        message = "This computer is not on that network, so join the phone's Wi-Fi and try again."
        raise failures[0] if failures else ServiceError("no_network", message)

    async def _stop_phone_listener(self) -> None:
        for_phones, self._for_phones = self._for_phones, None
        if for_phones:
            for_phones.listener.should_exit = True
            await for_phones.running
