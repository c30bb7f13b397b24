"""The fullest pictures of the games keep up with the display."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench import Result
from tests.browser.pages import Visitors, press
from tests.servers import Server

LINKS = {
    "the chase on 30×30, with best play shown": "/chase?board=30x30&show=best",
    "600 objects in the bag": "/bag?counts=200,199,200",
    "600 chameleons": "/chameleons?counts=200,200,200",
}
FRAMES_A_SECOND = """async () => {
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < 4000; frames++) now = await new Promise(requestAnimationFrame);
  return (1000 * frames) / (now - start);
}"""


def run():
    with (
        TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for title, link in LINKS.items():
            with Visitors(browser, server.url) as visit:
                page = visit(link)
                still = page.evaluate(FRAMES_A_SECOND)
                press(page, "Play")
                playing = page.evaluate(FRAMES_A_SECOND)
            detail = f"{playing:.0f} frames a second playing, {still:.0f} at rest"
            yield Result(f"Frame rate of {title}", playing / still, detail, at_least=0.9)
