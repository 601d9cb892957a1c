"""Writing a file so that no reader, and no crash, meets half of it."""

import os
import uuid
from pathlib import Path

from models.files import replace_patiently


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_patiently(draft, path)
    finally:
        draft.unlink(missing_ok=True)
