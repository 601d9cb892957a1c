"""Who plays, at which level, and on which pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from annotations.terms import Language
from service import limits
from service.rules.tasks import AnyCriterion, Criterion
from service.rules.tasks.wheels import usual_wheel
from service.rules.values import IllegalMoveError, Value

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_CHARACTERS)
]

LIST_ROUNDS = 5
TOKENS_BY_AGE = ((5, 10), (8, 15), (None, 20))
"""Up to which age, and how many."""


@dataclass(frozen=True, kw_only=True)
class Level:
    """All that sets one level apart from the others."""

    seconds: int
    by_letter: bool = False
    writes_lists: bool = False
    """Players write words for points, in place of laying tokens."""
    aloud: bool = False
    """Tokens are said one by one before their verdicts show, unless the host chooses otherwise."""


LEVELS = {
    1: Level(seconds=60),
    2: Level(seconds=60, by_letter=True, aloud=True),
    3: Level(seconds=120, by_letter=True, writes_lists=True),
}


class Player(Value):
    """One player or one team. Everywhere else it goes by its position in the set-up, from 0."""

    name: Text
    colour: Annotated[Text, StringConstraints(to_lower=True)]
    ages: tuple[Annotated[int, Field(ge=0, le=120)], ...] = Field((), max_length=limits.PLAYERS)
    tokens: int | None = Field(None, ge=1, le=999, description="In place of the number that the ages give.")

    @property
    def starting_tokens(self) -> int:
        oldest = max(self.ages, default=math.inf)
        return self.tokens or next(tokens for age, tokens in TOKENS_BY_AGE if age is None or oldest <= age)


class Picture(Value):
    board: str
    number: int | None = None
    title: str
    size: tuple[int, int]
    complete: bool = True
    printed: str | None = Field(None, description="The id of the game's own copy, once the task is set.")
    mark: str | None = Field(None, description="Tells it from a later picture under the same board id.")


class Choices(Value):
    """What the table decides before a game."""

    players: tuple[Player, ...] = Field(min_length=1, max_length=limits.PLAYERS)
    level: Literal[1, 2, 3] = 1
    easy: bool = False
    language: Language = Field("en", description="Of the words that are played, whatever the controls'.")
    home_language: Language | None = Field(None, description="Names are given in this one too.")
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

    @property
    def has_distinct_colours(self) -> bool:
        return len({player.colour for player in self.players}) == len(self.players)

    def check_level(self, criteria: Sequence[Criterion]) -> None:
        if any(each.by_letter != self.by_letter for each in criteria):
            wanted = "letter" if self.by_letter else "category"
            message = f"Level {self.level} is played with a {wanted}, so give one."
            raise IllegalMoveError("wrong_level", message)
