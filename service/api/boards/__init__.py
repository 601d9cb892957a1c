"""Boards: looking at them, enrolling, editing and exchanging them."""

from fastapi import APIRouter

from service.api.boards import editing, enrolling, exchange, viewing

router = APIRouter()
for part in (viewing, enrolling, editing, exchange):
    router.include_router(part.router, prefix="/api", tags=["Boards"])
