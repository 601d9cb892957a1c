"""What the service keeps, in one SQLite file in the user's data folder."""

from service.store.database import Database
from service.store.keepsakes import Checks, HouseRules, KeptRule, Settings
from service.store.log import Entry, GameRow, Log, picture_id

__all__ = [
    "Checks",
    "Database",
    "Entry",
    "GameRow",
    "HouseRules",
    "KeptRule",
    "Log",
    "Settings",
    "picture_id",
]
