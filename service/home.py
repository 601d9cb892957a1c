"""The user's data folder, and what lies where in it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls) -> Self:
        chosen = os.environ.get("SPOTSCORE_HOME")
        return cls(Path(chosen).expanduser() if chosen else user_data_path("spotscore", appauthor=False))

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
    def cache(self) -> Path:
        """Only what can be made again, so it is safe to delete."""
        return self.folder / "cache"
