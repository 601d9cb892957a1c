import itertools
import threading

import cv2
import numpy as np
import pytest

from vision import Photo, PhotoError
from vision.live import Frame, LatestFrames, camera_frames, sources, video_frames

BLANK = np.zeros((48, 64, 3), np.uint8)


@pytest.mark.parametrize(("name", "codec", "rate"), [("a.avi", "MJPG", 30), ("b.mp4", "mp4v", 7)])
def test_a_file_gives_every_frame_on_its_own_clock(tmp_path, name, codec, rate):
    video = cv2.VideoWriter(str(tmp_path / name), cv2.VideoWriter.fourcc(*codec), rate, (64, 48))
    for _ in range(12):
        video.write(BLANK)
    video.release()
    file = (tmp_path / name).rename(tmp_path / f"leçon: 50%d {name}".replace(":", ""))
    assert [frame.at for frame in video_frames(file)] == pytest.approx(np.arange(12) / rate, abs=0.002)


def test_frames_that_come_while_one_is_being_read_are_dropped():
    taken, sent = threading.Event(), threading.Event()

    def camera():
        for at in range(50):
            yield Frame(Photo.of(BLANK), at)
            taken.wait()
        sent.set()

    seen = []
    for frame in LatestFrames(camera()):
        seen.append(frame.at)
        taken.set()
        sent.wait()
    assert seen == [0, 49]


class Plugged:
    """Stands in for a camera that gives so many frames before it is unplugged."""

    def __init__(self, frames):
        self.frames = frames

    def read(self):
        self.frames -= 1
        return self.frames >= 0, BLANK

    def set(self, *_):
        pass

    release = set


def test_a_camera_that_is_unplugged_is_taken_up_again(monkeypatch):
    cameras, changes = map(Plugged, [2, 0, 0, 3]), []
    monkeypatch.setattr(sources, "_open", lambda _: next(cameras))
    monkeypatch.setattr(sources, "RETRY", 0)
    assert len(list(itertools.islice(camera_frames(0, changes.append), 5))) == 5
    assert changes == [False, True]


def test_a_camera_is_first_opened_on_the_main_thread_where_macos_can_ask_for_it(monkeypatch):
    def open_as_macos(_):
        return Plugged(3 if threading.current_thread() is threading.main_thread() else 0)

    monkeypatch.setattr(sources, "_open", open_as_macos)
    assert next(iter(LatestFrames(camera_frames(0, print)))).photo.size == (64, 48)


def test_a_camera_that_was_never_there_is_an_error(monkeypatch):
    monkeypatch.setattr(sources, "_open", lambda _: Plugged(0))
    with pytest.raises(PhotoError, match=r"Camera 3 gives no picture.*permission"):
        list(LatestFrames(camera_frames(3, print)))
