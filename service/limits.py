"""The most that the service takes.

Limits on pictures and packs stand beside their readers, in `vision` and `annotations`, which import nothing
from here. docs/reference/privacy-and-limits.md lists them all, and a test holds it to them.
"""

REQUEST_BYTES = 2**20
"""Room for any move, and for the fields that come with an upload."""
NAME_CHARACTERS = 60
"""Of a player's name or a written word."""
LIST_WORDS = 100
PLAYERS = 36
"""Or teams: a large class."""
PICTURES = 500
"""Chosen for one game."""
WHEEL_FIELDS = 40
LOTTO_PLAYERS = 8
LOTTO_BOARDS = 24
LOTTO_ROUNDS = 10
WAITING_PHOTOS = 8
"""A few seconds of work. Past that, a quick refusal is kinder than a long wait."""
