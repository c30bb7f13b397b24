"""The lesson editor loses nothing, and puts each step where it was meant to go."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.lessons import SOURCE, link_labelled, store, text_field
from tests.browser.pages import clock_stopped, expect_step, pick, press

STEP = "/permute?text=xyz&step=3"
LONG = "".join(f"# Slide {n}\n\n{'Some words. ' * 20}\n\n" for n in range(40))


def tab_beside(page, link):
    tab = page.context.new_page()
    tab.goto(link)
    return tab


def editing(lesson):
    return f"/lessons/{lesson['id']}/edit#key={lesson['key']}"


def expect_title(editor, title):
    expect(editor.get_by_role("heading", name=title, exact=True)).to_be_visible()
    editor.wait_for_function("t => localStorage['truthify.lessons.editing'].includes(t)", arg=title)


def test_open_the_lesson_goes_back_to_the_editor_that_opened_the_player(server, visit):
    editor = visit(f"/lessons/new?copy={store(server)['id']}")
    text_field(editor).fill("# My copy\n")
    expect_title(editor, "My copy")
    with editor.expect_popup() as opened:
        editor.get_by_role("link", name="open any exhibit").click()
    player = opened.value
    player.get_by_role("link", name=re.compile("Tower of Hanoi")).first.click()
    press(player, "Add to lesson")
    player.get_by_role("link", name="Open the lesson").click()
    press(player, "Ask what comes next")
    both = re.compile(r"^# My copy\n\n(/hanoi\S*)\n\n> Question: \1\n$")
    expect(text_field(editor)).to_have_value(both)
    assert len(editor.context.pages) == 2


def test_two_editors_of_one_draft_have_its_edits_and_each_step_once(visit):
    first = visit("/lessons/new")
    text_field(first).fill("# Mine\n")
    expect_title(first, "Mine")
    player = tab_beside(first, STEP)
    press(player, "Add to lesson")
    expect(text_field(first)).to_have_value(f"# Mine\n\n{STEP}\n")
    second = tab_beside(first, first.url)
    expect_title(second, "Mine")
    press(player, "Ask what comes next")
    for editor in (first, second):
        expect(text_field(editor)).to_have_value(f"# Mine\n\n{STEP}\n\n> Question: {STEP}\n")
    press(second, "Save")
    expect(first.get_by_text("Saved", exact=True)).to_be_visible()
    assert first.url == second.url


def test_a_step_waits_for_the_lesson_that_was_named(server, visit):
    a, b = store(server, "# A\n\n# Later\n"), store(server, "# B\n")
    editor = visit(editing(a))
    expect_title(editor, "A")
    text_field(editor).press("Control+Home")
    editor.goto(STEP)
    press(editor, "Add to lesson")
    expect(editor.get_by_text("Step added to “A”.")).to_be_visible()
    editor.goto(editing(b))
    expect_title(editor, "B")
    expect(text_field(editor)).to_have_value("# B\n")
    for _ in range(2):
        again = tab_beside(editor, editing(a))
        expect_title(again, "A")
        expect(text_field(again)).to_have_value(f"# A\n\n{STEP}\n\n# Later\n")
        again.close()


def test_a_step_is_kept_by_the_time_it_is_said_to_be(visit):
    player = visit(STEP)
    expect_step(player, 3)
    with clock_stopped(player):
        player.keyboard.press("l")
        link = player.get_by_role("link", name="Open the lesson").get_attribute("href")
        expect(text_field(tab_beside(player, link))).to_have_value(re.compile(re.escape(STEP)))


def test_text_that_could_not_be_saved_outlives_its_tab(visit):
    editor = visit("/lessons/new")
    text_field(editor).fill(broken := "# Half done\n\n/hanoi?disks=200")
    later = tab_beside(editor, "about:blank")
    editor.close()
    later.goto("/lessons/new")
    later.get_by_role("region", name="Not saved").get_by_role("link", name="Half done").click()
    expect(text_field(later)).to_have_value(broken)

    listed = tab_beside(later, "/lessons")
    listed.on("dialog", lambda asking: asking.accept())
    press(listed, "Discard")
    expect(listed.get_by_role("region", name="Not saved")).to_have_count(0)


def test_a_draft_that_the_first_release_kept_opens(server, visit):
    lesson = store(server, "# Old\n")
    page, path = visit("/healthz"), f"/lessons/{lesson['id']}/edit"
    kept = json.dumps({"text": "# Old, edited\n", "base": {"source": "# Old\n", "version": 1}})
    page.evaluate("([k, v]) => { sessionStorage[k] = v }", [f"truthify.draft {path}", kept])
    page.evaluate("step => { localStorage['truthify.lessons.inbox.17'] = step }", STEP)
    page.goto(editing(lesson))
    expect(text_field(page)).to_have_value(text := f"# Old, edited\n\n{STEP}\n")
    press(page, "Save")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert server.get(f"/lessons/{lesson['id']}.md").text == text


@pytest.mark.parametrize("fault", ["cut-short key", "deleted lesson"])
def test_a_save_that_fails_for_good_offers_a_copy(server, visit, fault):
    visit.tolerated.append("status of 40[34]")
    lesson = store(server, "# Old")
    editor = visit(editing(lesson)[: -3 if fault == "cut-short key" else None])
    text_field(editor).fill("# New")
    if fault == "deleted lesson":
        headers = {"Authorization": f"Bearer {lesson['key']}"}
        assert editor.request.delete(f"/api/lessons/{lesson['id']}", headers=headers).ok
    press(editor, "Save")
    press(editor, "Save your text as a copy")
    copy = link_labelled(editor, "Link to share").rpartition("/")[2]
    assert server.get(f"/lessons/{copy}.md").text == "# New"
    expect(editor.get_by_role("alert")).to_have_count(0)


def test_steps_of_a_player_in_the_preview_follow_it_in_order(server, visit):
    editor = visit(editing(store(server, SOURCE)))
    player = editor.get_by_role("figure").first
    for _ in range(2):
        press(player, "Forward")
        press(player, "Add this step")
    added = re.compile(r"\(2 clicks\)\n\n/hanoi\S*\n\n/hanoi\S*\n\n> Teacher")
    expect(text_field(editor)).to_have_value(added)
    steps = [int(n) for n in re.findall(r"step=(\d+)", text_field(editor).input_value())]
    assert steps == sorted(set(steps))


@pytest.mark.parametrize("pane", ["Lesson text", "Preview"])
def test_a_step_goes_to_the_place_that_was_scrolled_to(server, visit, pane):
    editor = visit(editing(store(server, LONG)))
    expect_title(editor, "Slide 0")
    text_field(editor).press("Control+Home")
    scrolled = editor.get_by_label(pane, exact=True)
    scrolled.dispatch_event("wheel")
    scrolled.evaluate("pane => { pane.scrollTop = (pane.scrollHeight - pane.clientHeight) / 2 }")
    press(tab_beside(editor, STEP), "Add to lesson")
    expect(text_field(editor)).to_have_value(re.compile("permute"))
    assert 18 <= text_field(editor).input_value().partition(STEP)[0].count("# Slide") <= 23


def test_what_is_inserted_is_scrolled_into_view(server, visit):
    editor = visit(editing(store(server, LONG)))
    pick(editor, "Insert", "Program")
    below = "field => field.scrollHeight - field.scrollTop - field.clientHeight"
    assert text_field(editor).evaluate(below) < 100


def test_the_preview_goes_to_a_slide_that_has_just_been_pasted(server, visit):
    editor = visit(editing(store(server, "# Top\n\n")))
    text_field(editor).press("Control+End")
    editor.keyboard.insert_text(LONG)
    expect(editor.get_by_role("heading", name="Slide 39")).to_be_in_viewport()


def test_an_unsaved_lesson_is_given_as_homework_at_the_first_press(visit):
    editor = visit("/lessons/new")
    pick(editor, "Teach", "Give as homework")
    press(editor, "Make the link")
    assert "/homework/" in link_labelled(editor, "Link for students")
    press(editor, "Close")
    press(editor, "Show its secret link")
    assert "/edit#key=" in link_labelled(editor, "Secret link to edit")


def test_a_pasted_program_is_offered_as_a_player(visit):
    editor = visit("/lessons/new", permissions=["clipboard-read", "clipboard-write"])
    text_field(editor).fill("# Pasted\nSee:")
    program = "x, y := 6, 4 ;\r\n\r\ndo x > y → x := x−y\r\nod"
    editor.evaluate("text => navigator.clipboard.writeText(text)", program)
    editor.keyboard.press("Control+v")
    expect(editor.get_by_text("looks like a program in guarded commands")).to_be_visible()
    press(editor, "Make it run here")
    expect(editor.get_by_role("figure").get_by_role("button", name="Forward")).to_be_visible()
    assert "See:\n\n```guarded run=example\nx, y" in text_field(editor).input_value()
