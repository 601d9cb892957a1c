"""The form fields that come with a photo."""

from typing import Annotated

from fastapi import Depends, Form, UploadFile
from pydantic import ConfigDict, TypeAdapter, ValidationError

from service.errors import ServiceError
from vision import MAX_BYTES, Corners

_CORNERS: TypeAdapter[Corners] = TypeAdapter(Corners, config=ConfigDict(allow_inf_nan=False))
_HOW = "JSON, as four [x, y] in photo pixels, from the picture's own top left going clockwise"


async def photo_bytes(upload: UploadFile) -> bytes:
    """One byte past the limit is enough for the picture loader to refuse the file."""
    return await upload.read(MAX_BYTES + 1)


async def _placed_corners(
    corners: Annotated[str | None, Form(description=f"For a board that was not found: {_HOW}.")] = None,
) -> Corners | None:
    try:
        return _CORNERS.validate_json(corners) if corners else None
    except ValidationError as error:
        raise ServiceError("bad_corners", f"The corners cannot be read, so send them in {_HOW}.") from error


PlacedCorners = Annotated[Corners | None, Depends(_placed_corners)]
