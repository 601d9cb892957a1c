"""Seeded photos of boards with tokens, and the truth about them, for the demo, the tests and training."""

from vision.simulate.art import busy_picture
from vision.simulate.photograph import BoardTruth, Shot, TokenTruth, simulate
from vision.simulate.setup import (
    CUT_OUT,
    OPAQUE,
    PAINTS,
    PAPER,
    TRANSLUCENT,
    Clutter,
    Conditions,
    Counter,
    Finish,
    Layout,
    Paint,
    scatter,
)

__all__ = [
    "CUT_OUT",
    "OPAQUE",
    "PAINTS",
    "PAPER",
    "TRANSLUCENT",
    "BoardTruth",
    "Clutter",
    "Conditions",
    "Counter",
    "Finish",
    "Layout",
    "Paint",
    "Shot",
    "TokenTruth",
    "busy_picture",
    "scatter",
    "simulate",
]
