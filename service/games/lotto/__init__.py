"""Lotto as the service offers it: dealing, photos, and what screens see."""

from pydantic import TypeAdapter

from service.games.engine import Kind
from service.rules.lotto import Card, Event, Game, Player, Setup, State, apply, start

_BLANK = Setup(game=Game.SOLO, players=(Player(name="?", boards=("",)),), cards=(Card(id="", board=""),))

LOTTO: Kind[Setup, State, Event] = Kind("lotto", TypeAdapter(Setup), TypeAdapter(Event), start, apply, _BLANK)
