"""The two secrets that let phones in. They are kept on disk, so a phone is paired only once."""

import secrets
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints, ValidationError

from annotations.files import write_whole

Role = Literal["host", "player"]

# 80 bits, in characters that cannot be mistaken when a link has to be typed.
ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
LENGTH = 16
Secret = Annotated[str, StringConstraints(pattern=f"^[{ALPHABET}]{{{LENGTH}}}$")]


class Secrets(BaseModel):
    host: Secret
    player: Secret


class Pairing:
    def __init__(self, file: Path) -> None:
        self._file = file

    @cached_property
    def secrets(self) -> Secrets:
        try:
            return Secrets.model_validate_json(self._file.read_bytes())
        except (FileNotFoundError, ValidationError):
            return self._make_secrets()

    def role_for(self, secret: str) -> Role | None:
        offered = secret.encode(errors="replace")
        if secrets.compare_digest(offered, self.secrets.host.encode()):
            return "host"
        if secrets.compare_digest(offered, self.secrets.player.encode()):
            return "player"
        return None

    def forget_phones(self) -> None:
        self.secrets = self._make_secrets()

    def _make_secrets(self) -> Secrets:
        made = Secrets(host=_new_secret(), player=_new_secret())
        write_whole(self._file, made.model_dump_json().encode())
        self._file.chmod(0o600)
        return made


def _new_secret() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
