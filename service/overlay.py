"""Promised to programs under this name. The code is in `service.scoring.overlay`."""

from service.scoring.overlay import mark_up

__all__ = ["mark_up"]
