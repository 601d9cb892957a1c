"""A misread board in one zip, for its owner to hand over: no room, and no name of a person, file or thing."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import Literal

from service.library import Library
from service.rules.judging.claims import Disc
from service.rules.values import Value
from service.scoring.reports import BoardReport
from service.scoring.scorer import disc_of
from vision import Pixels, Status, TokenLook, encode_jpeg, load_looks, load_picture
from vision.photos import WORKING_LONGEST
from vision.tokens.colours import HUES

FILE_NAME, INDEX = "spotscore-bug-report.zip", "report.json"
STRAIGHTENED, REFERENCE = "board-{}.jpg", "reference-{}.jpg"
"""Each takes the board's number, from 1."""

_QUALITY = 95  # a replay should meet the pixels that the reader met


class Spot(Disc):
    colour: str | None


class Amendment(Value):
    """A token that a person added (nothing was `seen`), removed (nothing is `really` there) or moved."""

    seen: Spot | None
    really: Spot | None


class ReadBoard(Value):
    size: tuple[int, int]
    """Of the picture that `board_xy` refers to. The reference in the zip may be smaller."""
    border: str | None
    status: Status
    doubts: tuple[str, ...]
    tokens: tuple[Spot, ...]
    """As the camera read them."""
    corrections: tuple[Amendment, ...] = ()

    @property
    def corrected(self) -> list[Spot]:
        wrong = [each.seen for each in self.corrections]
        right = [each.really for each in self.corrections if each.really]
        return [token for token in self.tokens if token not in wrong] + right


class BugReport(Value):
    format: Literal[1] = 1
    spotscore: str
    looks: tuple[TokenLook, ...]
    boards: tuple[ReadBoard, ...]
    counts: dict[str, int]
    """How many tokens of a colour there really are on all the boards together, where a person has said."""


@dataclass(frozen=True)
class Exhibit:
    """One board, with its two pictures as JPEGs that hold no metadata."""

    board: ReadBoard
    straightened: bytes
    reference: bytes


def exhibit_of(seen: BoardReport, straightened: Pixels, library: Library) -> Exhibit:
    board = ReadBoard(
        size=library.board(seen.board).size,
        border=seen.border,
        status=seen.status,
        doubts=tuple(doubt.code for doubt in seen.doubts),
        tokens=tuple(Spot(colour=token.colour, **dict(disc_of(token))) for token in seen.tokens),
    )
    reference = load_picture(library.picture_file(seen.board), longest=WORKING_LONGEST)
    return Exhibit(board, *(encode_jpeg(each, quality=_QUALITY) for each in (straightened, reference)))


def zipped(exhibits: Sequence[Exhibit], library: Library, counts: Mapping[str, int] | None = None) -> bytes:
    rename = _ColourNumbers()
    report = BugReport(
        spotscore=version("spotscore"),
        looks=tuple(
            replace(look, colour=rename[look.colour]) for look in load_looks(library.own.tokens_file)
        ),
        boards=tuple(rename.board(exhibit.board) for exhibit in exhibits),
        counts={rename[colour]: count for colour, count in (counts or {}).items()},
    )
    files = {INDEX: report.model_dump_json(indent=1).encode()}
    for number, exhibit in enumerate(exhibits, 1):
        files[STRAIGHTENED.format(number)] = exhibit.straightened
        files[REFERENCE.format(number)] = exhibit.reference
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)  # a bare ZipInfo bears no date
    return content.getvalue()


class _ColourNumbers(dict[str, str]):
    """A family may have named its own colours after a child, so those go by number."""

    def __missing__(self, colour: str) -> str:
        return colour if colour in HUES else self.setdefault(colour, f"own-{len(self) + 1}")

    def board(self, board: ReadBoard) -> ReadBoard:
        return board.but(
            border=board.border and self[board.border],
            tokens=tuple(map(self._spot, board.tokens)),
            corrections=tuple(
                Amendment(seen=self._spot(each.seen), really=self._spot(each.really))
                for each in board.corrections
            ),
        )

    def _spot(self, spot: Spot | None) -> Spot | None:
        return spot.but(colour=self[spot.colour]) if spot and spot.colour else spot
