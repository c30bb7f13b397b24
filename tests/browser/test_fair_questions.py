"""What is on screen beside a question. The questions themselves are tested without a browser."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, press
from tests.rooms import Lecture


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_the_last_iterations_guards_are_not_shown_beside_a_question(visit):
    page = visit("/ninety-one?step=2")
    expect(region(page, "Program")).to_contain_text("✗ false")
    press(page, "Predict")
    expect(page.get_by_role("heading", name="n is 111")).to_be_visible()
    expect(region(page, "Program")).not_to_contain_text(re.compile("✓|✗"))


def test_no_panel_says_how_a_call_will_leave_the_letters(visit):
    page = visit("/permute?step=1&predict=restored&panels=stack,checks,explanation")
    expect(page.get_by_role("heading", name="permute(0) is called")).to_be_visible()
    expect(region(page, "Checks")).to_contain_text("No letter is there twice")
    expect(region(page, "Explanation")).to_contain_text("Hidden")
    expect(page.locator(".side")).not_to_contain_text(re.compile("put them back|as it found"))


def test_a_class_is_not_shown_the_hens_best_move_before_its_first_vote(visit, server):
    alone = visit("/chase?me=prey&step=end")
    valued = re.compile(r"arrow keys to go left \(caught in")
    expect(alone.get_by_role("img", name=valued)).to_be_visible()
    with Lecture(server, "/chase?me=prey&step=end") as lecture:
        screen = visit(lecture.screen_link)
        for page in (screen, visit(f"/r/{lecture.code}", **PHONE)):
            expect(page.get_by_role("img", name="arrow keys to go left, right")).to_be_visible()
