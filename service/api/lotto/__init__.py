"""Picture lotto over HTTP."""

from service.api.lotto.routes import router

__all__ = ["router"]
