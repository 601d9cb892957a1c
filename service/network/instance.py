"""One service for each data folder. Two would each play from their own memory of a game."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from service.errors import ServiceError
from service.network.addresses import LOOPBACK, bind_loopback

_STARTING, _SERVING = ".starting.lock", ".serving.lock"


class AlreadyServingError(Exception):
    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.address = address


def address_of(loopback: socket.socket) -> str:
    return f"http://{LOOPBACK}:{loopback.getsockname()[1]}/"


@contextmanager
def sole_service(folder: Path, port: int | None) -> Iterator[socket.socket]:
    """A socket to serve the folder on. The system lifts the lock of a service that is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    address_file = folder / ".serving.url"
    with ExitStack() as held:
        # After a double click, the second waits here until the first has written its address.
        with FileLock(folder / _STARTING):
            try:
                held.enter_context(FileLock(folder / _SERVING, blocking=False))
            except Timeout:
                raise AlreadyServingError(address_file.read_text(encoding="utf-8")) from None
            loopback = held.enter_context(bind_loopback(port))
            address_file.write_text(address_of(loopback), encoding="utf-8")
        yield loopback


@contextmanager
def without_service(folder: Path) -> Iterator[None]:
    """A service that is started meanwhile waits."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _STARTING):
        try:
            with FileLock(folder / _SERVING, blocking=False):
                pass
        except Timeout:
            raise ServiceError("in_use", "Spotscore is running, so stop it before you restore.") from None
        yield
