import asyncio
import contextlib
import errno
import socket

import httpx
from fastapi import FastAPI

from service.network.addresses import LOOPBACK
from service.network.listening import Listening, run_loop


class LosesItsFirstCaller(socket.socket):
    has_lost = False

    def accept(self):
        connection, address = super().accept()
        if self.has_lost:
            return connection, address
        self.has_lost = True
        connection.close()
        raise OSError(errno.EINVAL, "The specified network name is no longer available")


def test_it_goes_on_listening_after_a_phone_dropped_out_as_it_connected(monkeypatch):
    class WindowsDefaultLoop(asyncio.SelectorEventLoop):
        def call_exception_handler(self, context):
            listener.close()

    async def visit_twice():
        running = asyncio.create_task(listening.run())
        async with httpx.AsyncClient(timeout=30, trust_env=False) as phone:
            for _ in range(2):
                with contextlib.suppress(httpx.TransportError):
                    answers.append(await phone.get(f"http://{LOOPBACK}:{listening.port}/openapi.json"))
        listening.stop()
        await running

    monkeypatch.setattr(asyncio.events, "new_event_loop", WindowsDefaultLoop)
    with LosesItsFirstCaller() as listener:
        listener.bind((LOOPBACK, 0))
        listener.listen()
        listening, answers = Listening(FastAPI(), listener), []
        run_loop(visit_twice())
    assert [answer.status_code for answer in answers] == [200]
