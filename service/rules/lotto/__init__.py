"""The seven picture lotto games, as a pure fold: `start`, then `apply` for each event."""

from service.rules.lotto.events import (
    BoardSeen,
    Called,
    Checked,
    Collected,
    Continued,
    Corrected,
    Drawn,
    Event,
    Passed,
)
from service.rules.lotto.play import apply, start
from service.rules.lotto.state import (
    Card,
    Game,
    Leader,
    Outcome,
    Phase,
    Player,
    Result,
    Setup,
    State,
    card_id,
)

__all__ = [
    "BoardSeen",
    "Called",
    "Card",
    "Checked",
    "Collected",
    "Continued",
    "Corrected",
    "Drawn",
    "Event",
    "Game",
    "Leader",
    "Outcome",
    "Passed",
    "Phase",
    "Player",
    "Result",
    "Setup",
    "State",
    "apply",
    "card_id",
    "start",
]
