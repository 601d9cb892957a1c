"""Kill the service at random moments of play, and check that all that it acknowledged is still there."""

import random
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks.crashes.victims import start_service
from benchmarks.serving import NEW_GAME, Json, content, new_key, next_request

KILLS = 100
LONGEST_LIFE = 1.5
"""Seconds: time for a photo and some dozens of moves."""


def trial() -> int:
    dice, acknowledged, stored_unanswered, faults = random.Random(0), 0, 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        with _life(home) as (_, client):
            photo = client.get("/api/sample").content
            snapshot = content(client.post("/api/games", json=NEW_GAME, headers=new_key()))
        cut_off: Json | None = None
        for life in range(KILLS + 1):
            with _life(home) as (kill, client):
                found = content(client.get(f"/api/games/{snapshot['id']}"))
                faults += not _is_whole(client, found, snapshot)
                stored_unanswered += found["version"] > snapshot["version"]
                if cut_off:
                    retried = content(client.post(**cut_off))
                    faults += retried["version"] != snapshot["version"] + 1
                    snapshot = retried
                if life == KILLS:
                    break
                if life % 5 == 4:
                    snapshot = content(client.post("/api/games", json=NEW_GAME, headers=new_key()))
                threading.Timer(dice.uniform(0, LONGEST_LIFE), kill).start()
                try:
                    while True:
                        cut_off = next_request(snapshot, photo, dice)
                        snapshot = content(client.post(**cut_off))
                        acknowledged += 1
                except httpx.TransportError:
                    pass
    print(f"{KILLS} kills, {acknowledged} acknowledged moves, {faults} lost or doubled")
    print(f"{stored_unanswered} moves were stored but not yet answered, and were sent again")
    return faults


@contextmanager
def _life(home: Path) -> Iterator[tuple[Callable[[], None], httpx.Client]]:
    service, client = start_service(home)
    try:
        yield service.process.kill, client
    finally:
        client.close()
        service.process.kill()
        service.process.join()


def _is_whole(client: httpx.Client, found: Json, acknowledged: Json) -> bool:
    """The move that was cut off may be in or out. All before it must be in, with its pictures."""
    ahead, round_ = found["version"] - acknowledged["version"], found["state"]["round"]
    pictures = [round_["picture"]["printed"], *(sheet["straightened"] for sheet in round_["sheets"])]
    kept = all(
        client.get(f"/api/games/{found['id']}/pictures/{each}").is_success for each in pictures if each
    )
    return kept and (ahead == 1 or (ahead == 0 and found["state"] == acknowledged["state"]))
