"""The finding games as the service offers them: what can be asked, how it is done, and what screens see."""

from pydantic import TypeAdapter

from service.games.engine import Kind
from service.rules.finding.events import Event
from service.rules.finding.game import Game, apply, rewind, start
from service.rules.finding.setup import Picture, Player, Setup

_BLANK = Setup(players=(Player(name="?", colour="?"),), pictures=(Picture(board="", title="", size=(1, 1)),))

FINDING: Kind[Setup, Game, Event] = Kind(
    "finding", TypeAdapter(Setup), TypeAdapter(Event), start, apply, _BLANK, rewind
)
NEW_ROUND = ("round_set", "round_finished")
"""The events after which a photo, a list or a vote that was on its way belongs to no round."""
