"""What to print."""

from dataclasses import dataclass
from enum import StrEnum

from annotations.terms import Language
from service import limits

MOST_PLAYERS = limits.PLAYERS
MOST_SCENES = 8


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class KitSet(StrEnum):
    EVENING = "evening"
    BOX = "box"
    LOTTO = "lotto"


_PLAYERS_AND_SCENES = {
    KitSet.EVENING: (2, 3),  # ten sheets: enough to find out whether you like it
    KitSet.BOX: (4, MOST_SCENES),
    KitSet.LOTTO: (6, 0),  # a board for each player
}


@dataclass(frozen=True)
class Order:
    set: KitSet
    players: int
    scenes: int
    paper: Paper
    language: Language

    @classmethod
    def of(
        cls,
        kit_set: KitSet = KitSet.EVENING,
        *,
        players: int | None = None,
        scenes: int | None = None,
        paper: Paper = Paper.A4,
        language: Language = "en",
    ) -> "Order":
        """The set decides whatever is not given."""
        usual_players, usual_scenes = _PLAYERS_AND_SCENES[kit_set]
        return cls(kit_set, players or usual_players, scenes or usual_scenes, paper, language)

    @property
    def file_name(self) -> str:
        return f"spotscore-{self.set}-{self.language}.pdf"
