"""People at browsers, and what they do with any player."""

import re
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qsl, urljoin, urlsplit

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def launch(playwright):
    """The headless shell opens a page in half the time. With neither, Playwright uses its own."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=program)


def teachers_storage(*links):
    """Not an init script: Chromium may never connect a page to a storage that is used so early."""
    origins = {f"{url.scheme}://{url.netloc}" for url in map(urlsplit, links) if url.netloc}
    teaches = [{"name": "truthify.teaches", "value": "1"}]
    return {"origins": [{"origin": origin, "localStorage": teaches} for origin in origins]}


class Visitors:
    """Opens pages that share nothing. Errors that match `tolerated` are part of the test."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.errors, self.tolerated = [], [], []

    def __call__(self, link, teaches=True, **options):
        kept = teachers_storage(urljoin(self.url, link), self.url) if teaches else None
        options = {"base_url": self.url, "storage_state": kept, **LAPTOP, **options}
        self.contexts.append(context := self.browser.new_context(**options))
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("request", self.stay_home)
        page = context.new_page()
        page.goto(link)
        return page

    def stay_home(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            self.errors.append(f"Left the site for {request.url}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        unexpected = [e for e in self.errors if not any(re.search(t, e) for t in self.tolerated)]
        assert not unexpected, unexpected


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, menu, item):
    page.get_by_role("button", name=menu).first.click()
    press(page, item)


@contextmanager
def clock_stopped(page):
    """No time passes for the page, however slowly this machine runs the test."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 10)  # It cannot stop in the past.
    yield
    page.clock.resume()


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def touch_drag(page, start, end):
    """With a finger, which Playwright itself can only tap with."""
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    send("touchStart", start)
    for share in 0.5, 1:
        send("touchMove", [a + (b - a) * share for a, b in zip(start, end, strict=True)])
    send("touchEnd")
    session.detach()


def sentence(page):
    return page.get_by_role("status").first


def expect_step(page, step):
    slider = page.get_by_role("slider", name="Step")
    expect(slider).to_have_attribute("aria-valuetext", f"step {int(step):,}")


def expect_parameter(page, name, value):
    """Waits until the address bar has it; None means absent."""
    page.wait_for_url(lambda url: dict(parse_qsl(urlsplit(url).query, True)).get(name) == value)
