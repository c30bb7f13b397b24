"""A challenge in each of a lesson's uses. test_offline.py has it in a file."""

from playwright.sync_api import expect

from tests.browser.lessons import start_homework, store, text_field
from tests.browser.pages import PHONE, press
from tests.rooms import Lecture

ROOTS = "# Roots\n\n> Challenge: square-root\n"
WRONG, RIGHT = "r*r <= n", "(r+1)^2 <= n"


def check(page, text, label="Guard"):
    page.get_by_role("textbox", name=label).fill(text)
    press(page, "Check")


def test_a_reader_sees_a_wrong_answer_fail_and_then_mends_it(server, visit):
    page = visit(f"/lessons/{store(server, ROOTS)['id']}")
    check(page, WRONG)
    press(page, "Open the run at this step")
    expect(page.get_by_role("figure")).to_contain_text("r×r ≤ n")
    check(page, RIGHT)
    expect(page.get_by_text("Finished in 2 tries")).to_be_visible()
    expect(page.get_by_text("1 of 1 finished, 0 right first time")).to_be_visible()


def test_in_homework_the_bug_may_be_run_for_free_and_the_model_comes_last(server, visit):
    lesson = store(server, "# Bug\n\n> Challenge: lost-crossing\n")
    homework = server.post("/api/homework", json={"lesson": lesson["id"]}).json()
    page = visit(f"/homework/{homework['id']}", **PHONE)
    start_homework(page, "Ann")
    press(page, "Check")
    expect(page.get_by_text("on a real run")).to_be_visible()
    expect(page.get_by_role("button", name="Model answer")).to_have_count(0)
    page.get_by_role("textbox", name="at least 0").fill("j := unsent")
    page.reload()
    expect(page.get_by_role("textbox", name="at least 0")).to_have_value("j := unsent")
    check(page, "j:=k", "When f(k) is at least 0")
    expect(page.get_by_text("✓ Right first time")).to_be_visible()

    page.reload()
    expect(page.get_by_role("textbox", name="at least 0")).to_have_value("j := k")
    press(page, "Model answer")
    press(page, "Step through it")
    expect(page.get_by_role("figure").get_by_role("button", name="Forward")).to_be_visible()


def test_a_class_tries_it_on_phones_and_the_clicker_shows_a_model(server, visit):
    with Lecture(server, lesson=store(server, ROOTS)["id"]) as lecture:
        screen = visit(lecture.screen_link)
        phone = visit(f"/r/{lecture.code}", **PHONE)
        check(phone, RIGHT)
        expect(phone.get_by_text("Solved")).to_be_visible()
        screen.get_by_role("textbox", name="Guard").press_sequentially("a < b")
        expect(screen.get_by_role("heading", name="A model answer")).to_have_count(0)
        screen.keyboard.press("PageDown")
        for page in (screen, phone):
            expect(page.get_by_text("(r+1)×(r+1) ≤ n")).to_be_visible()
        expect(phone.get_by_role("textbox", name="Guard")).to_have_value(RIGHT)
        screen.get_by_role("link", name="Step through it").click()
        expect(phone.get_by_role("button", name="Forward")).to_be_visible()


def test_the_editor_reports_an_unknown_challenge_with_its_line(visit):
    page = visit("/lessons/new")
    text_field(page).fill(ROOTS + "\n> Challenge: cube-root\n")
    expect(page.get_by_text("Line 5: There is no challenge")).to_contain_text("square-root")
    expect(page.get_by_role("region", name="Know when to stop")).to_be_visible()
