"""A whole school at once: many games and screens while photos arrive, and a store with a long history."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from benchmarks.serving import NEW_GAME, Json, content, new_key, next_request, serving
from service.home import Home
from service.store import Database

GAMES, SCREENS_A_GAME, SECONDS = 30, 4, 120
MEAN_PAUSE = 2.0
"""Seconds between one table's taps, which is brisker than children play."""
STORED_GAMES = 10_000


@dataclass
class Figures:
    moves_ms: list[float] = field(default_factory=list)
    photos_ms: list[float] = field(default_factory=list)
    refused_ms: list[float] = field(default_factory=list)
    faults: int = 0


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch))
        with serving(home.folder) as (_, address):
            figures = asyncio.run(_crowd(address))
        few = _opening_ms(home)
        _fill_history(home)
        many = _opening_ms(home)
    print(f"{GAMES} games and {GAMES * SCREENS_A_GAME} screens: {figures.faults} lost or doubled events")
    timed = {"moves": figures.moves_ms, "photos": figures.photos_ms, "503s": figures.refused_ms}
    for name, times in timed.items():
        if len(times) > 1:
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
            print(f"{len(times):5} {name:7} median {median:5.0f} ms, 95th percentile {p95:5.0f} ms")
    print(f"Opening a game: {few:.1f} ms with {GAMES} stored, {many:.1f} ms with {STORED_GAMES}")
    sys.exit(figures.faults > 0)


async def _crowd(address: str) -> Figures:
    figures = Figures()
    async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as client:
        photo = (await client.get("/api/sample")).content
        await client.post("/api/score", files={"photo": photo}, data={"category": "round"})
    # A client for each table, since one pool of 150 connections would be slower than the service.
    tables = (_table(address, photo, random.Random(seed), figures) for seed in range(GAMES))
    await asyncio.gather(*tables)
    return figures


async def _table(address: str, photo: bytes, dice: random.Random, figures: Figures) -> None:
    async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as client:
        snapshot = content(await client.post("/api/games", json=NEW_GAME, headers=new_key()))
        shown: list[list[int]] = [[] for _ in range(SCREENS_A_GAME)]
        screens = [asyncio.create_task(_screen(client, snapshot, versions)) for versions in shown]
        acknowledged, end = 0, time.monotonic() + SECONDS
        while time.monotonic() < end:
            await asyncio.sleep(dice.expovariate(1 / MEAN_PAUSE))
            request, start = next_request(snapshot, photo, dice), time.perf_counter()
            response = await client.post(**request)
            ms = 1000 * (time.perf_counter() - start)
            if response.status_code == 503:
                figures.refused_ms.append(ms)
                continue
            (figures.photos_ms if "files" in request else figures.moves_ms).append(ms)
            snapshot, acknowledged = content(response), acknowledged + 1
        await asyncio.sleep(1)
        for screen in screens:
            screen.cancel()
        stored = content(await client.get(f"/api/games/{snapshot['id']}"))["version"]
        figures.faults += stored != acknowledged
        # A screen may skip a version, since each event holds the whole game, but it must end on the last.
        figures.faults += sum(
            versions != sorted(set(versions)) or versions[-1] != stored for versions in shown
        )


async def _screen(client: httpx.AsyncClient, snapshot: Json, versions: list[int]) -> None:
    async with client.stream("GET", f"/api/games/{snapshot['id']}/events") as stream:
        async for line in stream.aiter_lines():
            if line.startswith("id:"):
                versions.append(int(line.removeprefix("id:")))


def _opening_ms(home: Home) -> float:
    """The median time to open each of the played games, in a service that has none of them in memory."""
    with closing(Database(home.store)) as database:
        games = [row["id"] for row in database.rows("SELECT id FROM games ORDER BY rowid LIMIT ?", GAMES)]
    with serving(home.folder) as (_, address), httpx.Client(base_url=address, trust_env=False) as client:
        return statistics.median(
            client.get(f"/api/games/{game}").raise_for_status().elapsed.total_seconds() * 1000
            for game in games
        )


def _fill_history(home: Home) -> None:
    """Copies of the first game's opening moves."""
    with closing(Database(home.store)) as database, database.transaction() as connection:
        [first] = connection.execute("SELECT id FROM games ORDER BY rowid LIMIT 1").fetchone()
        copies = [(f"copy{number}", first) for number in range(STORED_GAMES - GAMES)]
        connection.executemany(
            "INSERT INTO games SELECT ?1, kind, ?1, setup, created, created FROM games WHERE id = ?2", copies
        )
        connection.executemany(
            "INSERT INTO events SELECT ?1, version, key, actor, at, type, body FROM events "
            "WHERE game = ?2 AND version <= 10",
            copies,
        )


if __name__ == "__main__":
    main()
