"""`score --bug-report`: the boards of all the photos, gathered in one zip."""

import re
from collections.abc import Iterable
from pathlib import Path

from annotations.files import file_for, write_whole
from service.cli.shared import complain, wrong_call
from service.library import Library
from service.scoring.bug_report import FILE_NAME, Exhibit, exhibit_of, zipped
from service.scoring.scorer import Reading


class Dossier:
    def __init__(self, out: Path, really: Iterable[str]) -> None:
        if out.suffix.lower() != ".zip" and not out.is_dir():
            wrong_call(f"{out} is not a zip file's name, so end it with .zip.")
        self._file = file_for(out, FILE_NAME)
        self._counts = dict(map(_count, really))
        self._exhibits: list[Exhibit] = []

    def add(self, reading: Reading, library: Library) -> None:
        for seen, sighting in zip(reading.seen, reading.sightings, strict=True):
            self._exhibits.append(exhibit_of(seen, sighting.straightened, library))

    def save(self, library: Library) -> None:
        if not self._exhibits:
            complain("No bug report was saved: it holds only boards, and none was found.")
            return
        write_whole(self._file, zipped(self._exhibits, library, self._counts))
        complain(f"The bug report is in {self._file.resolve()}. It has not been sent anywhere.")


def _count(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"\s*(\S.*?)\s*=\s*(\d{1,4})\s*", text)
    if match is None:
        wrong_call(f"'{text}' is not a colour and a count, so write it like --really red=12.")
    return match[1].lower(), int(match[2])
