"""Promised to programs under this name. The code is in `service.scoring.judge`."""

from service.scoring.judge import Judge

__all__ = ["Judge"]
