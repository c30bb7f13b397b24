from playwright.sync_api import expect

from tests.browser.classes import phone_in, shows
from tests.browser.pages import press


def test_a_teacher_removes_students_by_name_and_their_phones_say_so(visit, lecture):
    for name in ("Ann", "Troll"):
        lecture.student(name, name=name)
    phone, teacher = phone_in(visit, lecture), visit(f"/r/{lecture.code}/teach#key={lecture.key}")
    press(teacher, "Remove students…")
    for label in ("Troll", "Everyone without a name"):
        teacher.get_by_role("checkbox", name=label).check()
    press(teacher.get_by_role("dialog"), "Remove")
    shows(teacher, "Removed 2.")
    shows(phone, "The teacher has removed you")
    expect(teacher.get_by_role("dialog").get_by_role("checkbox")).to_have_count(3)
