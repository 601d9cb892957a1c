import pytest

pytest.register_assert_rewrite("tests.vision.tables")

from tests.vision.tables import PICTURES, enrol  # noqa: E402
from vision import Reader  # noqa: E402


@pytest.fixture(scope="session")
def reader_with(tmp_path_factory):
    """Makes readers of the given pictures, all sharing one cache."""
    cache = tmp_path_factory.mktemp("references")

    def make(pictures=PICTURES, looks=()):
        return Reader(enrol(tmp_path_factory.mktemp("pictures"), pictures), cache=cache, looks=looks)

    return make


@pytest.fixture(scope="session")
def farm_reader(reader_with):
    return reader_with()
