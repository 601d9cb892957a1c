"""What the service keeps, in one SQLite file in the user's data folder."""

from service.store.checks import Checks
from service.store.database import Database
from service.store.house_rules import HouseRules, KeptRule
from service.store.log import Entry, GameRow, Log, picture_id
from service.store.seats import Seats
from service.store.settings import Settings

__all__ = [
    "Checks",
    "Database",
    "Entry",
    "GameRow",
    "HouseRules",
    "KeptRule",
    "Log",
    "Seats",
    "Settings",
    "picture_id",
]
