"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, through the W3C protocols."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import requests
from websockets.sync.client import connect

from tests.servers import PATIENCE

KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "PageDown": "\ue00f"}
WATCH = """(window.errors = [],
  addEventListener("error", ({ message }) => errors.push(message)),
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason))), null)"""
# The middle of the last control with a name, once nothing covers it.
PLACE = """(() => {
  const name = (one) => (one.getAttribute("aria-label") ?? one.innerText).trim();
  const control = [...document.querySelectorAll("a, button, input, textarea")]
    .findLast((one) => one.getClientRects().length && name(one).includes(%s));
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getClientRects()[0];
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : [0, 0];
  return control?.contains(document.elementFromPoint(x, y)) && { x, y };
})()"""


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


class Tab:
    """What a person does. A protocol gives it `navigate`, `evaluate` and `perform`."""

    def goto(self, url):
        self.check()
        self.navigate(url)
        self.evaluate(WATCH)

    def check(self):
        assert self.evaluate("window.errors ?? []") == []

    def wait_for(self, expression):
        return until(lambda: self.evaluate(expression), expression)

    def shows(self, text):
        self.wait_for(f"document.body.innerText.includes({json.dumps(text)})")

    def press(self, name):
        self.click(**self.wait_for(PLACE % json.dumps(name)))

    def click(self, x, y):
        ups_and_downs = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *ups_and_downs]
        self.perform([{"type": "pointer", "id": "mouse", "actions": moves}])

    def type(self, *keys):
        strokes = [
            {"type": kind, "value": KEYS.get(key, key)}
            for key in keys
            for kind in ("keyDown", "keyUp")
        ]
        self.perform([{"type": "key", "id": "keyboard", "actions": strokes}])


class FirefoxTab(Tab):
    """WebDriver BiDi, which Firefox speaks with no driver."""

    def __init__(self, line):
        self.line, self.ids = line, count(1)
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        id = next(self.ids)
        self.line.send(json.dumps({"id": id, "method": method, "params": params}))
        while (reply := json.loads(self.line.recv(PATIENCE))).get("id") != id:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def navigate(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self.call("script.evaluate", target={"context": self.context}, **script)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", context=self.context, actions=actions)


class WebKitTab(Tab):
    """Classic WebDriver."""

    def __init__(self, url):
        self.url = url
        self.url += f"/{self.call('', capabilities={})['sessionId']}"
        self.call("/window/rect", width=1280, height=800)

    def call(self, path, **body):
        reply = requests.post(self.url + path, json=body, timeout=PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def navigate(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.call("/actions", actions=actions)


@contextmanager
def running(command, home, **variables):
    """In a process group of its own, so that all its helpers end with it. Gives its log."""
    log = home / "browser.log"
    env = os.environ | {"HOME": str(home), **variables}
    with log.open("w") as file:
        process = subprocess.Popen(command, env=env, stdout=file, stderr=file, process_group=0)
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(home):
    # With no names to look up, it calls none of its own services.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
    flags = ["--headless", "--profile", home, "--remote-debugging-port=0", "--window-size=1280,800"]
    with running(["firefox-esr", *flags], home) as log:
        address = until(lambda: re.search(r"ws://\S+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as line:
            yield FirefoxTab(line)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def listening():
        with suppress(requests.ConnectionError):
            return requests.get(f"http://127.0.0.1:{port}/status", timeout=PATIENCE).ok

    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with running(command, home, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        until(listening, "WebKit")
        yield WebKitTab(f"http://127.0.0.1:{port}/session")
