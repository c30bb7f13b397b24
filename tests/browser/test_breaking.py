"""Break it, and how a broken run ends."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_parameter, pick, press, sentence
from webapp.exhibits.programs.program import link as example

UNEXPOSED = "The flaw does not show on this input."


def test_break_it_keeps_the_viewers_letters_and_the_end_marks_what_went_wrong(visit):
    page = visit("/permute?panels=output")
    page.get_by_label("Letters").fill("xyz")
    pick(page, "Break it", "Never swap back")
    expect_parameter(page, "flaw", "no-swap-back")
    expect_parameter(page, "text", "xyz")
    press(page, "End")
    expect(sentence(page)).to_contain_text("yxz and yzx are missing")
    expect(sentence(page).locator(".tone-teal")).to_have_count(0)
    output = page.get_by_role("region", name="Output")
    expect(output.get_by_text("repeats line")).to_have_text(
        ["✗ repeats line 1", "✗ repeats line 2"]
    )
    expect(page.get_by_text(UNEXPOSED)).to_have_count(0)


def test_where_the_flaw_does_not_show_it_says_so_and_offers_an_input_on_which_it_does(visit):
    page = visit("/flag?row=RRR", **PHONE)
    pick(page, "Break it", "Move w on after a blue swap")
    expect(page.get_by_text(UNEXPOSED)).to_be_visible()
    expect_parameter(page, "row", "RRR")
    press(page, "Try one on which it does")
    expect_parameter(page, "row", "WRBWBRWRBWBR")
    expect(page.get_by_role("button", name="Go to: first failure")).to_be_visible()
    expect(page.get_by_text(UNEXPOSED)).to_have_count(0)


def test_a_flaw_of_euclid_is_not_offered_for_another_program(visit):
    page = visit(example("powers"))
    expect(page.get_by_role("button", name="Presets")).to_be_visible()
    expect(page.get_by_role("button", name="Break it")).to_have_count(0)
