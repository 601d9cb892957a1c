"""The finding games. `moves` decides what happens, `events` records it, and `game.apply` folds it in."""
