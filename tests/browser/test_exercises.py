"""A teacher's own exercise: written in the editor, and worked on by a class."""

from playwright.sync_api import expect

from tests.browser.lessons import store, text_field
from tests.browser.pages import PHONE, press
from tests.rooms import Lecture
from tests.teaching.exercises.samples import FROM_ZERO, LARGEST

LESSON = f"# Largest\n\n```python exercise\n{LARGEST}```\n"


def test_a_teacher_marks_a_gap_sees_the_model_checked_and_tries_it_as_a_student(visit):
    text = "```c run\n// input n = 3\n// call: twice(n)\nint twice(int n) { return n + n; }\n```\n"
    page = visit("/lessons/new")
    text_field(page).fill(text)
    place = text.index("n + n")
    text_field(page).evaluate("(field, at) => field.setSelectionRange(at, at + 5)", place)
    press(page, "Mark a gap")
    expect(page.get_by_text("The model passes on")).to_be_visible()
    page.get_by_role("textbox", name="Your answer").fill("n * n")
    press(page, "Check")
    expect(page.get_by_text("With n = 1, your program gives 1.")).to_be_visible()
    text_field(page).fill(text_field(page).input_value().replace("n + n", "n / n"))
    expect(page.get_by_text("Line 4: The model fails with n = 0.")).to_be_visible()


def test_the_teacher_sees_wrong_answers_in_groups_and_puts_one_on_the_projector(server, visit):
    with Lecture(server, lesson=store(server, LESSON)["id"]) as lecture:
        teacher = visit(f"/r/{lecture.code}/teach#key={lecture.key}")
        phone = visit(f"/r/{lecture.code}", **PHONE)
        field = phone.get_by_role("textbox", name="Your answer")
        field.press_sequentially("m = 0\nfor x in a:\nm = max(m, x)\n")
        field.press("Backspace")
        field.press_sequentially("return m")
        expect(field).to_have_value(FROM_ZERO)
        press(phone, "Check")
        expect(phone.get_by_text("With a = [−1], your program gives 0.")).to_be_visible()
        task = (bo := lecture.student("bo")).welcome["room"]["slide"]["figure"]["id"]
        for answer in ("return max([0] + a)", "return max(a)", "return 7"):
            bo.do("attempt", {"task": task, "answers": {"1": answer}})

        expect(teacher.get_by_text("2 tried, 1 solved")).to_be_visible()
        groups = teacher.get_by_role("list", name="Wrong answers").get_by_role("listitem")
        expect(groups).to_have_count(1)
        expect(groups).to_contain_text("✗ 2")
        press(teacher, "Show: Gives 0, with a = [−1]")
        expect(phone.get_by_role("button", name="Forward")).to_be_visible()
        press(teacher, "Back to the exercise")
        expect(field).to_have_value(FROM_ZERO)
