"""What teachers and students do in a class."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE


def projector(visit, lecture, **options):
    return visit(lecture.screen_link, **options)


def phone_in(visit, lecture):
    page = visit(f"/r/{lecture.code}", **PHONE)
    shows(page, "Add your name")
    return page


def option(page, text):
    return page.get_by_role("listitem").filter(has_text=text).last


def vote(phone, text):
    phone.get_by_role("button", name=text).click()
    phone.get_by_role("button", name="Send answer").click()
    expect(phone.get_by_text(re.compile("Answer . is in"))).to_be_visible()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def click_on(page, key="PageDown"):
    """A press of the clicker that is not the last one's bounce."""
    controls = page.get_by_role("group", name="Lead the class")
    expect(controls).to_have_attribute("data-just-pressed", "false")
    page.keyboard.press(key)
