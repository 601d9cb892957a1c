"""The live camera at 1920 × 1080: `python -m benchmarks.live [MINUTES]`.

A simulated lesson of ten boards of the starter kit is watched frame by frame for the cost of each, in real
time with and without a browser for the wait, and over and over for the memory. That last part runs on the
video's clock, as fast as the machine allows; 0 minutes leaves it out.
"""

import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from benchmarks.live_page import numbered, waits_in_chromium
from service.classroom.camera import Camera
from service.classroom.scorekeeper import Scorekeeper, Turns
from service.games.engine import Games, Write
from service.games.finding import FINDING
from service.games.finding.host import Host, set_up
from service.games.finding.requests import NewGame, SetTask, Simple
from service.home import Home
from service.library import Library
from service.rules.finding.setup import Player
from service.scoring.scorer import Scorer
from service.store import Database, Log
from vision import Sighting, encode_jpeg, load_photo, load_picture
from vision.live import Frame, LatestFrames, Watcher
from vision.simulate import CUT_OUT, OPAQUE, TRANSLUCENT, Counter, Layout, scatter
from vision.simulate.lesson import Lesson

SCENE = "kitchen"
COLOURS = ("red", "yellow", "green", "blue")
TEAMS = 10
GAME = NewGame(
    players=tuple(Player(name=f"Team {n + 1}", colour=COLOURS[n % 4]) for n in range(TEAMS)), boards=(SCENE,)
)
RATE = 30
SENT_RATE = 5  # enough to score every board, and the half hour then takes minutes
MINUTES = 30
SAMPLES = 6


def lay_out(library: Library) -> list[Layout]:
    picture, size = load_picture(library.picture_file(SCENE)), library.board(SCENE).size
    layouts = []
    for team in range(TEAMS):
        colour, finish = COLOURS[team % 4], (OPAQUE, TRANSLUCENT, CUT_OUT)[team % 3]
        tokens = tuple(Counter(colour, xy, finish=finish) for xy in scatter(size, 4 + team, seed=team))
        layouts.append(Layout(picture, tokens, border=colour))
    return layouts


def is_right(seen: Sighting, layout: Layout) -> bool:
    return (seen.border, len(seen.tokens)) == (layout.border, len(layout.tokens)) and all(
        any(
            token.colour == laid.colour
            and math.dist(token.place.board_xy, laid.board_xy) < token.place.board_radius / 2
            for token in seen.tokens
        )
        for laid in layout.tokens
    )


def frame_by_frame(library: Library, lesson: Lesson, layouts: Sequence[Layout]) -> list[bytes]:
    """Returns the frames as JPEGs, since drawing them takes longer than watching them."""
    watcher, following, results = Watcher(library.reader), [], []
    film: list[bytes] = []
    for frame in lesson.frames(RATE):
        readings, start = watcher.readings, time.perf_counter()
        glimpse = watcher.see(frame.photo, frame.at)
        if glimpse.boards and watcher.readings == readings:
            following.append(1000 * (time.perf_counter() - start))
        results += glimpse.new_boards
        film.append(encode_jpeg(numbered(frame.photo.pixels, len(film)), quality=88))
    right = sum(map(is_right, results, layouts))
    print(
        f"{len(results)} results for {TEAMS} boards, {right} of them right, from {watcher.readings} readings"
    )
    median, worst = np.percentile(following, [50, 99])
    print(f"Following a board: {median:.1f} ms a frame, 99% under {worst:.1f} ms ({len(following)} frames)")
    return film


@contextmanager
def classroom(library: Library) -> Iterator[tuple[Camera, list[float]]]:
    """A camera that scores into a game whose time is up, and the moments at which screens are told."""
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "games.db")) as database:
        games, scorer = Games(Log(database), FINDING), Scorer(library)
        game = games.create(set_up(library, GAME), "new").row.id
        task, bell = SetTask(type="set_task", categories=("round",)), Simple(type="call_time")
        games.play(game, Write(0, "task"), lambda state: Host(scorer, state).act(task))
        games.play(game, Write(1, "bell"), lambda state: Host(scorer, state).act(bell))
        told: list[float] = []
        with games.watch(game, lambda: told.append(time.perf_counter())):
            yield Camera(scorer, Scorekeeper(scorer, games, game)), told


def in_real_time(library: Library, lesson: Lesson, film: Sequence[bytes]) -> None:
    def live() -> Iterator[Frame]:
        """Like a camera, it shows what is happening now, however late it is asked."""
        while (index := math.ceil(RATE * (time.perf_counter() - start))) < len(film):
            time.sleep(max(0, start + index / RATE - time.perf_counter()))
            yield Frame(load_photo(film[index]), index / RATE)

    with classroom(library) as (camera, told):
        start, ages = time.perf_counter(), []
        for frame in LatestFrames(live()):
            ages.append(1000 * (time.perf_counter() - start - frame.at))
            camera.see(frame.photo, frame.at, "en", Turns())
    waits = [moment - start - lesson.hand_leaves(team) for team, moment in enumerate(told)]
    print_waits("In real time, with no browser", waits)
    print(f"{len(film) - len(ages)} of {len(film)} frames dropped; none waited over {max(ages):.0f} ms")


def print_waits(how: str, waits: Sequence[float]) -> None:
    if len(waits) != TEAMS:
        sys.exit(f"{how}: {len(waits)} of {TEAMS} boards were scored")
    print(f"{how}: scored {statistics.median(waits):.2f} s after the hand left, at worst {max(waits):.2f} s")


def over_and_over(library: Library, film: Sequence[bytes], minutes: float) -> None:
    """With no game, whose history is meant to grow with each board."""
    camera, frames, sizes, results = Camera(Scorer(library), None), round(60 * minutes * SENT_RATE), [], 0
    for index, jpeg in zip(range(1, frames + 1), itertools.cycle(film[:: RATE // SENT_RATE])):
        view = camera.see(load_photo(jpeg), index / SENT_RATE, "en", Turns())
        results = max([results, *(board.result or 0 for board in view.boards)])
        if index % (frames // SAMPLES) == 0:
            sizes.append(f"{resident_megabytes():.0f}")
    print(f"Memory over {minutes:g} minutes of video and {results} results: {', '.join(sizes)} MB")


def resident_megabytes() -> float:
    pid = str(os.getpid())
    if sys.platform == "win32":
        command = ["powershell", "-Command", f"(Get-Process -Id {pid}).WorkingSet64 / 1KB"]
    else:
        command = ["ps", "-o", "rss=", "-p", pid]
    return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout) / 1024


def main(minutes: float = MINUTES) -> None:
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Home(Path(folder)))
        layouts = lay_out(library)
        lesson = Lesson(layouts)
        film = frame_by_frame(library, lesson, layouts)
        in_real_time(library, lesson, film)
        hands_leave = [RATE * lesson.hand_leaves(team) for team in range(TEAMS)]
        print_waits("In Chromium", waits_in_chromium(Path(folder), GAME, film, hands_leave))
        if minutes:
            over_and_over(library, film, minutes)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))
