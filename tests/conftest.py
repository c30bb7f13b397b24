import re

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.apps import InProcess
from tests.browser.pages import launch
from tests.servers import Client, Server
from webapp.code.python.machine_code import compiling
from webapp.engine.jobs import finish

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that the others run beside it and not before it."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


@pytest.fixture(scope="session", autouse=True)
def compiled_sandbox():
    """On a new machine this takes longer than a test would wait for a page."""
    finish(compiling())


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert not re.search("Traceback|HTTP method|GET method", running.log())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """For a test of routes that needs no socket."""
    with InProcess(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server.url) as connected:
        yield connected
