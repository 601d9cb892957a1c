"""A camera that keeps running: frames in, and each board out once when it has come to rest."""

from vision.live.sources import Frame, LatestFrames, camera_frames, video_frames
from vision.live.watcher import Followed, Glimpse, Watcher

__all__ = ["Followed", "Frame", "Glimpse", "LatestFrames", "Watcher", "camera_frames", "video_frames"]
