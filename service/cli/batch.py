"""Reading photos one after another, so that a bad one costs only its own result."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from annotations import Language
from annotations.files import write_whole
from service.cli.shared import complain, wrong_call
from service.errors import REFUSALS, disk_trouble
from service.library import Library
from service.rules.judging.house import HouseRule
from service.rules.tasks import Task
from service.scoring.reports import PhotoReport, Problem, ScoredBoard
from service.scoring.scorer import Scorer, some
from service.store import Database, HouseRules
from vision import Photo, load_photo

if TYPE_CHECKING:
    from service.cli.dossier import Dossier
    from service.network.sender import Sender

_PHOTO_SUFFIXES = {
    ".avif",
    ".heic",
    ".heif",
    ".jfif",
    ".jpeg",
    ".jpg",
    ".mpo",
    ".pdf",
    ".png",
    ".tif",
    ".tiff",
    ".webp",
}
_OVERLAY_KINDS = {".jpeg": "JPEG", ".jpg": "JPEG", ".png": "PNG", ".webp": "WEBP"}


@dataclass
class Batch:
    library: Library
    language: Language | None
    as_json: bool = False
    task: Task | None = None
    overlays: Mapping[Path, Path] = field(default_factory=dict)
    send_to: str | None = None
    dossier: "Dossier | None" = None

    def run(self, files: Sequence[Path], load: Callable[[Path], Photo] = load_photo) -> None:
        scorer, failed = scorer_of(self.library), False
        # Now, so that it is in no photo's time. A few photos would not need the surveys of many boards.
        surveyed = len(files) >= len(self.library.boards)
        scorer.load_boards(self.language or self.library.language, surveyed=surveyed)
        for file in with_progress(files):
            report = self._report(scorer, file, load)
            failed |= report.error is not None
            show(report, as_json=self.as_json)
        if self.dossier:
            self.dossier.save(self.library)
        if failed:
            raise typer.Exit(1)

    def _report(self, scorer: Scorer, file: Path, load: Callable[[Path], Photo]) -> PhotoReport:
        start, language = time.perf_counter(), self.language or self.library.language
        report = PhotoReport(photo=printable(file), ms=0)
        try:
            photo = load(file)
            reading = scorer.read(photo, language, self.task, loose_cards=True)
            boards = reading.scored or reading.seen
            report = report.but(boards=boards, loose_cards=reading.loose_cards, ms=ms_since(start))
            sightings = some(reading.sightings)  # loose cards are reported, but make up for no board
            if self.dossier:
                self.dossier.add(reading, self.library)
            if file in self.overlays:
                _write_overlay(self.overlays[file], photo, reading.scored)
            if self._sender:
                self._sender.send(reading.seen, sightings)
        except (*REFUSALS, OSError) as error:
            refusal = disk_trouble(error) if isinstance(error, OSError) else error
            problem = Problem(code=refusal.code, message=refusal.message)
            return report.but(error=problem, ms=report.ms or ms_since(start))
        return report

    @cached_property
    def _sender(self) -> "Sender | None":
        if self.send_to is None:
            return None
        from service.network.sender import Sender

        return Sender(self.send_to)


def scorer_of(library: Library) -> Scorer:
    """With the house rules, if a game has ever been stored."""

    def house_rules(pack_id: str) -> Sequence[HouseRule]:
        if not library.home.store.exists():
            return ()
        with closing(Database(library.home.store)) as database:
            return HouseRules(database).of_pack(pack_id)

    return Scorer(library, house_rules)


def show(report: PhotoReport, *, as_json: bool) -> None:
    if as_json:
        print(report.model_dump_json(), flush=True)
    elif report.boards or report.loose_cards:
        from service.cli.tables import print_report

        print_report(report)
    if report.error:
        complain(f"{report.photo}: {report.error.message}")


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Each folder stands for the photos in it."""
    files = []
    for path in paths:
        if path.is_dir():
            found = [file for file in path.glob("[!.]*") if file.suffix.lower() in _PHOTO_SUFFIXES]
            files += sorted(found) or wrong_call(f"{path} holds no photos, so name the folder that does.")
        else:
            files.append(path)
    return files


def overlay_files(photos: Sequence[Path], target: Path) -> dict[Path, Path]:
    """Where each photo's overlay goes: never over a photo, nor over another overlay."""
    files: dict[Path, Path] = {}
    if len(photos) == 1 and not target.is_dir():
        if target.suffix.lower() not in _OVERLAY_KINDS:
            wrong_call(f"{target} is not a picture's name, so end it with .jpg, .png or .webp.")
        files[photos[0]] = target
    else:
        for photo in photos:
            names = (f"{photo.stem}{f'-{n}' if n > 1 else ''}.jpg" for n in range(1, len(photos) + 1))
            files[photo] = next(target / name for name in names if target / name not in files.values())
    if clash := {file.resolve() for file in files.values()} & {photo.resolve() for photo in photos}:
        wrong_call(f"The overlay would replace the photo {clash.pop()}, so give --overlay another place.")
    return files


def _write_overlay(file: Path, photo: Photo, boards: Sequence[ScoredBoard]) -> None:
    from service.scoring.overlay import encode, mark_up

    write_whole(file, encode(mark_up(photo, boards), _OVERLAY_KINDS[file.suffix.lower()]))


def with_progress(files: Sequence[Path]) -> Iterable[Path]:
    if len(files) == 1:
        return files
    from service.cli.tables import track

    return track(files)


def ms_since(start: float) -> int:
    return round(1000 * (time.perf_counter() - start))


def printable(file: Path) -> str:
    """A file's name may hold bytes that are no text."""
    return str(file).encode(errors="replace").decode()
