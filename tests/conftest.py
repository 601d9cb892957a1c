import shutil

import cv2
import pytest
from hypothesis import settings

from annotations.kit import starter_pack
from service.home import Home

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
