"""What `detect` and `score` report about a photo. These keys are promised to other programs."""

from pydantic import Field

from service.rules.judging.verdicts import Verdict, Why
from service.rules.tasks import Task
from service.rules.values import Value
from service.scoring.titles import TaskView
from vision import Corners, Point, Status, Trouble


class Problem(Value):
    code: str
    message: str


class Explanation(Value):
    code: Why
    message: str


class GuessedName(Value):
    name: str
    p: float


class TokenReport(Value):
    colour: str
    x: float
    y: float
    radius: float
    board_xy: Point
    board_radius: float = Field(gt=0)
    confidence: float = 1
    item: str | None = None
    item_id: str | None = None
    meant: str | None = Field(
        None, description="What the token was most likely aimed at, as a child names it."
    )
    meant_id: str | None = None
    suggestions: tuple[GuessedName, ...] = Field(
        (),
        exclude_if=lambda names: not names,
        description="On a board that a model has named: likeliest first.",
    )


class ScoredToken(TokenReport):
    verdict: Verdict
    reason: Explanation


class CardReport(Value):
    space: str | None
    space_id: str
    card: str | None
    card_id: str | None
    card_board: str | None


class LooseCardReport(Value):
    card: str | None
    card_id: str
    card_board: str
    corners: Corners


class DoubtReport(Value):
    """Something for a person to check. It has a place unless it concerns the whole photo."""

    code: Trouble
    message: str = ""
    x: float | None = None
    y: float | None = None
    radius: float | None = None
    board_xy: Point | None = None
    board_radius: float | None = None


class BoardReport(Value):
    board: str
    border: str | None
    status: Status
    corners: Corners
    tokens: tuple[TokenReport, ...] = ()
    cards: tuple[CardReport, ...] = ()
    doubts: tuple[DoubtReport, ...] = ()
    mark: int | None = Field(
        None, exclude_if=lambda mark: mark is None, description="The team number in its margin, from 1."
    )


class ScoredBoard(BoardReport):
    tokens: tuple[ScoredToken, ...] = ()
    valid: dict[str, int]
    """Valid tokens of each colour."""


class PhotoReport(Value):
    photo: str
    ms: int
    boards: tuple[ScoredBoard | BoardReport, ...] = ()
    loose_cards: tuple[LooseCardReport, ...] = Field((), exclude_if=lambda cards: not cards)
    error: Problem | None = Field(None, exclude_if=lambda error: error is None)


class Check(Value):
    """A photo that the service scored."""

    photo: str
    ms: int
    task: Task
    asks: TaskView | None = None
    boards: tuple[ScoredBoard, ...]
