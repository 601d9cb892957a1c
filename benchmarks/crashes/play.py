"""Kill the service at random moments of play, and check that all that it acknowledged is still there."""

import random
import tempfile
import threading
from pathlib import Path

import httpx

from benchmarks.serving import NEW_GAME, Json, content, new_key, next_request, serving

KILLS = 100
LONGEST_LIFE = 1.5
"""Seconds: time for a photo and some dozens of moves."""


def trial() -> int:
    dice, acknowledged, stored_unanswered, faults = random.Random(0), 0, 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        with serving(home) as (_, address), _client(address) as client:
            photo = client.get("/api/sample").content
            snapshot = content(client.post("/api/games", json=NEW_GAME, headers=new_key()))
        cut_off: Json | None = None
        for life in range(KILLS + 1):
            with serving(home) as (process, address), _client(address) as client:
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
                threading.Timer(dice.uniform(0, LONGEST_LIFE), process.kill).start()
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


def _client(address: str) -> httpx.Client:
    return httpx.Client(base_url=address, timeout=60, trust_env=False)


def _is_whole(client: httpx.Client, found: Json, acknowledged: Json) -> bool:
    """The move that was cut off may be in or out. All before it must be in, with its pictures."""
    ahead, round_ = found["version"] - acknowledged["version"], found["state"]["round"]
    pictures = [round_["picture"]["printed"], *(sheet["straightened"] for sheet in round_["sheets"])]
    kept = all(
        client.get(f"/api/games/{found['id']}/pictures/{each}").is_success for each in pictures if each
    )
    return kept and (ahead == 1 or (ahead == 0 and found["state"] == acknowledged["state"]))
