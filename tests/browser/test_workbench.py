import re
from random import Random
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_parameter, expect_step, pick, press
from webapp.engine.address import pack_program
from webapp.exhibits import open_run
from webapp.exhibits.programs import program

COUNT_UP = """input n = 3 { 0 <= n }
k := 0
{ Invariant: 0 <= k <= n Measure of progress: n-k }
do k < n -> k := k+1 od
{ k = n }"""


def editor(page):
    return page.get_by_role("textbox", name="Program text")


def write(page, text):
    editor(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def check(page):
    page.get_by_role("region", name="Editor").get_by_role("button", name="Check").click()
    return page.get_by_role("region", name="Check")


def expect_running(page, text):
    expect_parameter(page, "program", pack_program(text))


def picture(page):
    return page.locator(".picture").get_by_role("img")


def test_a_student_weakens_an_invariant_reads_the_counterexample_mends_it_and_shares(visit):
    page, sound = visit("/pebbles?row=BRRB"), open_run("pebbles").plan.source
    weak = re.sub(r"  ∧ \(∀i : b ≤ i < N.*\n", "", sound)
    press(page, "Edit")
    write(page, weak)
    report = check(page)
    expect(report.get_by_role("button", name="Enough? No")).to_be_visible()
    expect(report.get_by_role("heading", name=re.compile("too weak"))).to_be_visible()
    expect(report).to_contain_text("no run")
    expect(report.get_by_role("img", name=re.compile("counterexample.*pebbles"))).to_be_visible()
    expect(report.get_by_role("link")).to_have_count(0)

    mended = weak.replace("  Measure", "  and (forall i : b <= i < N : not red.i)\n  Measure")
    write(page, mended)
    expect(report).to_contain_text("The program has changed")
    editor(page).press("ControlOrMeta+Enter")
    expect(report).to_contain_text("no counterexample in every row of up to 10 pebbles")
    expect(report.get_by_role("button", name="Enough? Proved for every input")).to_be_visible()

    press(page, "Share")
    friend = visit(page.get_by_role("textbox", name="Link to this step").input_value())
    expect(editor(friend)).to_contain_text("not red.i")
    expect(friend.get_by_role("textbox", name="Pebbles")).to_have_value("BRRB")


def test_a_real_failure_opens_at_its_step_and_the_report_folds_away(visit):
    page = visit("/program?flaw=equal-too")
    page.keyboard.press("c")
    report = page.get_by_role("region", name="Check")
    expect(report.get_by_role("heading", name=re.compile("on a real run"))).to_be_visible()
    step = re.search(r"at step (\d+)", report.inner_text())[1]
    report.get_by_role("link", name="Open the run at this step").click()
    expect_step(page, step)
    expect(picture(page)).to_have_accessible_name(re.compile("m is 1. n is 1. x is 0"))
    press(page, "Show the report")
    expect(picture(page)).to_be_hidden()


def test_a_long_check_can_be_cancelled(visit):
    slow = "input n = 1 in 0..2000\nk := 0\ndo k < n → k := k+1 od"
    page = visit(f"/program?check=1&program={pack_program(slow)}")
    press(page, "Cancel")
    expect(page.get_by_role("region", name="Check")).to_contain_text("was cancelled")
    expect(page.get_by_role("button", name="Check again")).to_be_visible()


def test_a_loop_written_in_python_can_be_checked_but_not_edited(visit):
    page = visit("/bag?flaw=largest-kind&check=1")
    expect(page.get_by_role("link", name="Open the run at this step")).to_be_visible()
    expect(page.get_by_role("button", name="Edit")).to_have_count(0)


def test_a_report_does_not_hide_that_its_link_was_refused(visit):
    visit.tolerated.append("400")
    page = visit("/bag?flaw=largest&check=1")
    expect(page.get_by_role("region", name="Check")).to_contain_text("No counterexample")
    expect(page.get_by_role("alert").filter(has_text="flaw must be")).to_be_visible()


def test_a_mistake_is_shown_in_place_and_a_reload_keeps_the_text(visit):
    page = visit("/")
    page.get_by_role("link", name="Write your own").click()
    write(page, "x := 1 ;\ndo x < 3 x := x+1 od")
    expect(page.get_by_role("region", name="Editor")).to_contain_text("Expected “→”")
    expect(check(page)).to_contain_text("not running yet")
    page.reload()
    press(page, "Line 2")
    press(page, "→ then")
    expect_running(page, "x := 1 ;\ndo x < 3 →x := x+1 od")


def test_typing_is_not_taken_for_the_players_keys_and_back_undoes_all_of_it(visit):
    page = visit("/program?edit=1")
    write(page, "")
    page.keyboard.type("codes := 1")
    expect_running(page, "codes := 1")
    page.keyboard.type("2")
    expect_running(page, "codes := 12")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(editor(page)).to_contain_text("gcd(m, n)")
    pick(page, "File", "Bring back my last draft")
    expect(editor(page)).to_have_text("codes := 12")


def test_the_file_menu_holds_still_while_the_server_reads_the_text(page):
    held = []
    page.route("**/api/program", lambda route: held.append(route))
    with page.expect_request("**/api/program"):
        page.goto("/program?edit=1")
    press(page, "File")
    item = page.get_by_role("button", name="Start from the original")
    item.hover()
    place = item.bounding_box()
    held.pop().continue_()
    expect(page.get_by_role("button", name="Tidy the symbols")).to_be_visible()
    assert item.bounding_box() == place


def test_text_typed_while_the_server_is_away_runs_when_it_is_back(visit, server):
    visit.tolerated += ["ERR_CONNECTION", "WebSocket", "400"]
    page = visit("/program?edit=1")
    expect(page.locator(".cm-running")).to_be_visible()
    server.kill()
    try:
        write(page, COUNT_UP)
        expect(page.get_by_role("region", name="Editor")).to_contain_text("cannot be reached")
    finally:
        server.start()
    expect_running(page, COUNT_UP)


def test_text_too_long_for_a_link_stays_and_can_be_saved(visit):
    visit.tolerated.append("400")
    page = visit("/program?edit=1")
    text = f"skip /* {''.join(Random(1).choices(ascii_letters, k=12_000))} */"
    write(page, text)
    expect(page.get_by_role("region", name="Editor")).to_contain_text("too long to run")
    page.reload()
    with page.expect_download() as download:
        pick(page, "File", "Save as a file")
    assert download.value.path().read_text(encoding="utf-8") == text


def test_files_from_windows_open_like_clean_ones_and_others_are_refused(visit):
    page = visit("/program?edit=1")

    def bring(content):
        with page.expect_file_chooser() as chooser:
            pick(page, "File", "Open a file…")
        chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": content})

    for encoding in ("utf-8-sig", "utf-16"):
        text = f"{COUNT_UP}\n\t/* {encoding} ≤ */"
        bring(text.replace("\n", "\r\n").encode(encoding))
        expect_running(page, text)
    bring("x := 2 × 3".encode("cp1252"))
    expect(page.get_by_role("region", name="Editor")).to_contain_text("mine.txt is not text in")
    expect(editor(page)).to_contain_text("utf-16")


def test_a_phone_edits_and_checks_with_nothing_off_the_side(visit):
    page = visit("/program", **{**PHONE, "viewport": {"width": 320, "height": 640}})
    pick(page, "More", "Edit")
    write(page, weak := COUNT_UP.replace("0 <= k <= n", "0 <= k"))
    expect_running(page, weak)
    expect(check(page).get_by_role("heading", name=re.compile("too weak"))).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (program.link("partition") + "&at=iterations:5", r"From a\[0\] to a\[\d\]: Nothing before"),
        (program.link("fibonacci") + "&at=calls:3", "k is 3. r has no value yet"),
        (
            f"/program?step=end&program={pack_program('a := [] ; b := [9^99] ; x := 9^999')}",
            "10⁹⁵³",
        ),
    ],
    ids=["bands", "locals", "extremes"],
)
def test_the_picture_of_any_program_is_also_told_in_words(visit, link, words):
    expect(picture(visit(link))).to_have_accessible_name(re.compile(words))
