"""The rules of the games, as pure functions of plain values."""
