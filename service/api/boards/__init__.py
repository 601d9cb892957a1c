"""Boards: looking at them, enrolling, editing and exchanging them."""

from fastapi import APIRouter

from service.api.boards import editing, enrolling, exchange, naming, removed, tokens, viewing, words

router = APIRouter()
for part in (viewing, words, enrolling, tokens, editing, naming, exchange, removed):
    router.include_router(part.router, prefix="/api", tags=["Boards"])
