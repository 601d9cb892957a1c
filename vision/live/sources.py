"""Frames from a video file, every one on the file's own clock, or from a camera, only ever the latest."""

import itertools
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.errors import PhotoError
from vision.photos import WORKING_LONGEST, Photo

CAMERA_SIZE = (1920, 1080)  # asked for; a camera gives the nearest that it has
USUAL_RATE = 25.0  # frames a second, for a file that does not say
RETRY = 1.0  # seconds between looks for a camera that has gone
BAD_FRAMES = 30  # in a row, before a file is taken to have ended rather than to be scratched


@dataclass(frozen=True)
class Frame:
    photo: Photo
    at: float
    """Seconds since the video or the camera started."""


def video_frames(file: Path) -> Iterator[Frame]:
    if not file.is_file():
        raise PhotoError("no_video", f"There is no file {file}, so give a video or a camera's number.")
    capture = _open(str(file.resolve()))  # resolved, so that no name can pass for an address
    try:
        rate = capture.get(cv2.CAP_PROP_FPS)
        step, at = 1 / (rate if 0 < rate < 1000 else USUAL_RATE), None
        for photo in _photos(capture, patience=BAD_FRAMES):
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            at = 0.0 if at is None else stamp if stamp > at else at + step
            yield Frame(photo, at)
    finally:
        capture.release()
    if at is None:
        raise PhotoError("not_a_video", f"{file} is not a video that can be read, so save it as MP4.")


def camera_frames(number: int, on_change: Callable[[bool], None]) -> Iterator[Frame]:
    """Without end. `on_change` hears False when the camera is unplugged, and True when it is back."""
    start, connected = time.monotonic(), None
    while True:
        capture = _open(number)
        try:
            # Uncompressed, few USB cameras manage more than five large frames a second.
            capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_SIZE[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_SIZE[1])
            for photo in _photos(capture, patience=1):
                if connected is False:
                    on_change(True)
                connected = True
                yield Frame(photo, time.monotonic() - start)
        finally:
            capture.release()
        if connected is None:
            message = (
                f"Camera {number} gives no picture, so plug it in, close other programs that use it, "
                "give this terminal permission in the computer's privacy settings, or try another number."
            )
            raise PhotoError("no_camera", message)
        if connected:
            on_change(connected := False)
        time.sleep(RETRY)


class LatestFrames:
    """Drains a live source on a thread of its own. A frame that is overtaken while it waits is dropped."""

    def __init__(self, source: Iterable[Frame]) -> None:
        self._source = source
        self._changed = threading.Condition()
        self._waiting: Frame | None = None
        self._failure: Exception | None = None
        self._ended = False

    def __iter__(self) -> Iterator[Frame]:
        # The first frame opens the camera, and macOS asks for permission only on the main thread.
        frames = iter(self._source)
        first = list(itertools.islice(frames, 1))
        drain = threading.Thread(target=self._drain, args=[frames], name="camera", daemon=True)
        drain.start()
        try:
            yield from first
            while frame := self._take():
                yield frame
        finally:
            self._ended = True
            drain.join(RETRY)  # lets the camera go, unless it is unplugged
        if self._failure:
            raise self._failure

    def _take(self) -> Frame | None:
        with self._changed:
            while not (self._waiting or self._ended):
                self._changed.wait(RETRY)  # Windows cannot interrupt a wait that has no end
            frame, self._waiting = self._waiting, None
            return frame

    def _drain(self, frames: Iterator[Frame]) -> None:
        try:
            for frame in itertools.takewhile(lambda _: not self._ended, frames):
                with self._changed:
                    self._waiting = frame
                    self._changed.notify()
        except Exception as failure:
            self._failure = failure
        with self._changed:
            self._ended = True
            self._changed.notify()


def _open(source: str | int) -> cv2.VideoCapture:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # we say it better, and once
    return cv2.VideoCapture(source)


def _photos(capture: cv2.VideoCapture, *, patience: int) -> Iterator[Photo]:
    failures = 0
    while failures < patience:
        read, pixels = capture.read()
        failures = 0 if read else failures + 1
        if read:
            size = pixels.shape[1], pixels.shape[0]
            while max(pixels.shape) >= 2 * WORKING_LONGEST:
                pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            yield Photo(np.asarray(pixels, np.uint8), size)
