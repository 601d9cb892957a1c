"""Which device writes and votes for which player. Seats are outside the log, so no undo unseats anyone."""

from dataclasses import dataclass

from service.errors import ServiceError
from service.store.database import Database


@dataclass(frozen=True)
class Seats:
    database: Database
    game_id: str

    def devices(self) -> dict[int, str]:
        """By player."""
        rows = self.database.rows("SELECT player, device FROM seats WHERE game = ?", self.game_id)
        return {row["player"]: row["device"] for row in rows}

    def of(self, device: str) -> int | None:
        return next((player for player, held in self.devices().items() if held == device), None)

    def take(self, player: int, device: str) -> None:
        """A phone gets one seat, if it is free, and keeps it."""
        with self.database.transaction():
            if self.of(device) not in (None, player):
                message = "This phone plays for someone else, so ask the host to free its seat."
                raise ServiceError("not_your_seat", message)
            if self.reserve(player, device) != device:
                message = "Another device plays for that player, so ask the host to free the seat."
                raise ServiceError("seat_taken", message)

    def reserve(self, player: int, device: str) -> str:
        """Fill a seat unless it is taken. Returns the device that now has it."""
        self.database.rows("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)", self.game_id, player, device)
        return self.devices()[player]

    def free(self, player: int) -> None:
        self.database.rows("DELETE FROM seats WHERE game = ? AND player = ?", self.game_id, player)
