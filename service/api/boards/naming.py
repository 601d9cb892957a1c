"""Having the models name a board's things, and going through the names that they are least sure of."""

from fastapi import APIRouter
from pydantic import Field

from annotations import Language
from annotations.board import Guess
from annotations.exchange.geometry import Region
from service.api.boards.words import Suggestion
from service.api.context import Shared
from service.naming.queue import Naming
from service.naming.unsure import least_certain, look_alikes
from service.rules.values import Value
from service.scoring.meanings import main_name
from service.scoring.survey import MOST_SUGGESTIONS

router = APIRouter()


class Consent(Value):
    download: bool = Field(False, description="The user agrees to fetching the models, if they are missing.")


class Unsure(Value):
    id: str
    region: Region
    names: list[Suggestion]
    alike: list[str] = Field(description="The ids of those that will learn from this one's name.")


@router.get("/boards/{board_id}/naming")
def get_naming(context: Shared, board_id: str) -> Naming:
    return context.naming.status(board_id)


@router.put("/boards/{board_id}/naming")
def start_naming(context: Shared, board_id: str, consent: Consent) -> Naming:
    """It runs in the background, and goes on after a restart. No name that a person gave is changed."""
    context.naming.ask(board_id, download=consent.download)
    return context.naming.status(board_id)


@router.delete("/boards/{board_id}/naming")
def stop_naming(context: Shared, board_id: str) -> Naming:
    """What has been found so far is kept."""
    context.naming.cancel(board_id)
    return context.naming.status(board_id)


@router.get("/boards/{board_id}/unsure")
def list_unsure(context: Shared, board_id: str, language: Language | None = None) -> list[Unsure]:
    """The model's least certain things, each with its likeliest names."""
    survey, spoken = context.scorer.survey(board_id), language or context.library.language

    def names(guess: Guess) -> list[Suggestion]:
        return [
            Suggestion(name=main_name(item, spoken) or "", meaning=item.meaning, hint=None, names=item.names)
            for item, _ in survey.names_of(guess)[:MOST_SUGGESTIONS]
            if item.meaning
        ]

    return [
        Unsure(id=guess.id, region=guess.region, names=names(guess), alike=look_alikes(guess))
        for guess in least_certain(survey)
    ]
