"""Keeping the computer awake while a game is on, since its sleep would end the game for every phone."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wakepy import keep

GAME_ON_SECONDS = 20 * 60
"""Since the last move. Families seldom end a game, so an open page or an unfinished game is no sign."""
_LOOK_SECONDS = 15  # well inside the minute after which the keenest laptop sleeps


@contextmanager
def awake_during_games(last_move: Callable[[], float]) -> Iterator[None]:
    """The screen stays on too: it shows the timer, and many laptops sleep as soon as it is dark."""
    stopped = threading.Event()

    def is_game_on() -> bool:
        return time.time() - last_move() < GAME_ON_SECONDS

    def watch() -> None:
        while not stopped.wait(_LOOK_SECONDS):
            if is_game_on():
                with keep.presenting(on_fail="pass"):  # a computer with no desktop has nobody to ask
                    while not stopped.wait(_LOOK_SECONDS) and is_game_on():
                        pass

    watcher = threading.Thread(target=watch, name="awake", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        watcher.join()
