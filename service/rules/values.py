"""The base of the rules' values, and the error for a move that the rules refuse."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from annotations.errors import RefusalError


class Value(BaseModel):
    """Immutable, and the same in memory, in the log and on the wire."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}")
        return self.model_copy(update=changes)


class IllegalMoveError(RefusalError):
    """A well-formed move that the rules do not allow now. The message says what to do instead."""
