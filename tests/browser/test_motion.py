"""A motion copies what stands still, and must not show that it does."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.pages import sentence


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
