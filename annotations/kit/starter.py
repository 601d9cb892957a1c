"""The starter kit as a pack: drawn once, then read from the cache."""

import hashlib
import shutil
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from annotations.errors import PackError
from annotations.pack import FORMAT, Manifest, Pack
from annotations.terms import LANGUAGES
from annotations.vocabulary.entries import WORDS

Progress = Callable[[int, int], None]
"""Told how many pictures are done, and of how many."""

KIT = Path(__file__).parent
SCENES = KIT / "scenes"
LOTTO_PICTURES = 12

_SOURCES = ("*.py", "scenes/*.xml", "drawings/*.xml", "lotto/*.py", "lotto/*.csv")
_STALE_SECONDS = 7 * 24 * 3600
"""Long enough that no other Spotscore is still drawing into a folder, or likely to be serving from it."""


def starter_pack(cache: Path, progress: Progress | None = None) -> Pack:
    """The pack appears whole or not at all, so a build may be interrupted or run twice at once."""
    folder = cache / f"starter-{_fingerprint()}"
    if folder.exists():
        with suppress(PackError):
            if len((pack := Pack.open(folder)).boards) == _picture_count():
                return pack
        # Something has damaged it, such as a disk cleaner.
        shutil.rmtree(folder, ignore_errors=True)
    draft = cache / f"starter-draft-{uuid.uuid4().hex}"
    try:
        _draw_into(draft, progress or (lambda done, total: None))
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


def _draw_into(folder: Path, progress: Progress) -> None:
    # Imported here, since every command opens the pack but only the first draws it.
    from annotations.kit.lotto import lotto_boards
    from annotations.kit.scene import draw_scene

    pack = Pack(folder, Manifest(format=FORMAT, name="Starter kit", languages=LANGUAGES))
    pack.save_manifest()
    scenes = ((scene.board, scene.png) for scene in map(draw_scene, sorted(SCENES.glob("*.xml"))))
    total = _picture_count()
    progress(0, total)
    for done, (board, png) in enumerate(chain(scenes, lotto_boards()), start=1):
        pack.save(board, png)
        progress(done, total)


def _publish(draft: Path, folder: Path) -> Pack:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.exists():  # Otherwise another process got there first, with the same pack.
            raise
    return Pack.open(folder)


def _sweep(cache: Path, *, keep: Path) -> None:
    """Remove earlier releases' kits, and drafts whose process was killed."""
    for folder in cache.glob("starter-*"):
        with suppress(OSError):
            if folder != keep and time.time() - folder.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(folder)
