import os
import shutil

import cv2
import pytest
from hypothesis import settings

from annotations.kit import starter_pack
from service.home import Home
from tests.hub import running_hub
from tests.models.tiny_naming import write_tiny_models

os.environ.pop("SPOTSCORE_MODELS", None)
os.environ["HF_ENDPOINT"] = "nowhere://"  # no test downloads, unless from a hub of its own
cv2.setNumThreads(1)  # each core already has a test process of its own
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test can touch the user's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPOTSCORE_HOME", str(folder))
    return Home(folder)


@pytest.fixture(scope="session")
def kit(request):
    """The starter kit, for reading only. It is kept between runs, and drawn again when its sources change."""
    return starter_pack(request.config.cache.mkdir("kit"))


@pytest.fixture
def home_with_kit(home, kit):
    shutil.copytree(kit.folder, home.cache / kit.folder.name)
    return home


@pytest.fixture
def naming_hub(monkeypatch, tmp_path):
    """A hub on loopback with tiny naming models, which stand in for the real ones."""
    bundle = write_tiny_models(tmp_path / "tiny")
    monkeypatch.setattr("service.naming.guessing.SHIPPED", bundle)
    with running_hub(monkeypatch) as hub:
        for download in bundle.downloads:
            hub.offer(download, (bundle.folder / download.local_name).read_bytes())
        yield hub
