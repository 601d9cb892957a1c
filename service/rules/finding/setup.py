"""Who plays, at which level, and on which pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from annotations.terms import Language
from service.rules.tasks import AnyCriterion, Criterion
from service.rules.tasks.wheels import usual_wheel
from service.rules.values import IllegalMoveError, Value

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]

MOST_PLAYERS = 36
LIST_ROUNDS = 5


@dataclass(frozen=True, kw_only=True)
class Level:
    """All that sets one level apart from the others."""

    seconds: int
    by_letter: bool = False
    writes_lists: bool = False
    """Players write words for points, in place of laying tokens."""


LEVELS = {
    1: Level(seconds=60),
    2: Level(seconds=60, by_letter=True),
    3: Level(seconds=120, by_letter=True, writes_lists=True),
}


class Player(Value):
    """One player or one team. Everywhere else it goes by its position in the set-up, from 0."""

    name: Text
    colour: Annotated[Text, StringConstraints(to_lower=True)]
    ages: tuple[Annotated[int, Field(ge=0, le=120)], ...] = Field((), max_length=MOST_PLAYERS)
    tokens: int | None = Field(None, ge=1, le=999, description="In place of the number that the ages give.")

    @property
    def starting_tokens(self) -> int:
        oldest = max(self.ages, default=None)
        by_age = 20 if oldest is None or oldest > 8 else 15 if oldest >= 6 else 10
        return self.tokens or by_age


class Picture(Value):
    board: str
    number: int | None = None
    title: str
    size: tuple[int, int]
    complete: bool = True
    printed: str | None = Field(None, description="The id of the game's own copy, once the task is set.")


class Choices(Value):
    """What the table decides before a game."""

    players: tuple[Player, ...] = Field(min_length=1, max_length=MOST_PLAYERS)
    level: Literal[1, 2, 3] = 1
    easy: bool = False
    language: Language = "en"
    shared_board: bool = Field(
        False, description="All play on one board, and a token's colour names its owner."
    )
    seconds: int | None = Field(None, ge=1, le=3600, description="In place of the level's own time.")


class Setup(Choices):
    pictures: tuple[Picture, ...] = Field(min_length=1)
    own_wheel: tuple[AnyCriterion, ...] = Field((), description="In place of the level's own wheel.")

    @property
    def round_seconds(self) -> int:
        return self.seconds or LEVELS[self.level].seconds

    @property
    def by_letter(self) -> bool:
        return LEVELS[self.level].by_letter

    @property
    def writes_lists(self) -> bool:
        return LEVELS[self.level].writes_lists

    @property
    def wheel(self) -> Sequence[Criterion]:
        return self.own_wheel or usual_wheel(self.language, by_letter=self.by_letter)

    def check_level(self, criteria: Sequence[Criterion]) -> None:
        if any(each.by_letter != self.by_letter for each in criteria):
            wanted = "letter" if self.by_letter else "category"
            message = f"Level {self.level} is played with a {wanted}, so give one."
            raise IllegalMoveError("wrong_level", message)
