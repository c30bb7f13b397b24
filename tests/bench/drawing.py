"""The player in Chromium: how soon it starts and answers a key, and how smoothly it moves."""

import subprocess
import sys
import tempfile
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench import Result, medians
from tests.bench._delay import delayed
from tests.browser.pages import LAPTOP, launch
from tests.servers import Server

# As Chromium's own "Fast 4G" setting has it: milliseconds for each request, and bytes a second.
FOUR_G = {"latency": 165, "downloadThroughput": 1_012_500, "uploadThroughput": 168_750}
FAR_AWAY = 0.2  # seconds, there and back

random = Random(0)
LARGEST = [
    "/hanoi?disks=64&at=moves:12345678901234567",
    "/permute?text=abcdefghijklmnopqrst&at=printed:123456789012345",
    "/queens?n=20&step=100000",
    "/ninety-one?n=-10000&at=iterations:400",
    f"/pebbles?row={''.join(random.choices('RB', k=200))}&at=iterations:40",
    f"/flag?row={''.join(random.choices('RWB', k=200))}&at=iterations:40",
    f"/search?pick=left&f={','.join(str(random.randint(-9, -1)) for _ in range(1024))},5",
    "/chase?board=30x30&hunter=0,29&prey=1,1&show=best",
    "/farm",
    "/bag?counts=200,199,200",
    "/chameleons?counts=200,199,197",
    "/program",
]

FIRST_PICTURE = """
const stock = CanvasRenderingContext2D.prototype.fill;
CanvasRenderingContext2D.prototype.fill = function (...given) {
  window.firstPicture ??= new Promise((done) =>
    requestAnimationFrame(() => done(performance.now())));
  return stock.apply(this, given);
}"""

FRAME_RATE = """(ms) => new Promise((done) => {
  let frames = 0, began;
  const tick = (now) => {
    began ??= now;
    if (now - began >= ms) return done(frames * 1000 / (now - began));
    frames++;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
})"""

FRAMES_TO_CHANGE = """async (key) => {
  const canvas = document.querySelector("canvas"), before = canvas.toDataURL();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  let frames = 0;
  do { await new Promise(requestAnimationFrame); frames++; } while (canvas.toDataURL() === before);
  await new Promise((done) => setTimeout(done, 100));
  return frames;
}"""


def slowed(browser, network=None, processor=1, **options):
    page = browser.new_page(**LAPTOP, **options)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": processor})
    if network:
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **network})
    return page


def first_picture(browser, url):
    with slowed(browser, FOUR_G) as page:
        page.add_init_script(FIRST_PICTURE)
        page.goto(url)
        page.wait_for_function("() => 'firstPicture' in window")
        return page.evaluate("() => window.firstPicture")


def cold_start(browser, server):
    times = {
        name: median(first_picture(browser, f"{server.url}/{name}") for _ in range(3))
        for name in ("hanoi", "queens", "pebbles", "search", "chase")
    }
    slowest = max(times, key=times.get)
    detail = f"/{slowest}, the slowest of {len(times)}; {times[slowest] / 165:.1f} round trips"
    return Result(
        "Seconds from a cold link to its picture", times[slowest] / 1e3, detail, at_most=1
    )


def key_presses(browser, server):
    with delayed(server.port, FAR_AWAY) as url, slowed(browser, reduced_motion="reduce") as page:
        page.goto(f"{url}/hanoi?disks=10&at=moves:300", wait_until="networkidle")
        keys = ["ArrowRight"] * 100 + ["ArrowLeft"] * 100
        frames = [page.evaluate(FRAMES_TO_CHANGE, key) for key in keys]
        began = page.evaluate("() => performance.now()")
        page.keyboard.press("End")
        page.get_by_role("slider").and_(page.locator("[aria-valuetext='step 4,093']")).wait_for()
        far = page.evaluate("() => performance.now()") - began
    assert far > 1e3 * FAR_AWAY, "The delay did not reach the socket."
    detail = f"the worst of {len(keys)} presses, ten a second; a far seek took {far:.0f} ms"
    return Result("Display frames from a key to its picture", max(frames), detail, at_most=1)


def frame_rates(browser, server):
    with slowed(browser, processor=4) as page:
        idle = page.evaluate(FRAME_RATE, 2000)
        for link in LARGEST:
            page.goto(server.url + link, wait_until="networkidle")
            page.keyboard.press("Space")
            rate = page.evaluate(FRAME_RATE, 4000)
            title = f"Frame rate of {link.partition('?')[0]} at play, to a blank page's"
            yield Result(title, rate / idle, f"{rate:.0f} to {idle:.0f} a second", at_least=0.95)


def ready_to_serve(folder):
    def start():
        with Server(folder) as server:
            server.get("/healthz").raise_for_status()

    libraries = [sys.executable, "-c", "import flask_socketio, gevent.pywsgi"]
    ours, bare = medians(start, lambda: subprocess.run(libraries, check=True))
    detail = f"{ours / bare:.1f} times the import of Flask-SocketIO and gevent"
    return Result("Seconds until the server is ready", ours, detail, at_most=1)


def run():
    with tempfile.TemporaryDirectory() as folder:
        yield ready_to_serve(folder)
        with Server(folder) as server, sync_playwright() as playwright:
            browser = launch(playwright)
            yield cold_start(browser, server)
            yield key_presses(browser, server)
            yield from frame_rates(browser, server)
