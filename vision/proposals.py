"""Promised to programs under this name. The code is in `vision.tokens.proposals`."""

from vision.tokens.proposals import propose_discs, segment_change

__all__ = ["propose_discs", "segment_change"]
