"""What the editor needs: saving, renaming and removing, suggested outlines and the judge's labels."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, PositiveInt, ValidationError

from annotations import Board, Category, Item, Label, Language, Point, Tick
from annotations.board import Ring, cause_of
from annotations.exchange.geometry import Region, solid_outlines, united
from annotations.exchange.renaming import following_name
from service.api.boards.views import BoardDetail, BoardSummary, revision_of
from service.api.context import Shared
from service.boards import managing, turning
from service.boards.coverage import Coverage, coverage_of, judged_labels
from service.boards.naming import outline_round
from service.errors import ServiceError
from service.naming.unsure import guess_at
from service.rules.values import Value
from vision import USUAL_TOKEN_RADIUS

router = APIRouter()


class Edit(Value):
    revision: str
    complete: bool
    items: Annotated[tuple[Item, ...], Field(max_length=5000)]
    ticks: tuple[Tick, ...]
    translate: bool = Field(False, description="Give new items the meaning and translations of their name.")


class Heading(Value):
    title: str
    number: PositiveInt | None = None


class Turn(Value):
    quarters: int = Field(1, ge=1, le=3, description="Clockwise.")


class Tap(Value):
    board_xy: Point
    scale: float = Field(1, ge=0.2, le=5, description="Above 1 for a large thing.")
    joined_to: tuple[Ring, ...] = Field((), description="A region that the guess is to extend.")


class Analysis(Coverage):
    judged: dict[str, dict[Category, Label]]
    """By item id: the judge's labels, which hold wherever the item has none of its own."""


@router.put("/boards/{board_id}/annotations")
def save_annotations(
    context: Shared, board_id: str, edit: Edit, language: Language | None = None
) -> BoardDetail:
    """Replace a board's items and ticks. Refused as `stale` if they or the picture changed since `revision`.

    A renamed item loses the meaning, translations and labels that came with its former name.
    """
    library = context.library
    with library.changing() as change:
        former = library.own_board(board_id)
        items = _following_names(former, edit, language or library.language)
        try:
            board = Board(**dict(former) | {"complete": edit.complete, "items": items, "ticks": edit.ticks})
        except ValidationError as error:
            message = f"The items do not fit together ({cause_of(error)}), so mend that."
            raise ServiceError("bad_request", message) from error
        if board != former:  # else it is a repeat of an edit whose answer was lost
            if edit.revision != revision_of(library, former):
                raise ServiceError("stale", "The board was changed elsewhere, so load it again.")
            managing.save_with_sides(change, board)
    return BoardDetail.of(library, library.board(board_id), language)


def _following_names(former: Board, edit: Edit, spoken: Language) -> list[Item]:
    new = [Item(id=item.id, region=item.region) for item in edit.items] if edit.translate else edit.items
    before = {item.id: item for item in (*new, *former.items)}
    return [following_name(before[item.id], item, spoken) for item in edit.items]


@router.patch("/boards/{board_id}")
def rename_board(
    context: Shared, board_id: str, heading: Heading, language: Language | None = None
) -> BoardSummary:
    """Set the title and the number from the box. The id stays."""
    library = context.library
    board = managing.rename(library, board_id, heading.title, language or library.language, heading.number)
    return BoardSummary.of(library, board, language)


@router.post("/boards/{board_id}/turn")
def turn_board(context: Shared, board_id: str, turn: Turn, language: Language | None = None) -> BoardSummary:
    """Turn the picture with its outlines, ticks and other side."""
    turning.turn(context.library, board_id, turn.quarters)
    return BoardSummary.of(context.library, context.library.board(board_id), language)


@router.delete("/boards/{board_id}", status_code=204)
def remove_board(context: Shared, board_id: str) -> None:
    """Remove a board and its outline side, for now: see `/api/removed-boards`. Games keep their evidence."""
    sides = managing.outline_sides(context.library.own, board_id)
    managing.remove(context.library, [board_id, *(side.id for side in sides)])


@router.post("/boards/{board_id}/outline")
async def suggest_outline(context: Shared, board_id: str, tap: Tap) -> Region:
    """The region of the thing at a point: the models' outline, or else one by colour. Nothing is saved."""
    board = context.library.board(board_id)

    def outlines() -> Region:
        if guess := guess_at(board, tap.board_xy, small=tap.scale < 1):
            return solid_outlines(guess.region)
        radius = tap.scale * USUAL_TOKEN_RADIUS * max(board.size)
        return (outline_round(context.library, board_id, tap.board_xy, radius),)

    found = await context.vision.run(outlines)
    return united([*found, *(solid_outlines(tap.joined_to) if tap.joined_to else ())])


@router.get("/boards/{board_id}/analysis")
def analyse_board(context: Shared, board_id: str, language: Language | None = None) -> Analysis:
    """How many different things fit each category and letter, and what the judge thinks of each."""
    board, spoken = context.library.board(board_id), language or context.library.language
    judged = judged_labels(board, context.scorer.judge, spoken)
    return Analysis(**dict(coverage_of(board, judged, spoken)), judged=judged)
