"""Reading the boards of users' bug reports again, against their corrections."""

import math
import tempfile
import zipfile
from collections import Counter as Tally
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from service.scoring.bug_report import INDEX, REFERENCE, STRAIGHTENED, BugReport, Spot
from vision import KnownPicture, PhotoError, Reader, Status, load_photo
from vision.imaging.geometry import box
from vision.imaging.quads import as_corners
from vision.registration.homography import Registration

COLUMNS = ("boards", "corrected", "exact then", "exact now", "flagged", "silently wrong")
REACH = 1.5  # radii: a finger places a token less exactly than the camera does


def read_again(archive: zipfile.ZipFile, report: BugReport, number: int) -> tuple[list[Spot], Status]:
    """The board is already straight, so everything but finding it is done again."""
    photo = load_photo(archive.read(STRAIGHTENED.format(number)))
    with tempfile.TemporaryDirectory() as scratch:
        picture = KnownPicture("board", Path(scratch, "reference.jpg"))
        picture.file.write_bytes(archive.read(REFERENCE.format(number)))
        reader = Reader([picture], cache=Path(scratch), looks=report.looks)
    reference = reader.reference(picture.id)
    sighting = reader.read_fit(
        photo, Registration.from_corners(reference, photo, as_corners(box(0, 0, *photo.size)))
    )
    scale = np.divide(report.boards[number - 1].size, reference.size)
    spots = [
        Spot(
            colour=t.colour, board_xy=tuple(scale * t.place.board_xy), radius=scale[0] * t.place.board_radius
        )
        for t in sighting.tokens
    ]
    return spots, sighting.status


def agree(read: Sequence[Spot], truth: Sequence[Spot]) -> bool:
    left = list(read)
    for spot in truth:
        apart = {each: math.dist(each.board_xy, spot.board_xy) for each in left if each.colour == spot.colour}
        if not apart or min(apart.values()) > REACH * spot.radius:
            return False
        left.remove(min(apart, key=apart.__getitem__))
    return not left


def exact(report: BugReport, readings: Sequence[Sequence[Spot]]) -> list[bool]:
    """Counts do not say which board is wrong, so all stand or fall. An uncounted colour was right."""
    if not report.counts:
        return [agree(read, board.corrected) for read, board in zip(readings, report.boards, strict=True)]
    truth = Tally(spot.colour for board in report.boards for spot in board.corrected)
    for colour, count in report.counts.items():
        truth[colour] = count
    counted = truth == Tally(spot.colour for read in readings for spot in read)
    return [counted] * len(readings)


def replay(file: Path) -> Tally[str]:
    with zipfile.ZipFile(file) as archive:
        report = BugReport.model_validate_json(archive.read(INDEX))
        again = [read_again(archive, report, number + 1) for number in range(len(report.boards))]
    then = exact(report, [board.tokens for board in report.boards])
    now = exact(report, [spots for spots, _ in again])
    clear = [status is Status.CLEAR for _, status in again]
    figures = (
        len(again),
        sum(bool(board.corrections or report.counts) for board in report.boards),
        sum(then),
        sum(now),
        clear.count(False),
        sum(silent and not right for silent, right in zip(clear, now, strict=True)),
    )
    return Tally(dict(zip(COLUMNS, figures, strict=True)))


def replay_folder(folder: Path) -> None:
    total: Tally[str] = Tally()
    print(f"{'Bug reports':28}", *COLUMNS)
    for file in sorted(folder.glob("*.zip")):
        try:
            tally = replay(file)
        except (zipfile.BadZipFile, KeyError, ValueError, PhotoError):
            print(f"{file.name:28} is not a whole bug report of this release, and is left out")
            continue
        _print_row(file.name, tally)
        total += tally
    _print_row("all", total)


def _print_row(name: str, tally: Tally[str]) -> None:
    print(f"{name:28}", *(f"{tally[column]:{len(column)}d}" for column in COLUMNS), flush=True)
