"""Sets Spotscore up in `.venv`, for the launchers and for `make`: `python bootstrap.py [dev | notebooks]`.

It runs before anything is installed, and on a Python that is too old, so it has only the standard library.
"""

from __future__ import annotations

import hashlib
import os
import platform
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
UNFINISHED = VENV / "unfinished"  # there while pip works, since a pip that is cut off leaves half a package

MINORS = (11, 12, 13, 14)  # of Python 3
DARWIN_OF_MACOS_13, DARWIN_OF_MACOS_14 = 22, 23
WHERE_PYTHON_IS = {
    "Windows": '"Windows installer (64-bit)" at https://www.python.org/downloads/windows/',
    "Darwin": "macOS installer at https://www.python.org/downloads/macos/",
}


def main(extra: str = "run") -> None:
    if is_ready(extra):
        return
    # The one lock in the standard library that every system has, and lifts when its holder is killed.
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=3600)) as lock:
        print("Setting Spotscore up. This needs the internet, and may take a few minutes.", flush=True)
        lock.execute("BEGIN EXCLUSIVE")
        if not is_ready(extra):  # a second double click finds it done
            make_environment()
            install(extra)
            check()
            for done in {"run", extra}:
                stamp(done).write_text(fingerprint(), encoding="utf-8")


def is_ready(extra: str) -> bool:
    """After a move, the game still runs, with no network. The tools' scripts do not."""
    is_current = stamp(extra).exists() and stamp(extra).read_text(encoding="utf-8") == fingerprint()
    return is_current and is_sound() and (extra == "run" or not has_moved())


def stamp(extra: str) -> Path:
    return VENV / f"{extra}.stamp"


def fingerprint() -> str:
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    return hashlib.sha256(pins).hexdigest()


def is_sound() -> bool:
    """False if it is half made, or if the Python that it came from has been removed or replaced."""
    return not UNFINISHED.exists() and succeeds([PYTHON, "-I", "-c", "import pip"])


def has_moved() -> bool:
    return f" {VENV}\n" not in (VENV / "pyvenv.cfg").read_text(encoding="utf-8")


def make_environment() -> None:
    print("\nStep 1 of 3: making a place for Spotscore", flush=True)
    if is_sound() and not has_moved():
        return
    if subprocess.call([*suitable_python(), "-m", "venv", "--clear", VENV]):
        remedy = "Close any other Spotscore window and check that the disk has room"
        if sys.platform == "linux":
            remedy = "On Debian or Ubuntu, install the package python3-venv"
        sys.exit(f"\n{VENV} could not be made. {remedy}, then start again.")


def install(extra: str) -> None:
    print("\nStep 2 of 3: downloading what it needs", flush=True)
    pip = ["-m", "pip", "install", "--disable-pip-version-check", "--only-binary", ":all:"]
    project = "." if extra == "run" else f".[{extra}]"
    UNFINISHED.touch()
    status = subprocess.call(
        [PYTHON, *pip, "--constraint", "constraints.txt", "--editable", project], cwd=ROOT
    )
    if status in (0, 1):  # it ended by itself, and undid what it could not finish
        UNFINISHED.unlink()
    if status:
        sys.exit(
            "\nThe download failed. Check the internet connection and the disk's room, then start again."
        )
    # A relative path survives a move, and Python 3.11 on Windows, which misreads accents in this file.
    for link in VENV.glob("**/site-packages/*spotscore.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="utf-8")


def check() -> None:
    print("\nStep 3 of 3: checking it", flush=True)
    # pip compiles a wheel, but not an editable install.
    subprocess.call(
        [PYTHON, "-m", "compileall", "-q", "annotations", "models", "service", "vision"], cwd=ROOT
    )
    if subprocess.call([PYTHON, "-I", "-c", "import cv2, models.handwriting as nets; nets.StrikeFinder()"]):
        UNFINISHED.touch()
        remedy = "Start again"
        if sys.platform == "win32":  # ONNX Runtime needs it, and neither Windows nor Python brings it
            remedy = "Install Microsoft's https://aka.ms/vs/17/release/vc_redist.x64.exe and start again"
        sys.exit(f"\nA part of Spotscore does not load. {remedy}, which sets it up afresh.")


def suitable_python() -> list[str]:
    """This one, or else another that is installed beside it."""
    if not (refusal := own_objection()):
        return [sys.executable]
    for minor in reversed(MINORS):
        other = ["py", f"-3.{minor}"] if sys.platform == "win32" else [f"python3.{minor}"]
        if succeeds([*other, "-c", "import bootstrap, sys; sys.exit(bootstrap.own_objection())"]):
            return other
    sys.exit(f"\n{refusal}")


def own_objection() -> str | None:
    processor = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    return objection(sys.version_info[1], platform.system(), platform.release(), processor)


def objection(minor: int, system: str, release: str, processor: str) -> str | None:
    """Why this Python has no wheels to install, and what to do. `processor` is what it was built for."""
    minors: tuple[int, ...] = MINORS
    get = f"Install Python 3.13 from the {WHERE_PYTHON_IS.get(system, 'package manager')} and start again."
    if system == "Darwin":
        darwin, is_intel = int(release.partition(".")[0]), processor == "x86_64"
        if darwin < (DARWIN_OF_MACOS_14 if is_intel else DARWIN_OF_MACOS_13):
            return f"Spotscore needs macOS {14 if is_intel else 13} or later on this Mac, so update it first."
        if is_intel or darwin < DARWIN_OF_MACOS_14:
            minors = MINORS[:-1]
    if system == "Windows" and processor != "win-amd64":
        return f"Spotscore cannot use a Python for 32 bits or for ARM. {get}"
    if minor not in minors:
        return f"Spotscore needs Python 3.{minors[0]} to 3.{minors[-1]} here, and this is 3.{minor}. {get}"
    return None


def succeeds(command: list[str | Path]) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0
    except OSError:
        return False


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was stopped. Start again to finish it.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"\nSpotscore cannot be set up in {ROOT} ({error}). Copy it to a folder of your own.")
