"""PDFs to print, and the spinner's pictograms for the pages."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from annotations import Category, Language
from service.api.context import Shared
from service.printing.booklet import booklet
from service.printing.choosing import select
from service.printing.order import MOST_PLAYERS, MOST_SCENES, KitSet, Order, Paper
from service.printing.pictograms import pictogram_svg

router = APIRouter(prefix="/api", tags=["Printing"])


class Pdf(Response):
    media_type = "application/pdf"


class Svg(Response):
    media_type = "image/svg+xml"


@router.get("/print", response_class=Pdf)
def print_kit(
    shared: Shared,
    kit_set: Annotated[KitSet, Query(alias="set")] = KitSet.EVENING,
    players: Annotated[int | None, Query(ge=1, le=MOST_PLAYERS)] = None,
    scenes: Annotated[int | None, Query(ge=1, le=MOST_SCENES)] = None,
    paper: Paper = Paper.A4,
    language: Language = "en",
    board: Annotated[list[str] | None, Query(description="Print these in place of a set.")] = None,
    marks: Annotated[bool | None, Query(description="Team marks. On for boards past four players.")] = None,
    words: Annotated[bool, Query(description="List a made sheet's words under it.")] = True,
    extras: Annotated[bool | None, Query(description="Spinner, lists and rules. On for a set.")] = None,
) -> Pdf:
    """A set of the starter kit, or any boards, as a PDF. `players` and `scenes` follow the set."""
    order = Order.of(
        kit_set,
        players=players,
        scenes=scenes,
        paper=paper,
        language=language,
        boards=board or (),
        marks=marks,
        words=words,
        extras=extras,
    )
    headers = {"Content-Disposition": f'inline; filename="{order.file_name}"'}
    return Pdf(booklet(select(shared.library, order), order).pdf, headers=headers)


@router.get("/pictograms/{category}.svg", response_class=Svg)
def pictogram(category: Category) -> Svg:
    """A category's picture, as on the printed spinner."""
    return Svg(pictogram_svg(category), headers={"Cache-Control": "max-age=86400"})
