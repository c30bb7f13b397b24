"""The invariant panel."""

import re

from playwright.sync_api import expect

from tests.browser.pages import pick, press, sentence

RED = "Every pebble before r is red."


def panel(page):
    return page.get_by_role("region", name="Invariant")


def clause(page, words):
    return panel(page).get_by_role("listitem", name=words)


def truth(clause):
    return clause.get_by_role("img")


def test_a_flaws_first_failure_shows_the_clause_and_its_witness(visit):
    page = visit("/search")
    pick(page, "Break it", "Set i to k+1")
    pick(page, "Broken", "Go to the first failure")
    broken = clause(page, "At the left end")
    expect(truth(broken)).to_have_accessible_name("false")
    expect(broken).to_contain_text("f(5) = 3")
    expect(truth(clause(page, "At the right end"))).to_have_accessible_name("true")
    expect(sentence(page)).to_contain_text("f(i) ≤ 0 fails")


def test_a_clause_and_its_band_light_each_other(visit):
    page = visit("/pebbles?row=RRRRRRBRBRBB&at=iterations:6")
    red, canvas = clause(page, RED), page.get_by_role("img").first
    expect(canvas).to_have_accessible_name(re.compile("Buckets 0 to 5: all red"))
    unlit = canvas.evaluate("canvas => canvas.toDataURL()")
    red.focus()
    page.wait_for_function("was => document.querySelector('canvas').toDataURL() !== was", arg=unlit)
    red.blur()
    expect(red).to_have_attribute("aria-current", "false")
    box = canvas.bounding_box()
    canvas.hover(position={"x": 0.25 * box["width"], "y": 0.8 * box["height"]})
    expect(red).to_have_attribute("aria-current", "true")


def test_it_explains_a_symbol_an_empty_range_and_the_middle_of_the_body(visit):
    page = visit("/pebbles?row=BR&step=1")
    red = clause(page, RED)
    expect(truth(red)).to_have_accessible_name("true")
    expect(red).to_contain_text("The range is empty")
    red.get_by_role("button", name="Explain ∀").press("Enter")
    expect(red).to_contain_text("for all")
    press(page, "Forward")
    press(page, "Forward")
    expect(panel(page)).to_contain_text("being restored")
    expect(truth(red)).to_have_accessible_name("not due")
    press(page, "End")
    expect(panel(page)).to_contain_text("The loop has stopped, so r = b.")
    expect(panel(page)).to_contain_text("Together they give the postcondition")


def test_a_hidden_measure_is_revealed_on_request_with_its_chart(visit):
    page = visit("/ninety-one?at=iterations:2")
    expect(panel(page)).to_contain_text("Does this loop stop")
    expect(panel(page)).not_to_contain_text("m(n)")
    press(page, "Show a measure")
    measure = panel(page).get_by_role("group", name="Measure")
    expect(measure).to_be_focused()
    expect(measure.get_by_role("img")).to_have_accessible_name("Its latest values: 3, 2, 1")
