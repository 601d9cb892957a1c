"""All that a user would miss, as one zip file: games, house rules, word lists, own boards and tokens."""

from service.store.backup.restoring import finish_restoring, restore
from service.store.backup.saving import back_up

__all__ = ["back_up", "finish_restoring", "restore"]
