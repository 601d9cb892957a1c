"""Nothing leaves the computer, and nothing is written outside the data folder."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

MAIN = [sys.executable, "-c", "from service.cli import main; main()"]
# Native libraries connect and write without Python's knowledge, so the system calls are watched.
STRACE = [
    "strace",
    "--follow-forks",
    "--seccomp-bpf",
    "--interruptible=waiting",
    "--trace=connect,sendto,sendmmsg,openat,mkdir,mkdirat",
]

pytestmark = pytest.mark.skipif(
    not (shutil.which("strace") or os.environ.get("CI")), reason="Watching system calls needs strace."
)


@pytest.fixture
def watched(home_with_kit, tmp_path):
    """Runs a command as a user whose other folders are empty, and notes what it reaches for."""
    trace, user = tmp_path / "trace", tmp_path / "user"
    user.mkdir()
    # Libraries keep quiet when they think that they are on a build server.
    environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    environment |= {"HOME": user, "SPOTSCORE_HOME": home_with_kit.folder, "PYTHONDONTWRITEBYTECODE": "1"}

    @contextmanager
    def watched(*command):
        traces = []
        with subprocess.Popen(
            [*STRACE, "--output", trace, *command],
            env=environment,
            cwd=user,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield process, traces
            process.communicate()
        calls = trace.read_text(encoding="utf-8", errors="replace")
        written = re.findall(r'"([^"]+)", (?:[\w|]*O_(?:WRONLY|RDWR|CREAT)|0\d+\) += 0)', calls)
        expected = (str(home_with_kit.folder), str(user), "/dev/")
        traces += [path for path in written if path.startswith("/") and not path.startswith(expected)]
        traces += [path.name for path in user.iterdir()]
        traces += re.findall(r"sa_family=AF_INET6?, [^}]*", calls)

    return watched


def test_the_watch_notices_files_and_a_connection(watched, tmp_path):
    script = "import socket, sys; open(sys.argv[1], 'w'); open('note', 'w')\n"
    script += "socket.socket().connect_ex(('127.0.0.1', 0))"
    with watched(sys.executable, "-c", script, tmp_path / "id") as (_, traces):
        pass
    assert traces[:2] == [str(tmp_path / "id"), "note"] and "127.0.0.1" in traces[2]


@pytest.mark.parametrize(("command", "files"), [("demo", ["spotscore-demo.jpg"]), ("judge okapi", [])])
def test_a_command_leaves_no_trace(watched, command, files):
    with watched(*MAIN, *command.split()) as (process, traces):
        pass
    assert (process.returncode, traces) == (0, files)


def test_the_service_leaves_no_trace(watched):
    with watched(*MAIN, "serve", "--no-browser", "--port", "0") as (process, traces):
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as api:
                photo = api.get("/api/sample").content
                assert api.post("/api/score", files={"photo": photo}, data={"category": "round"}).is_success
        finally:
            process.terminate()
    assert traces == []
