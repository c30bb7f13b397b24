import re

from playwright.sync_api import expect

from tests.browser.pages import drag, expect_parameter, expect_step, press


def answer(page, label, text):
    field = page.get_by_role("textbox", name=label)
    field.fill(text)
    field.press("Enter")


def test_a_student_solves_a_challenge_and_finds_it_solved_later(visit):
    visit.tolerated.append("400")
    page = visit("/")
    page.get_by_text("Try an exercise").click()
    page.get_by_role("link", name="Divide by subtracting").click()
    answer(page, "Invariant", "a = q*b +")
    expect(page.get_by_role("textbox")).to_have_accessible_description(re.compile("Expected"))
    answer(page, "Invariant", "a = q*b + r")
    expect(page.get_by_role("heading", name=re.compile("too weak"))).to_be_visible()
    press(page, "Hint")
    expect(page.get_by_text("already true at the start")).to_be_visible()
    page.reload()
    page.get_by_role("textbox").press("End")
    press(page, "∧ and")
    page.keyboard.type(" r >= 0\n")
    solved = page.get_by_role("heading", name="Solved")
    expect(solved).to_be_visible()
    page.keyboard.type("0")
    expect(solved).to_be_hidden()
    page.keyboard.press("Backspace")
    page.get_by_role("link", name="Next challenge").click()
    expect(page.get_by_role("link", name="3. Divide by subtracting, solved")).to_be_visible()


def test_a_model_answer_can_be_stepped_through(visit):
    page = visit("/challenges/hasty-flag")
    press(page, "Model answer")
    expect(page.get_by_text("swap(w, b−1) ; b := b−1")).to_be_visible()
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Step through it").click()
    press(popup.value, "Forward")
    expect_step(popup.value, 1)


def move_boundary(page, name, share):
    """Takes a boundary by its label, to a share of the way along its row."""
    label = page.get_by_role("dialog").get_by_text(re.compile(f"^{name} = ")).bounding_box()
    row = page.get_by_role("slider", name=f"Boundary {name}").bounding_box()
    y = label["y"] + label["height"] / 2
    drag(page, (label["x"] + label["width"] / 2, y), (row["x"] + share * row["width"], y))


def test_a_student_derives_the_pebbles_program(visit):
    page = visit("/")
    page.get_by_text("Try an exercise").click()
    page.get_by_role("link", name="Derive: Sorting pebbles").click()
    guide = page.get_by_role("dialog", name="Derive it")
    move_boundary(page, "r", 0)
    expect(guide).to_contain_text("No i is in this range")
    page.get_by_role("slider", name="Boundary b").press("End")
    expect(guide).to_contain_text("is the precondition")
    press(page, "Next")
    move_boundary(page, "r", 0.5)
    page.get_by_role("slider", name="Boundary b").press("Home")
    expect(page.get_by_role("slider", name="Boundary b")).to_have_value("4")
    expect(guide).to_contain_text("is the postcondition")
    press(page, "Next")

    answer(page, "Initialisation", "r, b := 0, N-1")
    expect(guide.get_by_role("heading", name=re.compile("false at the start"))).to_be_visible()
    answer(page, "Initialisation", "r, b := 0, N")
    answer(page, "Stopping condition", "b <= r")
    expect(page.get_by_role("textbox", name="First command")).to_be_focused()
    expect(guide.get_by_role("list", name="The proof")).to_contain_text("the loop has stopped")
    page.reload()
    answer(page, "First command", "red.r -> r := r+1")
    expect(page.get_by_role("textbox", name="Second command")).to_be_visible()
    press(page, "Show me")
    guide.get_by_role("button", name="Check").click()
    answer(page, "Third command", "blue.r -> b := b-1; swap(r, b)")
    press(page, "Run your program")
    expect_parameter(page, "derive", None)
    expect(page.get_by_role("region", name="Program")).to_contain_text("swap(r, b)")
