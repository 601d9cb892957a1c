"""A pack on disk: `pack.json`, and a picture and a JSON file for each board in `boards/`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from PIL import Image
from pydantic import Field, PositiveInt, ValidationError

from annotations import json_text
from annotations.board import Board, Record, cause_of
from annotations.errors import PackError
from annotations.files import finish_writing, write_together, write_whole
from annotations.terms import Language

FORMAT = 1

DEVICE_NAMES = ("con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)))
"""No file may have one of these names on Windows, so no board may either."""
DEVICE = rf"({'|'.join(DEVICE_NAMES)}) *(\.|$)"

_UNSAFE_ON_SOME_SYSTEM = re.compile(rf'[\\/:*?"<>|\x00-\x1f]|^[. ]|[. ]$|^{DEVICE}', re.IGNORECASE)
_R = TypeVar("_R", bound=Record)


class Manifest(Record):
    format: PositiveInt
    name: str = ""
    languages: Annotated[tuple[Language, ...], Field(min_length=1)] = ("en",)


@dataclass
class Pack:
    folder: Path
    manifest: Manifest
    boards: dict[str, Board] = field(default_factory=dict)

    @classmethod
    def open(cls, folder: Path) -> Self:
        finish_writing(folder)
        manifest_file = folder / "pack.json"
        if not manifest_file.is_file():
            raise PackError(
                "no_pack",
                f"{folder} holds no pack.json, so check the path or make a pack with `spotscore boards add`.",
            )
        content = _read_json(manifest_file)
        # Checked first, since a newer format may have keys that would be reported as mistakes.
        if (
            isinstance(content, dict)
            and isinstance(content.get("format"), int)
            and content["format"] > FORMAT
        ):
            raise PackError("newer_pack", f"{folder} was made by a newer Spotscore, so update to open it.")
        return cls(folder, _validate(Manifest, content, manifest_file), _read_boards(folder))

    @classmethod
    def open_or_start(cls, folder: Path, *, language: Language = "en") -> Self:
        """A new pack touches the disk only when something is saved in it."""
        finish_writing(folder)
        if (folder / "pack.json").exists():
            return cls.open(folder)
        # Boards outlive a broken pack.json that was removed.
        return cls(
            folder, Manifest(format=FORMAT, name=folder.name, languages=(language,)), _read_boards(folder)
        )

    @property
    def tokens_file(self) -> Path:
        """Where the looks of this box's own tokens are kept."""
        return self.folder / "tokens.json"

    def picture_file(self, board: Board) -> Path:
        return self.folder / "boards" / board.picture

    @property
    def is_saved(self) -> bool:
        return (self.folder / "pack.json").exists()

    def save_manifest(self) -> None:
        write_whole(*self._manifest_file())

    def save(self, board: Board, picture: bytes | None = None) -> None:
        """Add or replace a board. Without `picture`, it keeps the one that it has."""
        self.save_all([(board, picture)])

    def save_all(self, changes: Iterable[tuple[Board, bytes | None]], *, tokens: bytes | None = None) -> None:
        """Save boards with their pictures, and the tokens' file. A failure or a crash leaves all or none."""
        saved: dict[str, Board] = {}

        def files() -> Iterator[tuple[Path, bytes]]:
            for board, picture in changes:
                _check_names(board, [*self.boards, *saved])
                saved[board.id] = board
                if picture is not None:
                    yield self.picture_file(board), picture
                content = board.model_dump(mode="json", exclude_defaults=True)
                yield self._board_file(board.id), json_text.readable(content)
            if tokens is not None:
                yield self.tokens_file, tokens
            if not self.is_saved:
                yield self._manifest_file()

        write_together(self.folder, files())
        formers, self.boards = self.boards, self.boards | saved
        for board_id in saved:
            self._drop_unused_picture(formers.get(board_id))

    def remove(self, board_id: str) -> None:
        removed = self.boards[board_id]
        self._board_file(board_id).unlink()
        self.boards = {key: board for key, board in self.boards.items() if key != board_id}
        self._drop_unused_picture(removed)

    def _manifest_file(self) -> tuple[Path, bytes]:
        return self.folder / "pack.json", json_text.readable(self.manifest.model_dump(mode="json"))

    def _board_file(self, board_id: str) -> Path:
        return self.folder / "boards" / f"{board_id}.json"

    def _drop_unused_picture(self, former: Board | None) -> None:
        if former and all(board.picture != former.picture for board in self.boards.values()):
            self.picture_file(former).unlink(missing_ok=True)


def _read_boards(folder: Path) -> dict[str, Board]:
    return {file.stem: _read_board(file) for file in sorted((folder / "boards").glob("[!.]*.json"))}


def _read_board(file: Path) -> Board:
    board = _validate(Board, _read_json(file), file)
    if board.id != file.stem:
        raise _broken(file, f"its id is '{board.id}', which is not the file's name")
    picture = file.parent / board.picture
    if _UNSAFE_ON_SOME_SYSTEM.search(board.picture) or not picture.is_file():
        raise _broken(file, f"its picture '{board.picture}' is not beside it")
    # In either order, since the file may note that it lies on its side.
    if (size := _stored_size(picture)) and board.size not in (size, size[::-1]):
        raise _broken(file, f"its size is not that of its picture, {size[0]} × {size[1]}")
    return board


def _check_names(board: Board, others: Iterable[str]) -> None:
    for name in (board.id, board.picture):
        if _UNSAFE_ON_SOME_SYSTEM.search(name):
            raise PackError("bad_id", f"'{name}' cannot be a file name, so use letters, digits and dashes.")
    for other in others:
        if other != board.id and other.casefold() == board.id.casefold():
            raise PackError("id_in_use", f"'{board.id}' is too like the board '{other}', so rename it.")


def _broken(file: Path, cause: str) -> PackError:
    return PackError("broken_pack", f"{file} cannot be used ({cause}), so mend the file or remove it.")


def _stored_size(picture: Path) -> tuple[int, int] | None:
    """From the header alone. What cannot be opened is left to those who need its pixels."""
    try:
        with Image.open(picture, formats=["JPEG", "PNG"]) as image:
            return image.size
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def _read_json(file: Path) -> Any:
    try:
        return json_text.parse(file.read_bytes())
    except json_text.BadJsonError as error:
        raise _broken(file, str(error)) from error
    except OSError as error:
        raise _broken(file, "it cannot be read") from error


def _validate(record: type[_R], content: Any, file: Path) -> _R:
    try:
        return record.model_validate(content)
    except ValidationError as error:
        place = _place(content, error.errors()[0]["loc"])
        raise _broken(file, f"{place}: {cause_of(error)}" if place else cause_of(error)) from error


def _place(content: Any, steps: tuple[int | str, ...]) -> str:
    """As in `items > 'wheel' > labels`: an id can be searched for, the 200th item cannot."""
    shown = [str(step + 1) if isinstance(step, int) else step for step in steps if step != "[key]"]
    match steps:
        case "items", int(index), *_:
            item = content["items"][index]
            if isinstance(item, dict) and isinstance(item.get("id"), str):
                shown[1] = f"'{item['id']}'"
    return " > ".join(shown)
