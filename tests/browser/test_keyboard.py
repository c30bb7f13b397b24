"""The product with no pointer, and as a screen reader hears it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lessons import TYPED, store
from tests.browser.pages import clock_stopped, expect_parameter, expect_step, sentence
from tests.rooms import Lecture
from webapp.exhibits import EXHIBITS

MOST_TABS = 80
# Keeps what a screen reader would be told, a line at a time, where a test can wait for it.
LISTEN = """() => {
  const LIVE = "[aria-live], [role=status], [role=alert], output";
  const { dataset } = document.documentElement;
  dataset.heard = "";
  new MutationObserver((changes) => {
    const regions = changes.flatMap(({ target, addedNodes }) => [
      (target.closest ? target : target.parentElement)?.closest(LIVE),
      ...[...addedNodes].filter((node) => node.role === "alert"),
    ]);
    for (const region of new Set(regions)) {
      const words = region?.textContent.trim();
      if (words && region.ariaLive !== "off") dataset.heard += `${words}\\n`;
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def tab_to(page, target):
    """Presses Tab until the target has the focus, which must then be ringed and in sight."""
    expect(target).to_be_visible()
    for _ in range(MOST_TABS):
        if target.evaluate("element => element.matches(':focus-visible')"):
            return expect(target).to_be_in_viewport()
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {target}")


def use(page, name, within=None):
    button = (within or page).get_by_role("button", name=name).first
    tab_to(page, button)
    expect(button).not_to_have_css("outline-style", "none")
    page.keyboard.press("Enter")


def fill(page, name, text):
    tab_to(page, page.get_by_role("textbox", name=name))
    page.keyboard.type(f"{text}\n")


def expect_focus_kept(page):
    expect(page.locator("body :focus").last).to_be_visible()


def listen(page):
    expect(sentence(page)).to_be_attached()
    page.evaluate(LISTEN)


def hears(page, words):
    """Waits for the words, and gives all that was said since the last time."""
    root = page.locator("html")
    expect(root).to_have_attribute("data-heard", re.compile(re.escape(words)))
    said = root.get_attribute("data-heard").splitlines()
    root.evaluate("root => root.dataset.heard = ''")
    return said


def test_hanoi_is_set_up_and_solved_with_tab_and_enter(visit):
    page = visit("/hanoi")
    fill(page, "Disks", "2")
    expect_parameter(page, "disks", "2")
    use(page, "Take part")
    use(page, "Play by hand")
    for move in ("Disk 1: A → B", "Disk 2: A → C", "Disk 1: B → C"):
        use(page, move)
    expect_parameter(page, "choices", "AB,AC,BC")
    expect_focus_kept(page)


@pytest.mark.parametrize(
    ("name", "role"),
    [(e.name, next(iter(e.roles))) for e in EXHIBITS.values() if e.roles],
)
def test_each_turn_of_a_role_is_described_and_takes_up_the_focus(visit, name, role):
    page = visit(f"/{name}?me={role}&step=end", reduced_motion="reduce")
    first = page.get_by_role("group", name="Your choice").locator("input, button").first
    tab_to(page, first)
    listen(page)
    before = page.get_by_role("slider").get_attribute("aria-valuetext")
    if first.get_attribute("name") == "number":
        page.keyboard.type(re.search(r"to (\d+)", first.locator("..").inner_text())[1])
    page.keyboard.press("Enter")
    expect(page.get_by_role("slider")).not_to_have_attribute("aria-valuetext", before)
    expect(page.get_by_role("button", name="Forward")).to_be_disabled()
    expect(first).to_be_focused()
    hears(page, page.get_by_role("img").first.get_attribute("aria-label"))


def test_a_call_in_the_tree_is_visited_and_keeps_the_focus(visit):
    page = visit("/hanoi?disks=3&step=1&panels=tree")
    use(page, "to come", page.get_by_role("group", name="Calls"))
    expect_step(page, 3)
    expect(page.get_by_role("button", name="running now")).to_be_focused()


def test_a_dialog_gives_the_focus_back_to_its_button_or_its_menu(visit):
    page = visit("/hanoi")
    for buttons in (["Share"], ["More", "Keys"]):
        for name in buttons:
            use(page, name)
        expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name=buttons[0], exact=True)).to_be_focused()


def test_the_focus_outlives_a_button_that_is_removed_or_hidden(visit):
    page = visit("/hanoi")
    use(page, "Close Call stack")
    expect(page.get_by_role("region", name="Call stack")).to_have_count(0)
    expect_focus_kept(page)
    use(page, "Present")
    expect(page.get_by_role("button", name="Share")).to_be_hidden()
    expect_focus_kept(page)


def test_tab_goes_into_the_editor_and_out_again(visit):
    page = visit("/program?edit=1")
    text = page.get_by_role("textbox", name="Program text")
    tab_to(page, text)
    use(page, "Check", page.get_by_role("region", name="Editor"))
    expect(page.get_by_role("region", name="Check")).to_contain_text("no counterexample")
    expect_parameter(page, "program", None)
    expect_focus_kept(page)


def test_a_derivations_boundaries_are_moved_by_keys(visit):
    page = visit("/pebbles?derive=1")
    for name, key in {"r": "Home", "b": "End"}.items():
        tab_to(page, page.get_by_role("slider", name=f"Boundary {name}"))
        page.keyboard.press(key)
    use(page, "Next", page.get_by_role("dialog"))
    expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)


def test_a_vote_is_led_and_cast_by_keys_and_heard_at_each_stage(visit, server):
    with Lecture(server) as lecture:
        student = visit(f"/r/{lecture.code}")
        teacher = visit(f"/r/{lecture.code}/teach#key={lecture.key}")
        for page in (student, teacher):
            listen(page)
        use(teacher, "Ask the class")
        hears(teacher, "Voting is open: Which disk")
        expect(student.get_by_role("heading", name="Which disk")).to_be_focused()
        use(student, "Disk 1: A → C")
        use(student, "Send answer")
        hears(student, "is in")
        use(teacher, "Reveal")
        hears(student, "Right.")
        hears(teacher, "The answer is Disk 1: A → C")
        for page in (student, teacher):
            expect_focus_kept(page)
        use(teacher, "Put away")
        expect(student.get_by_role("slider")).to_be_visible()
        for page in (student, teacher):
            expect_focus_kept(page)


def test_homework_is_done_by_keys(visit, server):
    given = server.post("/api/homework", json={"lesson": store(server)["id"]}).json()
    page = visit(f"/homework/{given['id']}")
    fill(page, "Your name", "Ann")
    card = page.get_by_role("region", name=TYPED)
    expect(card).to_be_attached()
    expect_focus_kept(page)
    listen(page)
    for option, verdict in {"Eight": "Not that one.", "Seven": "Right."}.items():
        use(page, option, card)
        use(page, "Check answer", card)
        assert len(hears(page, verdict)) == 1
        expect_focus_kept(page)


def test_a_step_is_heard_and_of_steps_that_play_only_the_last(visit):
    page = visit("/hanoi?disks=4")
    listen(page)
    page.keyboard.press("ArrowRight")
    assert len(hears(page, "Move disk 1")) == 1
    tab_to(page, page.get_by_role("slider"))
    page.keyboard.type("++++ ")
    expect_step(page, 61)
    assert len(hears(page, sentence(page).text_content())) == 1
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()


def test_a_student_is_not_flooded_while_the_teacher_plays(visit, server):
    with Lecture(server, "/hanoi?disks=4") as lecture:
        student, teacher = visit("about:blank"), lecture.teacher()
        student.clock.install(time=0)
        student.goto(f"/r/{lecture.code}")
        listen(student)
        with clock_stopped(student):
            for step in range(1, 9):
                teacher.do("lead", {"link": f"/hanoi?disks=4&step={step}"})
                expect_step(student, step)
        assert len(hears(student, sentence(student).text_content())) == 2


def test_a_lesson_of_many_players_is_silent_but_for_one_word_of_a_lost_connection(visit, server):
    visit.tolerated += ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket", "400"]
    lesson = store(server, "# Many\n\n" + "".join(f"/hanoi?disks={n}\n\n" for n in range(1, 6)))
    page = visit(f"/lessons/{lesson['id']}")
    listen(page)
    for figure in page.get_by_role("figure").all():
        figure.scroll_into_view_if_needed()
        expect(figure.get_by_role("slider")).to_be_visible()
    server.kill()
    try:
        expect(page.get_by_text("Connection lost")).to_have_count(5)
        assert len(hears(page, "Connection lost")) == 1
    finally:
        server.start()
