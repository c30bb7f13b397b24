"""Pictures, worksheets and frames: what goes on a slide, on paper and in a course page."""

import io
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.lessons import store
from tests.browser.pages import expect_step, pick, press
from webapp.exhibits import open_run

TEAL = (0x0B, 0x62, 0x5D)


def picture(page, kind):
    with page.expect_download() as download:
        press(page, f"Download {kind}")
    assert download.value.suggested_filename.endswith(kind.lower())
    return Image.open(io.BytesIO(download.value.path().read_bytes()))


def progress(image):
    """The share of the bar along the bottom that is filled."""
    pixels = [image.getpixel((x, image.height - 2)) for x in range(image.width)]
    filled = [max(abs(a - b) for a, b in zip(p, TEAL, strict=False)) < 12 for p in pixels]
    return sum(filled) / image.width


def distance(one, other, top, bottom):
    """Between a band of two pictures, whose edges are given as shares of the height."""
    small = [image.convert("L").resize((240, 135), Image.BOX) for image in (one, other)]
    band = ImageChops.difference(*small).crop((0, int(135 * top), 240, int(135 * bottom)))
    return ImageStat.Stat(band).mean[0]


def test_a_gif_rests_on_the_same_pictures_and_sentences_as_the_pngs_of_its_steps(visit):
    steps = [frame.step for frame in open_run("hanoi", disks=2).frames(stride="moves")]
    page = visit("/hanoi?disks=2&stride=moves")
    stills = []
    for step in steps[:3]:
        expect_step(page, step)
        press(page, "Export")
        press(page, "PNG")
        still = picture(page, "PNG")
        assert (still.format, still.size) == ("PNG", (1920, 1080))
        assert progress(still) == pytest.approx(step / steps[-1], abs=0.01)
        stills.append(still)
        page.keyboard.press("Escape")
        page.keyboard.press("ArrowRight")

    press(page, "Export")
    press(page, "GIF")
    page.get_by_label("From step").fill("0")
    page.get_by_label("To step").fill(str(steps[2]))
    film = picture(page, "GIF")
    frames = [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(film)]
    rests = [image for image, duration in frames if duration > 500]
    assert (film.info["loop"], len(frames)) == (0, 17)
    assert [round(progress(image), 2) for image in rests] == [0, 0.5, 1]
    for rest, still in zip(rests, stills, strict=True):
        for band in [(0.08, 0.82), (0.83, 0.97)]:
            assert min(stills, key=lambda other: distance(rest, other, *band)) is still
            assert distance(rest, still, *band) < 1.5


def test_a_film_that_is_too_long_says_where_to_stop(visit):
    page = visit("/hanoi?disks=9&stride=step")
    press(page, "Export")
    press(page, "GIF")
    page.get_by_label("To step").fill("end")
    press(page, "Download GIF")
    expect(page.get_by_role("alert")).to_contain_text("end at step 199 or sooner")


def test_a_gif_has_the_very_range_that_was_typed_or_says_why_not(visit):
    page = visit("/hanoi?stride=moves")
    press(page, "Export")
    press(page, "GIF")
    page.get_by_label("From step").fill("500")
    page.get_by_label("To step").fill("600")
    press(page, "Download GIF")
    expect(page.get_by_role("alert")).to_contain_text("ends at step 61, so it has no step 500")

    # The first move is step 9, and the second comes after step 10.
    page.get_by_label("From step").fill("0")
    page.get_by_label("To step").fill("10")
    frames = ImageSequence.Iterator(picture(page, "GIF"))
    assert sum(frame.info["duration"] > 500 for frame in frames) == 3


def test_a_worksheet_prints_with_its_chosen_blanks_and_a_key_on_the_next_page(visit):
    page = visit("/pebbles?row=BBRBRR&stride=iterations")
    press(page, "Export")
    press(page, "Worksheet")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the worksheet").click()
    page = opened.value
    with page.expect_navigation():
        page.get_by_label("Swaps").select_option("Given")
    expect(page.get_by_label("Swaps")).to_be_focused()

    pages = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    sheet, key = (sheet.extract_text() for sheet in pages)
    assert "Swaps" in sheet and "BBRBRR" in sheet and "answer key" in key
    assert "RRRBBB" not in sheet and "RRRBBB" in key
    assert "Print" not in sheet + key


@pytest.fixture
def course(tmp_path):
    """Puts some HTML in a page on another origin, and gives its address."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()

        def publish(html):
            page = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{html}'
            (tmp_path / "index.html").write_text(page, encoding="utf-8")
            return f"http://localhost:{site.server_port}/"

        yield publish
        site.shutdown()


@pytest.mark.parametrize("width", [320, 900])
def test_the_snippet_plays_on_another_site_without_cookies(server, visit, course, width):
    page = visit("/hanoi?disks=3&stride=step&step=4")
    press(page, "Export")
    press(page, "Embed")
    expect(page.get_by_text("will not reach it from home")).to_be_visible()
    snippet = page.get_by_label("HTML to paste").input_value()
    press(page, "Get the offline file instead")
    expect(page.get_by_role("button", name="Download HTML")).to_be_visible()

    page = visit(course(snippet), viewport={"width": width, "height": 800})
    frame = page.get_by_title("Tower of Hanoi").content_frame
    press(frame, "Forward")
    expect_step(frame, 5)
    press(frame, "End")
    expect_step(frame, 29)
    for document in page.frames:
        assert document.evaluate("document.documentElement.scrollWidth <= innerWidth")
    with page.expect_popup() as full:
        frame.get_by_role("link", name="Open the full page").click()
    expect(full.value.get_by_role("button", name="More", exact=True)).to_be_visible()
    expect_step(full.value, 29)
    assert page.context.cookies() == []


def test_a_lesson_plays_on_another_site(server, visit, course):
    page = visit(f"/lessons/{store(server)['id']}")
    pick(page, "Teach", "Embed")
    expect(page.get_by_role("link", name="the lesson as one file")).to_be_visible()
    page = visit(course(page.get_by_label("HTML to paste").input_value()))
    frame = page.get_by_title("Café towers").content_frame
    press(frame.get_by_role("figure"), "Forward")
    expect(frame.get_by_role("figure")).to_contain_text("Move disk 1 from A to B")
    expect(frame.get_by_role("link", name="Open the full page")).to_be_visible()
