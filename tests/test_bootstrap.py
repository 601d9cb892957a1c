"""The set-up and the launchers, with real environments and a real pip, on a project that needs no network."""

import os
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import bootstrap

LAUNCHERS = {"Windows": "Start on Windows.bat", "Darwin": "Start on Mac.command"}
SYSTEM = "Windows" if sys.platform == "win32" else "Darwin"
BACKEND = """
import os, pathlib, zipfile

INFO, METADATA = "spotscore-1.dist-info", "Metadata-Version: 2.1\\nName: spotscore\\nVersion: 1\\n"

def prepare_metadata_for_build_editable(metadata_directory, config_settings=None):
    if os.environ.get("OFFLINE"):
        raise ConnectionError
    pathlib.Path(metadata_directory, INFO).mkdir()
    pathlib.Path(metadata_directory, INFO, "METADATA").write_text(METADATA)
    return INFO

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    name = "spotscore-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w") as wheel:
        wheel.writestr("_spotscore.pth", os.getcwd())
        wheel.writestr(f"{INFO}/METADATA", METADATA)
        wheel.writestr(f"{INFO}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{INFO}/RECORD", "")
    return name
"""
PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "backend.py": BACKEND,
    "constraints.txt": "",
    "cv2.py": "",
    "models/handwriting.py": "StrikeFinder = object",
    "service/__main__.py": "import sys; print('ran', *sys.argv[1:])",
}


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "Zoë's jeux & Spiele (1)"
    for name, content in PROJECT.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    for name in ("bootstrap.py", LAUNCHERS[SYSTEM]):
        shutil.copy(bootstrap.ROOT / name, folder)
    return folder


def double_click(folder, **environment):
    launcher = LAUNCHERS[SYSTEM]
    command = [os.environ["COMSPEC"], "/c", launcher] if SYSTEM == "Windows" else [folder / launcher]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        command,
        cwd=folder if SYSTEM == "Windows" else folder.parent,
        env=os.environ | {"PATH": path} | environment,
        input="\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def ends_with(result, words):
    assert words in result.stdout, result.stdout
    assert result.returncode == (0 if words == "ran serve" else 1)
    return result.stdout


def test_each_start_mends_what_the_last_one_left(project):
    # As `venv` leaves it on a Debian that lacks python3-venv.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)
    ends_with(double_click(project, OFFLINE="1"), "Check the internet connection")
    assert "Step 3 of 3" in ends_with(double_click(project), "ran serve")

    moved = project.rename(project.with_name("elsewhere"))
    assert "Step" not in ends_with(double_click(moved, OFFLINE="1"), "ran serve")

    # As a pip that was killed leaves it.
    for name in (bootstrap.UNFINISHED.name, "half a package"):
        (moved / ".venv" / name).touch()
    with ThreadPoolExecutor() as impatient:
        both = [ends_with(result, "ran serve") for result in impatient.map(double_click, [moved, moved])]
    assert "".join(both).count("Step 1 of 3") == 1
    assert not (moved / ".venv" / "half a package").exists()

    (moved / "constraints.txt").write_text("# An update", encoding="utf-8")
    (moved / "cv2.py").write_text("raise ImportError('DLL load failed')", encoding="utf-8")
    ends_with(double_click(moved), "does not load")


def test_with_only_the_systems_stub_a_launcher_says_where_python_is(project, tmp_path):
    stubs = tmp_path / "stubs"
    stubs.mkdir()
    (stubs / "python.bat").write_text("@exit /b 9009")
    (stubs / "python3").write_text("#!/bin/sh\necho The developer tools are on offer\n")
    (stubs / "python3").chmod(0o755)
    said = ends_with(double_click(project, PATH=str(stubs)), bootstrap.WHERE_PYTHON_IS[SYSTEM])
    assert "developer tools" not in said


def test_a_launcher_that_is_alone_says_so(project):
    (project / "bootstrap.py").unlink()
    ends_with(
        double_click(project), "Unpack the zip" if SYSTEM == "Windows" else "back in Spotscore's folder"
    )


def test_cmd_gets_the_line_ends_that_it_needs():
    lines = (bootstrap.ROOT / LAUNCHERS["Windows"]).read_bytes().splitlines(keepends=True)
    assert {line[-2:] for line in lines} == {b"\r\n"}


@pytest.mark.parametrize(
    ("laptop", "minors", "advice"),
    [
        (("Windows", "11", "win-amd64"), [11, 12, 13, 14], "python.org/downloads/windows"),
        (("Windows", "11", "win32"), [], "64-bit"),
        (("Windows", "11", "win-arm64"), [], "64-bit"),
        (("Darwin", "24.6.0", "arm64"), [11, 12, 13, 14], "python.org/downloads/macos"),
        (("Darwin", "22.6.0", "arm64"), [11, 12, 13], "3.11 to 3.13"),
        (("Darwin", "23.6.0", "x86_64"), [11, 12, 13], "3.11 to 3.13"),
        (("Darwin", "22.6.0", "x86_64"), [], "macOS 14"),
        (("Darwin", "21.6.0", "arm64"), [], "macOS 13"),
        (("Linux", "6.1.0-31-amd64", "x86_64"), [11, 12, 13, 14], "package manager"),
    ],
)
def test_a_python_that_has_no_wheels_is_refused_with_advice(laptop, minors, advice):
    objections = {minor: bootstrap.objection(minor, *laptop) for minor in range(9, 17)}
    assert [minor for minor, objection in objections.items() if not objection] == minors
    assert all(advice in objection for objection in objections.values() if objection)


def test_pip_accepts_the_same_pythons():
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    accepted = SpecifierSet(project["requires-python"])
    assert tuple(minor for minor in range(20) if f"3.{minor}" in accepted) == bootstrap.MINORS
