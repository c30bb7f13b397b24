"""A real browser. A test fails if any of its pages logs an error or leaves the site."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import LAPTOP, Visitors

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser, server):
    """`visit(link, **options)` opens a page in a browser of its own."""
    with Visitors(browser, server.url) as visitors:
        yield visitors


@pytest.fixture
def page(visit):
    return visit("about:blank", **LAPTOP)
