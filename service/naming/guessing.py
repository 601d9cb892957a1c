"""One board named from start to end: the models fetched, the picture gone over, the guesses kept."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path

from annotations import Board, Point
from annotations.board import Guess
from annotations.files import patiently
from annotations.vocabulary import vocabulary
from models.downloads import DownloadError, ModelStore
from models.naming import RELEASE, SHIPPED, Bundle, NamingModels
from service.errors import ServiceError
from service.jobs import CancelledError, Job
from service.library import Library
from vision import load_picture
from vision.naming import name_things

Spots = Callable[[], Sequence[Point]]
"""Where tokens lie just now, to be named first."""

_KEEP_EVERY = 0.2  # of the picture: often enough to help a game that is on, at a few saves a board


@dataclass(frozen=True)
class _Step:
    done: float
    guesses: tuple[Guess, ...] | None
    """All so far, when they are worth keeping."""


@dataclass(frozen=True)
class Guesser:
    library: Library
    bundle: Bundle = field(default_factory=lambda: SHIPPED)

    @property
    def store(self) -> ModelStore:
        return ModelStore(self.library.home.models)

    @property
    def megabytes_missing(self) -> int:
        downloads = self.bundle.downloads
        return 0 if self.store.has(downloads) else max(1, round(self.store.bytes_missing(downloads) / 1e6))

    def nameable(self, board_id: str) -> Board:
        board = self.library.own_board(board_id)
        if board.kind == "lotto":
            raise ServiceError(
                "lotto_board", f"'{board_id}' is a lotto board, so name its spaces in the editor."
            )
        return board

    def name(self, job: Job, board_id: str, spots: Spots = tuple) -> None:
        """An interrupted run goes on from its notes."""
        self._fetch(job)
        self.library.refresh()
        board, mark = self.nameable(board_id), self.library.picture_mark(board_id)
        notes = self.library.home.cache / "naming" / mark
        notes.parent.mkdir(parents=True, exist_ok=True)
        steps = partial(_steps, self.library.picture_file(board_id), self.store.folder, self.bundle, notes)
        job.report("looking", 0)
        for step in job.aside(steps, spots):
            job.report("looking", step.done)
            # A board that is named again keeps its whole set of guesses until there is another.
            if step.guesses is not None and (step.done == 1 or not board.guessed_by):
                self._keep(board_id, mark, step.guesses, RELEASE if step.done == 1 else "")
        patiently(notes.unlink, missing_ok=True)

    def _fetch(self, job: Job) -> None:
        downloads = self.bundle.downloads
        try:
            self.store.fetch(downloads, lambda done, total: job.report("downloading", done / total))
            for download in downloads:
                self.store.checked(download)
        except DownloadError as error:
            raise ServiceError("download_failed", str(error)) from error

    def _keep(self, board_id: str, mark: str, guesses: tuple[Guess, ...], by: str) -> None:
        with self.library.changing() as change:
            if not self.library.is_own(board_id) or self.library.picture_mark(board_id) != mark:
                raise CancelledError
            change.save(
                self.library.board(board_id).model_copy(update={"guesses": guesses, "guessed_by": by})
            )


def _steps(picture: Path, folder: Path, bundle: Bundle, notes: Path, spots: Spots) -> Iterator[_Step]:
    words, models = [entry.id for entry in vocabulary()], NamingModels(folder, bundle=bundle)
    kept_at = 0.0
    for progress in name_things(load_picture(picture), models, words, urgent=spots, notes=notes):
        if progress.urgent or progress.done >= min(kept_at + _KEEP_EVERY, 1):
            kept_at = progress.done
            yield _Step(progress.done, tuple(Guess(**asdict(thing)) for thing in progress.things()))
        else:
            yield _Step(progress.done, None)
