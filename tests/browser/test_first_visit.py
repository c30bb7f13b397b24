"""Someone who has never been here, and has no teacher beside them."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_step, press


def test_the_first_presses_are_explained_and_then_the_words_go(visit):
    page = visit("/", teaches=False, **PHONE)
    page.get_by_role("link", name="Watch Start with").click()
    expect(page.get_by_role("region", name="Program")).to_be_visible()
    steps = page.get_by_role("group", name="Steps")
    for words in ["next move"] * 3 + ["Over does a whole call"] * 3:
        before = steps.get_by_role("slider").get_attribute("aria-valuetext")
        press(page, "Forward")
        expect(steps.get_by_role("slider")).not_to_have_attribute("aria-valuetext", before)
        expect(steps).to_contain_text(words)
        page.evaluate("() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    press(page, "Start")
    expect_step(page, 0)
    expect(steps).not_to_contain_text("press")
    press(page, "Line")
    expect(steps).to_contain_text("one line of the program")


def test_a_teachers_tools_are_under_more_until_someone_goes_to_teach(visit):
    page = visit("/hanoi", teaches=False)
    start = page.get_by_role("button", name="Start a class")
    expect(page.get_by_role("button", name="Predict")).to_be_visible()
    expect(start).to_be_hidden()
    press(page, "More")
    expect(start).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="Teach").click()
    page.wait_for_url("**/lessons")
    page.goto("/hanoi")
    expect(start).to_be_visible()
