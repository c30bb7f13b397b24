"""Exported files, opened from a disk with the network off."""

from itertools import islice
from pathlib import Path
from random import Random
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tests.browser.lessons import DERIVED, SOURCE, TYPED, answer, store
from tests.browser.pages import expect_step, pick, press, sentence
from webapp.engine.jobs import finish
from webapp.engine.running.tally import Goal
from webapp.engine.views.window import move_on
from webapp.exhibits import EXHIBITS, open_run

HOSTILE = "</script><!--<b>\u2028&"


@pytest.fixture
def from_disk(visit, tmp_path):
    def open_file(content):
        file = tmp_path / "export.html"
        file.write_bytes(content)
        return visit(file.as_uri(), offline=True)

    return open_file


def go_to(page, counter, number):
    page.keyboard.press("g")
    page.get_by_label("Count").select_option(counter)
    page.get_by_label("Number").fill(str(number))
    press(page, "Go")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


@pytest.mark.parametrize("name", EXHIBITS)
def test_every_exhibit_steps_at_each_stride_with_every_panel_open(server, from_disk, name):
    exhibit, run = EXHIBITS[name], open_run(name)
    panels = ",".join(exhibit.panels)
    page = from_disk(server.get(f"/export/{name}.html?stride=step&panels={panels}").content)
    expect(page.get_by_role("region")).to_have_count(len(exhibit.panels))
    step = 0
    for stride in exhibit.strides:
        step = list(islice(run.frames(Goal("step", step), stride), 2))[-1].step
        page.keyboard.press("ArrowRight")
        expect_step(page, step)
        page.keyboard.press("]")
    page.keyboard.press("End")
    expect(sentence(page)).to_have_text(run.last_frame().say)
    expect(page.get_by_role("img").first).not_to_have_attribute("aria-label", "The picture")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_over_out_and_running_to_a_line_go_where_the_engine_does(server, from_disk):
    run, random = open_run("queens", n=5, find="all"), Random(1)
    listing = run.listing()
    page = from_disk(server.get("/export/queens.html?n=5&find=all&panels=listing").content)
    lines = page.get_by_role("region", name="Program").get_by_role("listitem")
    slider = page.get_by_role("slider", name="Step")
    for motion in ["over", "out"] * 5 + sorted(listing.marks.values()):
        cursor = finish(run.seek(Goal("step", random.randrange(run.last_frame().step))))
        slider.fill(str(cursor.count()))
        expect_step(page, cursor.count())
        if isinstance(motion, int):
            lines.nth(motion - 1).get_by_role("button").dispatch_event("click")
        else:
            page.keyboard.press({"over": "o", "out": "u"}[motion])
        finish(move_on(cursor, motion, listing))
        expect_step(page, cursor.count())


def test_a_long_run_is_offered_as_a_range_which_keeps_its_history_and_its_ends(visit, from_disk):
    run, first = open_run("hanoi", disks=64), 10**19
    page = visit(f"/hanoi?disks=64&step={first + 50}&panels=output,tree")
    press(page, "Export")
    page.get_by_label("To step").fill("end")
    visit.tolerated.append("400")
    press(page, "Download HTML")
    expect(page.get_by_role("alert")).to_contain_text("20,000 steps")
    page.get_by_label("From step").fill(f"{first:,}")
    page.get_by_label("To step").fill(str(first + 200))

    page = from_disk(downloaded(page, "Download HTML"))
    expect_step(page, first + 50)
    page.keyboard.press("Home")
    expect_step(page, first)
    moves = run.frame(first).counters["moves"]
    earlier = run.frame_at(Goal("moves", moves - 3)).output
    expect(page.get_by_role("region", name="Output")).to_contain_text(earlier)
    go_to(page, "moves", moves + 9)
    expect_step(page, run.frame_at(Goal("moves", moves + 9)).step)
    page.get_by_label("Speed").select_option("1000")
    press(page, "Play")
    expect(page.get_by_text("the run goes on")).to_be_visible()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_step(page, first + 200)


def test_typed_text_cannot_break_out_of_a_file(server, from_disk):
    letters = "</script>&"
    page = from_disk(server.get(f"/export/permute.html?text={quote(letters)}&to=9").content)
    expect(sentence(page)).to_have_text(open_run("permute", text=letters).frame().say)
    lesson = store(server, f"# A </title>{HOSTILE}\n\nSee {HOSTILE}.\n")
    page = from_disk(server.get(f"/export/lessons/{lesson['id']}.html").content)
    expect(page.get_by_role("heading")).to_contain_text("A </title></script><!--<b>")
    assert page.locator("script").count() == 2


def test_a_lesson_keeps_its_players_comparisons_and_feedback(server, visit, from_disk):
    more = """
## Side by side

[A run](/queens) on the server.

/compare?a=%2Fpermute&b=%2Fpermute%3Fflaw%3Dno-swap-back

/Hanoi?disks=30&step=100,000&stride=step&lang=c
"""
    page = visit(f"/lessons/{store(server, SOURCE + more)['id']}")
    pick(page, "Teach", "Download as one file")
    content = downloaded(page, "Download the lesson")
    assert b"Go slowly" not in content

    page = from_disk(content)
    figures = page.get_by_role("figure")
    press(figures.first, "Forward")
    expect(figures.first).to_contain_text("Move disk 1 from A to B")
    expect(answer(page, TYPED, "Eight")).to_contain_text("One too many.")
    answer(page, TYPED, "Seven")
    card = answer(page, DERIVED, "Disk 3: A → C")
    press(card, "Step through the answer")
    expect(card.get_by_role("slider", name="Step")).to_be_visible()
    expect(page.get_by_role("link", name="A run")).to_have_count(1)

    figures.nth(1).scroll_into_view_if_needed()
    press(figures.nth(1), "Where they part: step 11")
    expect_step(figures.nth(1), 11)
    figures.last.scroll_into_view_if_needed()
    expect_step(figures.last, 100_000)
    expect(figures.last).to_contain_text("void")
    figures.last.get_by_role("slider", name="Step").fill("5000")
    expect(figures.last).to_contain_text("This file leaves out steps 100,401 to")


def test_a_lesson_in_a_file_remembers_its_own_answers_until_it_is_started_again(server, from_disk):
    mine, other = (
        server.get(f"/export/lessons/{store(server, source)['id']}.html").content
        for source in (SOURCE + "\n> Challenge: square-root\n", SOURCE.replace("Café", "Other"))
    )
    page = from_disk(mine)
    answer(page, TYPED, "Eight")
    expect(answer(page, TYPED, "Seven")).to_contain_text("Finished in 2 tries")
    guard = page.get_by_role("region", name="Know when to stop").get_by_role("textbox").first
    guard.fill("r < 9")
    for content, finished in ((other, 0), (mine, 1)):
        Path(url2pathname(urlsplit(page.url).path)).write_bytes(content)
        page.reload()
        expect(page.get_by_text(f"{finished} of 2 finished")).to_be_visible()
    expect(page.get_by_role("region", name=TYPED)).to_contain_text("Finished in 2 tries")
    expect(guard).to_have_value("r < 9")
    page.on("dialog", lambda asking: asking.accept())
    press(page, "Start again")
    expect(page.get_by_text("0 of 2 finished")).to_be_visible()


def test_links_in_the_text_of_a_file_open_their_runs(server, from_disk):
    source = """# Links

See [the fourth step](/hanoi?disks=2&step=4),
[both](/compare?a=/permute&b=/permute?flaw=no-swap-back) and [all lessons](/lessons).
"""
    page = from_disk(server.get(f"/export/lessons/{store(server, source)['id']}.html").content)
    expect(page.get_by_role("main").get_by_role("link")).to_have_text(
        ["Links", "the fourth step", "both"]
    )
    page.get_by_role("link", name="the fourth step").click()
    expect_step(page.get_by_role("dialog"), 4)
    press(page, "Close")
    page.get_by_role("link", name="both").click()
    press(page, "Where they part: step 11")
    expect_step(page.get_by_role("dialog"), 11)


def test_a_challenge_in_a_file_has_a_model_to_step_through_and_no_score(server, from_disk):
    lesson = store(server, SOURCE + "\n> Challenge: square-root\n")
    page = from_disk(server.get(f"/export/lessons/{lesson['id']}.html").content)
    expect(page.get_by_text("0 of 2 finished")).to_be_visible()
    card = page.get_by_role("region", name="Know when to stop")
    press(card, "Model answer")
    press(card, "Step through it")
    press(card, "End")
    expect(card.get_by_role("figure")).to_contain_text("5×5 ≤ 30 < (5+1)×(5+1)")


def test_a_game_in_a_file_is_played_to_its_end_by_the_program(server, from_disk):
    lesson = store(server, "/chase?me=prey&step=end")
    page = from_disk(server.get(f"/export/lessons/{lesson['id']}.html").content)
    press(page, "End")
    expect(page.get_by_role("figure")).to_contain_text("Caught in")
