"""A pack as one zip file, and the zips of pictures with region files that stand in for one."""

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
from annotations.messages import Message, say
from annotations.pack import DEVICE, Manifest, Pack

# Room for a few hundred boards at full size, and far less than would fill a disk.
MOST_FILES = 2_000
MOST_BYTES = 500_000_000
MOST_JSON_BYTES = 20_000_000  # in one file
MOST_JSON_BYTES_IN_ALL = 100_000_000  # a model's guesses take about 1 MB a board

_LEADS_OUTSIDE = re.compile(r"^/|:|(^|/)\.\.(/|$)")
_PART_OF_A_PACK = re.compile(r"pack\.json|tokens\.json|boards/[^./][^/]*")
PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".avif", ".tif", ".tiff", ".bmp")
_DEVICE = re.compile(f"/{DEVICE}", re.IGNORECASE)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others expand without bound inside one read

_Members = dict[str, zipfile.ZipInfo]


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
def extracted(file: BinaryIO, source: str) -> Iterator[Path]:
    """A scratch folder with a zip's pack, or else with its pictures and region files."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            with zipfile.ZipFile(file) as archive:
                for name, member in _members(archive, source).items():
                    (folder / name).parent.mkdir(exist_ok=True)
                    with archive.open(member) as content:
                        (folder / name).write_bytes(content.read(member.file_size))
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise _bad("zip_damaged", source) from error
        yield folder


def pack_in(folder: Path, source: str) -> Pack:
    try:
        return Pack.open(folder)
    except PackError as error:
        if not isinstance(said := error.message, Message):
            raise
        inside = str(said.blanks["source"]).replace(str(folder), source)
        raise PackError(error.code, say(said.key, **said.blanks | {"source": inside})) from error


def _members(archive: zipfile.ZipFile, source: str) -> _Members:
    """The files that are of use, by their new place, whichever folder they were zipped in."""
    listed = archive.infolist()
    json_sizes = [member.file_size for member in listed if member.filename.lower().endswith(".json")]
    if (
        len(listed) > MOST_FILES
        or sum(member.file_size for member in listed) > MOST_BYTES
        or max(json_sizes, default=0) > MOST_JSON_BYTES
        or sum(json_sizes) > MOST_JSON_BYTES_IN_ALL
    ):
        raise _bad("zip_too_large", source)
    named = {_name(member): member for member in listed}
    if any(_LEADS_OUTSIDE.search(name) or _DEVICE.search(name) for name in named):
        raise _bad("zip_leads_outside", source)
    roots = [name.removesuffix("pack.json") for name in named if name.split("/")[-1] == "pack.json"]
    if len(roots) > 1:
        raise _bad("zip_no_pack", source)
    members = _of_the_pack(named, roots[0]) if roots else _pictures_and_regions(named, source)
    if any(member.compress_type not in _METHODS for member in members.values()):
        raise _bad("zip_compression", source)
    return members


def _of_the_pack(named: _Members, root: str) -> _Members:
    inside = {name.removeprefix(root): each for name, each in named.items() if name.startswith(root)}
    return {name: member for name, member in inside.items() if _PART_OF_A_PACK.fullmatch(name)}


def _pictures_and_regions(named: _Members, source: str) -> _Members:
    """Side by side, whichever folders they were in."""
    visible = [(name.split("/")[-1], each) for name, each in named.items() if "/." not in f"/{name}"]
    pictures = [(name, each) for name, each in visible if name.lower().endswith(PICTURES)]
    regions = [(name, each) for name, each in visible if name.lower().endswith(".json")]
    members = dict(pictures + regions)
    if not (pictures and regions) or len(members) < len(pictures + regions):
        raise _bad("zip_no_pack", source)
    return members


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        # macOS writes UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    # macOS stores an accent apart from its letter, and the name must still match the board's id.
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _bad(key: str, source: str) -> PackError:
    return PackError("bad_zip", say(key, source=source))
