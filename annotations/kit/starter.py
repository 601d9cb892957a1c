"""The starter kit as a pack: drawn once, then read from the cache."""

import hashlib
import shutil
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from PIL import Image

from annotations.errors import PackError
from annotations.files import patiently
from annotations.pack import FORMAT, Manifest, Pack
from annotations.terms import LANGUAGES
from annotations.vocabulary.entries import WORDS

Progress = Callable[[int, int], None]
"""Told how many pictures are done, and of how many."""

KIT = Path(__file__).parent
SCENES = KIT / "scenes"
LOTTO_PICTURES = 12

_MANIFEST = Manifest(format=FORMAT, name="Starter kit", languages=LANGUAGES)
_SOURCES = ("*.py", "scenes/*.xml", "drawings/*.xml", "lotto/*.py", "lotto/*.csv")
_STALE_SECONDS = 7 * 24 * 3600
"""Long enough that no other Spotscore is still drawing into a folder, or likely to be serving from it."""


def starter_pack(cache: Path, progress: Progress | None = None) -> Pack:
    """The pack appears whole or not at all, so a build may be interrupted or run twice at once."""
    folder = cache / f"starter-{_fingerprint()}"
    intact = _intact_part(folder)
    if len(intact.boards) == _picture_count():
        return intact
    draft = cache / f"starter-draft-{uuid.uuid4().hex}"
    try:
        _draw_into(draft, intact, progress or (lambda done, total: None))
        pack = _publish(draft, folder)
    except OSError as error:
        message = f"The starter kit cannot be saved in {cache} ({error.strerror}), so make room or allow it."
        raise PackError("no_cache", message) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _sweep(cache, keep=folder)
    return pack


def _fingerprint() -> str:
    """Changes with anything that the pack is made from, the code that draws it included."""
    digest = hashlib.sha256()
    for file in sorted([file for pattern in _SOURCES for file in KIT.glob(pattern)] + [*WORDS.glob("*.csv")]):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]


def _picture_count() -> int:
    return len(list(SCENES.glob("*.xml"))) + LOTTO_PICTURES


def _intact_part(folder: Path) -> Pack:
    """What a full disk or a cleaner has left of a kit. A PNG's checksums tell, without decoding it."""
    try:
        pack = Pack.read(folder)
    except PackError:
        return Pack(folder, _MANIFEST)
    for board in list(pack.boards.values()):
        try:
            with Image.open(pack.picture_file(board), formats=["PNG"]) as picture:
                picture.verify()
        except (OSError, SyntaxError, ValueError):
            del pack.boards[board.id]
    return pack


def _draw_into(folder: Path, intact: Pack, progress: Progress) -> None:
    # Imported here, since every command opens the pack but only the first draws it.
    from annotations.kit.lotto import lotto_boards
    from annotations.kit.scene import draw_scene

    files = [file for file in sorted(SCENES.glob("*.xml")) if file.stem not in intact.boards]
    kept = [board for board in intact.boards.values() if board.kind == "finding"]
    pictures = chain(
        ((board, intact.picture_file(board).read_bytes()) for board in kept),
        ((scene.board, scene.png) for scene in map(draw_scene, files)),
        lotto_boards(),
    )
    total = _picture_count()
    progress(0, total)
    with Pack(folder, _MANIFEST).changing() as change:
        for done, (board, png) in enumerate(pictures, start=1):
            change.save(board, png)
            progress(done, total)


def _publish(draft: Path, folder: Path) -> Pack:
    try:
        patiently(draft.rename, folder)
    except OSError:
        if not folder.exists():
            raise
        # Another process got there first with the same pack, or a damaged one is in the way.
        if len(_intact_part(folder).boards) < _picture_count():
            patiently(shutil.rmtree, folder)
            patiently(draft.rename, folder)
    return Pack.open(folder)


def _sweep(cache: Path, *, keep: Path) -> None:
    """Remove earlier releases' kits, and drafts whose process was killed."""
    for folder in cache.glob("starter-*"):
        with suppress(OSError):
            if folder != keep and time.time() - folder.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(folder)
