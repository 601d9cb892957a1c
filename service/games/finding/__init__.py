"""The finding games as the service offers them: what can be asked, how it is done, and what screens see."""

from pydantic import TypeAdapter

from service.games.engine import Kind
from service.rules.finding.events import Event
from service.rules.finding.game import Game, apply, start
from service.rules.finding.setup import Setup

FINDING: Kind[Setup, Game, Event] = Kind("finding", TypeAdapter(Setup), TypeAdapter(Event), start, apply)
NEW_ROUND = ("round_set", "round_finished")
"""The events after which a photo, a list or a vote that was on its way belongs to no round."""
