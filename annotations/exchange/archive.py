"""A pack as one zip file."""

import io
import re
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from annotations.board import Board
from annotations.errors import PackError
from annotations.pack import DEVICE, Manifest, Pack

# Room for a few hundred boards at full size, and far less than would fill a disk.
MOST_FILES = 2_000
MOST_BYTES = 500_000_000
MOST_JSON_BYTES = 20_000_000

_LEADS_OUTSIDE = re.compile(r"^/|:|(^|/)\.\.(/|$)")
_PART_OF_A_PACK = re.compile(r"pack\.json|tokens\.json|boards/[^./][^/]*")
_DEVICE = re.compile(f"/{DEVICE}", re.IGNORECASE)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others expand without bound inside one read


def write(manifest: Manifest, boards: Iterable[tuple[Board, bytes]], tokens: bytes | None) -> bytes:
    """`boards` pairs each board with its picture."""
    zipped = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(zipped, "w") as archive:
        pack = Pack(Path(scratch), manifest)
        pack.save_all(boards, tokens=tokens)
        for file in sorted(pack.folder.rglob("[!.]*.*")):
            method = zipfile.ZIP_DEFLATED if file.suffix == ".json" else zipfile.ZIP_STORED
            archive.write(file, file.relative_to(pack.folder).as_posix(), method)
    return zipped.getvalue()


@contextmanager
def unpacked(file: BinaryIO, source: str) -> Iterator[Pack]:
    """The pack in a zip file, checked, in a scratch folder that goes when the block ends."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            with zipfile.ZipFile(file) as archive:
                for name, member in _members(archive, source).items():
                    (folder / name).parent.mkdir(exist_ok=True)
                    with archive.open(member) as content:
                        (folder / name).write_bytes(content.read(member.file_size))
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise _bad(f"{source} is damaged, locked or not a zip file, so ask for it again.") from error
        try:
            pack = Pack.open(folder)
        except PackError as error:
            raise PackError(error.code, error.message.replace(scratch, source)) from error
        yield pack


def _members(archive: zipfile.ZipFile, source: str) -> dict[str, zipfile.ZipInfo]:
    """The pack's own files by their place in it, whichever folder they were zipped in."""
    listed = archive.infolist()
    if (
        len(listed) > MOST_FILES
        or sum(member.file_size for member in listed) > MOST_BYTES
        or sum(m.file_size for m in listed if m.filename.lower().endswith(".json")) > MOST_JSON_BYTES
    ):
        raise _bad(f"{source} unpacks to more than a pack may hold, so split it into smaller packs.")
    named = {_name(member): member for member in listed}
    if any(_LEADS_OUTSIDE.search(name) or _DEVICE.search(name) for name in named):
        raise _bad(f"{source} holds a path that leads outside its folder, so ask for a fresh export.")
    roots = [name.removesuffix("pack.json") for name in named if name.split("/")[-1] == "pack.json"]
    if len(roots) != 1:
        raise _bad(f"{source} does not hold exactly one pack.json, so export the pack again as a zip file.")
    inside = {name.removeprefix(roots[0]): each for name, each in named.items() if name.startswith(roots[0])}
    members = {name: member for name, member in inside.items() if _PART_OF_A_PACK.fullmatch(name)}
    if any(member.compress_type not in _METHODS for member in members.values()):
        raise _bad(f"{source} uses an unusual compression, so zip it again with the standard one.")
    return members


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        # macOS writes UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    # macOS stores an accent apart from its letter, and the name must still match the board's id.
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _bad(message: str) -> PackError:
    return PackError("bad_zip", message)
