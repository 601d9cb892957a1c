"""The starter kit's PDF, and its pictograms for the pages."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from annotations import Category, Language
from annotations.kit import starter_pack
from service.api.context import Shared
from service.library import STARTER
from service.printing.kit import booklet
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
) -> Pdf:
    """The starter kit as a PDF. `players` and `scenes` default to what the set holds."""
    order = Order.of(kit_set, players=players, scenes=scenes, paper=paper, language=language)
    # A server that was started on one pack has not opened the kit.
    starter = shared.library.packs.get(STARTER) or starter_pack(shared.library.home.cache)
    headers = {"Content-Disposition": f'inline; filename="{order.file_name}"'}
    return Pdf(booklet(starter, order).pdf, headers=headers)


@router.get("/pictograms/{category}.svg", response_class=Svg)
def pictogram(category: Category) -> Svg:
    """A category's picture, as on the printed spinner."""
    return Svg(pictogram_svg(category), headers={"Cache-Control": "max-age=86400"})
