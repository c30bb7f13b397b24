import csv

from playwright.sync_api import expect

from tests.browser.lessons import DERIVED, TYPED, answer, link_labelled, start_homework, store
from tests.browser.pages import PHONE, pick, press
from tests.web.test_homework import Homework


def test_homework_is_handed_out_done_on_two_devices_and_read(server, visit):
    teacher = visit(f"/lessons/{store(server)['id']}")
    pick(teacher, "Teach", "Give as homework")
    press(teacher, "Make the link")
    link = link_labelled(teacher, "Link for students")
    expect(teacher.get_by_role("dialog")).to_contain_text("will not reach it from home")

    laptop = visit(link)
    start_homework(laptop, "Zoë")
    expect(answer(laptop, TYPED, "Eight")).to_contain_text("One too many.")
    press(laptop, "Continue later")
    phone = visit(link_labelled(laptop, "Your personal link"), **PHONE)
    expect(phone.get_by_role("region", name=TYPED)).to_contain_text("One too many.")
    answer(phone, TYPED, "Seven")
    card = answer(phone, DERIVED, "Disk 3: A → C")
    press(card, "Step through the answer")
    expect(card.get_by_role("button", name="Forward")).to_be_visible()
    laptop.reload()
    expect(laptop.get_by_text("All finished.")).to_be_visible()

    teacher.get_by_role("link", name="Open the results").click()
    row = teacher.get_by_role("row", name="Zoë")
    expect(row).to_contain_text("2 of 2")
    assert [mark.get_attribute("aria-label") for mark in row.get_by_role("img").all()] == [
        "finished",
        "right first time",
    ]
    press(teacher, "By question")
    mistakes = teacher.get_by_role("list", name="Wrong answers")
    expect(mistakes).to_contain_text("Eight")
    expect(mistakes.get_by_role("link")).to_have_attribute("href", "/hanoi?disks=3")
    with teacher.expect_download() as download:
        press(teacher, "Download CSV")
    [result] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (result["Name"], result["Finished"], result["Right first time"]) == ("Zoë", "2", "1")


def test_an_answer_that_cannot_be_sent_is_kept_for_another_try(server, visit):
    visit.tolerated.append("ERR_")
    homework = server.post("/api/homework", json={"lesson": store(server)["id"]}).json()
    page = visit(f"/homework/{homework['id']}")
    start_homework(page, "Ann")
    page.route("**/attempts", lambda route: route.abort(), times=1)
    card = answer(page, TYPED, "Seven")
    expect(card.get_by_role("alert")).to_contain_text("cannot be reached")
    press(card, "Check answer B")
    expect(card).to_contain_text("Right first time")


def test_a_teacher_removes_one_student_and_then_all_who_have_tried_nothing(server, visit):
    homework = Homework(server)
    for student in [("Ann", "b"), ("Troll", "a"), ("x",), ("y",)]:
        homework.student(*student)
    page = visit(f"/homework/{homework.id}/results#key={homework.key}")
    page.on("dialog", lambda question: question.accept())
    press(page, "Remove Troll")
    expect(page.get_by_text("3 started")).to_be_visible()
    pick(page, "More", "Remove those who have tried nothing (2)")
    expect(page.get_by_role("rowheader")).to_have_text(["Ann"])
