"""What every exhibit's player does."""

import gzip
import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    Visitors,
    expect_parameter,
    expect_step,
    pick,
    press,
    sentence,
)
from tests.runs import every_exhibit, first_failure
from tests.servers import Server
from webapp.engine.running.tally import Goal
from webapp.exhibits import EXHIBITS, open_run


def expect_frame(page, frame):
    expect_step(page, frame.step)
    expect(sentence(page)).to_have_text(frame.say)


def picture(page):
    return page.get_by_role("img").first.evaluate("canvas => canvas.toDataURL()")


@every_exhibit
def test_it_steps_plays_seeks_and_shares_the_same_picture(visit, exhibit):
    run = open_run(exhibit.name)
    start, first, second = islice(run.frames(stride=exhibit.stride), 3)
    page = visit(f"/{exhibit.name}", reduced_motion="reduce")
    expect_frame(page, start)
    assert page.locator("section.panel").count() <= 2

    press(page, "Forward")
    expect_frame(page, first)
    page.keyboard.press("PageDown")
    expect_frame(page, second)
    page.keyboard.press("PageUp")
    expect_frame(page, first)

    page.get_by_label("Speed").select_option("1000")
    press(page, "Play")
    expect_frame(page, run.last_frame())
    page.get_by_role("slider", name="Step").fill("2")
    expect_frame(page, run.frame(2))
    expect_parameter(page, "step", "2")

    press(page, "Share")
    expect(page.get_by_text("only work on this computer")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    other = visit(page.get_by_label("Link to this step").input_value(), reduced_motion="reduce")
    expect_frame(other, run.frame(2))
    canvas = other.get_by_role("img").first.element_handle()
    other.wait_for_function(
        "([canvas, wanted]) => canvas.toDataURL() === wanted", arg=[canvas, picture(page)]
    )


@pytest.mark.parametrize("name", [name for name, exhibit in EXHIBITS.items() if exhibit.flaws])
def test_a_flaw_plays_to_its_first_failure_and_can_be_mended(visit, name):
    flaw = EXHIBITS[name].flaws[0]
    page = visit(f"/{name}")
    pick(page, "Break it", flaw.title)
    expect_parameter(page, "flaw", flaw.name)
    failure = first_failure(open_run(flaw.link))
    press(page, "Go to: first failure")
    expect_frame(page, failure)
    page.keyboard.press("Home")
    expect_step(page, 0)
    page.get_by_label("Speed").select_option("1000")
    press(page, "Play")
    expect_frame(page, failure)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_role("region", name="Program").get_by_role("button", name="Mend it").click()
    expect_parameter(page, "flaw", None)


def test_a_dropped_connection_is_shown_and_heals_with_the_seek_that_waited(browser, tmp_path):
    with Server(tmp_path) as server, Visitors(browser, server.url) as visit:
        visit.tolerated.append("WebSocket|ERR_CONNECTION")
        links = ["/hanoi?disks=9", "/permute?text=abcdef", "/queens?n=8"]
        pages = [visit(link) for link in links]
        for page in pages:
            expect(page.get_by_role("img").first).not_to_have_accessible_name("The picture")
        server.kill()
        for page in pages:
            expect(page.get_by_role("alert")).to_contain_text("Connection lost")
            page.keyboard.press("End")
        server.start()
        for page, link in zip(pages, links, strict=True):
            expect_frame(page, open_run(link).last_frame())
            expect(page.get_by_role("alert")).to_have_count(0)


def test_presses_that_outrun_the_window_all_count_both_ways(visit):
    page, run = visit("/hanoi?disks=20&at=moves:1000"), open_run("hanoi", disks=20)
    expect_frame(page, run.frame_at(Goal("moves", 1000)))
    burst = """([key, times]) => { while (times--)
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})) }"""
    page.evaluate(burst, ["ArrowRight", 90])
    expect_frame(page, run.frame_at(Goal("moves", 1090)))
    page.evaluate(burst, ["ArrowLeft", 200])
    expect_frame(page, run.frame_at(Goal("moves", 890)))


def test_it_goes_to_a_move_beyond_what_a_double_can_count(visit):
    page, move = visit("/hanoi?disks=64"), 2**63 + 1
    press(page, "More")
    press(page, "Go to")
    page.get_by_label("Count", exact=True).select_option("Moves")
    page.get_by_label("Number").fill("half")
    press(page, "Go")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Number").fill(f"{move:,}")
    press(page, "Go")
    expect_frame(page, open_run("hanoi", disks=64).frame_at(Goal("moves", move)))


def test_a_line_a_call_in_the_tree_and_trust_each_lead_to_their_step(visit):
    page = visit("/hanoi?disks=3&panels=listing,stack,tree")
    page.get_by_role("button", name=re.compile(r"move\(k, source")).click()
    expect(sentence(page)).to_contain_text("Move disk 2 from A to B")
    page.get_by_role("button", name=re.compile("^2 B→C")).click()
    expect(page.get_by_role("region", name="Call stack")).to_contain_text("hanoi(2, B, C, A)")
    press(page, "Trust this call")
    expect(page.get_by_role("region", name="Call stack")).to_contain_text("✓ returns")
    press(page, "Out")
    expect(page.get_by_role("region", name="Call stack")).to_contain_text("1 deep")


def test_the_link_records_panels_stride_and_language_and_back_returns_to_the_last_run(visit):
    page = visit("/hanoi?disks=3&utm_source=slides")
    for panel in ("Output", "Cost", "Checks", "Counters", "Explanation"):
        pick(page, "Panels", panel)
    press(page, "Line")
    press(page, "C")
    press(page, "Forward")
    expect_parameter(page, "step", "1")
    press(page, "Disks: one more")
    expect_parameter(page, "disks", "4")
    pick(page, "Tower of Hanoi", "N-Queens")
    expect(page).to_have_title("N-Queens · Truthify")
    page.go_back()
    expect(page.get_by_label("Disks", exact=True)).to_have_value("4")
    page.go_back()
    for _ in ("as Back leaves it", "reloaded"):
        expect_frame(page, open_run("hanoi", disks=3).frame(1))
        expect(page.get_by_role("region", name="Program")).to_contain_text("void hanoi")
        expect(page.get_by_role("region", name="Cost")).to_contain_text("T(k)")
        expect(page.get_by_role("button", name="Line", exact=True)).to_have_attribute(
            "aria-pressed", "true"
        )
        page.reload()


def test_bad_input_is_explained_beside_its_field_and_kept(visit):
    visit.tolerated.append("400")
    page = visit("/queens?n=eight&find=all")
    field = page.get_by_label("Queens", exact=True)
    expect(field).to_have_value("eight")
    expect(field).to_have_accessible_description(re.compile("from 1 to 20"))
    field.fill("21")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not “21”")
    expect(field).to_have_value("21")
    field.fill(" 8 ")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect_parameter(page, "find", "all")
    expect_parameter(page, "n", "8")


def test_typed_markup_stays_text(visit):
    page = visit("/permute?text=</script><b>&at=printed:1")
    expect(sentence(page)).to_contain_text("</script><b>")


def test_a_long_seek_shows_progress_and_can_be_cancelled(visit):
    page = visit("/queens?n=19&find=all&step=end")
    expect(page.get_by_text("Running: step")).to_be_visible()
    press(page, "Cancel")
    press(page, "Forward")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect_frame(page, open_run("queens", n=19, find="all").frame_at(Goal("actions", 1)))


def test_a_seek_that_waits_for_its_turn_says_so(visit, client):
    link = "/queens?n=16&find=all&step=end"
    client.send("seek", {"link": link})
    client.receive("progress", lambda progress: int(progress["step"]) > 1_000_000)
    expect(visit(link).get_by_text("Waiting for the server")).to_be_visible()


def test_present_enlarges_the_sentence_and_the_help_sheet_lists_the_keys(visit):
    page = visit("/permute")
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    before = sentence(page).evaluate(size)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("PageDown")
    page.keyboard.press("Escape")
    press(page, "Present")
    page.wait_for_function("() => document.fullscreenElement")
    assert sentence(page).evaluate(size) > 1.3 * before
    page.keyboard.press("f")
    expect(page.get_by_role("button", name="Share")).to_be_visible()


def test_a_phone_shows_one_panel_at_a_time(visit):
    page = visit("/queens?step=9", **PHONE)
    page.get_by_role("button", name="Call stack").tap()
    page.get_by_role("button", name="Program").tap()
    expect(page.locator("section.panel")).to_have_count(1)
    expect(page.get_by_role("region", name="Program")).to_contain_text("def queens")


@every_exhibit
def test_a_page_loads_at_most_100_kb_of_script(page, exhibit):
    replies = []
    page.on("response", lambda reply: reply.url.endswith(".js") and replies.append(reply))
    page.goto(f"/{exhibit.name}", wait_until="networkidle")
    assert 20_000 < sum(len(gzip.compress(reply.body())) for reply in replies) <= 100_000


def test_the_home_page_draws_every_exhibit(visit):
    page = visit("/")
    page.wait_for_function(
        """count => new Set([...document.querySelectorAll("canvas[data-exhibit]")]
            .filter(one => one.width != 300).map(one => one.toDataURL())).size == count""",
        arg=len(EXHIBITS),
    )
    page.get_by_role("link", name="Tower of Hanoi").first.click()
    expect_step(page, 0)
