import re

import pytest
from hypothesis import settings

from tests.servers import Client, Server

pytest.register_assert_rewrite("tests.browser.pages", "tests.browser.lessons", "tests.rooms")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert not re.search("Traceback|HTTP method|GET method", running.log())


@pytest.fixture
def client(server):
    with Client(server.url) as connected:
        yield connected
