import pytest

from tests.rooms import Lecture


@pytest.fixture
def lecture(server):
    with Lecture(server) as made:
        yield made
