"""Every failure as one JSON shape, with a stable code and a sentence for people."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from service.errors import REFUSALS, disk_trouble
from service.rules.values import Value
from service.scoring.reports import Problem

_STATUS = {
    **dict.fromkeys(
        ["unknown_board", "unknown_game", "unknown_picture", "unknown_round", "unknown_word_list"], 404
    ),
    **dict.fromkeys(["id_in_use", "seat_taken", "stale", "timer_paused", "wrong_phase"], 409),
    **dict.fromkeys(["host_only", "not_your_seat", "other_game"], 403),
    **dict.fromkeys(["busy", "damaged_store"], 503),
    "not_paired": 401,
    "too_large": 413,
    "disk_trouble": 507,
}
_HTTP_CODES = {401: "not_paired", 403: "forbidden", 404: "not_found", 405: "wrong_method", 413: "too_large"}


class Failure(Value):
    error: Problem


FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request was refused, and nothing changed."},
    "5XX": {"model": Failure, "description": "The service is busy or cannot store, and nothing changed."},
}


def failure(status: int, code: str, message: str) -> JSONResponse:
    body = Failure(error=Problem(code=code, message=message.encode(errors="replace").decode()))
    return JSONResponse(body.model_dump(), status, {"Retry-After": "1"} if code == "busy" else None)


async def _answer(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        return failure(422, "bad_request", f"The request's {field} is not right ({cause}), so correct it.")
    if isinstance(error, HTTPException):
        response = failure(error.status_code, _HTTP_CODES.get(error.status_code, "bad_request"), error.detail)
        response.headers.update(error.headers or {})
        return response
    refusal = disk_trouble(error) if isinstance(error, OSError) else error
    if not isinstance(refusal, REFUSALS):
        raise error
    return failure(_STATUS.get(refusal.code, 422), refusal.code, refusal.message)


def answer_errors(app: FastAPI) -> None:
    for kind in (*REFUSALS, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer)
