import csv
import re

from playwright.sync_api import expect

from tests.browser.classes import click_on, option, shows, vote
from tests.browser.pages import PHONE, Visitors, expect_step, pick, press, sentence
from tests.rooms import TYPED
from tests.servers import Server

SERVER_AWAY = "ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket"
RIGHT, WRONG = "Disk 2: A → C", "Disk 2: A → B"


def test_a_lecture_with_a_teacher_a_projector_and_two_phones(browser, tmp_path):
    with Server(tmp_path) as server, Visitors(browser, server.url) as visit:
        teacher = visit("/hanoi?disks=4")
        press(teacher, "Start a class")
        shows(teacher, "truthify --lan")
        press(teacher, "Start in the teacher's view")
        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Open the projector view").click()
        screen = opened.value
        invitation = screen.get_by_role("complementary", name="How to join")
        code = invitation.get_by_role("strong").inner_text()
        expect(invitation.get_by_role("img", name="QR code")).to_be_visible()

        # Join: one by typing the code, and one by its link.
        ann = visit("/", **PHONE)
        ann.get_by_label("Class code").fill(code.lower().replace("0", "o"))
        press(ann, "Join")
        press(ann, "Add your name")
        ann.get_by_role("textbox", name="Name").fill("<b>Anaïs</b>")
        press(ann, "Save")
        bo = visit(ann.url, **PHONE)
        shows(teacher, "2 here")
        shows(teacher, "<b>Anaïs</b>")

        # Follow, wander, come back, and be called back.
        screen.keyboard.press("PageDown")
        for page in (screen, teacher, ann, bo):
            expect(sentence(page)).to_contain_text("Move disk 1 from A to B")
        for phone in (ann, bo):
            press(phone, "End")
            expect_step(phone, 61)
        press(teacher, "Start")
        expect_step(screen, 0)
        expect_step(ann, 61)
        press(ann, "Back to the class")
        expect_step(ann, 0)
        teacher.get_by_role("button", name="Class", exact=True).click()
        press(teacher, "Call everyone back")
        expect_step(bo, 0)
        press(teacher, "Forward")
        expect(sentence(bo)).to_contain_text("Move disk 1 from A to B")
        press(bo, "End")

        # The first vote, which interrupts wandering, and is itself interrupted.
        screen.keyboard.press("a")
        vote(ann, WRONG)
        expect(bo.get_by_role("slider")).to_have_count(0)
        shows(screen, "1 of 2 answered")
        expect(option(teacher, WRONG)).to_contain_text("1 vote")
        visit.tolerated.append(SERVER_AWAY)
        server.kill()
        shows(bo, "Connection lost")
        bo.get_by_role("button", name=RIGHT).click()
        bo.get_by_role("button", name="Send answer").click()
        shows(bo, "Sending answer")
        server.start()
        shows(bo, "is in")
        ann.reload()
        expect(ann.get_by_role("button", name=WRONG)).to_have_attribute("aria-pressed", "true")
        screen.reload()
        shows(screen, "2 of 2 answered")

        # By clicker: close, vote again, reveal, and run the step.
        click_on(screen)
        shows(ann, "The vote has closed")
        expect(option(screen, RIGHT)).to_have_text(re.compile(f"{RIGHT}\\s*$"))
        click_on(screen)
        for phone in (ann, bo):
            shows(phone, "Second vote")
            vote(phone, RIGHT)
        click_on(screen)
        for page in (screen, ann):
            expect(option(page, RIGHT)).to_contain_text(re.compile(r"✓ right\s+1 before\s+2 now"))
        click_on(screen)
        expect(sentence(bo)).to_contain_text("Move disk 2 from A to C")

        # The hall plays the hen.
        pick(teacher, "Tower of Hanoi", "Hunter and prey")
        shows(bo, "Hunter and prey")
        teacher.get_by_role("button", name="Take part").click()
        teacher.get_by_role("button", name="hen").first.click()
        expect(teacher.get_by_role("group", name="Your choice")).to_be_visible()
        press(teacher, "Ask the class")
        for phone in (ann, bo):
            vote(phone, "Up")
        press(teacher, "Show the votes")
        shows(ann, "The class chose: Up")
        press(teacher, "Play the move")
        expect(sentence(bo)).to_contain_text("up")

        # Afterwards.
        teacher.get_by_role("button", name="Class", exact=True).click()
        press(teacher, "End the class")
        press(teacher, "End the class")
        with teacher.expect_download() as download:
            press(teacher, "Download CSV")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            votes = [(row["Round"], row["Name"], row["Answer"]) for row in csv.DictReader(file)]
        anais = "<b>Anaïs</b>"
        assert votes == [
            *[("1", anais, WRONG), ("1", "", RIGHT), ("2", anais, RIGHT), ("2", "", RIGHT)],
            *[("1", anais, "Up"), ("1", "", "Up")],
        ]
        shows(bo, "What was shown")
        bo.goto(f"/r/{code}")
        bo.get_by_role("link", name="Which disk moves next").click()
        expect(sentence(bo)).to_contain_text("Move disk 1 from A to B")
    assert "Traceback" not in server.log()


def test_one_screen_and_no_phones_are_enough(visit, lecture):
    screen = visit(lecture.screen_link)
    expect_step(screen, 0)
    assert screen.url.endswith("/screen")
    screen.keyboard.press("b")
    expect(screen.get_by_role("button", name="The screen is blank")).to_be_visible()
    screen.keyboard.press("PageDown")
    expect(screen.get_by_role("button", name="The screen is blank")).to_be_hidden()

    pick(screen, "Other questions", "Type a question")
    for label, text in {"Question": "<i>Why?</i>", "Option A": "So", "Option B": "No"}.items():
        screen.get_by_role("textbox", name=label).fill(text)
    screen.keyboard.press("Escape")
    screen.reload()
    pick(screen, "Other questions", "Type a question")
    screen.get_by_label("Right letter").fill("B")
    press(screen, "Ask it")
    expect(screen.get_by_role("heading", name="<i>Why?</i>")).to_be_visible()
    shows(screen, "Hands up")
    press(screen, "Reveal now")
    expect(option(screen, "No")).to_contain_text("✓ right")
    press(screen, "Go on")
    expect_step(screen, 0)

    screen.keyboard.press("i")
    screen.get_by_label("Disks", exact=True).fill("5")
    screen.keyboard.press("Enter")
    lecture.student().sees(lambda room: room["run"]["inputs"]["disks"] == "5")


def test_a_student_votes_by_keyboard_on_the_narrowest_phone(visit, lecture):
    teacher = lecture.teacher()
    teacher.do("ask", TYPED | {"text": "W" * 200})
    phone = visit(f"/r/{lecture.code}", viewport={"width": 320, "height": 568})
    expect(phone.get_by_role("heading", name="WWW")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter", "Tab", "Enter"):
        phone.keyboard.press(key)
    teacher.sees(lambda room: room["question"] and room["question"]["tally"]["c"] == 1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    lecture.delete()
    shows(phone, "has been deleted")


def test_a_student_keeps_a_panel_and_goes_on_following(visit, lecture):
    teacher, laptop = lecture.teacher(), visit(f"/r/{lecture.code}", **PHONE)
    laptop.get_by_text("Call tree").click()
    for step in (3, 9):
        teacher.do("lead", {"link": f"/hanoi?disks=3&step={step}"})
        expect_step(laptop, step)
    expect(laptop.get_by_role("group", name="Calls")).to_be_visible()
    shows(laptop, "Following the teacher")


def test_the_teachers_view_asks_for_the_key(visit, lecture):
    page = visit(f"/r/{lecture.code}/teach")
    page.get_by_label("The teacher's link").fill(f" {page.url}#key={lecture.key} ")
    press(page, "Open")
    expect_step(page, 0)


def test_starting_a_class_asks_for_the_servers_password(browser, tmp_path):
    with Server(tmp_path, "--password", "sésame") as server, Visitors(browser, server.url) as visit:
        visit.tolerated.append("403")
        page = visit("/queens?n=5&step=3")
        press(page, "Start a class")
        press(page, "Start on the projector")
        page.get_by_label("Password").fill("sésame")
        page.keyboard.press("Enter")
        shows(page, "Join with code")
        expect_step(page, 3)
