"""The classroom: a live camera that scores into a game, and the teacher's summary."""
