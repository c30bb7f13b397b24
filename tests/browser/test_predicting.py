import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_parameter, expect_step, pick, press

CLEAR = {"k": "k-1", "source": "source", "dest": "spare", "spare": "dest"}
RESTACK = {"k": "k − 1", "source": "spare", "dest": "dest", "spare": "source"}


def quiz(page):
    return page.get_by_role("region", name="Predict")


def option(page, text):
    return quiz(page).get_by_role("button", name=re.compile(f"^[A-D] {re.escape(text)}"))


def expect_score(page, score):
    expect(page.get_by_label("Score")).to_have_text(f"{score} right")


def fill(page, number, arguments):
    call = page.get_by_role("group", name=f"Call {number}")
    for name, text in arguments.items():
        if name in ("source", "dest", "spare"):
            call.get_by_role("combobox", name=re.compile(f"^{name}")).select_option(text)
        else:
            call.get_by_role("textbox", name=name).fill(text)


def test_a_student_predicts_a_whole_run_and_gets_reasons_and_a_score(visit):
    page = visit("/hanoi?disks=2&panels=tree")
    tree = page.get_by_role("region", name="Call tree")
    press(page, "Predict")
    expect_parameter(page, "predict", "1")
    expect(tree).to_contain_text("Hidden")

    expect(option(page, "Disk 1: A → B")).to_be_visible()
    expect(quiz(page)).not_to_contain_text("✓")
    press(page, "Forward")
    expect(quiz(page).get_by_role("heading")).to_be_focused()
    expect_step(page, 0)

    option(page, "Disk 1: A → C").click()
    expect(quiz(page)).to_contain_text("C is its call’s spare peg")
    expect_score(page, "0 of 1")
    press(page, "Run the step")
    option(page, "Disk 2: A → C").click()
    expect_score(page, "1 of 2")

    press(page, "Back")
    expect(option(page, "Disk 1: A → C")).to_be_disabled()
    press(page, "Forward")
    expect(option(page, "Disk 2: A → C")).to_be_disabled()
    press(page, "Run the step")
    press(page, "Show the answer")
    press(page, "Run the step")
    press(page, "Run the step")
    expect(quiz(page)).to_contain_text("You predicted 1 of 2.")
    expect(tree).not_to_contain_text("Hidden")


def test_play_waits_for_questions_that_are_slow_to_come_and_then_goes_on(page):
    held = []
    page.route("**/api/questions/**", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/questions/**"):
        page.goto("/queens?n=4&predict=safe")
    press(page, "Play")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect_step(page, 0)
    held[0].continue_()
    expect(page.get_by_role("heading", name="Is the queen in row 1, column b")).to_be_visible()


def test_the_keyboard_is_enough_and_a_screen_reader_hears_the_verdict(visit):
    page = visit("/queens?n=4&predict=safe")
    expect(quiz(page)).to_contain_text("Step forward")
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Is the queen in row 1, column b")).to_be_focused()
    expect_step(page, 7)
    page.keyboard.press("b")
    expect(quiz(page).get_by_role("status").last).to_contain_text("Right. The queen in row 0")
    expect(page.get_by_role("button", name="Run the step")).to_be_focused()
    page.keyboard.press("Enter")
    expect_step(page, 8)
    page.keyboard.press("p")
    expect_parameter(page, "predict", None)
    page.keyboard.press("End")
    expect(page.get_by_role("button", name="Forward")).to_be_disabled()


def test_a_question_that_falls_between_two_strides_is_not_stepped_over(visit):
    page = visit("/hanoi?disks=3&predict=cost", **PHONE)
    expect(quiz(page)).to_contain_text("Step forward")
    press(page, "Forward")
    expect_step(page, 1)
    option(page, "7").tap()
    expect_score(page, "1 of 1")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "Run to the answer")
    expect_step(page, 28)


def test_without_the_server_predicting_says_so_and_lets_the_student_step(visit):
    visit.tolerated.append("Failed to load resource")
    page = visit("/hanoi?disks=2&predict=nonsense")
    expect_parameter(page, "predict", "1")
    option(page, "Disk 1: A → B").click()
    page.route("**/api/questions/**", lambda route: route.abort())
    press(page, "Run the step")
    expect(quiz(page).get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/questions/**")
    press(page, "Forward")
    expect(option(page, "Disk 1: B → C")).to_be_enabled()
    expect_score(page, "1 of 1")


def test_being_the_call_plays_out_a_wrong_answer_and_then_a_right_one(visit):
    visit.tolerated.append("status of 400")
    page = visit("/hanoi?disks=3")
    pick(page, "More", "Be the call")
    dialog = page.get_by_role("dialog", name="Be the call")
    expect(dialog).to_contain_text("Move 3 disks from A to C")
    expect(page.locator("body")).not_to_contain_text("k - 1")

    fill(page, 1, CLEAR | {"k": "n-1", "dest": "dest", "spare": "spare"})
    fill(page, 2, RESTACK)
    press(page, "Make the calls")
    expect(dialog.get_by_role("alert")).to_have_text("Nothing gives n a value.")
    expect(dialog.get_by_role("textbox").first).to_have_attribute("aria-invalid", "true")

    fill(page, 1, {"k": "k-1"})
    press(page, "Make the calls")
    expect(dialog).to_contain_text("Not yet. Disk 3 lies on the smaller disk 1.")
    expect(dialog.get_by_role("img")).to_have_accessible_name(re.compile("2, 1, 3"))

    fill(page, 1, CLEAR)
    press(page, "Make the calls")
    expect(dialog).to_contain_text("You call hanoi(2, A, B, C).")
    dialog.get_by_role("button", name="Forward").click()
    expect(dialog).to_contain_text("Right.")
    page.keyboard.press("Escape")
    expect_parameter(page, "be", None)
