from playwright.sync_api import expect

from tests.browser.pages import PHONE, press
from webapp.engine.address import pack_program

DOUBLING = """input n = 3 in 0..5
k, s := 0, 0
{ Invariant: 0 ≤ k ≤ n ∧ s = 2×k  Measure: n−k }
do k < n → k, s := k+1, s+2 od
{ s = 2×n }"""


def opened(visit, text):
    page = visit(f"/program?edit=1&check=1&program={pack_program(text)}")
    return page, page.get_by_role("region", name="Check")


def test_a_student_on_a_phone_reads_why_each_command_keeps_the_invariant(visit):
    page = visit("/pebbles?check=1", **PHONE)
    proof = page.get_by_role("list", name="The proof")
    expect(proof).to_contain_text("r+1 in place of r")
    expect(proof.get_by_role("img", name="After: of 7 cells, r+1 is at 3")).to_be_visible()
    proof.get_by_role("button", name="line 10").click()
    expect(proof).to_contain_text("b−1 in place of b")
    expect(proof).not_to_contain_text("r+1 in place of r")
    press(page, "Enough? Proved for every input")
    expect(proof).to_contain_text("the loop has stopped")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_one_press_adds_the_precondition_and_the_program_is_then_proved(visit):
    page, report = opened(visit, DOUBLING)
    press(page, "Add the precondition 0 ≤ n")
    expect(report).to_contain_text("It is proved for every input")
    expect(page.get_by_role("textbox", name="Program text")).to_contain_text("{ 0 ≤ n }")


def test_an_outdated_report_has_no_button_that_would_replace_newer_text(visit):
    page, report = opened(visit, DOUBLING)
    expect(report.get_by_role("link", name="Open the run at this step")).to_be_visible()
    editor = page.get_by_role("textbox", name="Program text")
    editor.press("ControlOrMeta+End")
    page.keyboard.insert_text(" print s")
    expect(report.get_by_role("button", name="Add the precondition")).to_have_count(0)
    with page.expect_popup():
        report.get_by_role("link", name="Open the old run in a new tab").click()
    expect(editor).to_contain_text("print s")


def test_an_answer_with_no_proof_says_on_how_much_it_was_tried(visit):
    _, report = opened(
        visit, "input n = 1 proc f() returns r r := 1 { true } end x := f() { x = 1 }"
    )
    expect(report).to_contain_text("only by contract")
    expect(report.get_by_role("button", name="Kept? Tried on")).to_be_visible()
