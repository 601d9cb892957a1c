"""The user's data folder, and what lies where in it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    folder: Path
    models_elsewhere: Path | None = None

    @classmethod
    def find(cls) -> Self:
        """A restore that was cut off is finished first, so that no command meets half of one."""
        usual = user_data_path("spotscore", appauthor=False)
        home = cls(_named_by("SPOTSCORE_HOME") or usual, _named_by("SPOTSCORE_MODELS"))
        if home.restoring.exists():
            from service.store.backup import finish_restoring

            finish_restoring(home)
        return home

    @property
    def store(self) -> Path:
        return self.folder / "spotscore.db"

    @property
    def own_pack(self) -> Path:
        return self.folder / "my-boards"

    @property
    def word_lists(self) -> Path:
        return self.folder / "word-lists"

    @property
    def restoring(self) -> Path:
        return self.folder / ".restoring"

    @property
    def models(self) -> Path:
        """The downloaded weights."""
        return self.models_elsewhere or self.folder / "models"

    @property
    def cache(self) -> Path:
        """Only what can be made again, so it is safe to delete."""
        return self.folder / "cache"


def _named_by(variable: str) -> Path | None:
    chosen = os.environ.get(variable)
    return Path(chosen).expanduser() if chosen else None
