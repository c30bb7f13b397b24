import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_step, pick, press
from webapp.engine.running.tally import END, Goal
from webapp.exhibits import open_run

SLOW, FAST = "/queens?n=6&prune=no", "/queens?n=6"


def pair(a, b):
    return f"/compare?{urlencode({'a': a, 'b': b})}"


def expect_both(page, a, b, goal):
    expect(page.get_by_role("status")).to_have_text(
        [open_run(link).frame_at(goal).say for link in (a, b)]
    )


def test_one_clock_drives_both_runs_and_the_link_keeps_the_moment(visit):
    page = visit("/")
    page.get_by_text("Compare two runs").click()
    page.get_by_role("link", name="test at the end, or as you go").click()
    expect_step(page, 0)
    for key in ["ArrowRight"] * 40 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect_both(page, SLOW, FAST, Goal("calls", 38))
    calls = page.get_by_role("group", name="Calls")
    expect(calls).to_contain_text("38 of 325")
    expect(calls).to_contain_text("32 of 32")
    expect(page.get_by_role("region", name="Test as you go")).to_contain_text("finished")

    steps = [str(open_run(link).frame_at(Goal("calls", 38)).step) for link in (SLOW, FAST)]
    page.wait_for_url(lambda url: re.findall(r"step%3D(\d+)", url) == steps)
    other = visit(page.url, **PHONE)
    expect_step(other, 38)
    expect_both(other, SLOW, FAST, Goal("calls", 38))
    assert other.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("slider", name="Step").fill("20")
    expect_both(page, SLOW, FAST, Goal("calls", 20))
    page.get_by_label("Speed").select_option("1000")
    press(page, "Play")
    expect_both(page, SLOW, FAST, END)
    press(page, "Back")
    expect_step(page, 325)


def test_a_player_offers_its_flaw_beside_the_right_program_and_where_they_part(visit):
    right, flawed = "/permute", "/permute?flaw=no-swap-back"
    page = visit(flawed)
    press(page, "Compare")
    page.get_by_role("link", name="Beside the right program").click()
    press(page, "Where they part: step 11")
    expect_both(page, right, flawed, Goal("step", 11))
    press(page, "First failure")
    failure = open_run(flawed).frame_at(Goal("failures", 1)).step
    expect_both(page, right, flawed, Goal("step", failure))


def test_an_input_changes_both_runs_and_back_undoes_it(visit):
    page = visit(pair(SLOW + "&step=end", FAST + "&step=end"))
    press(page, "Queens: one fewer")
    expect_both(page, "/queens?n=5&prune=no", "/queens?n=5", Goal("step", 0))
    page.go_back()
    expect_both(page, SLOW, FAST, END)


def test_any_run_may_take_either_side_and_a_bad_link_stays_beside_its_reason(visit):
    visit.tolerated.append("400")
    page = visit(pair("/hanoi?disks=99", "/pebbles"))
    left = page.get_by_role("group", name="Left run")
    expect(left.get_by_role("alert")).to_contain_text("1 to 64")
    expect(left.get_by_label("Left link")).to_have_value("/hanoi?disks=99")

    left.get_by_label("Left link").fill("/hanio")
    press(left, "Open")
    expect(left.get_by_role("alert")).to_contain_text("no exhibit")
    left.get_by_label("Left link").fill(" https://example.edu/truthify/hanoi?disks=2#top")
    press(left, "Open")
    expect(left.get_by_role("alert")).to_have_count(0)
    pick(page.get_by_role("group", name="Right run"), "pebbles", "Permutations")
    expect_both(page, "/hanoi?disks=2", "/permute", Goal("step", 0))
    press(page, "End")
    expect_both(page, "/hanoi?disks=2", "/permute", END)

    press(left, "Disks: one more")
    expect_both(page, "/hanoi?disks=3", "/permute", Goal("step", 0))
