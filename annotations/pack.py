"""A pack on disk: `pack.json`, and a picture and a JSON file for each board in `boards/`."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from PIL import Image
from pydantic import Field, PositiveInt, ValidationError

from annotations.board import Board, Record
from annotations.errors import PackError
from annotations.files import decode_text, write_whole
from annotations.terms import Language

FORMAT = 1

_UNSAFE_ON_SOME_SYSTEM = re.compile(
    r'[\\/:*?"<>|\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)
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
        pack = cls(folder, _validate(Manifest, content, manifest_file))
        for file in sorted((folder / "boards").glob("[!.]*.json")):
            board = _validate(Board, _read_json(file), file)
            if board.id != file.stem:
                raise _broken(file, f"its id is '{board.id}', which is not the file's name")
            if _UNSAFE_ON_SOME_SYSTEM.search(board.picture) or not pack.picture_file(board).is_file():
                raise _broken(file, f"its picture '{board.picture}' is not beside it")
            # In either order, since the file may note that it lies on its side.
            if (size := _stored_size(pack.picture_file(board))) and board.size not in (size, size[::-1]):
                raise _broken(file, f"its size is not that of its picture, {size[0]} × {size[1]}")
            pack.boards[board.id] = board
        return pack

    @classmethod
    def open_or_start(cls, folder: Path, *, language: Language = "en") -> Self:
        """A new pack touches the disk only when something is saved in it."""
        if (folder / "pack.json").exists():
            return cls.open(folder)
        return cls(folder, Manifest(format=FORMAT, name=folder.name, languages=(language,)))

    @property
    def tokens_file(self) -> Path:
        """Where the looks of this box's own tokens are kept."""
        return self.folder / "tokens.json"

    def picture_file(self, board: Board) -> Path:
        return self.folder / "boards" / board.picture

    def save_manifest(self) -> None:
        write_whole(self.folder / "pack.json", _readable_json(self.manifest.model_dump(mode="json")))

    def save(self, board: Board, picture: bytes | None = None) -> None:
        """Add or replace a board. Without `picture`, it keeps the one that it has."""
        for name in (board.id, board.picture):
            if _UNSAFE_ON_SOME_SYSTEM.search(name):
                raise PackError(
                    "bad_id", f"'{name}' cannot be a file name, so use letters, digits and dashes."
                )
        for other in self.boards:
            if other != board.id and other.casefold() == board.id.casefold():
                raise PackError("id_in_use", f"'{board.id}' is too like the board '{other}', so rename it.")
        if not (self.folder / "pack.json").exists():
            self.save_manifest()
        if picture is not None:
            write_whole(self.picture_file(board), picture)
        content = board.model_dump(mode="json", exclude_defaults=True)
        write_whole(self._board_file(board.id), _readable_json(content))
        replaced, self.boards = self.boards.get(board.id), self.boards | {board.id: board}
        self._drop_unused_picture(replaced)

    def remove(self, board_id: str) -> None:
        removed = self.boards[board_id]
        self._board_file(board_id).unlink()
        self.boards = {key: board for key, board in self.boards.items() if key != board_id}
        self._drop_unused_picture(removed)

    def _board_file(self, board_id: str) -> Path:
        return self.folder / "boards" / f"{board_id}.json"

    def _drop_unused_picture(self, former: Board | None) -> None:
        if former and all(board.picture != former.picture for board in self.boards.values()):
            self.picture_file(former).unlink(missing_ok=True)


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
        return json.loads(decode_text(file.read_bytes()), object_pairs_hook=partial(_object, file))
    except json.JSONDecodeError as error:
        raise _broken(file, f"line {error.lineno} is not valid JSON") from error
    except (OSError, RecursionError, ValueError) as error:
        raise _broken(file, "it cannot be read") from error


def _object(file: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the later of two like keys win, which would ignore an edit in silence."""
    content = dict(pairs)
    if len(content) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise _broken(file, f"'{key}' stands twice in one object")
    return content


def _validate(record: type[_R], content: Any, file: Path) -> _R:
    try:
        return record.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        raise _broken(file, f"{place}: {cause}" if place else cause) from error


def _readable_json(content: Any) -> bytes:
    return (_layout(content, "") + "\n").encode()


def _layout(value: Any, indent: str) -> str:
    """Indent objects, but keep lists of names and points on one line, where people can edit them."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = (f"{inner}{_layout(key, '')}: {_layout(each, inner)}" for key, each in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _layout(each, inner) for each in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
