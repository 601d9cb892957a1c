"""Watching a camera or a video from the command line."""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import typer

from annotations import Language
from service.classroom.camera import lotto_boards
from service.cli.batch import ms_since, show
from service.cli.shared import complain
from service.errors import ServiceError
from service.library import Library
from service.network.sender import Sender
from service.scoring.reports import BoardReport, PhotoReport
from service.scoring.scorer import Scorer
from vision import Sighting
from vision.live import Followed, Frame, LatestFrames, Watcher, camera_frames, video_frames


class FrameReport(PhotoReport):
    at: float
    """Seconds since the video or the camera started."""


class Watch:
    def __init__(
        self, library: Library, source: str, language: Language | None, *, as_json: bool, send_to: str | None
    ) -> None:
        self._library, self._source, self._as_json = library, source, as_json
        self._language = language or library.language
        self._sender = Sender(send_to) if send_to else None
        self._undelivered = False
        self._owners: dict[int | None, int | None] = {}

    def run(self) -> None:
        scorer = Scorer(self._library)
        watcher = Watcher(self._library.reader, lotto=lotto_boards(self._library))
        # Posts keep their order, and a slow network does not make the camera miss a board.
        with ThreadPoolExecutor(1, "send") as outbox, suppress(KeyboardInterrupt):
            for frame in self._frames():
                start = time.perf_counter()
                glimpse = watcher.see(frame.photo, frame.at)
                if not glimpse.new:
                    continue
                fresh = [each for each in glimpse.boards if each.result in glimpse.new]
                reading = scorer.report([each.seen for each in fresh], glimpse.new_cards, self._language)
                report = FrameReport(
                    photo=self._source.encode(errors="replace").decode(),
                    at=round(frame.at, 2),
                    boards=reading.seen,
                    loose_cards=reading.loose_cards,
                    ms=ms_since(start),
                )
                # Every result has the same source, so a reader tells them apart by their time.
                headed = report.but(photo=f"{report.photo} at {report.at:.1f} s")
                show(report if self._as_json else headed, as_json=self._as_json)
                for board, followed in zip(reading.seen, fresh, strict=True):
                    if self._sender and self._is_for_the_game(followed):
                        outbox.submit(self._send, self._sender, board, followed)
        if self._undelivered:
            raise typer.Exit(1)

    def _frames(self) -> Iterable[Frame]:
        number = self._source.removeprefix("/dev/video")
        if number.isdecimal() and len(number) < 4 and not Path(self._source).is_file():
            complain("Watching. Press Ctrl+C to stop.")
            return LatestFrames(camera_frames(int(number), _camera_changed))
        return video_frames(Path(self._source))

    def _is_for_the_game(self, board: Followed[Sighting]) -> bool:
        """Clearing a board in view must not wipe its score, or use up the turn of the next team."""
        cleared = board.revises is not None and not board.seen.tokens
        return not cleared and self._library.board(board.seen.board).kind == "finding"

    def _send(self, sender: Sender, board: BoardReport, followed: Followed[Sighting]) -> None:
        """A board that is changed in view stays its team's, though others of its colour are still to come."""
        try:
            owners = sender.send([board], [followed.seen], player=self._owners.pop(followed.revises, None))
            self._owners[followed.result] = next(iter(owners), None)
        except ServiceError as error:
            self._undelivered = True
            complain(f"A board was not counted. {error.message}")


def _camera_changed(connected: bool) -> None:
    complain("The camera is back." if connected else "The camera has gone, so plug it in again.")
