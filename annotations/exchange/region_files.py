"""Finding a picture's region file, and telling which format it is in."""

from pathlib import Path

from annotations import json_text
from annotations.errors import PackError
from annotations.exchange import coco, labelme
from annotations.exchange.markup import Json, Markup
from annotations.exchange.names import squeezed
from annotations.messages import say


def read_markup(data: bytes, source: str, stem: str) -> Markup:
    """What a LabelMe or COCO file says about the picture with this file stem."""
    content = _parsed(data, source)
    if _is_labelme(content):
        return labelme.read(content, source)
    if "images" not in content:
        raise _neither(source)
    markup = coco.read(content, source, stem)
    if markup is None:
        raise PackError("bad_regions", say("regions_unlisted", source=source, stem=stem))
    return markup


def find_markup(picture: Path, regions: Path | None, *, alone: bool = True) -> Markup | None:
    """A picture's regions: from the file or folder named, else from a file of the same stem beside it.

    A file that describes one picture suits it whatever the names, but only if that picture comes `alone`.
    """
    if regions and not regions.is_dir():
        wanted = alone or _named_alike(regions, picture) or _lists(regions, picture.stem)
        file = regions if wanted else None
    else:
        candidates = _json_files(regions or picture.parent)
        same_stem = (each for each in candidates if _named_alike(each, picture))
        listing = (each for each in candidates if regions and _lists(each, picture.stem))
        file = next(same_stem, None) or next(listing, None)
    return read_markup(_bytes_of(file), file.name, picture.stem) if file else None


def describes_many(file: Path) -> bool:
    """Whether one file can hold the regions of several pictures."""
    return not _is_labelme(_parsed(_bytes_of(file), file.name))


def _named_alike(file: Path, picture: Path) -> bool:
    return squeezed(file.stem).casefold() == squeezed(picture.stem).casefold()


def _json_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[jJ][sS][oO][nN]"))


def _lists(file: Path, stem: str) -> bool:
    return coco.lists(_parsed(_bytes_of(file), file.name), stem)


def _is_labelme(content: Json) -> bool:
    return isinstance(content.get("shapes"), list)


def _bytes_of(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise PackError("bad_regions", f"{file} cannot be opened, so check the path.") from error


def _parsed(data: bytes, source: str) -> Json:
    try:
        content = json_text.parse(data, repeats=True)
    except json_text.BadJsonError as error:
        raise PackError("bad_regions", say("regions_not_json", source=source, cause=error.cause)) from error
    if not isinstance(content, dict):
        raise _neither(source)
    return content


def _neither(source: str) -> PackError:
    return PackError("bad_regions", say("regions_neither", source=source))
