import pytest

from tests.apps import InProcess
from tests.courses import Course
from webapp.teaching.rates import Rate


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("courses")) as running:
        running.services.rates.creations = Rate("courses", 1_000_000)
        yield running


@pytest.fixture
def course(site):
    return Course(site)
