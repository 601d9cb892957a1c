from contextlib import contextmanager

import pytest

from service.errors import REFUSALS
from service.home import Home
from service.library import Library
from tests.service.table import Table, make_pack


@pytest.fixture(scope="session")
def rooms(tmp_path_factory):
    """The small pack, for reading only."""
    return Library(Home(tmp_path_factory.mktemp("home")), make_pack(tmp_path_factory.mktemp("rooms")))


@pytest.fixture
def table(rooms):
    return lambda **choices: Table(rooms, **choices)


@pytest.fixture
def refused():
    @contextmanager
    def refused(code):
        with pytest.raises(REFUSALS) as caught:
            yield
        assert caught.value.code == code

    return refused
