"""A motion paints only what changes, and must not show that it does."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.pages import sentence
from tests.js.excerpts import excerpts_of
from webapp.exhibits import EXHIBITS

SOURCE = Path(__file__).parents[2] / "static/js"
CROWDED = [
    "/bag?counts=200,199,200",
    "/chase?board=30x30&hunter=0,29&prey=1,1&show=best",
    f"/search?pick=left&show=curve&f={'-3,-7,' * 200}5",
]
# The moments at which more than a few pixels differ: a clipped edge may be smoothed otherwise.
DIFFERENCES = """async ({ runs, size }) => {
  const { Painter } = await import("/source/stage/painter.js");
  const { motionBetween } = await import("/source/stage/motion.js");
  const { shapesOf } = await import("/source/stage/still.js");
  const { loadScene } = await import("/source/scenes/load.js");
  const { displayOf, IDLE, stateOf } = await import("/source/player/core/state.js");
  const canvases = [0, 1].map(() => document.createElement("canvas"));
  const painters = canvases.map((canvas) => new Painter(canvas));
  const found = [];
  for (const [link, excerpt] of Object.entries(runs)) {
    const scene = await loadScene(excerpt.run.exhibit.scene);
    const layouts = excerpt.frames.map((_, index) =>
      shapesOf(scene, stateOf({ ...excerpt, index }, displayOf(link), IDLE), size));
    for (const [step, to] of layouts.slice(1).entries()) {
      const motion = motionBetween(layouts[step], to);
      for (const t of [0, 0.25, 0.55, 0.85]) {
        const [part, whole] = canvases.map((canvas, i) => {
          painters[i].paint(motion.at(t), { size, theme: "light" }, i === 1);
          const { data } = canvas.getContext("2d").getImageData(0, 0, size.width, size.height);
          return new Uint32Array(data.buffer);
        });
        let wrong = 0;
        for (let i = 0; i < part.length; i++) {
          if (part[i] !== whole[i] && Math.abs(weight(part[i]) - weight(whole[i])) > 96) wrong++;
        }
        if (wrong > 4) found.push(`${link.slice(0, 40)}, frame ${step} at ${t}: ${wrong} pixels`);
      }
    }
  }
  function weight(pixel) {
    return (pixel >>> 24) * (1 + ((pixel >>> 8) & 255) / 255);
  }
  return found;
}"""


def picture(page):
    return Image.open(BytesIO(page.get_by_role("img").first.screenshot())).convert("RGB")


@pytest.mark.parametrize("link", ["/chase?show=best", "/queens?n=8&step=40", "/flag", "/search"])
def test_motions_end_in_the_picture_that_is_painted_without_them(visit, link):
    pictures = []
    for motion in "no-preference", "reduce":
        page = visit("about:blank", reduced_motion=motion)
        page.clock.install()
        page.goto(link, wait_until="networkidle")
        for key in "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight":
            said = sentence(page).inner_text()
            page.keyboard.press(key)
            expect(sentence(page)).not_to_have_text(said)
            page.clock.fast_forward(1000)
        if motion == "reduce":
            # A change of theme paints the picture afresh, without the arcs that stand for motion.
            page.keyboard.type("dd")
        page.clock.run_for(50)
        pictures.append(picture(page))
    assert max(most for _, most in ImageChops.difference(*pictures).getextrema()) < 24


def test_painting_what_changed_gives_the_picture_that_painting_all_does(visit):
    page = visit("/hanoi")
    page.route(
        "/source/**",
        lambda route: route.fulfill(path=SOURCE / route.request.url.partition("/source/")[2]),
    )
    links = [*(f"/{name}" for name in EXHIBITS), *CROWDED]
    runs = dict(zip(links, json.loads(excerpts_of(links, count=12)), strict=True))
    assert all(len(run["frames"]) > 1 for run in runs.values())
    size = {"width": 640, "height": 360}
    assert page.evaluate(DIFFERENCES, {"runs": runs, "size": size}) == []
