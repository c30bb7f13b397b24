"""One slip of the hand does not spoil a class, and the projector shows all of a question."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import click_on, option, phone_in, projector, shows, vote
from tests.browser.pages import clock_stopped, expect_step, press
from tests.rooms import TYPED, Lecture

HEN = "/chase?board=4x4&hunter=1,3&prey=1,0&me=prey&step=end"
UNSEEN = """() => [...document.querySelectorAll(".question-text, .question-option")]
  .filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top < 0 || bottom > part.closest(".question").getBoundingClientRect().bottom + 1;
  }).map((part) => part.textContent)"""


def double_click(page, name, gap=150):
    """Time enough passes between its halves for the page to change."""
    control = page.get_by_role("button", name=name, exact=True)
    control.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(gap * (2 - count))


def stage(teacher, page):
    """The vote's, once the server has had all that the page sent before."""
    click_on(page, "b")
    question = teacher.sees(lambda room: room["blank"])["question"]
    click_on(page, "b")
    teacher.sees(lambda room: not room["blank"])
    return question and (question["round"], question["phase"])


def test_a_second_press_within_a_moment_is_the_same_press(visit, lecture):
    teacher, screen = lecture.teacher(), visit("about:blank")
    screen.clock.install()
    screen.goto(lecture.screen_link)
    expect_step(screen, 0)
    with clock_stopped(screen):
        double_click(screen, "Ask the class")
    assert stage(teacher, screen) == (1, "open")
    click_on(screen, "a")
    assert stage(teacher, screen) == (1, "open")
    with clock_stopped(screen):
        click_on(screen)
        screen.keyboard.press("PageDown")
    assert stage(teacher, screen) == (1, "closed")


def test_steps_can_still_be_hurried_through(visit, lecture):
    screen = projector(visit, lecture)
    expect_step(screen, 0)
    for _ in range(3):
        screen.keyboard.press("PageDown")
    lecture.teacher().sees(lambda room: room["frame"]["counters"]["moves"] == "3")


def test_a_double_click_starts_one_class_and_a_deleted_one_leaves_the_list(visit, server):
    page, made = visit("/hanoi"), []
    page.on("response", lambda reply: reply.url.endswith("/api/rooms") and made.append(reply))
    double_click(page, "Start a class")
    page.get_by_role("button", name="Start on the projector").evaluate(
        "button => { button.click(); button.click(); }"
    )
    shows(page, "Join with code")
    assert len(made) == 1

    with Lecture(server) as other:
        page.goto(other.screen_link)
        shows(page, "Join with code")
        page.goto("/hanoi")
        other.delete()
    press(page, "Start a class")
    page.get_by_text("Your earlier classes").click()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(1)


def test_ending_is_confirmed_and_only_resume_brings_the_phones_back(visit, lecture):
    screen, phone = projector(visit, lecture), phone_in(visit, lecture)
    screen.get_by_role("button", name="Class", exact=True).click()
    double_click(screen, "End the class")
    press(screen, "Keep going")
    assert not lecture.teacher().room["ended"]

    screen.get_by_role("button", name="Class", exact=True).click()
    press(screen, "End the class")
    press(screen, "End the class")
    shows(phone, "What was shown")
    press(screen, "Close")
    press(screen, "Resume")
    shows(phone, "Following the teacher")


def test_a_student_sees_their_first_answer_at_the_reveal_even_after_a_reload(visit, lecture):
    teacher, phone = lecture.teacher(), phone_in(visit, lecture)
    teacher.do("ask", TYPED)
    vote(phone, "This")
    teacher.do("ask")
    shows(phone, "Second vote")
    vote(phone, "That")
    teacher.do("reveal")
    for _ in range(2):
        expect(option(phone, "This")).to_contain_text("your first answer")
        expect(option(phone, "That")).not_to_contain_text("your first answer")
        phone.reload()


def test_a_tie_is_announced_as_a_tie(visit, server):
    with Lecture(server, HEN) as lecture:
        teacher = lecture.teacher()
        first, second, *_ = teacher.after(teacher.do("ask"))["question"]["options"]
        for each in (second, first):
            lecture.student(each["id"]).vote(each["id"])
        teacher.do("reveal")
        for page in (projector(visit, lecture), phone_in(visit, lecture)):
            shows(page, f"A tie between {first['text']} and {second['text']}.")


@pytest.mark.parametrize(("asked", "options", "each"), [(175, 5, 70), (500, 8, 200)])
def test_a_long_question_fits_the_projector_with_its_votes(visit, lecture, asked, options, each):
    words = "Which of these is what the loop keeps true? " * 12
    texts = [f"{number} {words}"[:each] for number in range(options)]
    teacher, screen = lecture.teacher(), projector(visit, lecture)
    teacher.do("ask", {"text": words[:asked], "options": texts, "right": ["a"]})
    student = lecture.student()
    for event, sign in [("close", "Talk it over"), ("ask", "Second vote"), ("reveal", "✓ right")]:
        student.vote("abcdefgh"[options - 1])
        teacher.do(event)
        shows(screen, sign)
        screen.wait_for_function(f"({UNSEEN})().length === 0")


def test_no_short_answer_is_broken_and_the_widest_code_is_whole(visit, lecture):
    texts = [f"r = {number}, b = 12" for number in range(4)]
    lecture.teacher().do("ask", {"text": "What next?", "options": texts})
    screen = projector(visit, lecture)
    shows(screen, "What next?")
    screen.wait_for_function("""() => [...document.querySelectorAll(".question-answer")]
        .every((one) => one.clientHeight < 2 * parseFloat(getComputedStyle(one).fontSize))""")
    code = screen.get_by_role("complementary", name="How to join").get_by_role("strong")
    assert code.evaluate("one => (one.textContent = 'WMW 888', one.scrollWidth <= one.clientWidth)")
