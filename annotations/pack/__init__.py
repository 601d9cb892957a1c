"""A pack on disk: `pack.json`, and a picture and a JSON file for each board in `boards/`."""

from annotations.pack.pack import KEPT_DAYS, Change, Pack, unknown_board
from annotations.pack.reading import DEVICE, DEVICE_NAMES, FORMAT, Manifest

__all__ = ["DEVICE", "DEVICE_NAMES", "FORMAT", "KEPT_DAYS", "Change", "Manifest", "Pack", "unknown_board"]
