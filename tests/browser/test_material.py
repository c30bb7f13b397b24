"""A teacher's own notes, pictures, programs and questions."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.classes import click_on, phone_in, projector, shows
from tests.browser.lessons import TYPED, start_homework, store, text_field
from tests.browser.pages import pick, press
from tests.rooms import Lecture
from webapp.engine.address import pack_program

QUIZ = """\
# Quiz

> Select all: Which are even?
> - [x] $2^n$
> - [ ] 3
> - [x] `2*k`

> Number: How many moves?
> = 1023
"""


def picture(name):
    Image.new("RGB", (40, 30), "teal").save(file := BytesIO(), "bmp")
    return {"name": name, "mimeType": "image/bmp", "buffer": file.getvalue()}


def answer_quiz(page):
    several = page.get_by_role("region", name="Which are even?")
    expect(several.locator("math")).to_be_visible()
    for letter in "AC":
        several.get_by_role("button").filter(has_text=letter).first.click()
        several.get_by_role("button", name="Check answer").click()
        expect(several).to_contain_text(
            "You have tried A" if letter == "A" else "Finished in 2 tries"
        )
    field = page.get_by_role("textbox", name="Your answer")
    for typed, told in (("lots", "is not a number"), ("1,023 moves", "Right first time")):
        field.fill(typed)
        field.press("Enter")
        expect(page.get_by_role("region", name="How many moves?")).to_contain_text(told)


def test_homework_and_a_file_mark_the_new_kinds_alike(server, visit, tmp_path):
    id = store(server, QUIZ)["id"]
    homework = server.post("/api/homework", json={"lesson": id}).json()
    start_homework(page := visit(f"/homework/{homework['id']}"), "Zoë")
    answer_quiz(page)
    (file := tmp_path / "quiz.html").write_bytes(server.get(f"/export/lessons/{id}.html").content)
    answer_quiz(visit(file.as_uri()))


def test_a_class_types_a_number_and_a_long_slide_fits(server, visit):
    points = "".join(f"- Point {number}\n" for number in range(60))
    source = f"# Quiz\n\n> Number: How many?\n> = 7\n\n# Long\n\n{points}"
    with Lecture(server, lesson=store(server, source)["id"]) as lecture:
        screen, phone = projector(visit, lecture), phone_in(visit, lecture)
        phone.get_by_role("textbox", name="Your answer").fill("7.0")
        press(phone, "Send answer")
        shows(phone, "Answer is in")
        lecture.teacher().do("reveal")
        shows(phone, "✓ right")
        expect(screen.get_by_role("listitem")).to_have_text("✓ 7 1")
        click_on(screen)
        expect(screen.get_by_text("Point 59")).to_be_in_viewport(ratio=1)


def test_the_editor_takes_a_picture_and_an_offer_and_its_file_carries_the_picture(visit):
    page = visit("/lessons/new")
    text_field(page).fill("# A\n\n![Tower](pics/tower.bmp)\n\n> Question: Even?\n> [x] 2\n> [x] 4")
    shows(page, "“tower.bmp” is missing")
    with page.expect_file_chooser() as chooser:
        press(page, "choose one")
    chooser.value.set_files(picture("tower.bmp"))
    expect(page.get_by_role("img", name="Tower")).to_have_js_property("naturalWidth", 40)
    press(page, "Make it “Select all”")
    shows(page, "Select all that are right")
    text = text_field(page).input_value()
    with page.expect_download() as download:
        pick(page, "File", "Download")
    assert "data:image/png;base64," in download.value.path().read_text(encoding="utf-8")
    text_field(page).fill("# B")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(text_field(page)).to_have_value(text)


def test_steps_of_one_program_are_added_as_its_text_and_links_that_name_it(visit):
    page = visit("/lessons/new")
    player = page.context.new_page()
    player.goto(f"/program?program={pack_program('x := 1; y := 2')}&step=1")
    press(player, "Add to lesson")
    press(player, "Ask what comes next")
    link = r"/program\?program=@example&step=1"
    written = rf"```guarded run=example\nx := 1; y := 2\n```\s+{link}\s+> Question: {link}"
    expect(text_field(page)).to_have_value(re.compile(written))


def test_a_question_about_a_run_shows_its_listing_in_homework(server, visit):
    homework = server.post("/api/homework", json={"lesson": store(server)["id"]}).json()
    start_homework(page := visit(f"/homework/{homework['id']}"), "Zoë")
    (card := page.get_by_role("region", name=TYPED)).scroll_into_view_if_needed()
    expect(card).to_contain_text("hanoi(")


def test_an_older_lesson_changes_only_when_its_upgrade_is_accepted(server, visit):
    lesson = server.post("/api/lessons?format=1", data="# A\n\nSo $x^2$.").json()
    page = visit(f"/lessons/{lesson['id']}/edit#key={lesson['key']}")
    preview = page.get_by_role("region", name="Preview")
    press(page, "Preview the upgrade")
    expect(page.get_by_role("region", name="Upgraded").locator("math")).to_be_visible()
    expect(preview).to_contain_text("So $x^2$.")
    press(page, "Upgrade and save")
    expect(preview.locator("math")).to_be_visible()
    assert "alttext" in server.get(f"/lessons/{lesson['id']}").text
