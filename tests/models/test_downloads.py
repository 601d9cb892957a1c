import hashlib
import random
import shutil
import socket

import pytest
from filelock import FileLock

from models.downloads import Download, DownloadError, ModelStore
from tests.hub import running_hub

WHOLE = random.Random(1).randbytes(300_000)
WANTED = WHOLE[70_000:270_000]
HALF = Download("maker/eyes", "model.bin", hashlib.sha256(WANTED).hexdigest(), len(WANTED), start=70_000)


@pytest.fixture
def hub(monkeypatch):
    with running_hub(monkeypatch) as hub:
        hub.offer(HALF, WHOLE)
        yield hub


@pytest.fixture
def store(tmp_path):
    return ModelStore(tmp_path / "models")


@pytest.fixture
def closed_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


def fetch(store):
    steps = []
    store.fetch([HALF], lambda *step: steps.append(step))
    return steps


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_it_fetches_the_pinned_bytes_once(hub, store, honours_ranges):
    hub.honours_ranges = honours_ranges
    steps = fetch(store)
    assert len(steps) > 1 and steps == sorted(steps) and steps[-1] == (200_000, 200_000)
    assert store.checked(HALF).read_bytes() == WANTED
    assert fetch(store) == [] and len(hub.asked) == 1


def test_a_broken_download_goes_on_where_it_stopped(hub, store):
    hub.breaks_after = 50_000
    with pytest.raises(DownloadError, match="the connection broke"):
        fetch(store)
    assert (store.has([HALF]), store.bytes_missing([HALF])) == (False, 150_000)
    hub.breaks_after = None
    fetch(store)
    assert hub.asked[-1][1] == "bytes=120000-269999"
    assert store.checked(HALF).read_bytes() == WANTED


@pytest.mark.parametrize(
    "content", [WHOLE[::-1], b"<h1>Sign in to use this Wi-Fi</h1>"], ids=["other", "page"]
)
def test_other_bytes_are_never_kept(hub, store, content):
    hub.offer(HALF, content)
    with pytest.raises(DownloadError, match="not the expected maker/eyes"):
        fetch(store)
    assert store.bytes_missing([HALF]) == HALF.size


def test_a_copied_folder_needs_no_hub_and_is_checked_before_use(hub, store, tmp_path):
    fetch(store)
    copy = ModelStore(shutil.copytree(store.folder, tmp_path / "stick"))
    assert fetch(copy) == []
    copy.checked(HALF).write_bytes(WANTED[::-1])
    with pytest.raises(DownloadError, match="was damaged"):
        copy.checked(HALF)
    assert not copy.has([HALF])


def test_it_goes_through_the_proxy(hub, store, monkeypatch, closed_port):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("http_proxy", hub.url)
    monkeypatch.setenv("no_proxy", "")
    fetch(store)
    assert hub.asked[0][0].startswith(f"http://127.0.0.1:{closed_port}/maker/eyes/")


def test_each_failure_names_its_cause(hub, store, monkeypatch, closed_port):
    hub.files.clear()
    with pytest.raises(DownloadError, match="answered 404"):
        fetch(store)
    with FileLock(store.folder / ".lock"), pytest.raises(DownloadError, match="Another Spotscore"):
        fetch(store)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed_port}")
    with pytest.raises(DownloadError, match="cannot be reached"):
        fetch(store)
