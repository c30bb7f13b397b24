import csv

from playwright.sync_api import expect

from tests.browser.lessons import link_labelled, store
from tests.browser.pages import PHONE, pick, press
from tests.courses import LESSON, ROSTER, Course


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    return download.value.path()


def rows(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def test_a_course_goes_from_its_title_to_a_gradebook(visit, server):
    lesson = store(server, LESSON)
    teacher = visit(
        f"/lessons/{lesson['id']}/edit#key={lesson['key']}", timezone_id="Asia/Singapore"
    )
    teacher.wait_for_function("localStorage['truthify.lessons']")
    teacher.goto("/courses")
    teacher.get_by_label("Title").fill("Proof")
    press(teacher, "Start the course")
    assert "#key=" in link_labelled(teacher, "Secret link to the course")
    press(teacher, "I have saved it")
    press(teacher, "Move them into week 1")
    pick(teacher, "Lesson Dividing", "Set as homework")
    teacher.get_by_label("Due", exact=True).fill("2099-03-05T23:59")
    teacher.get_by_label("Attempts at each task").fill("2")
    press(teacher, "Set the homework")
    press(teacher, "Add the students")
    teacher.get_by_role("textbox", name="Students").fill(ROSTER)
    press(teacher, "Read the list")
    press(teacher, "Keep this roster")
    ada, _ = rows(downloaded(teacher, lambda: press(teacher, "File for a mail merge")))
    assert ada["Email"] == "ada@example.edu"

    student = visit(ada["Link"], timezone_id="Europe/London", locale="en-GB", **PHONE)
    student.get_by_role("link", name="15:59").click()
    student.get_by_text("Seven").click()
    press(student, "Check answer B")
    expect(student.get_by_text("1 point earned")).to_be_visible()
    student.get_by_label("Invariant").fill("a = r")
    press(student, "Check")
    expect(student.get_by_text("Your last attempt was not right")).to_be_visible()
    student.reload()
    expect(student.get_by_label("Invariant")).to_have_value("a = r")
    press(student, "Run it without handing in")
    expect(student.get_by_role("slider", name="Step")).to_be_visible()
    expect(student.get_by_text("1 attempt left")).to_be_visible()

    teacher.reload()
    teacher.get_by_role("button", name="Ada Lovelace, Dividing").click()
    expect(teacher.get_by_text("broken here")).to_be_visible()
    press(teacher, "Change mark or due time")
    teacher.get_by_label("Mark, out of 2").fill("1.5")
    press(teacher, "Save")
    expect(teacher.get_by_text("changed", exact=True)).to_be_visible()
    marks = rows(downloaded(teacher, lambda: pick(teacher, "Download marks", "For Moodle")))
    assert [(row["ID number"], row["Dividing"]) for row in marks] == [("0017", "1.5"), ("0042", "")]


def test_a_withheld_lesson_opens_only_in_a_teachers_browser(visit, server):
    visit.tolerated.append("403")
    course = Course(server)
    link = f"/lessons/{course.set().lesson}"
    page = visit(link)
    expect(page.get_by_role("alert")).to_contain_text("only teachers")
    page.goto(f"/courses/{course.id}#key={course.key}")
    press(page, "I have saved it")
    page.context.clear_cookies()  # as when the browser is closed
    page.goto(link)
    expect(page.get_by_role("heading", name="Dividing")).to_be_visible()


def test_a_due_time_in_the_past_is_questioned_and_such_work_is_still_listed(visit, server):
    course = Course(server)
    key = course.enrol()["0017"]
    course.add_lesson("# Sums\n\n> Number: What is $2^3$?\n> = 8")
    teacher = visit(f"/courses/{course.id}#key={course.key}")
    press(teacher, "I have saved it")
    pick(teacher, "Lesson Sums", "Set as homework")
    expect(teacher.get_by_role("dialog").get_by_role("math")).to_be_visible()
    teacher.get_by_label("Due", exact=True).fill("2020-03-05T23:59")
    asked = []
    teacher.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    press(teacher, "Set the homework")
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    assert ["has passed" in message for message in asked] == [True]

    student = visit(f"/courses/{course.id}/me#key={key}", **PHONE)
    student.get_by_role("link", name="Was due").click()
    student.get_by_role("textbox").fill("8")
    press(student, "Check answer")
    expect(student.get_by_text("1 point earned")).to_be_visible()
    teacher.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(teacher.get_by_role("button", name="Ada Lovelace, Sums")).to_contain_text("late")
    pick(teacher, "Homework Sums", "Results by question")
    expect(teacher.get_by_role("heading", name="1. What is")).to_be_visible()
