import re

from playwright.sync_api import expect

from tests.browser.lessons import (
    DERIVED,
    SOURCE,
    TYPED,
    answer,
    link_labelled,
    store,
    text_field,
)
from tests.browser.pages import PHONE, expect_step, pick, press
from tests.rooms import Lecture


def edit(visit, lesson):
    return visit(f"/lessons/{lesson['id']}/edit#key={lesson['key']}")


def save(page):
    press(page, "Save")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_a_reader_steps_a_player_answers_and_steps_through_the_answer(server, visit):
    page = visit(f"/lessons/{store(server)['id']}")
    press(page.get_by_role("figure"), "Forward")
    expect(page.get_by_role("figure")).to_contain_text("Move disk 1 from A to B")
    expect(page.get_by_text("Go slowly.")).to_have_count(0)

    expect(page.get_by_text("So it doubles.")).to_have_count(0)
    card = answer(page, TYPED, "Eight")
    expect(page.get_by_text("So it doubles.")).to_be_visible()
    expect(card).to_contain_text("One too many.")
    expect(card).not_to_contain_text("Two smaller towers")
    answer(page, TYPED, "Seven")
    card = answer(page, DERIVED, "Disk 3: A → C")
    expect(page.get_by_role("banner").first).to_contain_text("2 of 2 finished, 1 right first time")
    press(card, "Step through the answer")
    expect_step(card, 12)
    press(card, "Forward")
    expect(card).to_contain_text("Move disk 3 from A to C")

    pick(page, "Teach", "Teacher’s notes")
    expect(page.get_by_role("note")).to_contain_text("Go slowly.")


def test_a_teacher_writes_a_lesson_mends_a_link_and_shares_it(visit):
    visit.tolerated.append("status of 400")
    page = visit("/lessons/new")
    broken = SOURCE.replace("disks=2", "disks=200")
    text_field(page).fill(broken)
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Café towers")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("Line 5: disks must be")

    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    expect(text_field(page)).to_have_value(broken)
    press(page, "Line 5")
    page.keyboard.insert_text("/hanoi?disks=2")
    expect(page.get_by_role("figure")).to_contain_text("Move 2 disks")
    press(page, "Save")
    shared, secret = (link_labelled(page, label) for label in ("Link to share", "Secret link"))

    expect(visit(shared).get_by_role("heading", level=1)).to_have_text("Café towers")
    elsewhere = visit(secret)
    text_field(elsewhere).fill("# Renamed")
    save(elsewhere)
    assert "key" not in elsewhere.url
    expect(visit(shared).get_by_role("heading", level=1)).to_have_text("Renamed")


def test_one_click_in_any_player_adds_its_step_to_the_open_lesson(server, visit):
    editor = edit(visit, store(server, "# Mine\n"))
    expect(editor.get_by_role("heading", name="Mine")).to_be_visible()
    player = editor.context.new_page()
    player.goto("/permute?text=xyz&step=3")
    press(player, "Add to lesson")
    expect(player.get_by_text("Step added to “Mine”.")).to_be_visible()
    press(player, "Forward")
    expect(player.get_by_text("Step added")).to_have_count(0)
    press(player, "Add to lesson")
    press(player, "Ask what comes next")
    step = "/permute?text=xyz&step="
    expect(text_field(editor)).to_have_value(
        f"# Mine\n\n{step}3\n\n{step}6\n\n> Question: {step}6\n"
    )


def test_two_tabs_never_silently_overwrite_each_other(server, visit):
    visit.tolerated.append("status of 409")
    lesson = store(server)
    first, second = edit(visit, lesson), edit(visit, lesson)
    text_field(second).fill("# Second")
    text_field(first).fill("# First")
    save(first)
    press(second, "Save")
    expect(second.get_by_label("Their lines")).to_have_value("# First")
    assert server.get(f"/lessons/{lesson['id']}.md").text == "# First"
    press(second, "Replace theirs")
    expect(second.get_by_text("Saved", exact=True)).to_be_visible()
    assert server.get(f"/lessons/{lesson['id']}.md").text == "# Second"


def test_a_copy_of_a_lecture_is_downloaded_and_a_windows_file_uploaded(server, visit):
    page = visit("/")
    page.get_by_text("Read a lesson").click()
    page.get_by_role("link", name=re.compile("^Recursion")).click()
    pick(page, "Teach", "Edit a copy")
    expect(page.get_by_role("heading", name="Recursion", exact=True)).to_be_visible()
    with page.expect_download() as download:
        pick(page, "File", "Download")
    assert download.value.suggested_filename == "recursion.md"
    assert download.value.path().read_bytes() == server.get("/lessons/recursion.md").content

    raw = SOURCE.replace("\n", "\r\n").encode("utf-8-sig")
    with page.expect_file_chooser() as chooser:
        pick(page, "File", "Upload")
    chooser.value.set_files({"name": "mine.md", "mimeType": "text/markdown", "buffer": raw})
    expect(text_field(page)).to_have_value(SOURCE)


def test_markup_in_a_lesson_stays_text(server, visit):
    markup = "</script><img src=x onerror=alert(1)>"
    source = f"# {markup}\n\n{markup}\n\n> Question: {markup}\n> - [x] {markup}\n> - [ ] b"
    page = visit(f"/lessons/{store(server, source)['id']}")
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_a_question_with_no_picture_has_its_slides_words_on_every_screen(server, visit):
    source = "# Welcome\n\n# Cost\n\nT(k) = 2T(k−1) + 1\n\n> Question: T(2)?\n> - [x] 3\n> - [ ] 4"
    with Lecture(server, lesson=store(server, source)["id"]) as lecture:
        screen = visit(lecture.screen_link)
        phone = visit(f"/r/{lecture.code}", **PHONE)
        expect(screen.get_by_role("img", name="QR code")).to_be_visible()
        screen.keyboard.press("PageDown")
        expect(screen.get_by_role("img", name="QR code")).to_have_count(0)
        expect(screen.get_by_text("/join")).to_be_visible()
        screen.keyboard.press("PageDown")
        for page in (screen, phone):
            expect(page.get_by_role("region", name="T(2)?")).to_contain_text("2T(k−1) + 1")


def test_a_phone_in_a_class_opens_on_the_program(server, visit):
    source = "# C\n\n```c run\n#include <stdio.h>\nint main(void) { putchar(65); }\n```"
    with Lecture(server, lesson=store(server, source)["id"]) as lecture:
        phone = visit(f"/r/{lecture.code}", **PHONE)
        expect(phone.get_by_role("region", name="Program")).to_contain_text("putchar(65)")
