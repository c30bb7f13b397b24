"""A real browser. A test fails if any of its pages logs an error or leaves the site."""

import pytest

from tests.browser.pages import LAPTOP, Visitors
from tests.rooms import Lecture


@pytest.fixture
def visit(browser, server):
    """`visit(link, **options)` opens a page in a browser of its own."""
    with Visitors(browser, server.url) as visitors:
        yield visitors


@pytest.fixture
def page(visit):
    return visit("about:blank", **LAPTOP)


@pytest.fixture
def lecture(server):
    with Lecture(server) as made:
        yield made
