"""What to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from annotations.terms import Language
from service import limits

MOST_PLAYERS = limits.PLAYERS
MOST_SCENES = 8
MOST_BOARDS = 24
COLOURS = 4
"""With more players than this, two share a border colour and only a mark tells their sheets apart."""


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
    """Either a set of the starter kit, or else any `boards`."""

    set: KitSet
    players: int
    scenes: int
    paper: Paper
    language: Language
    boards: tuple[str, ...]
    marks: bool
    """Whether each player's sheets bear their number as a mark for the camera."""
    words: bool
    """Whether a sheet that was made from words lists them."""
    extras: bool
    """Whether the spinner, the lists and the rules come too."""

    @classmethod
    def of(
        cls,
        kit_set: KitSet = KitSet.EVENING,
        *,
        players: int | None = None,
        scenes: int | None = None,
        paper: Paper = Paper.A4,
        language: Language = "en",
        boards: Sequence[str] = (),
        marks: bool | None = None,
        words: bool = True,
        extras: bool | None = None,
    ) -> "Order":
        """The set decides whatever is not given."""
        usual_players, usual_scenes = _PLAYERS_AND_SCENES[kit_set]
        players = players or (COLOURS if boards else usual_players)
        return cls(
            kit_set,
            players,
            scenes or usual_scenes,
            paper,
            language,
            tuple(dict.fromkeys(boards)),
            marks=bool(boards) and players > COLOURS if marks is None else marks,
            words=words,
            extras=not boards if extras is None else extras,
        )

    @property
    def file_name(self) -> str:
        return f"spotscore-{'boards' if self.boards else self.set}-{self.language}.pdf"
