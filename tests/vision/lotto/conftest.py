import pytest

from vision import Reader
from vision.simulate.lotto import Box, invented_set


@pytest.fixture(scope="session")
def bought(tmp_path_factory):
    return Box(invented_set(tmp_path_factory.mktemp("bought")))


@pytest.fixture(scope="session")
def bought_reader(bought, tmp_path_factory):
    return Reader(list(bought.pictures.values()), cache=tmp_path_factory.mktemp("cache"))
