"""Commands that are killed just before one of their steps on disk, which is where a kill can do harm."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Sequence
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path

import httpx

_STEPS = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "sqlite3.connect"}
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # on Windows, the second is as abrupt
_POLL_SECONDS = 0.05

if sys.platform == "linux":
    # Importing takes ten times as long as the commands themselves, so it is done once.
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(["service.cli", "service.api.app", "service.store.backup", "uvicorn"])
else:
    _PROCESSES = multiprocessing.get_context("spawn")


class Victim:
    def __init__(self, home: Path, *arguments: str | Path, fatal_step: int = 0) -> None:
        self._steps, self._fatal = (_PROCESSES.Value("i", each, lock=False) for each in (0, fatal_step))
        words = [str(each) for each in arguments]
        self.process = _PROCESSES.Process(target=_run, args=(home, words, self._steps, self._fatal))
        self.process.start()

    @property
    def steps(self) -> int:
        return int(self._steps.value)

    @property
    def was_killed(self) -> bool:
        return 0 < int(self._fatal.value) <= self.steps

    def doom(self, steps_from_now: int) -> None:
        self._fatal.value = self.steps + steps_from_now


def start_service(home: Path, *options: str | Path) -> tuple[Victim, httpx.Client]:
    address = home / ".serving.url"
    address.unlink(missing_ok=True)
    service = Victim(home, "serve", "--port", "0", "--no-browser", *options)
    while not (address.exists() and address.stat().st_size):
        if not service.process.is_alive():
            raise SystemExit("The service did not start.")
        time.sleep(_POLL_SECONDS)
    return service, httpx.Client(base_url=address.read_text(encoding="utf-8"), timeout=300, trust_env=False)


def _run(
    home: Path, arguments: Sequence[str], steps: "Synchronized[int]", fatal: "Synchronized[int]"
) -> None:
    from service.cli import main

    def count(event: str, details: tuple[object, ...]) -> None:
        is_writing = (
            event == "open" and isinstance(details[2], int) and details[2] & (os.O_WRONLY | os.O_RDWR)
        )
        if (event in _STEPS or is_writing) and not str(details[0]).endswith(".lock"):
            steps.value += 1
            if 0 < fatal.value <= steps.value:
                os.kill(os.getpid(), _KILL)

    os.environ["SPOTSCORE_HOME"], sys.argv = str(home), ["spotscore", *arguments]
    sys.stdout = sys.stderr = (home.parent / "output.txt").open("a", encoding="utf-8")
    sys.addaudithook(count)
    main()
